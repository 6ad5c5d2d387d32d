import { Vector3 } from 'three'
import { readVec, type Vec } from '../math/vec.js'

export interface SegmentLocation {
  point: Vector3
  /** From 0 at the start to 1 at the end. */
  t: number
  /** From the query to `point`. */
  distance: number
}

/**
 * Where a point falls on a segment, from two dot products: `reach` is (point − start) · (end − start). The three
 * regions are before the start (0), on it, and past the end (1). A segment of no length gives 0.
 */
export function segmentFraction(reach: number, lengthSq: number): number {
  return reach <= 0 ? 0 : reach >= lengthSq ? 1 : reach / lengthSq
}

const query = /* @__PURE__ */ new Vector3()
const from = /* @__PURE__ */ new Vector3()
const to = /* @__PURE__ */ new Vector3()
const span = /* @__PURE__ */ new Vector3()

/** The place on the segment from `start` to `end` that is nearest to `point`. */
export function closestOnSegment(
  point: Vec,
  start: Vec,
  end: Vec,
  target: SegmentLocation = { point: new Vector3(), t: 0, distance: 0 },
): SegmentLocation {
  span.subVectors(readVec('end', end, to), readVec('start', start, from))
  readVec('point', point, query).sub(from)
  const t = segmentFraction(query.dot(span), span.lengthSq())
  target.t = t
  target.distance = query.addScaledVector(span, -t).length()
  target.point.copy(t === 1 ? to : from.addScaledVector(span, t))
  return target
}
