import { MathUtils } from 'three'
import { bisect } from '../math/bisect.js'
import { roundOff } from '../math/roundOff.js'
import { limit, size, type OptionTable } from '../options.js'

export interface Limits {
  /** The least value. */
  min?: number
  /** The greatest value. It is always a stop, even between two steps. */
  max?: number
  /** The distance between stops, counted from `min` (from 0 if there is no `min`). 0 is none. */
  step?: number
}

export const limitOptions = {
  min: limit(-Infinity),
  max: limit(Infinity, 'min'),
  step: size(0),
} satisfies OptionTable<Limits>

/** The values at which a one-dimensional handle may rest. */
export class Stops {
  readonly min: number
  readonly max: number
  readonly #step: number
  readonly #marks?: ArrayLike<number>

  /** Sorted `marks` are stops in place of the steps. */
  constructor({ min = -Infinity, max = Infinity, step = 0 }: Limits, marks?: ArrayLike<number>) {
    // A limit that is infinite on the wrong side would leave no finite value.
    this.min = min === Infinity ? 0 : min
    this.max = max === -Infinity ? 0 : max
    this.#step = step
    this.#marks = marks
  }

  clamp(value: number): number {
    return MathUtils.clamp(value, this.min, this.max)
  }

  /** The nearest stop. */
  snap(value: number): number {
    value = this.clamp(value)
    if (!this.#step && !this.#marks) return value
    const above = this.#beyond(value, 1)
    const below = this.#beyond(above, -1)
    return above - value <= value - below ? above : below
  }

  /** Moves by `count` stops, or by `count` times `stride` if there are none. Infinity goes to a limit. */
  move(value: number, count: number, stride: number): number {
    if (!Number.isFinite(count)) return Number.isFinite(this.clamp(count)) ? this.clamp(count) : value
    if (!this.#step && !this.#marks) return this.clamp(roundOff(value + count * stride))
    return count ? this.#beyond(value, Math.sign(count) * Math.ceil(Math.abs(count))) : value
  }

  /** The stop that is a whole `count` of them above `value`, or below it if that is negative. */
  #beyond(value: number, count: number): number {
    const direction = Math.sign(count)
    const marks = this.#marks
    if (marks) {
      const above = bisect(0, marks.length, (index) => (direction > 0 ? marks[index] > value : marks[index] >= value))
      return this.clamp(marks[above + (direction > 0 ? count - 1 : count)] ?? direction * Infinity)
    }
    const origin = Number.isFinite(this.min) ? this.min : 0
    // A value that is on a stop may fall short of it by a rounding error, which grows with its magnitude.
    const slack = 1e-9 + (1e-14 * (Math.abs(value) + Math.abs(origin))) / this.#step
    const index = direction * Math.floor((direction * (value - origin)) / this.#step + slack) + count
    return this.clamp(roundOff(origin + index * this.#step))
  }
}
