import { Vector3 } from 'three'

/** A rate this near its goal, as a share of full speed, has arrived. */
const SETTLED = 1e-4

/** A rate that approaches its goal exponentially. It is integrated exactly, so the frame rate does not matter. */
export class EasedRate {
  readonly value = new Vector3()
  readonly goal = new Vector3()

  get settled(): boolean {
    return this.value.equals(this.goal)
  }

  /** Moves the rate on by `time`, and writes the distance that it covers to `target`. */
  advance(time: number, smoothTime: number, target: Vector3): Vector3 {
    const { goal } = this
    target.copy(goal).multiplyScalar(time)
    if (smoothTime > 0) {
      const gap = this.value.sub(goal)
      // On arriving, the distance that the easing had left is added at once, so the total is the same at any frame rate.
      const left = gap.lengthSq() < SETTLED * SETTLED ? 0 : Math.exp(-time / smoothTime)
      target.addScaledVector(gap, smoothTime * (1 - left))
      gap.multiplyScalar(left).add(goal)
    } else this.value.copy(goal)
    return target
  }
}
