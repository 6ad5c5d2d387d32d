import { animated, useSpring } from '@react-spring/three'
import type { ThreeEvent } from '@react-three/fiber'
import { OrderedTransform, type Triple } from 'dollygrip'
import { useState } from 'react'
import { Block, colors } from '../../parts/scenery.js'
import { buildHouse, doorways } from './plan.js'

const Hinged = animated(OrderedTransform)
const slabs = buildHouse()

/** A click swings it. The collider follows its matrix, so there is nothing more to do. */
function Door({ name, position, turn, ajar }: { name: string; position: Triple; turn: number; ajar: boolean }) {
  const [open, setOpen] = useState(ajar)
  const { angle } = useSpring({ angle: open ? 1.7 : 0, config: { clamp: true } })

  function swing(event: ThreeEvent<MouseEvent>) {
    event.stopPropagation()
    // This keeps the camera's `clickToMove` from walking to the door.
    event.nativeEvent.preventDefault()
    setOpen(!open)
  }

  return (
    <group position={position} rotation-y={turn}>
      <Hinged name={name} pivot={[-0.45, 0, 0]} rotation-y={angle} onClick={swing}>
        <Block size={[0.88, 2.08, 0.05]} position-y={1.05} color={colors.orange} />
        <Block size={[0.12, 0.04, 0.14]} position={[0.33, 1.05, 0]} color={colors.ink} />
      </Hinged>
    </group>
  )
}

/** The sample, with its own sun. Its handler keeps a click on a wall from reaching a door behind it. */
export function House() {
  return (
    <group onClick={(event) => event.stopPropagation()}>
      <hemisphereLight args={['#fff', '#efe4d2', 2.35]} />
      <directionalLight position={[3, 1, 5]} intensity={0.6} />
      <directionalLight
        position={[-9, 11, 7]}
        intensity={0.9}
        castShadow
        shadow-mapSize={1024}
        shadow-normalBias={0.05}
      >
        <orthographicCamera attach="shadow-camera" args={[-12, 12, 12, -12]} />
      </directionalLight>
      {slabs.map(({ glass, ...slab }, i) =>
        glass ? (
          <mesh key={i} position={slab.position}>
            <boxGeometry args={slab.size} />
            <meshBasicMaterial color={slab.color} transparent opacity={0.25} />
          </mesh>
        ) : (
          <Block key={i} {...slab} />
        ),
      )}
      {doorways.map((door) => (
        <Door key={door.name} {...door} />
      ))}
    </group>
  )
}
