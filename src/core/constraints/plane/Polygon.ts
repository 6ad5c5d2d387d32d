import { ShapeUtils, Vector2 } from 'three'
import { fail } from '../../checks.js'
import { closestOnSegment } from '../../path/segment.js'

/** A simple polygon, concave or not, that keeps points inside it. */
export class Polygon {
  /** A point this near an edge is on it. */
  readonly #tolerance: number
  readonly size: number
  readonly #corners: Vector2[]

  /** `inset` moves every edge inwards. */
  constructor(points: Vector2[], inset: number) {
    const corners = points.filter((point, i) => !point.equals(points.at(i - 1)!))
    this.size = corners.reduce((most, corner) => Math.max(most, corner.distanceTo(corners[0])), 0)
    this.#tolerance = 1e-9 * this.size
    if (!(Math.abs(ShapeUtils.area(corners)) > this.#tolerance * this.size)) {
      fail(
        "polygon has no area in the plane. Give three or more points in the parent's space, such as [x, 0, z] on a floor.",
      )
    }
    if (ShapeUtils.isClockWise(corners)) corners.reverse()
    const inward = (from: Vector2, to: Vector2) => new Vector2(from.y - to.y, to.x - from.x).normalize()
    this.#corners = corners.map((corner, i) => {
      const [a, b] = [inward(corners.at(i - 1)!, corner), inward(corner, corners[(i + 1) % corners.length])]
      return corner.clone().addScaledVector(a.clone().add(b), inset / Math.max(1 + a.dot(b), 1e-3))
    })
  }

  /** The point itself if it is inside, else the nearest on an edge. */
  clamp(point: Vector2): Vector2 {
    const nearest = this.#corners
      .map((_, i) => this.#onEdge(i, point))
      .reduce((a, b) => (b.distance < a.distance ? b : a))
    if (nearest.distance <= this.#tolerance || this.#crossings(point, new Vector2(1, 0)).length % 2) return point
    return new Vector2(nearest.point.x, nearest.point.y)
  }

  /**
   * Goes from inside towards a point. If that is outside, it slides along the edges that it meets: the nearest point
   * of a concave polygon could be across a notch.
   */
  slide(from: Vector2, to: Vector2): Vector2 {
    if (this.clamp(to) === to) return to
    const exits = this.#crossings(from, to.clone().sub(from)).filter(({ outward }) => outward)
    let edge = exits.sort((a, b) => a.t - b.t).at(0)?.edge
    if (edge === undefined) return this.clamp(to)
    let best = this.#onEdge(edge, to)
    while (best.t === 0 || best.t === 1) {
      edge += best.t ? 1 : -1
      const next = this.#onEdge(edge, to)
      if (next.distance >= best.distance) break
      best = next
    }
    return new Vector2(best.point.x, best.point.y)
  }

  #corner(index: number): Vector2 {
    return this.#corners.at(index % this.#corners.length)!
  }

  #onEdge(edge: number, point: Vector2) {
    return closestOnSegment(point, this.#corner(edge), this.#corner(edge + 1))
  }

  /** The edges that a ray crosses, and at what multiple of `direction`. */
  #crossings(origin: Vector2, direction: Vector2): { edge: number; t: number; outward: boolean }[] {
    return this.#corners.flatMap((_, edge) => {
      const [a, b] = [edge, edge + 1].map((index) => this.#corner(index).clone().sub(origin))
      const [sideA, sideB] = [direction.cross(a), direction.cross(b)]
      if (sideA > 0 === sideB > 0) return []
      const t = a.cross(b) / (sideB - sideA)
      return t * direction.length() >= -this.#tolerance ? [{ edge, t, outward: sideB > 0 }] : []
    })
  }
}
