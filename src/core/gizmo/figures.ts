// Where each part of a gizmo is on screen. Drawing and picking both go by this.
import { MathUtils, Vector2 } from 'three'
import type { GizmoLayout } from './GizmoLayout.js'
import type { Part } from './parts.js'

/** Points are in pixels from the gizmo's centre. */
export interface Figure {
  part: Part
  /** It fades as it comes to point at the eye, or to be seen edge-on. */
  opacity: number
  /** A shaft or a ring. */
  line: Vector2[]
  /** The middle of a cone, a cube, a square or the centre. */
  head?: Vector2
  /** A square's. */
  corners?: Vector2[]
}

/** Distances from the centre, as shares of an arrow's length. */
const PROPORTIONS = { gap: 0.16, square: 0.4, squareSide: 0.2, cone: 0.87, ring: 1.16, outerRing: 0.26 }
/** Pixels between the middles of two heads, which leave each a target of its own. */
const APART = 26

/** Pixels by which the straight pieces of an arc may stray from it. */
const SAG = 0.1
/** How far a ring that is drawn by half goes on behind the centre, as a share of its radius. */
const OVERHANG = 0.12

/** In pixels. Rings clear the arrows and scale grips, if there are any. */
export function radiusOf(ring: Part, parts: readonly Part[], size: number): number {
  const inner = parts.every(({ shape }) => shape === 'ring') ? 1 : PROPORTIONS.ring
  return size * (ring.axis === undefined ? inner + PROPORTIONS.outerRing : inner)
}

/** The points of an arc, from one angle to another. */
export function arc(pointAt: (angle: number) => Vector2, radius: number, from: number, to: number): Vector2[] {
  const count = Math.ceil(Math.abs(to - from) * Math.sqrt(MathUtils.clamp(radius, 8, 1000) / (8 * SAG))) || 1
  return Array.from({ length: count + 1 }, (_, i) =>
    pointAt(MathUtils.lerp(from, to, i / count)).multiplyScalar(radius),
  )
}

/** Where the cone of an arrow is, or a scale grip's cube. */
export function headOf(part: Part, layout: GizmoLayout): Vector2 {
  if (part.side) return layout.view.project(part.side.point).sub(layout.centre).clampLength(APART, Infinity)
  const shown = layout.show(layout.axisOf(part))
  // An axis shortens less than it would in a true picture, so that its heads stay apart until it fades.
  const cone = PROPORTIONS.cone * layout.size * Math.sqrt(shown.length())
  return shown.setLength(part.shape === 'cube' ? Math.max(cone - APART, cone / 2) : cone)
}

function pointer(part: Part, layout: GizmoLayout): Figure {
  const head = headOf(part, layout)
  const foot = head.clone().clampLength(0, PROPORTIONS.gap * layout.size)
  const opacity = MathUtils.smoothstep(layout.show(layout.axisOf(part)).length(), 0.22, 0.42)
  if (part.side) return { part, head, opacity: layout.view.isAhead(part.side.point) ? opacity : 0, line: [] }
  return { part, head, opacity, line: [foot, head] }
}

/** Where a square can be: between its two arrows, and then in the three other quarters. */
export function placesOfSquare(part: Part, layout: GizmoLayout): Vector2[] {
  const [u, v] = sidesOf(part, layout)
  const quarters = [u.clone().add(v), u.clone().sub(v)].flatMap((diagonal) => [diagonal, diagonal.clone().negate()])
  return quarters.map((diagonal) => diagonal.multiplyScalar(PROPORTIONS.square).clampLength(APART, Infinity))
}

const sidesOf = (part: Part, layout: GizmoLayout) =>
  layout.planeOf(part).map((axis) => layout.show(axis).multiplyScalar(layout.size))

export function squareAt(head: Vector2, part: Part, layout: GizmoLayout): Figure {
  const [u, v] = sidesOf(part, layout)
  const half = PROPORTIONS.squareSide / 2
  const corner = (a: number, b: number) =>
    head
      .clone()
      .addScaledVector(u, a * half)
      .addScaledVector(v, b * half)
  const opacity = MathUtils.smoothstep(layout.facing(layout.axisOf(part)), 0.12, 0.3)
  return { part, head, opacity, line: [], corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)] }
}

/** Of several rings only the near halves show, as if they lay on a ball. */
function ring(part: Part, layout: GizmoLayout, parts: readonly Part[]): Figure {
  const normal = layout.axisOf(part)
  const near = layout.nearSide(normal)
  const isWhole = part.axis === undefined || parts.filter(({ shape }) => shape === 'ring').length === 1
  const half = isWhole ? Math.PI : Math.acos(Math.max(-OVERHANG / Math.abs(near.dot(layout.toEye)), -1))
  return { part, opacity: 1, line: arc(layout.circle(normal, near), radiusOf(part, parts, layout.size), -half, half) }
}

/** The figure of each part, in the same order. */
export function figuresOf(parts: readonly Part[], layout: GizmoLayout): Figure[] {
  const isOnAxis = ({ shape }: Part) => shape === 'arrow' || shape === 'cube'
  const taken = parts.filter(isOnAxis).map((part) => headOf(part, layout))
  return parts.map((part) => {
    if (isOnAxis(part)) return pointer(part, layout)
    if (part.shape === 'ring') return ring(part, layout, parts)
    if (part.shape === 'centre') return { part, opacity: 1, line: [], head: new Vector2() }
    // A square takes the first place in which it is on top of no other head.
    const places = placesOfSquare(part, layout)
    const head = places.find((place) => taken.every((other) => other.distanceTo(place) >= APART - 1)) ?? places[0]
    taken.push(head)
    return squareAt(head, part, layout)
  })
}

export function figureOf(part: Part, parts: readonly Part[], layout: GizmoLayout): Figure | undefined {
  return figuresOf(parts, layout).find((figure) => figure.part.id === part.id)
}

/** A point on a figure, to put the focus ring round. */
export const markOf = ({ head, line }: Figure): Vector2 => head ?? line[Math.floor(line.length / 2)]
