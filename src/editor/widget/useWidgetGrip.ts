'use client'
import { Plane, Vector3, type Intersection, type Object3D, type Raycaster, type Sphere, type Vector2 } from 'three'
import type { ThreeEvent } from '@react-three/fiber'
import type { DragValue } from '../../core/drag/DragValue.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import { gripHandlers } from '../../react/gripHandlers.js'
import { useGrip, type GripOptions } from '../../react/useGrip.js'

/** A cursor's ray, which has a camera; an XR controller's ray, which has none; or the reach of a hand in XR. */
export type Caster = Raycaster | Sphere

/** Where a pointer is on a widget. */
export interface WidgetHit {
  pixel: Vector2
  /** In the world. */
  point: Vector3
  /** From the pointer to `point`. */
  distance: number
  /** How many pixels a hand reaches. It is 0 for a ray. */
  reach: number
  /** It is near the drawing but not on it, so a handle that is under the pointer comes first. */
  inMargin?: boolean
}

/** A widget is drawn flat, on the plane through its anchor that faces the camera. This finds a pointer on that plane. */
export function hitOnWidget(caster: Caster, world: ScreenView, anchor: Vector3): WidgetHit | undefined {
  const { elements } = world.toScreen
  const ahead = new Vector3(elements[2], elements[6], elements[10]).normalize()
  const plane = new Plane().setFromNormalAndCoplanarPoint(ahead, anchor)
  const hit = (point: Vector3, distance: number, reach = 0) => ({
    pixel: world.project(point),
    point,
    distance,
    reach,
  })
  if (!('ray' in caster)) {
    const point = plane.projectPoint(caster.center, new Vector3())
    const distance = point.distanceTo(caster.center)
    return distance <= caster.radius ? hit(point, distance, caster.radius / world.pixelSizeAt(anchor)) : undefined
  }
  const { ray, camera } = caster
  // An orthographic camera can show what is behind the start of its rays.
  const distance = -plane.distanceToPoint(ray.origin) / ahead.dot(ray.direction)
  const isHit = camera ? camera === world.camera : distance > 0 && distance < Infinity
  return isHit ? hit(ray.at(distance, new Vector3()), distance) : undefined
}

interface WidgetGripOptions<Value, Hit> extends GripOptions<Value> {
  /** What a pointer is on, if anything. The view is of the parent's space. */
  pick: (caster: Caster, view: ScreenView) => Hit | undefined
  /** A press has begun a gesture. */
  onPress?: (hit: Hit) => void
  onHover?: (hit: Partial<Hit>) => void
}

/** A grip that is picked by its pixels, for a `<Widget>`. Spread `groupProps` on a group round the widget. */
export function useWidgetGrip<Value, Hit extends WidgetHit>(
  value: DragValue<Value>,
  { pick, onPress, onHover, ...options }: WidgetGripOptions<Value, Hit>,
) {
  const { grip, ref } = useGrip(value, { ...options, isPoint: true })

  function cast(this: Object3D, caster: Caster, hits: Intersection[]) {
    const view = grip.takesInput ? grip.view() : undefined
    const hit = view?.usable && pick(caster, view)
    if (hit) hits.push({ ...hit, object: this })
  }

  const handlers = gripHandlers(grip, (hit) => onPress?.(hit as Intersection & Hit))
  function onPointerMove(event: ThreeEvent<PointerEvent>) {
    // fiber's event is a copy of the hit, and one from @react-three/xr holds the hit.
    onHover?.((event as { intersection?: Hit }).intersection ?? (event as object))
    handlers.onPointerMove(event)
  }
  // @react-three/xr asks `spherecast` what a hand touches, and sorts its hits by `pointerEventsOrder`.
  const casting = { raycast: cast, spherecast: cast, pointerEventsOrder: 1 }
  return { grip, groupProps: { ...handlers, ...casting, ref, onPointerMove, userData: { dollygrip: 'widget' } } }
}
