import { Box3, Vector3, type Curve, type CurvePath, type Vector2 } from 'three'
import { fail } from '../checks.js'
import { readVec } from '../math/vec.js'
import { closestOnSegment } from './segment.js'

export type AnyCurve = Curve<Vector2> | Curve<Vector3>

export interface CurveOptions {
  /** How far the polyline may stray from the curve, in its units. By default 1/50,000 of the curve's size. */
  tolerance?: number
  /** By default, whether the curve ends where it starts. */
  closed?: boolean
}

const MAX_DEPTH = 16

/** A `CurvePath` is sampled piece by piece, which keeps its corners exact. */
function piecesOf(curve: AnyCurve): AnyCurve[] {
  return 'curves' in curve ? (curve as CurvePath<Vector3>).curves.flatMap(piecesOf) : [curve]
}

const pointOn = (curve: AnyCurve, t: number) => readVec(`the curve's point at ${t}`, curve.getPoint(t), new Vector3())

/** Even samples, close enough that no bend hides between two. A spline's own points are among them. */
function coarseSamples(curve: AnyCurve): Vector3[] {
  const { points, closed } = curve as { points?: unknown[]; closed?: boolean }
  if (points && points.length < 2) return points.map((point) => readVec('points[0]', point as Vector3, new Vector3()))
  const count = points ? 4 * (points.length - (closed ? 0 : 1)) : curve.type.startsWith('LineCurve') ? 1 : 64
  return Array.from({ length: count + 1 }, (_, i) => pointOn(curve, i / count))
}

/** Points along a curve, denser where it bends. */
export function sampleCurve(curve: AnyCurve, options: CurveOptions): { points: Vector3[]; closed: boolean } {
  if (options.tolerance !== undefined && !(options.tolerance > 0))
    fail(`tolerance is ${options.tolerance}. Give a number above 0.`)
  const pieces = piecesOf(curve)
  const coarse = pieces.map(coarseSamples)
  const size = new Box3().setFromPoints(coarse.flat()).getSize(new Vector3()).length()
  const tolerance = options.tolerance ?? Math.max(size / 50_000, 1e-8)
  const points: Vector3[] = []
  const same = (a: Vector3, b?: Vector3) => !!b && a.distanceTo(b) <= size * 1e-9

  function refine(piece: AnyCurve, t0: number, from: Vector3, t1: number, to: Vector3, depth: number) {
    // The probes are uneven, so that a regular wave cannot pass through them all.
    const strays = (part: number) =>
      closestOnSegment(pointOn(piece, t0 + (t1 - t0) * part), from, to).distance > 0.9 * tolerance
    if (depth < MAX_DEPTH && [0.5, 0.23, 0.79].some(strays)) {
      const t = (t0 + t1) / 2
      const middle = pointOn(piece, t)
      refine(piece, t0, from, t, middle, depth + 1)
      refine(piece, t, middle, t1, to, depth + 1)
    } else points.push(to)
  }

  coarse.forEach((samples, index) => {
    const count = samples.length - 1
    if (count >= 0 && !same(samples[0], points.at(-1))) points.push(samples[0])
    for (let i = 0; i < count; i++) refine(pieces[index], i / count, samples[i], (i + 1) / count, samples[i + 1], 0)
  })

  const meets = points.length > 2 && same(points[0], points.at(-1))
  const closed = options.closed ?? (meets || !!(curve as CurvePath<Vector3>).autoClose)
  if (closed && meets) points.pop()
  return { points, closed }
}
