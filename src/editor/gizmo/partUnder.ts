import { Plane, Ray, Vector3 } from 'three'
import type { GizmoLayout } from '../../core/gizmo/GizmoLayout.js'
import { grabPart } from '../../core/gizmo/grabPart.js'
import type { Part } from '../../core/gizmo/parts.js'
import { pickPart } from '../../core/gizmo/pickPart.js'
import { hitOnWidget, type Caster, type WidgetHit } from '../widget/useWidgetGrip.js'

export interface PartHit extends WidgetHit {
  part: Part
}

/** The part that a pointer is on. fiber calls the nearest hit first, so only a controller's has its true distance. */
export function partUnder(caster: Caster, parts: readonly Part[], layout: GizmoLayout): PartHit | undefined {
  const { centre } = layout.frame
  const onSheet = hitOnWidget(caster, layout.view, centre)
  if (!onSheet) return undefined
  const { pixel, reach } = onSheet
  // A hand is less exact than a ray. Where it is on no part, it takes one that it can reach.
  const picked = pickPart(parts, layout, pixel) ?? (reach ? pickPart(parts, layout, pixel, reach) : undefined)
  if (!picked) return undefined
  const hit = { ...onSheet, ...picked }
  const { part } = picked
  if (!('ray' in caster)) return { ...hit, distance: 0 }
  const { point, arm } = grabPart(part, layout, pixel)
  if (caster.camera) return { ...hit, point, distance: 0 }

  // A controller is not at the eye, so it holds the point of the drawing. A ring turns by its own plane.
  const { origin } = caster.ray
  const parallel = new Ray(origin.clone().add(hit.point).sub(centre), centre.clone().sub(origin).normalize())
  const plane = new Plane().setFromNormalAndCoplanarPoint(layout.axisOf(part), centre)
  return { ...hit, point: (arm && parallel.intersectPlane(plane, new Vector3())) ?? hit.point }
}
