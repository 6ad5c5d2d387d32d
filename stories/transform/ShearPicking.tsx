import { Canvas } from '@react-three/fiber'
import { OrbitCamera, OrderedTransform } from 'dollygrip'
import { useState, type ReactNode } from 'react'

/** `caption` draws in the scene what the pointer has hit. */
export function ShearPicking({ caption }: { caption?: (text: string) => ReactNode }) {
  const [hit, setHit] = useState<string>()
  const turnedBall = (name: string) => (
    <mesh
      name={name}
      rotation-z={Math.PI / 4}
      onPointerDown={() => setHit(name)}
      onPointerOver={() => setHit(name)}
      onPointerOut={() => setHit(undefined)}
    >
      <sphereGeometry args={[1, 64, 32]} />
      <meshStandardMaterial color={hit === name ? '#f06a2b' : '#3d7be0'} roughness={0.5} />
    </mesh>
  )
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} orthographic>
      <group position-y={1.4} scale={[3, 1, 1]}>
        {turnedBall('plain group')}
      </group>
      <OrderedTransform position-y={-1.4} scale={[3, 1, 1]}>
        {turnedBall('OrderedTransform')}
      </OrderedTransform>
      {/* three's bounding sphere for the upper ball ends at these marks. */}
      {[-1, 1].map((side) => (
        <mesh key={side} position={[side * Math.sqrt(5), 1.4, 1.1]}>
          <planeGeometry args={[0.02, 2]} />
          <meshBasicMaterial color="#1d2733" />
        </mesh>
      ))}
      {caption?.(`hit: ${hit ?? 'nothing'}`)}

      <OrbitCamera fit buttons={{ left: 'none' }} cooperative />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
    </Canvas>
  )
}
