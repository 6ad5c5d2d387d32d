import { Canvas } from '@react-three/fiber'
import { aroundAxis, Draggable, OrbitCamera } from 'dollygrip'

const hinge = aroundAxis({ origin: [-2.3, 0, 0], axis: [0, -1, 0], min: 0, max: 2 })
const spindle = aroundAxis({ origin: [1.5, 0, 0], axis: [0, 1, 0], step: Math.PI / 12 })

export function Hinges(props: { enabled?: boolean; keyboard?: boolean; focusRing?: boolean }) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [3, 5, 7.5], fov: 40 }}>
      <Draggable name="door" constraint={hinge} defaultValue={0.3} aria-label="Door" {...props}>
        <mesh position={[-1.65, 1.2, 0]}>
          <boxGeometry args={[1.3, 2.4, 0.08]} />
          <meshLambertMaterial color="#3d7be0" />
        </mesh>
        <mesh position={[-1.15, 1.15, 0.09]}>
          <sphereGeometry args={[0.08]} />
          <meshStandardMaterial color="#f4b63f" roughness={0.35} />
        </mesh>
      </Draggable>
      <Draggable name="dial" constraint={spindle} aria-label="Dial" {...props}>
        <mesh position={[1.5, 0.15, 0]}>
          <cylinderGeometry args={[1.2, 1.25, 0.3, 24]} />
          <meshLambertMaterial color="#f4b63f" flatShading />
        </mesh>
        <mesh position={[2.35, 0.38, 0]}>
          <sphereGeometry args={[0.18]} />
          <meshStandardMaterial color="#f06a2b" roughness={0.35} />
        </mesh>
      </Draggable>

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
