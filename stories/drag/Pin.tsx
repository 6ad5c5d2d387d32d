import type { Mesh } from 'three'
import { Canvas } from '@react-three/fiber'
import { Draggable, onSurface, OrbitCamera } from 'dollygrip'
import { useRef } from 'react'

export function Pin(props: { enabled?: boolean; keyboard?: boolean; focusRing?: boolean }) {
  const model = useRef<Mesh>(null)
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [3, 5, 7.5], fov: 40 }}>
      <mesh ref={model} position-y={0.7} rotation-x={-Math.PI / 2}>
        <torusGeometry args={[1.5, 0.7, 32, 64]} />
        <meshStandardMaterial color="#8b6ad8" roughness={0.45} />
      </mesh>
      <Draggable
        name="pin"
        constraint={onSurface(model, { align: true })}
        defaultValue={{ point: [1.5, 1.4, 0], normal: [0, 1, 0] }}
        aria-label="Pin"
        {...props}
      >
        <mesh position-y={0.26} rotation-x={Math.PI}>
          <coneGeometry args={[0.07, 0.52]} />
          <meshLambertMaterial color="#1d2733" />
        </mesh>
        <mesh position-y={0.62}>
          <sphereGeometry args={[0.22]} />
          <meshStandardMaterial color="#f06a2b" roughness={0.35} />
        </mesh>
      </Draggable>

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
