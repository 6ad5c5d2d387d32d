import { Plane, Ray, Vector3 } from 'three'
import type { GizmoLayout } from '../../core/gizmo/GizmoLayout.js'
import { grabPart } from '../../core/gizmo/grabPart.js'
import type { Part } from '../../core/gizmo/parts.js'
import { pickPart } from '../../core/gizmo/pickPart.js'
import { contactWith, type Caster, type Contact } from '../widget/useWidgetGrip.js'

export interface PartHit extends Contact {
  part: Part
}

/** The part that a pointer is on. fiber calls the nearest hit first, so only a controller's has its true distance. */
export function partUnder(caster: Caster, parts: readonly Part[], layout: GizmoLayout): PartHit | undefined {
  const { centre } = layout.frame
  const contact = contactWith(caster, layout.view, centre)
  // A hand is less exact than a ray. Where it is on no part, it takes one that it can reach.
  const part =
    contact &&
    (pickPart(parts, layout, contact.pixel) ?? (contact.reach && pickPart(parts, layout, contact.pixel, contact.reach)))
  if (!part) return undefined
  if (!('ray' in caster)) return { ...contact, part, distance: 0 }
  const { point, arm } = grabPart(part, layout, contact.pixel)
  if (caster.camera) return { ...contact, part, point, distance: 0 }

  // A controller is not at the eye, so it holds the point of the drawing. A ring turns by its own plane.
  const { origin } = caster.ray
  const parallel = new Ray(origin.clone().add(contact.point).sub(centre), centre.clone().sub(origin).normalize())
  const plane = new Plane().setFromNormalAndCoplanarPoint(layout.axisOf(part), centre)
  return { ...contact, part, point: (arm && parallel.intersectPlane(plane, new Vector3())) ?? contact.point }
}
