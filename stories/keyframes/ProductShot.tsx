import { Canvas } from '@react-three/fiber'
import { KeyframeCamera, type KeyframeCameraProps } from 'dollygrip'

const sculpture = [0, 1.9, 0]
const keyframes = [
  { position: [6, 3, 8], lookAt: sculpture, fov: 40 },
  { position: [-6, 1.5, 4], lookAt: sculpture, fov: 40 },
  // It stops here, zooms in on the spot, and holds the close-up for a second.
  { position: [-4, 3, -5], lookAt: sculpture, fov: 40 },
  { position: [-4, 3, -5], lookAt: sculpture, fov: 18, hold: 1 },
  { position: [3, 8, -1], lookAt: sculpture, fov: 50 },
]

export function ProductShot(props: Partial<KeyframeCameraProps>) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }}>
      <KeyframeCamera keyframes={keyframes} playing {...props} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <polarGridHelper args={[12, 16, 8, 64, '#c3ccd6', '#c3ccd6']} />
      <mesh position-y={0.4}>
        <cylinderGeometry args={[1.1, 1.2, 0.8, 48]} />
        <meshLambertMaterial color="#5b6b7f" />
      </mesh>
      <mesh position-y={1.9}>
        <torusKnotGeometry args={[0.6, 0.2, 128, 24]} />
        <meshStandardMaterial color="#f06a2b" roughness={0.35} />
      </mesh>
    </Canvas>
  )
}
