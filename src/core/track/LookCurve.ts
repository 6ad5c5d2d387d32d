import { MathUtils } from 'three'
import type { Angles } from './angles.js'
import type { Knots } from './Knots.js'
import { MonotoneCubic, type Ends } from './MonotoneCubic.js'
import type { Sightline } from './Sightline.js'

/** Seconds in which the turn of a sightline blends into that of the leg beside it. */
const BLEND_TIME = 0.6

/** It leaves 0 with a slope of 1, and is back at rest there after `length` seconds. */
const bump = (seconds: number, length: number) => seconds * Math.max(1 - seconds / length, 0) ** 2

interface LookCurveParts {
  knots: Knots
  ends: Ends
  /** For each keyframe, unwrapped. */
  angles: Angles[]
  /** For each leg. */
  sightlines: (Sightline | undefined)[]
  /** The distance along the course. */
  travel: MonotoneCubic
}

/** Where a track looks: along a leg's sightline if it has one, and otherwise between its keyframes' angles. */
export class LookCurve {
  readonly #parts: LookCurveParts
  readonly #curves: Record<keyof Angles, MonotoneCubic>

  constructor(parts: LookCurveParts) {
    const curveOf = (name: keyof Angles) => {
      const values = parts.angles.map((angles) => angles[name])
      return new MonotoneCubic(parts.knots, values, parts.ends)
    }
    this.#parts = parts
    this.#curves = { yaw: curveOf('yaw'), pitch: curveOf('pitch'), roll: curveOf('roll') }
  }

  at(span: number, time: number): Angles {
    const { yaw, pitch, roll } = this.#curves
    const angles = { yaw: yaw.at(span, time), pitch: pitch.at(span, time), roll: roll.at(span, time) }
    const sightline = this.#sightlineOf(span)
    if (sightline) return this.#follow(sightline, span, time, angles)
    return span < this.#parts.knots.spanCount ? this.#blendWithNeighbours(span, time, angles) : angles
  }

  #sightlineOf(span: number): Sightline | undefined {
    const leg = this.#parts.knots.legOf(span)
    return leg === undefined ? undefined : this.#parts.sightlines[leg]
  }

  #follow(sightline: Sightline, span: number, time: number, between: Angles): Angles {
    const along = this.#parts.travel.at(span, time)
    const { yaw = between.yaw, pitch = between.pitch } = sightline.anglesAt(along, this.#curves.yaw.values[span])
    // Past a pole, a level view spins round in an instant. There a roll is the same as a yaw, and can undo the spin.
    const spin = Math.sign(pitch) * (yaw - between.yaw)
    return { yaw, pitch, roll: between.roll + sightline.steepness(pitch) * spin }
  }

  /** Starts and ends a span at the rate of turn of any sightline beside it, so that the view does not jolt there. */
  #blendWithNeighbours(span: number, time: number, { yaw, pitch, roll }: Angles): Angles {
    const { knots, ends } = this.#parts
    const start = knots.times[span]
    const end = knots.times[span + 1]
    const length = Math.min(BLEND_TIME, end - start)
    const wrap = (index: number) => (ends === 'loop' ? MathUtils.euclideanModulo(index, knots.spanCount) : index)
    const before = this.#extraRates(wrap(span - 1), 'end')
    const after = this.#extraRates(wrap(span + 1), 'start')
    const sinceStart = bump(time - start, length)
    const untilEnd = bump(end - time, length)
    return {
      yaw: yaw + before.yaw * sinceStart - after.yaw * untilEnd,
      pitch: pitch + before.pitch * sinceStart - after.pitch * untilEnd,
      roll,
    }
  }

  /** Radians a second by which a span's sightline turns faster than the curves do, at one end of the span. */
  #extraRates(span: number, side: 'start' | 'end'): { yaw: number; pitch: number } {
    const sightline = this.#sightlineOf(span)
    if (!sightline) return { yaw: 0, pitch: 0 }
    const { travel } = this.#parts
    const knot = side === 'start' ? span : span + 1
    const step = (side === 'start' ? 1e-4 : -1e-4) * (travel.values[span + 1] - travel.values[span])
    const here = sightline.anglesAt(travel.values[knot], 0)
    const near = sightline.anglesAt(travel.values[knot] + step, 0)
    const extra = (name: 'yaw' | 'pitch') => {
      const turn = (near[name] ?? 0) - (here[name] ?? 0)
      return (turn / step) * travel.slopes[knot] - this.#curves[name].slopes[knot]
    }
    const weight = 1 - sightline.steepness(here.pitch ?? 0)
    return { yaw: weight * extra('yaw'), pitch: weight * extra('pitch') }
  }
}
