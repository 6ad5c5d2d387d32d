'use client'
import type { Intersection, Object3D, Vector2 } from 'three'
import type { ThreeEvent } from '@react-three/fiber'
import type { Amount } from '../../core/gizmo/constraints.js'
import type { Gizmo } from '../../core/gizmo/Gizmo.js'
import type { Part } from '../../core/gizmo/parts.js'
import { gripHandlers } from '../../react/gripHandlers.js'
import { useGrip, type GripOptions } from '../../react/useGrip.js'
import type { PartHit, Probe } from './partPicker.js'

interface PartGripProps extends Pick<GripOptions<Amount>, 'controls' | 'enabled' | 'focusAfterPress'> {
  gizmo: Gizmo
  part: Part
  /** Whichever part a pointer is on. */
  pick: (probe: Probe) => PartHit | undefined
  onHover: (hovered: boolean) => void
}

type Hit = Intersection & { pixel: Vector2 }

/** Takes the pointer for one part of a gizmo. It draws nothing. */
export function PartGrip({ gizmo, part, pick, onHover, ...options }: PartGripProps) {
  const { grip, ref } = useGrip(gizmo.amount, {
    ...options,
    constraint: gizmo.constraint,
    keyboard: false,
    occlude: false,
    // What is drawn over everything should be pressed before everything.
    priority: Number.MAX_SAFE_INTEGER,
    spell: () => '',
    onStateChange: ({ hovered }) => onHover(hovered),
  })

  function cast(this: Object3D, probe: Probe, hits: Intersection[]) {
    const hit = grip.takesInput ? pick(probe) : undefined
    if (hit?.part.id !== part.id) return
    // fiber calls the nearest first. @react-three/xr goes by `pointerEventsOrder`, and drops what is too near a controller.
    const distance = 'ray' in probe && !probe.camera ? probe.ray.origin.distanceTo(hit.point) : 0
    hits.push({ ...hit, object: this, distance })
  }

  const handlers = gripHandlers(grip, (hit) => {
    gizmo.take(part, grip.view()!, (hit as Hit).pixel, () => grip.cancel())
  })

  /** The app's objects under the gizmo hear nothing of a press on it, or they would be selected. */
  const keep = (event: ThreeEvent<MouseEvent>) => event.stopPropagation()
  function onPointerDown(event: ThreeEvent<PointerEvent>) {
    keep(event)
    handlers.onPointerDown(event)
  }

  return (
    <group
      {...handlers}
      ref={ref}
      name={part.id}
      {...{ raycast: cast, spherecast: cast, pointerEventsOrder: Number.MAX_SAFE_INTEGER }}
      onPointerDown={onPointerDown}
      onClick={keep}
      onDoubleClick={keep}
    />
  )
}
