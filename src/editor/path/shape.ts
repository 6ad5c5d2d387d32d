import { CatmullRomCurve3, MathUtils, Vector3 } from 'three'
import { Polyline } from '../../core/path/Polyline.js'
import { readVec, type Inferred, type Triple } from '../../core/math/vec.js'

/** What a `<PathEditor>` edits. It is plain data, and each edit makes a new one. */
export interface PathShape {
  /** In the editor's parent's space. */
  readonly points: readonly Triple[]
  readonly closed?: boolean
  /** A curve through the points, in place of straight segments. */
  readonly smooth?: boolean
}

/** Wherever a shape is taken in, its points may be typed as plain `number[]`. */
export type ShapeInput = Inferred<PathShape>

/** A smooth path has about this many segments, with 4 to 32 in each span from one point to the next. */
const SMOOTH_SEGMENTS = 4096

const polylines = /* @__PURE__ */ new WeakMap<ShapeInput, Polyline>()

export const countSpans = ({ points, closed }: ShapeInput) => (points.length < 2 ? 0 : points.length - (closed ? 0 : 1))

const segmentsInSpan = ({ points, smooth }: ShapeInput) =>
  smooth && points.length > 2 ? MathUtils.clamp(2 * Math.floor(SMOOTH_SEGMENTS / points.length / 2), 4, 32) : 1

function sampleSmooth(shape: ShapeInput): Vector3[] {
  const curve = new CatmullRomCurve3(
    shape.points.map((point, i) => readVec(`points[${i}]`, point, new Vector3())),
    shape.closed,
  )
  return curve.getPoints(countSpans(shape) * segmentsInSpan(shape)).slice(0, shape.closed ? -1 : undefined)
}

/** The path that the editor draws, for a `<RailCamera>` or a marker. A shape with no points gives `[]`, as they expect. */
export function toPath(shape: ShapeInput): Polyline | [] {
  return shape.points.length ? polylineOf(shape) : []
}

export function polylineOf(shape: ShapeInput): Polyline {
  let path = polylines.get(shape)
  if (!path)
    polylines.set(shape, (path = new Polyline(segmentsInSpan(shape) > 1 ? sampleSmooth(shape) : shape.points, shape)))
  return path
}

/** From a distance along the path to a span's index plus the fraction of it, and back. */
export function spanAt(shape: ShapeInput, along: number): number {
  const { segment, t } = polylineOf(shape).locationAt(along)
  return (segment + t) / segmentsInSpan(shape)
}

function alongAtSpan(shape: ShapeInput, span: number): number {
  const segment = span * segmentsInSpan(shape)
  return polylineOf(shape).alongAt(segment, segment % 1)
}

export const pointAtSpan = (shape: ShapeInput, span: number) => polylineOf(shape).pointAt(alongAtSpan(shape, span))

/** Half-way from a point to the next, or as far beyond the end as the last span is long. */
export function pointAfter(shape: PathShape, index: number): Vector3 {
  if (index < countSpans(shape)) return pointAtSpan(shape, index + 0.5)
  const [last, before] = [index, index - 1].map((at) => shape.points[at] && new Vector3(...shape.points[at]))
  if (!last) return new Vector3()
  return before ? last.multiplyScalar(2).sub(before) : last.setX(last.x + 1)
}

/** Where a marker at `along` on one shape belongs on the next, after any edit or an undo. */
export function keepPlace(along: number, before: ShapeInput, after: ShapeInput): number {
  const [a, b] = [before.points, after.points]
  if (!a.length || !b.length) return 0
  const span = spanAt(before, along)
  const added = b.length - a.length
  const same = (i: number, j: number) => !!a[i] && !!b[j] && a[i].every((n, axis) => n === b[j][axis])
  let head = 0
  let tail = 0
  while (same(head, head)) head++
  while (head + tail < Math.min(a.length, b.length) && same(a.length - 1 - tail, b.length - 1 - tail)) tail++

  // Between the same two points it keeps its share of the way.
  if ((!added && span <= countSpans(after)) || span <= head - 1) return alongAtSpan(after, span)
  if (span >= a.length - tail && (span <= a.length - 1 || (head > 0 && after.closed)))
    return alongAtSpan(after, span + added)

  // Its span was split, joined or removed, so it goes to the nearest place on the spans that took over.
  const wraps = !head || !tail
  const path = polylineOf(after)
  const [first, last] = (wraps ? [0, countSpans(after)] : [head - 1, b.length - tail]).map(
    (index) => index * segmentsInSpan(after),
  )
  const changed = new Polyline(path.positions.subarray(3 * first, 3 * last + 3))
  return path.alongs[first] + changed.closestToPoint(polylineOf(before).pointAt(along)).along
}
