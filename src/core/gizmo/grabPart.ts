import { Vector3, type Vector2 } from 'three'
import { planeHit } from '../screen/planeHit.js'
import { placesOfSquare } from './figures.js'
import type { GizmoLayout } from './GizmoLayout.js'
import type { Part } from './parts.js'

/** A part of a gizmo as it was when it was taken hold of. */
export interface PartGrab {
  part: Part
  layout: GizmoLayout
  /** The point that was grabbed, in the world. */
  point: Vector3
  /** For a square, which of its places it is in. It keeps that one through a drag. */
  quarter?: number
  /** For a ring that the pointer can circle, the unit vector from the centre to where it was grabbed. */
  arm?: Vector3
  /** -1 if a ring that is nearly edge-on was grabbed by its far side. */
  rollSign: number
}

/** The cosines below which a ring is too thin on screen to be circled, and then to tell its two sides apart. */
const EDGE_ON = 0.27
const ONE_LINE = 0.08

/** Takes hold of a part at a pixel of the viewport, or with no pixel by key. */
export function grabPart(part: Part, layout: GizmoLayout, pixel?: Vector2): PartGrab {
  const { view, frame } = layout
  const grab = { part, layout, point: frame.centre, rollSign: 1 }
  if (!pixel) return grab

  if (part.side) return { ...grab, point: view.rayThrough(pixel).closestPointToPoint(part.side.point, new Vector3()) }
  const axis = layout.axisOf(part)
  const offset = pixel.clone().sub(layout.centre)
  const point = layout.across(offset).add(frame.centre)
  if (part.shape === 'square') {
    const distances = placesOfSquare(part, layout).map((place) => place.distanceTo(offset))
    return { ...grab, point, quarter: distances.indexOf(Math.min(...distances)) }
  }
  if (part.shape !== 'ring') return { ...grab, point }
  const arm = planeHit({ ray: layout.rayThrough(pixel), view }, frame.centre, axis)
    .sub(frame.centre)
    .normalize()
  if (layout.facing(axis) >= EDGE_ON) {
    const radius = planeHit({ ray: view.rayThrough(pixel), view }, frame.centre, axis).distanceTo(frame.centre)
    return { ...grab, arm, point: frame.centre.clone().addScaledVector(arm, radius) }
  }
  const isFarSide = layout.facing(axis) > ONE_LINE && arm.dot(layout.nearSide(axis)) < -0.5
  return { ...grab, point, rollSign: isFarSide ? -1 : 1 }
}
