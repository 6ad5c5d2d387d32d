import { Plane, Ray, Vector3, type Raycaster, type Sphere, type Vector2 } from 'three'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import type { Gizmo } from '../../core/gizmo/Gizmo.js'
import { holdPart } from '../../core/gizmo/hold.js'
import type { Layout } from '../../core/gizmo/Layout.js'
import type { Part } from '../../core/gizmo/parts.js'
import { pickPart } from '../../core/gizmo/pickPart.js'

export interface PartHit {
  part: Part
  pixel: Vector2
  /** In the world. */
  point: Vector3
}

/** A ray, or the reach of a hand in XR. */
export type Probe = Raycaster | Sphere

/** A gizmo is drawn flat, on this plane. */
const sheetOf = ({ back, frame }: Layout) => new Plane().setFromNormalAndCoplanarPoint(back, frame.centre)

function partAt(parts: readonly Part[], layout: Layout, point: Vector3, reach?: number): PartHit | undefined {
  const pixel = layout.view.project(point)
  const part = pickPart(parts, layout, pixel, reach)
  return part && { part, pixel, point }
}

function underCursor(parts: readonly Part[], layout: Layout, ray: Ray): PartHit | undefined {
  const hit = partAt(parts, layout, ray.at(ray.origin.distanceTo(layout.frame.centre), new Vector3()))
  return hit && { ...hit, point: holdPart(hit.part, layout, hit.pixel).point }
}

/** A controller is not at the eye, so it holds what it points at on the sheet. A ring turns by its own plane. */
function underController(parts: readonly Part[], layout: Layout, ray: Ray): PartHit | undefined {
  const { centre } = layout.frame
  const point = ray.intersectPlane(sheetOf(layout), new Vector3())
  const hit = point ? partAt(parts, layout, point) : undefined
  if (!hit || !holdPart(hit.part, layout, hit.pixel).arm) return hit
  const parallel = new Ray(ray.origin.clone().add(hit.point).sub(centre), centre.clone().sub(ray.origin).normalize())
  const plane = new Plane().setFromNormalAndCoplanarPoint(layout.axisOf(hit.part), centre)
  return { ...hit, point: parallel.intersectPlane(plane, new Vector3()) ?? hit.point }
}

/** A hand is less exact than a ray. Where it is on no part, it takes one that it can reach. */
function inHand(parts: readonly Part[], layout: Layout, hand: Sphere): PartHit | undefined {
  const point = sheetOf(layout).projectPoint(hand.center, new Vector3())
  if (!hand.containsPoint(point)) return undefined
  return partAt(parts, layout, point) ?? partAt(parts, layout, point, hand.radius / layout.unit)
}

/** Finds the part that a pointer is on. Every grip asks about the same pointer, so the answer is kept for the event. */
export function partPicker(gizmo: Gizmo, parts: readonly Part[], viewNow: () => ScreenView | undefined) {
  const answers = new Map<string, PartHit | undefined>()

  function find(probe: Probe): PartHit | undefined {
    const layout = gizmo.layoutIn(viewNow())
    if (!layout) return undefined
    if (!('ray' in probe)) return inHand(parts, layout, probe)
    if (!probe.camera) return underController(parts, layout, probe.ray)
    return probe.camera === layout.view.camera ? underCursor(parts, layout, probe.ray) : undefined
  }

  return (probe: Probe): PartHit | undefined => {
    const key = JSON.stringify('ray' in probe ? probe.ray : probe.center)
    if (!answers.has(key)) {
      answers.set(key, find(probe))
      queueMicrotask(() => answers.clear())
    }
    return answers.get(key)
  }
}
