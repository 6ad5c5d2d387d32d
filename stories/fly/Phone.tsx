import { Canvas } from '@react-three/fiber'
import { FlyCamera, TouchStick, type FlyController, type TouchStickProps } from 'dollygrip'
import { useRef } from 'react'

export function Phone(props: Partial<TouchStickProps>) {
  const controls = useRef<FlyController>(null)
  return (
    <div style={{ position: 'relative', height: '100dvh' }}>
      <Canvas flat frameloop="demand" camera={{ position: [0, 2.4, 9], rotation: [0, 0, 0] }}>
        <FlyCamera ref={controls} speed={6} bounds={{ y: [0.3, 30] }} />

        <hemisphereLight args={['white', '#b9a88f', 1.9]} />
        <directionalLight position={[4, 9, 6]} intensity={1.7} />
        <gridHelper args={[120, 60, '#b4bfcb', '#b4bfcb']} />
        {[0, 1, 2, 3, 4, 5, 6, 7].map((i) => (
          <mesh key={i} position={[3 * Math.sin(i), 2.4, 2 - 7 * i]}>
            <torusGeometry args={[1.8, 0.15]} />
            <meshLambertMaterial color={`hsl(${20 + 30 * i}, 70%, 55%)`} />
          </mesh>
        ))}
      </Canvas>
      <TouchStick controls={controls} {...props} />
    </div>
  )
}
