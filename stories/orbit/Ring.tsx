import { Canvas } from '@react-three/fiber'
import { OrbitCamera, orbitPresets, type OrbitCameraProps } from 'dollygrip'

export function Ring(props: OrbitCameraProps) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} role="application" aria-label="A ring">
      <OrbitCamera fit {...orbitPresets.product} autoRotate={0.4} minDistance={0.014} maxDistance={0.08} {...props} />

      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <mesh>
        <torusGeometry args={[0.009, 0.0014, 24, 96]} />
        <meshStandardMaterial color="#f4b63f" roughness={0.3} metalness={0.3} />
      </mesh>
      <mesh position-y={0.0125}>
        <icosahedronGeometry args={[0.0032]} />
        <meshStandardMaterial color="#1f9e93" roughness={0.2} flatShading />
      </mesh>
    </Canvas>
  )
}
