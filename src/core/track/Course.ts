import { Box3, CatmullRomCurve3, MathUtils, Vector3 } from 'three'
import { Polyline } from '../path/Polyline.js'
import { arcBetween, joinArcs, slopeOf, type LegCurve } from './arc.js'
import type { CheckedKeyframe } from './keyframes.js'

const SEGMENTS_PER_LEG = 96

/** Positions closer than this share of the course's size are one place. */
const SAME_PLACE = 1e-7

/** How far ahead and behind the heading is measured, as a share of the longer leg at a keyframe. */
const HEADING_REACH = 0.1

/** A place on the course. Keyframes in a row that have the same position share one. */
interface Place {
  along: number
  /** The share of its speed that the camera keeps here: 1 up to a right angle, and 0 where it turns straight back. */
  pace: number
  reach: number
}

/** Where a track goes: a centripetal Catmull-Rom curve through its keyframes' positions, with any arcs. */
export class Course {
  readonly path: Polyline
  /** One for each keyframe. A closed course has one more, for the return to the first. */
  readonly places: Place[]

  constructor(keyframes: CheckedKeyframe[], closed: boolean, up: Vector3) {
    const positions = keyframes.map(({ position }) => position)
    const { points, indices } = mergeRepeats(closed ? [...positions, positions[0]] : positions)
    const loops = closed && points.length > 1
    if (loops) points.pop()

    const at = <T>(list: T[], index: number): T | undefined => (loops ? list.at(index % list.length) : list[index])
    // Of the keyframes that share a place, it is the last that the camera leaves.
    const departures = new Map(keyframes.map((keyframe, i) => [indices[i], keyframe]))
    const arcs = points.map((point, index) => {
      const { arc, lookAt } = departures.get(index)!
      const next = at(points, index + 1)
      return arc && next ? arcBetween(point, next, lookAt!, up) : undefined
    })
    const legs = points.slice(0, loops ? undefined : -1).map((point, index) => {
      const spline = splineBetween(at(points, index - 1), point, at(points, index + 1)!, at(points, index + 2))
      return arcs[index] ?? joinArcs(spline, at(arcs, index - 1), at(arcs, index + 1))
    })
    const samples = legs.flatMap((leg, index) => sampleLeg(points[index], leg))
    this.path = new Polyline(loops ? samples : [...samples, points.at(-1)!], { closed: loops })

    this.places = indices.map((index) => {
      const point = at(points, index)!
      const [arcBefore, arcAfter] = [at(arcs, index - 1), at(arcs, index)]
      const arriving = arcBefore ? slopeOf(arcBefore, 1) : point.clone().sub(at(points, index - 1) ?? point)
      const leaving = arcAfter ? slopeOf(arcAfter, 0) : (at(points, index + 1) ?? point).clone().sub(point)
      // An end of the course has only one leg, and is no corner.
      const cosine = arriving.clone().normalize().dot(leaving.clone().normalize())
      return {
        along: this.path.alongAt(index * SEGMENTS_PER_LEG),
        pace: Math.sqrt(MathUtils.clamp(1 + cosine, 0, 1)),
        reach: HEADING_REACH * Math.max(arriving.length(), leaving.length()),
      }
    })
  }

  /** The length of the leg that leaves a keyframe. */
  lengthOf(leg: number): number {
    return this.places[leg + 1].along - this.places[leg].along
  }

  /** Whether the course turns back on itself at a keyframe, so that it has no one heading there. */
  turnsBackAt(keyframe: number): boolean {
    const { along, reach } = this.places[keyframe]
    const { closed, length } = this.path
    const stretch = closed ? 2 * reach : Math.min(along + reach, length) - Math.max(along - reach, 0)
    return this.#chord(along - reach, along + reach).length() < stretch / 2
  }

  /** The way that the course goes at a keyframe, or the way that it arrives if it turns back. Not of unit length. */
  headingAt(keyframe: number): Vector3 {
    const { along, reach } = this.places[keyframe]
    return this.#chord(along - reach, this.turnsBackAt(keyframe) ? along : along + reach)
  }

  /** The way that the course goes within a leg. Not of unit length. */
  headingWithin(leg: number, along: number): Vector3 {
    const from = this.places[leg]
    const to = this.places[leg + 1]
    const reach = MathUtils.lerp(from.reach, to.reach, MathUtils.smoothstep(along, from.along, to.along))
    return this.#chord(along - reach, along + reach)
  }

  /** How near a leg comes to a point. */
  distanceTo(leg: number, point: Vector3): number {
    const first = this.path.segmentAt(this.places[leg].along)
    const vertices = this.path.positions.subarray(3 * first, 3 * (first + SEGMENTS_PER_LEG + 1))
    return new Polyline(vertices).closestToPoint(point).distance
  }

  #chord(from: number, to: number): Vector3 {
    return this.path.pointAt(to).sub(this.path.pointAt(from))
  }
}

/** The positions without those that repeat the one before, and the index among them of each position. */
function mergeRepeats(positions: Vector3[]): { points: Vector3[]; indices: number[] } {
  const size = new Box3().setFromPoints(positions).getSize(new Vector3()).length()
  const points = [positions[0]]
  const indices: number[] = []
  for (const position of positions) {
    if (position.distanceTo(points.at(-1)!) > SAME_PLACE * size) points.push(position)
    indices.push(points.length - 1)
  }
  return { points, indices }
}

/** A leg of the spline, which is shaped by the point on either side of it, if there is one. */
function splineBetween(before: Vector3 | undefined, from: Vector3, to: Vector3, after?: Vector3): LegCurve {
  const mirrored = (point: Vector3, about: Vector3) => about.clone().sub(point).add(about)
  const points = [before ?? mirrored(to, from), from, to, after ?? mirrored(from, to)]
  const curve = new CatmullRomCurve3(points, false, 'centripetal')
  return (share) => curve.getPoint((1 + share) / 3)
}

/** The start of a leg, and the points up to its end. A spline bends most at its ends, so they are closest there. */
function sampleLeg(start: Vector3, leg: LegCurve): Vector3[] {
  return Array.from({ length: SEGMENTS_PER_LEG }, (_, i) =>
    i ? leg(MathUtils.smoothstep(i, 0, SEGMENTS_PER_LEG)) : start,
  )
}
