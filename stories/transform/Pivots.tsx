import { animated, useSpring } from '@react-spring/three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, OrderedTransform } from 'dollygrip'
import { useState } from 'react'

const Animated = animated(OrderedTransform)

export function Pivots({ angle = 0.9 }) {
  const [open, setOpen] = useState(true)
  const { lid } = useSpring({ lid: open ? -1.2 : 0, config: { clamp: true } })
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 4, 9], fov: 40 }}>
      {/* The lid's pivot is on its hinge. */}
      <group position-x={-2.2} rotation-y={0.6} onClick={() => setOpen(!open)}>
        <mesh position-y={0.5}>
          <boxGeometry args={[2, 1, 1.4]} />
          <meshLambertMaterial color="#1f9e93" />
        </mesh>
        <Animated name="lid" pivot={[0, 1, -0.7]} rotation-x={lid}>
          <mesh position-y={1.1}>
            <boxGeometry args={[2, 0.2, 1.4]} />
            <meshLambertMaterial color="#f4b63f" />
          </mesh>
        </Animated>
      </group>

      {/* The planet moves out first, and then turns about the sun. */}
      <OrderedTransform
        name="planet"
        order="translate-rotate-scale"
        position={[3.5, 1, 0]}
        pivot={[2, 1, 0]}
        rotation-y={-angle}
      >
        <mesh>
          <sphereGeometry args={[0.25]} />
          <meshStandardMaterial color="#3d7be0" roughness={0.35} />
        </mesh>
      </OrderedTransform>
      <mesh position={[2, 1, 0]}>
        <sphereGeometry args={[0.55]} />
        <meshStandardMaterial color="#f4b63f" roughness={0.35} />
      </mesh>
      <mesh position={[2, 1, 0]} rotation-x={Math.PI / 2}>
        <torusGeometry args={[1.5, 0.012, 6, 96]} />
        <meshBasicMaterial color="#5b6b7f" />
      </mesh>

      <OrbitCamera fit focusOnDoubleClick={false} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
