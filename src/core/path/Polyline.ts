import { MathUtils, Quaternion, Vector3 } from 'three'
import { requireFinite } from '../checks.js'
import { bisect } from '../math/bisect.js'
import { readDirection, readVec, type Vec } from '../math/vec.js'
import { sampleCurve, type AnyCurve, type CurveOptions } from './curve.js'
import { Frames } from './frames.js'
import { readPoints, type Points } from './points.js'
import { PointSearch } from './PointSearch.js'
import { searchSegments, treeOf } from './SegmentTree.js'

export interface PathLocation {
  point: Vector3
  /** The distance along the path from its first point. */
  along: number
  /** From 0 at the start of the path to 1 at its end. */
  progress: number
  /** The index of the segment, which is that of its first point. */
  segment: number
  /** From 0 to 1 within the segment. */
  t: number
  /** From the query to `point`; 0 where there was no query. */
  distance: number
}

export interface PathFrame {
  position: Vector3
  quaternion: Quaternion
}

const createLocation = (): PathLocation => ({
  point: new Vector3(),
  along: 0,
  progress: 0,
  segment: 0,
  t: 0,
  distance: 0,
})

const defaultUp = [0, 1, 0]
const vector = /* @__PURE__ */ new Vector3()

/** An immutable path of straight segments, measured by the distance `along` it. */
export class Polyline {
  readonly closed: boolean
  readonly length: number
  /** A closed path has one more than an open one, from its last point back to its first. */
  readonly segmentCount: number
  /** x y z for each of the `segmentCount + 1` vertices. Do not write to it. */
  readonly positions: Float64Array
  /** How far along the path each vertex is. Do not write to it. */
  readonly alongs: Float64Array
  #frames: Frames[] = []

  constructor(points: Points, { closed = false }: { closed?: boolean } = {}) {
    const p = (this.positions = readPoints(points, closed))
    const count = (this.segmentCount = p.length / 3 - 1)
    const alongs = (this.alongs = new Float64Array(count + 1))
    for (let i = 0, at = 0; i < count; i++, at += 3) {
      alongs[i + 1] =
        alongs[i] + Math.sqrt((p[at + 3] - p[at]) ** 2 + (p[at + 4] - p[at + 1]) ** 2 + (p[at + 5] - p[at + 2]) ** 2)
    }
    this.closed = closed
    this.length = requireFinite("the path's length", alongs[count])
  }

  /** Follows any three `Curve`, 2D or 3D, to within `tolerance`. */
  static fromCurve(curve: AnyCurve, options: CurveOptions = {}): Polyline {
    const { points, closed } = sampleCurve(curve, options)
    return new Polyline(points, { closed })
  }

  /** Brings `along` onto the path: clamped, or wrapped if the path is closed. */
  clamp(along: number): number {
    const { length } = this
    if (along >= 0 && along <= length) return along
    if (this.closed && length && Number.isFinite(along)) return MathUtils.euclideanModulo(along, length)
    return requireFinite('along', MathUtils.clamp(along, 0, length))
  }

  /** The segment that holds `along`. At a vertex it is the one that leaves; it has a length unless none does. */
  segmentAt(along: number): number {
    const { alongs, length } = this
    const within = this.clamp(along)
    return bisect(1, this.segmentCount, (vertex) => alongs[vertex] > within || alongs[vertex] >= length) - 1
  }

  /** The distance along the path of the place `t` of the way through a segment. */
  alongAt(segment: number, t = 0): number {
    const index = Math.max(Math.floor(requireFinite('segment', segment)), 0)
    if (index >= this.segmentCount) return this.length
    const part = MathUtils.clamp(requireFinite('t', t), 0, 1)
    return part === 1
      ? this.alongs[index + 1]
      : this.alongs[index] + part * (this.alongs[index + 1] - this.alongs[index])
  }

  pointAt(along: number, target = new Vector3()): Vector3 {
    const segment = this.segmentAt(along)
    return this.#pointIn(segment, this.#fractionIn(segment, along), target)
  }

  /** A unit vector along the path; +Z if the path has no length. */
  tangentAt(along: number, target = new Vector3()): Vector3 {
    if (!this.length) return target.set(0, 0, 1)
    const at = 3 * this.segmentAt(along)
    return target
      .fromArray(this.positions, at + 3)
      .sub(vector.fromArray(this.positions, at))
      .normalize()
  }

  locationAt(along: number, target = createLocation()): PathLocation {
    const segment = this.segmentAt(along)
    return this.#locate(segment, this.#fractionIn(segment, along), this.clamp(along), 0, target)
  }

  /** The pose of something that rides the path, with +Z along it and +Y towards `up`. */
  frameAt(
    along: number,
    { up = defaultUp }: { up?: Vec } = {},
    target: PathFrame = { position: new Vector3(), quaternion: new Quaternion() },
  ): PathFrame {
    readDirection('up', up, vector)
    let frames = this.#frames.find((known) => known.up.equals(vector))
    if (!frames) {
      frames = new Frames(this.positions, this.alongs, this.closed, vector.clone())
      this.#frames = [frames, ...this.#frames.slice(0, 2)]
    }
    const segment = this.segmentAt(along)
    const t = this.#fractionIn(segment, along)
    frames.quaternionAt(segment, t, target.quaternion)
    this.#pointIn(segment, t, target.position)
    return target
  }

  /** Builds the index of a long path now, rather than in the first search that needs it. */
  prepare(): void {
    treeOf(this.positions)
  }

  /** The nearest place to `point`. Of equally near places, it is the first along the path. */
  closestToPoint(point: Vec, target = createLocation()): PathLocation {
    const search = new PointSearch(this.positions, readVec('point', point, vector))
    searchSegments(this.positions, search)
    const { segment, t, distance } = search.best
    return this.#locate(segment, t, this.alongAt(segment, t), distance, target)
  }

  #fractionIn(segment: number, along: number): number {
    return MathUtils.inverseLerp(this.alongs[segment], this.alongs[segment + 1], this.clamp(along))
  }

  #pointIn(segment: number, t: number, target: Vector3): Vector3 {
    vector.fromArray(this.positions, 3 * segment + 3)
    return t === 1 ? target.copy(vector) : target.fromArray(this.positions, 3 * segment).lerp(vector, t)
  }

  #locate(segment: number, t: number, along: number, distance: number, target: PathLocation): PathLocation {
    this.#pointIn(segment, t, target.point)
    target.along = along
    target.progress = this.length && along / this.length
    target.segment = segment
    target.t = t
    target.distance = distance
    return target
  }
}
