import { Vector3 } from 'three'
import { EasedRate } from '../camera/EasedRate.js'
import { isZero, type Intent } from '../camera/Intent.js'
import type { CameraSettings } from '../camera/options.js'

type Speeds = Pick<CameraSettings, 'smoothTime' | 'turnSpeed'>

/** A second of a key, as the logarithm of the growth. */
const ZOOM_A_SECOND = 1.5

/** What keys and sticks ask of a camera that circles a point. */
export class CirclingRates {
  /** Of the last `advance`: seconds of panning right and up, and a zoom in, as the logarithm of the growth. */
  readonly shift = new Vector3()
  /** Of the last `advance`: radians of pitch up and yaw left. */
  readonly angles = new Vector3()
  readonly #shift = new EasedRate()
  readonly #turn = new EasedRate()

  /** It is false once nothing is held and the rates have eased to rest. If it `pans`, the arrows do not turn. */
  advance(intent: Intent, seconds: number, { smoothTime, turnSpeed }: Speeds, pans = false): boolean {
    const [right, up] = [intent.axis('right', 'left'), intent.axis('up', 'down')]
    const [shiftGoal, turnGoal] = [this.#shift.goal, this.#turn.goal]
    shiftGoal.set(pans ? right : 0, pans ? up : 0, intent.axis('zoomIn', 'zoomOut'))
    shiftGoal.add(intent.move).clampScalar(-1, 1)
    turnGoal.set(pans ? 0 : -up, pans ? 0 : right, 0)
    turnGoal.add(intent.turn).clampScalar(-1, 1).setZ(0)
    if ([shiftGoal, turnGoal, this.#shift.value, this.#turn.value].every(isZero)) return false
    this.#shift.advance(seconds, smoothTime, this.shift).z *= ZOOM_A_SECOND
    this.#turn.advance(seconds, smoothTime, this.angles).multiplyScalar(turnSpeed)
    return true
  }

  stop(): void {
    this.#shift.value.setScalar(0)
    this.#turn.value.setScalar(0)
  }
}
