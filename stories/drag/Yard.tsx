import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Draggable, onPlane, OrbitCamera, type Triple } from 'dollygrip'

// prettier-ignore
const outline: Triple[] = [[-3, 0, -2.5], [3, 0, -2.5], [3, 0, 0], [0, 0, 0], [0, 0, 2.5], [-3, 0, 2.5]]
const inYard = onPlane({ polygon: outline, inset: 0.4 })

export function Yard(props: { enabled?: boolean; keyboard?: boolean; focusRing?: boolean }) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [3, 5, 7.5], fov: 40 }}>
      <Draggable name="crate" constraint={inYard} defaultValue={[-1.5, 0, 1]} aria-label="Crate" {...props}>
        <mesh position-y={0.4}>
          <boxGeometry args={[0.8, 0.8, 0.8]} />
          <meshLambertMaterial color="#f06a2b" />
        </mesh>
      </Draggable>
      <Line points={[...outline, outline[0]]} color="#1f9e93" lineWidth={4} />

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
