import { MathUtils, type Vector3 } from 'three'

/** Seconds after the user's last input at which the camera starts to come round, and at which it is at full pace. */
const PAUSE = [1, 1.5] as const
/** Seconds for the angle that is left to fall to 37%. */
const TURN_TIME = 0.6
/** Radians from behind. Over this range the turn fades out, so a subject that comes at the camera does not spin it. */
const ONCOMING = [1.7, 2.3] as const
/** Lengths of the arm a second. A slower subject, such as a body that trembles at rest, turns the camera more slowly. */
const UNDER_WAY = 0.5
/** Seconds. A subject that moves in ticks, as one fed by telemetry does, is under way between those that are this close. */
const LONGEST_TICK = 0.5
/** A frame is taken in this many pieces, so that the frame rate makes no difference. */
const PIECES = 8

/** Brings a camera round behind the way that its subject is moving. */
export class Trailing {
  /** Seconds since the user's last input. */
  #idle = Infinity
  /** The length of the last frame. The subject may move in it before the camera's step, or after. */
  #frame = 0
  /** Seconds since the subject last moved. */
  #still = 0

  pass(seconds: number, hasInput: boolean): void {
    this.#idle = hasInput ? 0 : this.#idle + seconds
    this.#frame = seconds || this.#frame
    this.#still += seconds
  }

  /** Radians to turn left. `travel` is the subject's, by the camera's level heading, in lengths of the arm. */
  turnFor({ x, z }: Vector3): number {
    if (!x && !z) return 0
    const seconds = this.#still > LONGEST_TICK ? this.#frame : this.#still
    this.#still = 0
    const piece = Math.min(seconds, Math.hypot(x, z) / UNDER_WAY) / PIECES
    const whole = Math.atan2(-x, -z)
    let left = whole
    for (let i = 0; i < PIECES; i++) {
      const idle = this.#idle - seconds * (1 - (i + 0.5) / PIECES)
      const pace = MathUtils.smoothstep(idle, ...PAUSE) * (1 - MathUtils.smoothstep(Math.abs(left), ...ONCOMING))
      left *= Math.exp((-pace * piece) / TURN_TIME)
    }
    return whole - left
  }
}
