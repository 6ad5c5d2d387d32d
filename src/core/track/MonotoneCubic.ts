import type { Knots } from './Knots.js'

/** How a curve starts and finishes: at rest, at the speed of its first and last spans, or joined in a loop. */
export type Ends = 'rest' | 'moving' | 'loop'

/** A number that changes smoothly with time, and never overshoots the keyframes on either side. */
export class MonotoneCubic {
  /** The value at each knot. */
  readonly values: number[]
  /** The change per second at each knot. */
  readonly slopes: number[]
  readonly #times: number[]

  /** `values` has one for each keyframe. So has `paces`: factors from 0 to 1 that slow the curve there. */
  constructor({ times, keyframes }: Knots, values: number[], ends: Ends, paces?: number[]) {
    this.#times = times
    this.values = keyframes.map((keyframe) => values[keyframe])
    const spans = times.slice(1).map((time, span) => {
      const seconds = time - times[span]
      return { seconds, slope: (this.values[span + 1] - this.values[span]) / seconds }
    })

    this.slopes = keyframes.map((keyframe, knot) => {
      const before = ends === 'loop' ? spans.at(knot - 1) : spans[knot - 1]
      const after = ends === 'loop' ? spans[knot % spans.length] : spans[knot]
      if (before && after) return slopeBetween(before, after) * (paces?.[keyframe] ?? 1)
      return ends === 'moving' ? ((before ?? after)?.slope ?? 0) : 0
    })
  }

  /** The value at a time within a span. */
  at(span: number, time: number): number {
    const start = this.values[span]
    if (span === this.values.length - 1) return start
    const seconds = this.#times[span + 1] - this.#times[span]
    const t = (time - this.#times[span]) / seconds
    const change = this.values[span + 1] - start
    const bend = seconds * t * (1 - t) * (this.slopes[span] * (1 - t) - this.slopes[span + 1] * t)
    return start + (change * t * t * (3 - 2 * t) + bend)
  }
}

interface Span {
  seconds: number
  slope: number
}

/** Fritsch and Butland's weighted harmonic mean. It is at most three times either slope, which rules out overshoot. */
function slopeBetween(before: Span, after: Span): number {
  if (before.slope * after.slope <= 0) return 0
  const weightBefore = before.seconds + 2 * after.seconds
  const weightAfter = 2 * before.seconds + after.seconds
  return (weightBefore + weightAfter) / (weightBefore / before.slope + weightAfter / after.slope)
}
