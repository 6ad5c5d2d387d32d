import { Vector2 } from 'three'
import { encloses, loopOf } from '../../math/polygon.js'
import { closestOnSegment } from '../../path/segment.js'

/** A simple polygon, concave or not, that keeps points inside it. */
export class Polygon {
  /** A point this near an edge is on it. */
  readonly #tolerance: number
  readonly size: number
  readonly #corners: Vector2[]

  /** `inset` moves every edge inwards. */
  constructor(points: Vector2[], inset: number) {
    const corners = loopOf('polygon', points)
    this.size = corners.reduce((most, corner) => Math.max(most, corner.distanceTo(corners[0])), 0)
    this.#tolerance = 1e-9 * this.size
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
    if (nearest.distance <= this.#tolerance || encloses(this.#corners, point)) return point
    return new Vector2(nearest.point.x, nearest.point.y)
  }

  /**
   * Goes from inside towards a point. If that is outside, it slides along the edges that it meets: the nearest point
   * of a concave polygon could be across a notch.
   */
  slide(from: Vector2, to: Vector2): Vector2 {
    if (this.clamp(to) === to) return to
    let edge = this.#exits(from, to.clone().sub(from))
      .sort((a, b) => a.t - b.t)
      .at(0)?.edge
    if (edge === undefined) return this.clamp(to)
    let best = this.#onEdge(edge, to)
    for (let i = 0; i < this.#corners.length && (best.t === 0 || best.t === 1); i++) {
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

  /** The edges by which a ray goes out, and at what multiple of `direction`. */
  #exits(origin: Vector2, direction: Vector2): { edge: number; t: number }[] {
    return this.#corners.flatMap((_, edge) => {
      const [a, b] = [edge, edge + 1].map((index) => this.#corner(index).clone().sub(origin))
      const [sideA, sideB] = [direction.cross(a), direction.cross(b)]
      if (sideA > 0 || sideB <= 0) return []
      const t = a.cross(b) / (sideB - sideA)
      return t * direction.length() >= -this.#tolerance ? [{ edge, t }] : []
    })
  }
}
