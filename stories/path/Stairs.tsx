import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, PolylineDraggable, type PolylineDraggableProps, type Triple } from 'dollygrip'

const stairs = Array.from({ length: 12 }, (_, i): Triple => [Math.ceil(i / 2) - 3, 0.6 * Math.floor(i / 2) + 0.05, 0])

export function Stairs(props: Partial<PolylineDraggableProps>) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [-2.5, 3, 9], fov: 40 }}>
      <PolylineDraggable name="handle" points={stairs} aria-label="Place on the stairs" {...props}>
        {({ hovered, dragging }) => (
          <mesh scale={hovered || dragging ? 1.2 : 1}>
            <sphereGeometry args={[0.25]} />
            <meshStandardMaterial color={dragging ? '#f4b63f' : '#f06a2b'} roughness={0.35} />
          </mesh>
        )}
      </PolylineDraggable>
      <Line points={props.closed ? [...stairs, stairs[0]] : stairs} color="#5b6b7f" lineWidth={4} />

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
      {[1, 2, 3, 4, 5].map((n) => (
        <mesh key={n} position={[n - 2.45, 0.3 * n, -1.05]}>
          <boxGeometry args={[1, 0.6 * n, 2]} />
          <meshLambertMaterial color={n % 2 ? '#f7f3ec' : '#e9dfcf'} />
        </mesh>
      ))}
    </Canvas>
  )
}
