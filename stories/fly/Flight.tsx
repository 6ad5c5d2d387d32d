import { MathUtils } from 'three'
import { Canvas } from '@react-three/fiber'
import { FlyCamera, type FlyCameraProps } from 'dollygrip'

const colors = ['#f06a2b', '#f7f3ec', '#f4b63f', '#f7f3ec', '#1f9e93', '#f7f3ec', '#3d7be0']
const towers = Array.from({ length: 144 }, (_, i) => ({
  x: 6 * (i % 12) - 33,
  z: -6 * Math.floor(i / 12),
  height: 1 + 7 * MathUtils.seededRandom(i) ** 3,
}))

export function Flight(props: FlyCameraProps) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 2.4, 9], rotation: [0, 0, 0] }}>
      <FlyCamera speed={6} bounds={{ y: [0.3, 30] }} {...props} />

      <color attach="background" args={['#dde8f2']} />
      <fog attach="fog" args={['#dde8f2', 14, 60]} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[300, 300, 20, 20]} />
        <meshLambertMaterial color="#e9dfcf" />
      </mesh>
      {towers.map(({ x, z, height }, i) => (
        <mesh key={i} position={[x, height / 2, z]}>
          <boxGeometry args={[1.6, height, 1.6]} />
          <meshLambertMaterial color={colors[i % colors.length]} />
        </mesh>
      ))}
    </Canvas>
  )
}
