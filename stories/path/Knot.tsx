import { CatmullRomCurve3, Vector3 } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, PolylineDraggable } from 'dollygrip'

const points = Array.from({ length: 120 }, (_, i) => {
  const angle = (i * Math.PI) / 60
  const radius = 2 + 0.9 * Math.cos(5 * angle)
  return new Vector3(radius * Math.cos(2 * angle), radius * Math.sin(2 * angle), 1.1 * Math.sin(5 * angle))
})
const knot = new CatmullRomCurve3(points, true)

export function Knot() {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [2.5, 2.5, 10.8], fov: 42 }}>
      <PolylineDraggable name="handle" points={knot} aria-label="Bead">
        {({ hovered, dragging }) => (
          <mesh scale={hovered || dragging ? 1.2 : 1}>
            <sphereGeometry args={[0.25]} />
            <meshStandardMaterial color={dragging ? '#f4b63f' : '#f06a2b'} roughness={0.35} />
          </mesh>
        )}
      </PolylineDraggable>
      <mesh>
        <tubeGeometry args={[knot, 400, 0.08, 10, true]} />
        <meshStandardMaterial color="#1f9e93" roughness={0.35} />
      </mesh>

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
    </Canvas>
  )
}
