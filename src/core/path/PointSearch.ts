import type { Vector3 } from 'three'
import { segmentFraction } from './segment.js'
import type { SegmentSearch } from './SegmentTree.js'

const gap = (value: number, min: number, max: number) => (value < min ? min - value : value > max ? value - max : 0)

/** One search for the place on a path that is nearest to a point in space. */
export class PointSearch implements SegmentSearch {
  limit = Infinity
  readonly first = 0
  readonly last: number
  /** Places within `noise` of each other count as equally near, since rounding may have moved them that far. */
  readonly best = { segment: 0, t: 0, distance: Infinity, noise: 0 }

  constructor(
    private readonly positions: Float64Array,
    private readonly point: Vector3,
  ) {
    this.last = positions.length / 3 - 2
  }

  boxDistance(boxes: Float32Array, at: number, origin: Float64Array): number {
    const x = gap(this.point.x - origin[0], boxes[at], boxes[at + 3])
    const y = gap(this.point.y - origin[1], boxes[at + 1], boxes[at + 4])
    const z = gap(this.point.z - origin[2], boxes[at + 2], boxes[at + 5])
    return x * x + y * y + z * z
  }

  visit(segment: number): void {
    const { positions: p, point, best } = this
    const at = 3 * segment
    // prettier-ignore
    const dx = p[at + 3] - p[at], dy = p[at + 4] - p[at + 1], dz = p[at + 5] - p[at + 2],
      x = point.x - p[at], y = point.y - p[at + 1], z = point.z - p[at + 2]
    const lengthSq = dx * dx + dy * dy + dz * dz
    const t = segmentFraction(x * dx + y * dy + z * dz, lengthSq)
    const distanceSq = (x - t * dx) ** 2 + (y - t * dy) ** 2 + (z - t * dz) ** 2
    if (distanceSq > this.limit) return

    const distance = Math.sqrt(distanceSq)
    if (segment > best.segment && distance >= best.distance - best.noise) return
    best.segment = segment
    best.t = t
    best.distance = distance
    best.noise = 4 * Number.EPSILON * (distance + Math.sqrt(lengthSq))
    this.limit = (distance + best.noise) ** 2
  }
}
