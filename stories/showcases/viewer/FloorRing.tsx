import type { Mesh } from 'three'
import { useFrame, useThree } from '@react-three/fiber'
import { pickAt } from 'dollygrip'
import { findStandingPose, type SceneCollider } from 'dollygrip/collide'
import { useEffect, useRef } from 'react'
import { colors } from '../../parts/scenery.js'
import { EYE_HEIGHT } from './model.js'

/** Marks where a click would walk to. A finger does not hover, so it gets none. */
export function FloorRing({ collider, unitsPerMeter }: { collider: SceneCollider; unitsPerMeter: number }) {
  const canvas = useThree((state) => state.gl.domElement)
  const invalidate = useThree((state) => state.invalidate)
  const ring = useRef<Mesh>(null)
  const latest = useRef<Event>(undefined)

  useEffect(() => {
    const listening = new AbortController()
    function note(event: Event) {
      latest.current = event
      invalidate()
    }
    canvas.addEventListener('pointermove', note, { signal: listening.signal })
    canvas.addEventListener('pointerleave', note, { signal: listening.signal })
    addEventListener('keydown', note, { signal: listening.signal })
    return () => listening.abort()
  }, [canvas, invalidate])

  // Finding a place can take most of a frame, so it is done only for the latest event.
  useFrame((state) => {
    const event = latest.current
    if (!event) return
    latest.current = undefined
    const hit = isHover(event) ? pickAt(event, state, collider) : undefined
    const pose = hit && findStandingPose(collider, hit.point, { from: state.camera.position, unitsPerMeter })
    ring.current!.visible = !!pose
    if (pose) ring.current!.position.fromArray(pose.position).y -= (EYE_HEIGHT - 0.02) * unitsPerMeter
  })

  return (
    <mesh
      ref={ring}
      name="ring"
      visible={false}
      scale={unitsPerMeter}
      rotation-x={-Math.PI / 2}
      userData={{ dollygrip: 'widget' }}
    >
      <ringGeometry args={[0.18, 0.25, 40]} />
      <meshBasicMaterial color={colors.blue} />
    </mesh>
  )
}

const isHover = (event: Event): event is PointerEvent =>
  event instanceof PointerEvent && event.type === 'pointermove' && !event.buttons
