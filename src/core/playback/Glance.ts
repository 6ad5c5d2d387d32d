import { MathUtils, Vector3, type Quaternion } from 'three'
import { Gimbal } from '../camera/Gimbal.js'
import { isZero } from '../camera/Intent.js'
import { wrapAngle } from '../math/angles.js'

/** Seconds for a glance to fall to 37%. */
const RECENTRING = 0.2

const gimbal = /* @__PURE__ */ new Gimbal()

/** The user's look to one side, on top of a view that a rig decides. */
export class Glance {
  /** While it is true the glance eases back to nothing, until the user looks again. */
  recentring = false
  /** Radians of pitch up and yaw left. */
  readonly #angles = new Vector3()

  turn(by: Vector3): void {
    if (isZero(by)) return
    const { x, y } = this.#angles.add(by)
    this.#angles.set(MathUtils.clamp(x, -Math.PI / 2, Math.PI / 2), wrapAngle(y), 0)
    this.recentring = false
  }

  /** Turns `quaternion` by the glance, after `seconds` more of any recentring. */
  apply(quaternion: Quaternion, up: Vector3, seconds: number): void {
    if (this.recentring) this.#angles.multiplyScalar(Math.exp(-seconds / RECENTRING))
    if (this.recentring && this.#angles.length() < 1e-3) this.clear()
    if (!isZero(this.#angles)) gimbal.read(quaternion, up).turn(this.#angles).write(quaternion)
  }

  /** Goes back to no glance at all. */
  reset({ atOnce }: { atOnce: boolean }): void {
    if (atOnce) this.clear()
    else this.recentring = true
  }

  clear(): void {
    this.#angles.setScalar(0)
    this.recentring = false
  }
}
