import { MathUtils, Vector3, type Quaternion, type Vector3Like } from 'three'
import { FlightInput } from '../camera/FlightInput.js'
import { Gimbal } from '../camera/Gimbal.js'
import { isZero, type Intent } from '../camera/Intent.js'
import type { RigHost } from '../camera/Rig.js'
import { wrapAngle } from '../math/angles.js'

/** Seconds for a glance to fall to 37%. */
const RECENTRING = 0.2

const gimbal = /* @__PURE__ */ new Gimbal()

/** The user's look to one side, on top of a view that a rig decides. */
export class Glance {
  readonly #input = new FlightInput()
  /** Radians of pitch up and yaw left. */
  readonly #angles = new Vector3()
  /** While it is true the glance eases back to nothing, until the user looks again. */
  #recentring = false

  constructor(private readonly host: RigHost) {}

  get moving(): boolean {
    return this.#input.easing || this.#recentring
  }

  /** Looks as a frame's intent asks. It returns the seconds of forward travel that the intent asks for along `axes`. */
  follow(intent: Intent, seconds: number, axes: Vector3Like): number {
    const input = this.#input
    input.read(intent, this.host.settings, axes)
    this.#turn(input.angles)
    const pinched = input.travel.z
    input.advance(seconds, this.host.settings)
    this.#turn(input.angles)
    if (this.#recentring) this.#angles.multiplyScalar(Math.exp(-seconds / RECENTRING))
    if (this.#recentring && this.#angles.length() < 1e-3) this.#clear()
    return pinched + input.travel.z
  }

  apply(quaternion: Quaternion): void {
    if (!isZero(this.#angles)) gimbal.read(quaternion, this.host.up).turn(this.#angles).write(quaternion)
  }

  recentre(): void {
    // A key's turn eases out after its release, and that would count as looking again.
    this.#input.stopTurning()
    this.#recentring = true
    if (this.host.prefersReducedMotion()) this.#clear()
    this.host.wake()
  }

  stop(): void {
    this.#input.stop()
    this.#clear()
  }

  #turn(by: Vector3): void {
    if (isZero(by)) return
    const { x, y } = this.#angles.add(by)
    this.#angles.set(MathUtils.clamp(x, -Math.PI / 2, Math.PI / 2), wrapAngle(y), 0)
    this.#recentring = false
  }

  #clear(): void {
    this.#angles.setScalar(0)
    this.#recentring = false
  }
}
