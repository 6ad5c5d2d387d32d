// How an object is turned as it rides a path. It stays upright, except over the top of a loop, and twists evenly
// through stretches where "upright" means nothing. The result depends only on the place, not on how it was reached.
import { Matrix4, Quaternion, Vector3 } from 'three'
import { signedAngle } from '../math/angles.js'
import { squareTo } from '../math/vec.js'

/** Sines of the climb. A loop passes through steep stretches; on a sheer one there is no telling left from right. */
const STEEP = 0.87
const SHEER = 0.996

interface Stretch {
  /** Its segments. */
  segments: number[]
  /** 1 climbs steeply, -1 falls steeply, 0 is neither. */
  slope: number
  sheer: boolean
  inverted?: boolean
}

const basis = /* @__PURE__ */ new Matrix4()
const turn = /* @__PURE__ */ new Quaternion()
const x = /* @__PURE__ */ new Vector3()
const y = /* @__PURE__ */ new Vector3()
const z = /* @__PURE__ */ new Vector3()

export class Frames {
  /** For each segment: its X axis at the start, and how far that twists by the end. */
  readonly #sides: Float64Array

  constructor(
    private readonly positions: Float64Array,
    private readonly alongs: Float64Array,
    closed: boolean,
    readonly up: Vector3,
  ) {
    this.#sides = new Float64Array(4 * (alongs.length - 1))
    const stretches = this.#findStretches(closed)
    const near = (i: number): Stretch | undefined =>
      stretches[closed ? (i + 2 * stretches.length) % stretches.length : i]

    stretches.forEach((stretch, i) => {
      const { segments } = stretch
      if (!stretch.slope && near(i - 1)?.slope === 1 && near(i + 1)?.slope === -1) {
        // The top of a loop heads against the level stretches round it. A steep one has no heading to compare.
        const [entry, exit] = [near(i - 2), near(i + 2)]
        const reversals = [
          entry?.slope === 0 ? this.#reverses(entry.segments.at(-1)!, segments[0]) : undefined,
          exit?.slope === 0 ? this.#reverses(segments.at(-1)!, exit.segments[0]) : undefined,
        ]
        stretch.inverted = reversals.includes(true) && !reversals.includes(false)
      }
      const sign = stretch.inverted ? -1 : 1
      for (const segment of segments)
        this.#uprightSide(segment)
          .multiplyScalar(sign)
          .toArray(this.#sides, 4 * segment)
    })
    stretches.forEach(({ segments, slope, sheer }, i) => {
      const [before, after] = [near(i - 1), near(i + 1)]
      if (!slope || !(sheer || before?.inverted || after?.inverted)) return
      // A sheer stretch that is still to come will carry on from this one, so there is no side to meet.
      const meets = after?.sheer && i < stretches.length - 1 ? undefined : after?.segments[0]
      if (before) this.#carry(before.segments.at(-1)!, segments, meets)
      else if (after) this.#carry(after.segments[0], segments.toReversed())
      else this.#carry(segments[0], segments)
    })
  }

  quaternionAt(segment: number, t: number, target: Quaternion): Quaternion {
    this.#tangent(segment, z)
    x.fromArray(this.#sides, 4 * segment).applyAxisAngle(z, this.#sides[4 * segment + 3] * t)
    return z.lengthSq() ? target.setFromRotationMatrix(basis.makeBasis(x, y.crossVectors(z, x), z)) : target.identity()
  }

  #length = (segment: number) => this.alongs[segment + 1] - this.alongs[segment]

  #tangent(segment: number, target = new Vector3()): Vector3 {
    const [p, at] = [this.positions, 3 * segment]
    return target.set(p[at + 3] - p[at], p[at + 4] - p[at + 1], p[at + 5] - p[at + 2]).normalize()
  }

  #uprightSide(segment: number): Vector3 {
    const tangent = this.#tangent(segment)
    const side = new Vector3().crossVectors(this.up, tangent)
    return side.lengthSq() < 1e-18 ? squareTo(tangent, side) : side.normalize()
  }

  /** A right angle is not a reversal, whichever way it rounds. */
  #reverses(a: number, b: number): boolean {
    return this.#uprightSide(a).dot(this.#uprightSide(b)) < -1e-6
  }

  #findStretches(closed: boolean): Stretch[] {
    const stretches: Stretch[] = []
    let last: Stretch | undefined
    for (let segment = 0; segment < this.alongs.length - 1; segment++) {
      if (!this.#length(segment)) continue
      const climb = this.#tangent(segment, z).dot(this.up)
      const slope = Math.abs(climb) > STEEP ? Math.sign(climb) : 0
      if (last?.slope !== slope) stretches.push((last = { segments: [], slope, sheer: false }))
      last.segments.push(segment)
      last.sheer ||= Math.abs(climb) > SHEER
    }
    if (closed && stretches.length > 1 && last?.slope === stretches[0].slope) {
      const first = stretches.shift()!
      last.segments = last.segments.concat(first.segments)
      last.sheer ||= first.sheer
    }
    return stretches
  }

  /** Carries the side of segment `from` along `segments` without twist, then adds the twist that meets `to`. */
  #carry(from: number, segments: number[], to?: number): void {
    const sides = this.#sides
    const tangent = this.#tangent(from)
    const side = new Vector3().fromArray(sides, 4 * from).applyAxisAngle(tangent, sides[4 * from + 3])
    const moveTo = (segment: number) => {
      this.#tangent(segment, z)
      // Where the path doubles straight back, any axis would do for the turn. About the side, it keeps its heading.
      if (tangent.dot(z) > -1 + 1e-6) side.applyQuaternion(turn.setFromUnitVectors(tangent, z))
      return side.projectOnPlane(tangent.copy(z)).normalize()
    }
    for (const segment of segments) moveTo(segment).toArray(sides, 4 * segment)
    if (to === undefined) return

    x.fromArray(sides, 4 * to)
    const rate = signedAngle(moveTo(to), x, tangent) / segments.reduce((sum, segment) => sum + this.#length(segment), 0)
    let twist = 0
    for (const segment of segments) {
      side
        .fromArray(sides, 4 * segment)
        .applyAxisAngle(this.#tangent(segment, z), twist)
        .toArray(sides, 4 * segment)
      twist += sides[4 * segment + 3] = rate * this.#length(segment)
    }
  }
}
