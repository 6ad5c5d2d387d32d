import { Vector3, type Ray, type Raycaster, type Vector2 } from 'three'
import type { ScreenView } from '../../core/drag/ScreenView.js'
import type { Gizmo } from '../../core/gizmo/Gizmo.js'
import { holdPart } from '../../core/gizmo/hold.js'
import type { Part } from '../../core/gizmo/parts.js'
import { pickPart } from '../../core/gizmo/pickPart.js'

export interface PartHit {
  part: Part
  pixel: Vector2
  /** In the world. */
  point: Vector3
}

/** Finds the part under a ray from the camera. Every grip asks about the same ray, so the answer is kept for the event. */
export function partPicker(gizmo: Gizmo, parts: readonly Part[], viewNow: () => ScreenView | undefined) {
  let last: { ray: Ray; hit?: PartHit } | undefined

  function find({ ray, camera }: Raycaster): PartHit | undefined {
    const layout = gizmo.layoutIn(viewNow())
    if (!layout || camera !== layout.view.camera) return undefined
    const pixel = layout.view.project(ray.at(ray.origin.distanceTo(layout.frame.centre), new Vector3()))
    const part = pickPart(parts, layout, pixel)
    return part && { part, pixel, point: holdPart(part, layout, pixel).point }
  }

  return (raycaster: Raycaster): PartHit | undefined => {
    if (!last?.ray.equals(raycaster.ray)) {
      last = { ray: raycaster.ray.clone(), hit: find(raycaster) }
      queueMicrotask(() => (last = undefined))
    }
    return last.hit
  }
}
