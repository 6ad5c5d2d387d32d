import { MathUtils, type Vector3 } from 'three'
import { Fall } from '../core/fly/Fall.js'
import { Capsule, NO_MOVE } from './Capsule.js'
import { isOnBack } from './castRay.js'
import { EyeLevel } from './EyeLevel.js'
import { FloorSurvey } from './FloorSurvey.js'
import { probeGround } from './probeGround.js'
import { skirt } from './skirt.js'
import { findLanding, tryStride, type Stance } from './stride.js'
import type { Surroundings } from './Surroundings.js'

/** Seconds that it takes at most to come down from where the camera was put. */
const LONGEST_DESCENT = 1.5
/** Strides in one frame. Travel beyond them is dropped. */
export const MAX_STRIDES = 2000
/** A stride that makes less than this share of its way has gone nowhere. */
const STILL = 1e-3

/** A body on foot, from frame to frame. Its feet snap to each step, and the eye follows them. */
export class Walker {
  /** It is `'stranded'` where a fall would never end, or would end wedged. There it keeps its height. */
  state: 'standing' | 'airborne' | 'stranded' = 'stranded'
  readonly #fall = new Fall()
  readonly #eye = new EyeLevel()
  /** Kept for as long as the walker is in the air or presses against an edge, where it asks again on each frame. */
  #survey?: FloorSurvey
  /** The last stride that went anywhere: the move that was asked for, and the one that was made. */
  #last?: { asked: Vector3; made: Vector3; turnedBack: boolean }

  /** Finds room for an eye that was put somewhere, and moves it there. */
  place(around: Surroundings, eye: Vector3): void {
    const { radius, eyeHeight, gravity } = around.settings
    const cutting = floorThroughHead(around, eye)
    if (cutting) eye.copy(around.above(cutting, radius))
    const head = new Capsule(around, radius / 4)
    eye.copy(head.nearestRoom(eye, 'any', (position) => !around.isBuried(position)) ?? eye)

    const drop = around.below(eye)?.distance ?? Infinity
    const height = Math.min(drop, eyeHeight)
    const under = around.above(eye, -height)
    const isInSight = (feet: Vector3) => around.sees(eye, around.above(feet, height))
    const feet = around.body(Math.max(height, around.stoopHeight)).nearestRoom(under, 'level', isInSight) ?? under
    eye.copy(around.above(feet, height))
    this.#eye.height = height
    this.#survey = this.#last = undefined

    const landing = findLanding(around, feet)
    const descent = landing ? around.rise(landing, feet) : 0
    this.#fall.speed = Math.min(0, (gravity * LONGEST_DESCENT) / 2 - descent / LONGEST_DESCENT)
    if (!landing) this.state = 'stranded'
    else this.state = descent > around.settings.stepHeight ? 'airborne' : 'standing'
  }

  /** Whether it needs placing again, now that meshes have come or gone. */
  isDisplaced(around: Surroundings, eye: Vector3): boolean {
    if (this.state === 'stranded' || around.isBuried(eye)) return true
    return !findLanding(around, around.above(eye, -this.#eye.height))
  }

  bump(rise: number): void {
    this.#fall.bump(rise)
    if (this.state === 'standing') this.#eye.height += rise
  }

  /** Moves the eye by a level `travel`. It is true while the body is falling or the eye is easing. */
  walk(around: Surroundings, eye: Vector3, travel: Vector3, jump: boolean, seconds: number): boolean {
    const { settings } = around
    if (jump && this.state === 'standing') {
      this.#fall.jump(settings)
      this.state = 'airborne'
    }
    const fall = this.state === 'airborne' ? (Math.abs(this.#fall.speed) + settings.gravity * seconds) * seconds : 0
    const count = MathUtils.clamp(Math.ceil(Math.max(travel.length(), fall) / around.stride), 1, MAX_STRIDES)
    const move = travel.clone().divideScalar(count).clampLength(0, around.stride)
    let easing = false
    for (let i = 0; i < count; i++) {
      const before = eye.clone()
      easing = this.#stride(around, eye, move, seconds / count)
      // What stops one stride would stop the rest.
      if (this.state === 'standing' && eye.distanceTo(before) < STILL * move.length()) break
    }
    return easing || this.state === 'airborne'
  }

  #stride(around: Surroundings, eye: Vector3, move: Vector3, seconds: number): boolean {
    const { height } = this.#eye
    const from = around.above(eye, -height)
    around.focus(eye, around.above(from, -around.settings.stepHeight))
    let feet = this.state === 'standing' ? this.#step(around, from, move) : this.#drift(around, from, move)
    if (!feet) {
      // Something has moved into it.
      this.place(around, eye)
      return false
    }
    if (this.state === 'airborne') feet = this.#drop(around, feet, seconds)
    const easing = this.#eye.ease(around, feet, seconds)
    // Only the change is added, so that rounding cannot stir a walker at rest.
    eye.add(feet.clone().sub(from)).addScaledVector(around.up, this.#eye.height - height)
    return easing
  }

  /** One stride on the ground. It is undefined if the walker cannot even stay where it is. */
  #step(around: Surroundings, from: Vector3, move: Vector3): Vector3 | undefined {
    const attempt = (part: Vector3): Stance | undefined => {
      const stance = tryStride(around, from, part)
      // A step that is pushed back would be tried again on the next frame, and so shake the view.
      if (!stance || stance.feet.clone().sub(from).dot(move) < -1e-9 * move.lengthSq()) return undefined
      return stance.oneWay && !this.#canLand(around, stance.feet) ? undefined : stance
    }
    let stance = attempt(move)
    if (stance && !stance.oneWay) this.#survey = undefined
    if (!stance && move.lengthSq()) stance = attempt(skirt(move, around.up, attempt))
    if (stance && this.#isRattling(move, stance.feet.clone().sub(from).projectOnPlane(around.up))) stance = undefined
    stance ??= tryStride(around, from, NO_MOVE)
    if (!stance) return undefined
    if (!this.#eye.follow(around, from, stance, move.length())) return from
    if (stance.falls) this.state = 'airborne'
    this.#fall.speed = 0
    return stance.feet
  }

  /** Pressed into a notch, a body overshoots the deepest point by a little, one way and then the other. */
  #isRattling(asked: Vector3, made: Vector3): boolean {
    const last = this.#last
    const turnsBack = !!last && last.asked.angleTo(asked) < 0.05 && last.made.dot(made) < 0
    if (turnsBack && last.turnedBack && made.length() < asked.length() / 2) return true
    if (made.length() > STILL * asked.length()) this.#last = { asked, made, turnedBack: turnsBack }
    return false
  }

  /** The level part of a stride off the ground. */
  #drift(around: Surroundings, from: Vector3, move: Vector3): Vector3 | undefined {
    const body = around.body(Math.max(this.#eye.height, around.stoopHeight))
    const stay = () => body.slide(from, NO_MOVE, 'any') ?? (this.state === 'stranded' ? from : undefined)
    if (!move.lengthSq()) return stay()
    if (this.state === 'stranded') {
      const feet = body.slide(from, move, 'level') ?? from
      if (findLanding(around, feet)) this.state = 'airborne'
      return feet
    }
    // One that is in a pen already may jump about in it.
    const isPenned = () => !this.#canLand(around, from) && findLanding(around, from)
    const isSafe = (feet: Vector3) => this.#canLand(around, feet) || (isPenned() && findLanding(around, feet))
    const attempt = (part: Vector3) => {
      const feet = body.slide(from, part, 'level')
      return feet && isSafe(feet) ? feet : undefined
    }
    return attempt(move) ?? attempt(skirt(move, around.up, attempt)) ?? stay()
  }

  #canLand(around: Surroundings, feet: Vector3): boolean {
    this.#survey ??= new FloorSurvey(around)
    return this.#survey.canLand(feet)
  }

  /** The upright part of a stride in a jump or a fall. */
  #drop(around: Surroundings, from: Vector3, seconds: number): Vector3 {
    const { stride, settings } = around
    const fall = this.#fall
    const body = around.body(Math.max(this.#eye.height, around.stoopHeight))
    const rise = MathUtils.clamp(fall.advance(seconds, settings), -stride, stride)
    const { height, barred } = probeGround(around, from, Math.max(0, -rise))
    if (height !== undefined && fall.speed <= 0) {
      this.state = 'standing'
      // The eye eases up on to a ledge that the feet have caught.
      this.#eye.height -= Math.max(height, 0)
      return around.above(from, height)
    }

    const feet = body.slide(from, around.up.clone().multiplyScalar(rise), 'any') ?? from
    const shortfall = Math.abs(rise - around.rise(from, feet))
    const isHindered = shortfall > settings.radius * 1e-3
    // A ceiling ends a jump.
    if (rise > 0 && isHindered) fall.speed = Math.min(fall.speed, 0)
    const isWedged = isHindered && shortfall > 0.98 * Math.abs(rise)
    if (rise < 0 && (isWedged || (barred && !findLanding(around, feet)))) {
      this.state = 'stranded'
      fall.speed = 0
      return from
    }
    return feet
  }
}

/** A floor that cuts through the head, as one at about y = 0 does with fiber's default camera, is one to stand on. */
function floorThroughHead(around: Surroundings, eye: Vector3): Vector3 | undefined {
  const { radius } = around.settings
  const hit = around.below(around.above(eye, radius * 0.499), radius)
  if (!hit || !around.isFloor(hit)) return undefined
  const overhead = around.cast(eye, around.up, radius / 2)
  const isCeiling = overhead && !isOnBack(overhead) && (around.below(eye)?.distance ?? 0) > around.stoopHeight
  return isCeiling ? undefined : hit.point
}
