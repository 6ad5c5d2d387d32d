import { MathUtils, type Vector3 } from 'three'
import { lastPassing } from './deflect.js'
import type { Stance } from './stride.js'
import type { BodySpace } from './BodySpace.js'

/** Seconds for the view to make up 63% of a step. */
export const EASING = 0.09
/** How far the eye may duck for each unit that it goes along. */
const DUCK_RATE = 1.5

/** How high a walker's eye is above its feet. It eases over steps and ducks under slabs, always inside the capsule. */
export class EyeLevel {
  height = 0
  /** Whether the eye was lowered in this stride, in which case `ease` must not raise it again. */
  #ducked = false

  /**
   * Keeps the eye where it is in the world while the feet take a stride of this `length`, or lowers it to fit. It is
   * false if the eye is still too high, and the feet must wait for it.
   */
  follow(space: BodySpace, from: Vector3, { feet, stoops }: Stance, length: number): boolean {
    const { eyeHeight, stepHeight, radius } = space.settings
    // At speed, the view is not left more than two steps behind.
    const lag = Math.max(2 * stepHeight, 2 * radius, Math.abs(eyeHeight - this.height))
    const level = MathUtils.clamp(this.height - space.rise(from, feet), eyeHeight - lag, eyeHeight + lag)
    const room = stoops || level > eyeHeight ? headroom(space, feet, space.stoopHeight, level) : level
    this.#ducked = room < level
    const mustWait = length > 0 && level - room > DUCK_RATE * length
    this.height = mustWait ? this.height - DUCK_RATE * length : room
    return !mustWait
  }

  /** Eases towards `eyeHeight`, as far as there is room. It is true if the eye has moved, or is about to. */
  ease(space: BodySpace, feet: Vector3, seconds: number): boolean {
    const { eyeHeight, radius } = space.settings
    const ducked = this.#ducked
    this.#ducked = false
    if (ducked || this.height === eyeHeight) return ducked
    const goal = this.height < eyeHeight ? headroom(space, feet, this.height, eyeHeight) : eyeHeight
    const lag = goal - this.height
    if (Math.abs(lag) > radius * 4e-3) this.height += lag * (1 - Math.exp(-seconds / EASING))
    else if (goal === eyeHeight) this.height = goal
    else return false
    return true
  }
}

/** The highest eye, up to `wanted`, that there is room for. `known` is one that has room. */
function headroom(space: BodySpace, feet: Vector3, known: number, wanted: number): number {
  const fits = (height: number) => space.body(height).fits(feet)
  return wanted <= known || fits(wanted) ? wanted : lastPassing(known, wanted, fits)
}
