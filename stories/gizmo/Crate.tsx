import type { Mesh } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera } from 'dollygrip'
import { TransformGizmo, type TransformGizmoProps } from 'dollygrip/editor'
import { useRef } from 'react'

export function Crate(props: TransformGizmoProps) {
  const crate = useRef<Mesh>(null)
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [5, 4.5, 7], fov: 40 }}>
      <hemisphereLight args={['#ffffff', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} position-y={-0.5} />
      <mesh ref={crate} name="crate">
        <boxGeometry args={[2, 1, 1]} />
        <meshLambertMaterial color="#8593a6" />
      </mesh>
      <TransformGizmo object={crate} {...props} />
      <OrbitCamera />
    </Canvas>
  )
}
