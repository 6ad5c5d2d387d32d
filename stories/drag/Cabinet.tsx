import { Canvas } from '@react-three/fiber'
import { alongAxis, Draggable, OrbitCamera } from 'dollygrip'

const alongWall = alongAxis({ direction: [1, 0, 0], min: -2.5, max: 2.5 })
// The drawer is inside the cabinet, so this is in the cabinet's space.
const outwards = alongAxis({ direction: [0, 0, 1], min: 0, max: 0.95 })

export function Cabinet(props: { enabled?: boolean; keyboard?: boolean; focusRing?: boolean }) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [3, 5, 7.5], fov: 40 }}>
      <Draggable name="cabinet" constraint={alongWall} aria-label="Cabinet" {...props}>
        <mesh position-y={0.8}>
          <boxGeometry args={[1.8, 1.6, 1.2]} />
          <meshLambertMaterial color="#1f9e93" />
        </mesh>
        <Draggable name="drawer" constraint={outwards} defaultValue={0.4} aria-label="Drawer" {...props}>
          <mesh position={[0, 1.15, 0.1]}>
            <boxGeometry args={[1.5, 0.5, 1.1]} />
            <meshLambertMaterial color="#f4b63f" />
          </mesh>
          <mesh position={[0, 1.15, 0.7]}>
            <sphereGeometry args={[0.09]} />
            <meshStandardMaterial color="#f06a2b" roughness={0.35} />
          </mesh>
        </Draggable>
      </Draggable>
      <mesh position={[0, 1.2, -0.7]}>
        <boxGeometry args={[7, 2.4, 0.1]} />
        <meshLambertMaterial color="#f7f3ec" />
      </mesh>

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
