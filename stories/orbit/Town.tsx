import { MathUtils } from 'three'
import { Canvas, type ThreeElements } from '@react-three/fiber'
import { OrbitCamera, type OrbitCameraProps, type Triple } from 'dollygrip'

const walls = ['#f7f3ec', '#f4b63f', '#f7f3ec', '#1f9e93', '#f7f3ec', '#3d7be0']
const houses = Array.from({ length: 49 }, (_, i) => ({
  x: 8 * (i % 7) - 24,
  z: 8 * Math.floor(i / 7) - 24,
  height: 1.5 + (i < 21 ? 12 : 3) * MathUtils.seededRandom(5 * i) ** 2,
})).filter(({ x, z }) => x || z)

const Block = ({ size, color, ...props }: { size: Triple; color: string } & ThreeElements['mesh']) => (
  <mesh {...props}>
    <boxGeometry args={size} />
    <meshLambertMaterial color={color} />
  </mesh>
)

export function Town(props: OrbitCameraProps) {
  return (
    <Canvas
      flat
      frameloop="demand"
      style={{ height: '100vh' }}
      camera={{ position: [3, 4, 5], fov: 45 }}
      role="application"
      aria-label="A town"
    >
      <OrbitCamera fit {...props} />

      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <Block size={[60, 1, 60]} position-y={-0.5} color="#e9dfcf" />
      {houses.map(({ x, z, height }, i) => (
        <Block key={i} size={[4.5, height, 4.5]} position={[x, height / 2, z]} color={walls[i % walls.length]} />
      ))}
      {/* A cup on a table: something small, in the middle of something big. */}
      <Block size={[0.9, 0.04, 0.9]} position-y={0.73} color="#f06a2b" />
      <Block size={[0.08, 0.72, 0.08]} position-y={0.36} color="#1d2733" />
      <mesh position={[0.15, 0.79, 0.1]}>
        <cylinderGeometry args={[0.04, 0.03, 0.08]} />
        <meshLambertMaterial color="white" />
      </mesh>
    </Canvas>
  )
}
