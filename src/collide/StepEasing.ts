import { MathUtils, type Vector3 } from 'three'
import type { BodySpace } from './BodySpace.js'
import { isOnBack } from './castRay.js'
import { EASING } from './EyeLevel.js'

/** A body's feet take each step at once. Those that a character is drawn at follow them smoothly. */
export class StepEasing {
  /** How far the drawn feet are above the body's. */
  lag = 0

  constructor(private readonly space: BodySpace) {}

  /** Says that the body's feet have come to other ground. A ramp or a lift is followed exactly. */
  follow(from: Vector3, to: Vector3): void {
    const { space } = this
    const { radius, stepHeight } = space.settings
    const rise = space.rise(from, to)
    const isStep = Math.abs(rise) > Math.max(radius / 4, space.across(from, to).length() * space.gradient)
    if (isStep) this.lag = MathUtils.clamp(this.lag - rise, -stepHeight, stepHeight)
  }

  /** Lets some time pass, with the body's feet at a place. */
  ease(feet: Vector3, seconds: number): void {
    const { space } = this
    const { radius } = space.settings
    this.lag = Math.abs(this.lag) < radius * 1e-4 ? 0 : this.lag * Math.exp(-seconds / EASING)
    // The drawn feet may be inside a tread, but not beneath an open one, which a follow camera would take for a ceiling.
    const hit = this.lag < 0 ? space.cast(space.above(feet, this.lag), space.up, -this.lag) : undefined
    if (hit && !isOnBack(hit)) this.lag = Math.min(0, this.lag + hit.distance + radius / 100)
  }
}
