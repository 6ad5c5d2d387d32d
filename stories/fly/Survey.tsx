import { Canvas } from '@react-three/fiber'
import { FlyCamera, type FlyCameraProps } from 'dollygrip'

const piles = Array.from({ length: 48 }, (_, i) => ({
  x: 4 * (i % 6) - 10,
  y: 4 * Math.floor(i / 6),
  height: 1 + (i % 5) / 2,
}))

/** The camera's `up` is +Z, and the controls take theirs from it. */
export function Survey(props: FlyCameraProps) {
  return (
    <Canvas
      flat
      frameloop="demand"
      style={{ height: '100vh' }}
      camera={{ position: [1.2, -9, 2.2], up: [0, 0, 1], fov: 60 }}
    >
      <FlyCamera speed={6} vertical="world" bounds={{ z: [0.3, 30] }} {...props} />

      <hemisphereLight args={['white', '#b9a88f', 1.9]} position={[0, 0, 1]} />
      <directionalLight position={[4, -6, 9]} intensity={1.7} />
      <gridHelper args={[80, 40, '#c3ccd6', '#c3ccd6']} rotation-x={Math.PI / 2} />
      <axesHelper args={[2]} position-z={0.01} />
      {piles.map(({ x, y, height }, i) => (
        <mesh key={i} position={[x, y, height / 2]}>
          <boxGeometry args={[0.8, 0.8, height]} />
          <meshLambertMaterial color={i % 5 ? '#e9dfcf' : '#f06a2b'} />
        </mesh>
      ))}
    </Canvas>
  )
}
