import { MathUtils, Vector3 } from 'three'
import type { BodySettings } from '../core/camera/collider.js'
import { Fall } from '../core/camera/Fall.js'
import { isZero } from '../core/camera/Intent.js'
import type { Capsule } from './Capsule.js'
import { probeGround } from './probeGround.js'

/** Seconds for the view to make up 63% of a step. */
const EASING = 0.09
/** Seconds that it takes at most to come down from where the camera was put. */
const LONGEST_DESCENT = 1.5
/** Radians. The capsule would have to float out of reach to clear a steeper ramp. */
const STEEPEST = 1.1
/** Strides in one frame. Travel beyond them is dropped. */
export const MAX_STRIDES = 2000

const move = /* @__PURE__ */ new Vector3()
const before = /* @__PURE__ */ new Vector3()

/**
 * A body on foot. The feet snap to each step, and the eye follows: its height above them eases back to
 * `eyeHeight`. So the eye is always inside the capsule, even in the middle of a step.
 */
export class Walker {
  readonly #fall = new Fall()
  #eyeAboveFeet = 0
  #grounded = true
  /** How far it has risen since it last stood. */
  #risen = 0
  /** Whether it last stood on nothing, for want of a floor. */
  #floorless = false

  constructor(private readonly capsule: Capsule) {}

  /** Finds room and a footing for an eye that was put somewhere. */
  place(eye: Vector3, settings: BodySettings): void {
    const { capsule } = this
    const { radius, eyeHeight, gravity } = settings
    capsule.setShape(radius / 2).free(eye, false)
    let drop = capsule.below(eye)?.distance ?? Infinity
    // The head has to be clear of the floor before the body can stand up.
    const lift = Math.max(0, Math.min(1.5 * radius, eyeHeight) - drop)
    eye.addScaledVector(capsule.up, lift)
    this.#eyeAboveFeet = Math.min(drop + lift, eyeHeight)
    this.#shape(settings).free(eye, true)

    drop = capsule.below(eye)?.distance ?? Infinity
    this.#fall.speed =
      drop === Infinity ? 0 : Math.min(0, (gravity * LONGEST_DESCENT) / 2 - (drop - eyeHeight) / LONGEST_DESCENT)
    this.#grounded = !this.#fall.speed
    this.#floorless = drop === Infinity
    this.#risen = 0
  }

  /** Whether it needs placing again, now that the scene has changed. */
  isLost(eye: Vector3, settings: BodySettings): boolean {
    const capsule = this.#shape(settings)
    return this.#floorless || capsule.clearance(eye) < -capsule.radius / 10 || capsule.isBuried(eye)
  }

  bump(rise: number): void {
    this.#fall.bump(rise)
    if (this.#grounded) this.#eyeAboveFeet += rise
    else this.#risen += rise
  }

  /** It is true while the body is falling or easing. */
  walk(eye: Vector3, travel: Vector3, jump: boolean, time: number, settings: BodySettings): boolean {
    const longest = this.#shape(settings).stride
    if (jump && this.#grounded && time > 0) {
      this.#fall.jump(settings)
      this.#grounded = false
    }
    const fall = this.#grounded ? 0 : (Math.abs(this.#fall.speed) + settings.gravity * time) * time
    const count = MathUtils.clamp(Math.ceil(Math.max(travel.length(), fall) / longest), 1, MAX_STRIDES)
    const stride = travel.clone().divideScalar(count).clampLength(0, longest)
    let busy = false
    for (let i = 0; i < count; i++) busy = this.#stride(eye, stride, time / count, settings)
    return busy
  }

  /** The capsule reaches from a step above the feet, or higher if a ramp needs it, to half a radius above the eye. */
  #shape({ radius, stepHeight, maxSlope }: BodySettings): Capsule {
    const slope = Math.min(maxSlope, STEEPEST)
    const clearOfRamps = radius / Math.cos(slope) + (radius / 2) * Math.tan(slope)
    return this.capsule.setShape(radius, -radius / 2, Math.max(stepHeight + radius, clearOfRamps) - this.#eyeAboveFeet)
  }

  #stride(eye: Vector3, stride: Vector3, time: number, settings: BodySettings): boolean {
    const capsule = this.#shape(settings)
    const { stepHeight, eyeHeight, radius, maxSlope } = settings
    // Going down a ramp, the ground falls away by this much in a stride.
    const depth = Math.max(stepHeight, stride.length() * Math.tan(Math.min(maxSlope, STEEPEST)))
    const height = this.#eyeAboveFeet
    before.copy(eye)
    capsule.focus(eye, height + depth)
    if (!capsule.slide(eye, stride, true) && capsule.clearance(eye) < -radius / 10) capsule.free(eye, true)

    if (this.#grounded) {
      let found = probeGround(capsule, eye, { height, depth, stride: stride.length() }, settings)
      // With a low `stepHeight`, the capsule floats over ledges that are too high.
      if (found.ledge) found = probeGround(capsule, eye.copy(before), { height, depth, stride: 0 }, settings)
      const ground = found.ledge ?? found.height
      if (ground === undefined) this.#grounded = found.onSlope
      else if (Math.abs(ground) > radius * 1e-7) this.#eyeAboveFeet -= ground
    }
    const airborne = !this.#grounded && this.#drop(eye, stride, time, settings)

    const lag = eyeHeight - this.#eyeAboveFeet
    if (!lag) return airborne
    // At speed, the view is not left more than two steps behind.
    const overdue = isZero(stride)
      ? 0
      : Math.min(Math.abs(height - this.#eyeAboveFeet), Math.abs(lag) - 2 * Math.max(stepHeight, radius))
    const eased = Math.abs(lag) < radius * 1e-3 ? Math.abs(lag) : Math.abs(lag) * (1 - Math.exp(-time / EASING))
    const rise = Math.sign(lag) * Math.max(eased, overdue)
    if (lag > 0 && !this.#hasHeadroom(eye, Math.max(rise, radius * 1e-3), settings)) {
      if (overdue > 0) {
        eye.copy(before)
        this.#eyeAboveFeet = height
      }
      return airborne
    }
    eye.addScaledVector(capsule.up, rise)
    this.#eyeAboveFeet = rise === lag ? eyeHeight : this.#eyeAboveFeet + rise
    return true
  }

  #hasHeadroom(eye: Vector3, rise: number, { radius }: BodySettings): boolean {
    return this.capsule.setShape(radius, rise - radius / 2, -radius / 2).clearance(eye) >= 0
  }

  /** One stride of a jump or a fall. It is true if the body is still in the air. */
  #drop(eye: Vector3, stride: Vector3, time: number, settings: BodySettings): boolean {
    const { capsule } = this
    const { up } = capsule
    const fall = this.#fall
    let rise = MathUtils.clamp(fall.advance(time, settings), -capsule.stride, capsule.stride)
    let lands = false
    if (fall.speed <= 0) {
      const reach = { height: this.#eyeAboveFeet, depth: Math.max(0, -rise), stride: stride.length() }
      const found = probeGround(capsule, eye, reach, settings)
      let ground = found.ledge ?? found.height
      // With no floor below, it keeps the height at which it last stood.
      this.#floorless = ground === undefined && this.#risen + rise <= 0 && !capsule.below(eye)
      if (this.#floorless) ground = Math.min(0, -this.#risen)
      if (ground !== undefined) {
        lands = true
        rise = Math.min(ground, 0)
        this.#eyeAboveFeet -= Math.max(ground, 0)
      }
    }

    const start = eye.dot(up)
    if (rise) capsule.slide(eye, move.copy(up).multiplyScalar(rise), false)
    const risen = eye.dot(up) - start
    this.#risen += risen
    // A ceiling ends a jump. A body that is wedged between slopes stands on them.
    const stopped = Math.abs(rise) > capsule.radius * 1e-3 && risen / rise < 0.02
    if (rise > 0 && (stopped || risen < rise - capsule.radius * 1e-3)) fall.speed = Math.min(fall.speed, 0)
    if (lands || (stopped && rise < 0)) {
      this.#grounded = true
      this.#risen = fall.speed = 0
    }
    return !this.#grounded
  }
}
