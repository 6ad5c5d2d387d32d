import { MathUtils, Vector2, Vector3 } from 'three'
import { signedAngle } from '../../core/math/angles.js'
import { squareTo } from '../../core/math/vec.js'

/** Radians a second: 150°. */
const FASTEST = 2.6
/** Radians a second. Without it, the last of a turn would go on for ever. */
const SLOWEST = 0.04
/** Seconds. The rate of turn is what is left of the turn over this. */
const LAG = 0.25
/** Seconds for the rate to make up 63% of a change. At a quarter of the lag, a turn does not overshoot. */
const EASING = LAG / 4

/** Where someone on foot is looking. It turns smoothly, and never faster than a person would. */
export class Gaze {
  /** A level unit vector. */
  readonly heading: Vector3
  #pitch = 0
  #turned = new Vector3()
  readonly #rate = new Vector2()

  constructor(private readonly up: Vector3) {
    this.heading = up.clone().cross(squareTo(up, new Vector3()))
  }

  get direction(): Vector3 {
    return this.heading.clone().multiplyScalar(Math.cos(this.#pitch)).addScaledVector(this.up, Math.sin(this.#pitch))
  }

  /** Says where the view is, which counts as no turn. A view straight up or down keeps the heading. */
  set(direction: Vector3): void {
    const level = direction.clone().projectOnPlane(this.up)
    if (level.length() > 1e-9 * direction.length()) this.heading.copy(level).normalize()
    this.#pitch = this.#pitchOf(direction)
  }

  /** Turns towards a direction for some time, or all the way in Infinity. It is true once it is there. */
  turnTo(direction: Vector3, seconds: number): boolean {
    const yaw = signedAngle(this.heading, direction.clone().projectOnPlane(this.up), this.up)
    const left = new Vector2(this.#pitchOf(direction) - this.#pitch, yaw)
    const wanted = left.clone().setLength(Math.min(left.length() / LAG + SLOWEST, FASTEST))
    const turn = this.#rate.lerp(wanted, 1 - Math.exp(-seconds / EASING)).clone()
    const arrives = seconds === Infinity || left.length() <= Math.max(turn.length(), SLOWEST) * seconds
    const { x, y } = arrives ? left : turn.multiplyScalar(seconds)
    this.#pitch += x
    this.heading.applyAxisAngle(this.up, y)
    this.#turned.add({ x, y, z: 0 })
    return arrives
  }

  /** Radians of pitch up and yaw left that it has turned by since it was last asked. */
  takeTurn(): Vector3 {
    const turn = this.#turned
    this.#turned = new Vector3()
    return turn
  }

  #pitchOf(direction: Vector3): number {
    return Math.asin(MathUtils.clamp(direction.dot(this.up) / (direction.length() || 1), -1, 1))
  }
}
