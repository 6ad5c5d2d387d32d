import { Canvas } from '@react-three/fiber'
import { Physics, RigidBody, type RapierRigidBody } from '@react-three/rapier'
import { onPlane, useDraggable, type Triple } from 'dollygrip'
import { useRef } from 'react'

const start: Triple = [0, 0, 3]

/** Rapier places the body's mesh. So the handle moves an empty group, and tells Rapier where the body is to go. */
function Block() {
  const body = useRef<RapierRigidBody>(null)
  const { ref, handlers } = useDraggable({
    constraint: onPlane(),
    defaultValue: start,
    onChange([x, y, z]) {
      body.current?.wakeUp()
      body.current?.setNextKinematicTranslation({ x, y, z })
    },
    'aria-label': 'Block',
  })
  return (
    <>
      <group ref={ref} />
      <RigidBody ref={body} type="kinematicPosition" position={start}>
        <mesh name="block" position-y={0.4} {...handlers}>
          <boxGeometry args={[2, 0.8, 1]} />
          <meshStandardMaterial color="#ea580c" />
        </mesh>
      </RigidBody>
    </>
  )
}

export function Plough() {
  return (
    <Canvas style={{ height: '100vh' }} flat frameloop="demand" camera={{ position: [0, 10, 11], fov: 50 }}>
      <ambientLight intensity={1.4} />
      <directionalLight position={[3, 8, 5]} intensity={2} />
      <Physics updateLoop="independent">
        <Block />
        {[-2, -1, 0, 1, 2].map((x) => (
          <RigidBody key={x} position={[x, 0.35, 0]} linearDamping={2}>
            <mesh name={`crate ${x}`}>
              <boxGeometry args={[0.7, 0.7, 0.7]} />
              <meshStandardMaterial color="#0d9488" />
            </mesh>
          </RigidBody>
        ))}
        <RigidBody type="fixed">
          <mesh position-y={-0.1}>
            <boxGeometry args={[14, 0.2, 12]} />
            <meshStandardMaterial color="#cbd5e1" />
          </mesh>
        </RigidBody>
      </Physics>
    </Canvas>
  )
}
