import { MathUtils, type Vector3 } from 'three'
import { Fall } from '../core/fly/Fall.js'
import { Capsule, NO_MOVE } from './Capsule.js'
import { isOnBack } from './castRay.js'
import { EyeLevel } from './EyeLevel.js'
import { FloorSurvey } from './FloorSurvey.js'
import { probeGround } from './probeGround.js'
import { deflect } from './deflect.js'
import { findLanding, tryStride, type Stance } from './stride.js'
import type { BodySpace } from './BodySpace.js'

/** Seconds that it takes at most to come down from where the camera was put. */
const LONGEST_DESCENT = 1.5
/** Strides in one frame. Travel beyond them is dropped. */
export const MAX_STRIDES = 2000
/** A stride that makes less than this share of its way has gone nowhere. */
const STILL = 1e-3

/** A body on foot, from frame to frame. Its feet snap to each step, and the eye follows them. */
export class Gait {
  /** It is `'stranded'` where a fall would never end, or would end wedged. There it keeps its height. */
  state: 'standing' | 'airborne' | 'stranded' = 'stranded'
  readonly #fall = new Fall()
  readonly #eye = new EyeLevel()
  /** Kept for as long as the walker is in the air or presses against an edge, where it asks again on each frame. */
  #survey?: FloorSurvey
  /** The last stride that went anywhere: the move that was asked for, and the one that was made. */
  #last?: { asked: Vector3; made: Vector3; turnedBack: boolean }

  /** How high the eye is above the feet just now. */
  get eyeHeight(): number {
    return this.#eye.height
  }

  /** Where the feet are, or are about to land. */
  footing(space: BodySpace, eye: Vector3): Vector3 | undefined {
    const feet = space.above(eye, -this.#eye.height)
    return this.state === 'standing' ? feet : findLanding(space, feet)
  }

  /** Finds room for an eye that was put somewhere, and moves it there. */
  place(space: BodySpace, eye: Vector3): void {
    const { radius, eyeHeight, gravity } = space.settings
    const cutting = floorThroughHead(space, eye)
    if (cutting) eye.copy(space.above(cutting, radius))
    const head = new Capsule(space, radius / 4)
    eye.copy(head.nearestRoom(eye, 'any', (position) => !space.isBuried(position)) ?? eye)

    const drop = space.below(eye)?.distance ?? Infinity
    const height = Math.min(drop, eyeHeight)
    const under = space.above(eye, -height)
    const isInSight = (feet: Vector3) => space.sees(eye, space.above(feet, height))
    const feet = space.body(Math.max(height, space.stoopHeight)).nearestRoom(under, 'level', isInSight) ?? under
    eye.copy(space.above(feet, height))
    this.#eye.height = height
    this.#survey = this.#last = undefined

    const landing = findLanding(space, feet)
    const descent = landing ? space.rise(landing, feet) : 0
    this.#fall.speed = Math.min(0, (gravity * LONGEST_DESCENT) / 2 - descent / LONGEST_DESCENT)
    if (!landing) this.state = 'stranded'
    else this.state = descent > space.settings.stepHeight ? 'airborne' : 'standing'
  }

  /** Whether it needs placing again, now that meshes have come or gone. */
  isDisplaced(space: BodySpace, eye: Vector3): boolean {
    if (this.state === 'stranded' || space.isBuried(eye)) return true
    return !findLanding(space, space.above(eye, -this.#eye.height))
  }

  bump(rise: number): void {
    this.#fall.bump(rise)
    if (this.state === 'standing') this.#eye.height += rise
  }

  /** Moves the eye by a level `travel`. It is true while the body is falling or the eye is easing. */
  walk(space: BodySpace, eye: Vector3, travel: Vector3, jump: boolean, seconds: number): boolean {
    const { settings } = space
    if (jump && this.state === 'standing') {
      this.#fall.jump(settings)
      this.state = 'airborne'
    }
    const fall = this.state === 'airborne' ? (Math.abs(this.#fall.speed) + settings.gravity * seconds) * seconds : 0
    const count = MathUtils.clamp(Math.ceil(Math.max(travel.length(), fall) / space.stride), 1, MAX_STRIDES)
    const move = travel.clone().divideScalar(count).clampLength(0, space.stride)
    let easing = false
    for (let i = 0; i < count; i++) {
      const before = eye.clone()
      easing = this.#stride(space, eye, move, seconds / count)
      // The strides of a frame are all alike, so once one is blocked the rest would be too.
      if (this.state === 'standing' && eye.distanceTo(before) < STILL * move.length()) break
    }
    return easing || this.state === 'airborne'
  }

  #stride(space: BodySpace, eye: Vector3, move: Vector3, seconds: number): boolean {
    const { height } = this.#eye
    const from = space.above(eye, -height)
    space.narrowTo(eye, space.above(from, -space.settings.stepHeight))
    let feet = this.state === 'standing' ? this.#step(space, from, move) : this.#moveInAir(space, from, move)
    if (!feet) {
      // A mesh has moved into the walker.
      this.place(space, eye)
      return false
    }
    if (this.state === 'airborne') feet = this.#riseOrFall(space, feet, seconds)
    const easing = this.#eye.ease(space, feet, seconds)
    // Only the change is added, so that rounding cannot stir a walker at rest.
    eye.add(feet.clone().sub(from)).addScaledVector(space.up, this.#eye.height - height)
    return easing
  }

  /** One stride on the ground. It is undefined if the walker cannot even stay where it is. */
  #step(space: BodySpace, from: Vector3, move: Vector3): Vector3 | undefined {
    const attempt = (part: Vector3): Stance | undefined => {
      const stance = tryStride(space, from, part)
      // A step that is pushed back would be tried again on the next frame, and so shake the view.
      if (!stance || stance.feet.clone().sub(from).dot(move) < -1e-9 * move.lengthSq()) return undefined
      return stance.oneWay && !this.#canLand(space, stance.feet) ? undefined : stance
    }
    let stance = attempt(move)
    if (stance && !stance.oneWay) this.#survey = undefined
    if (!stance && move.lengthSq()) stance = attempt(deflect(move, space.up, attempt))
    if (stance && this.#isRattling(move, stance.feet.clone().sub(from).projectOnPlane(space.up))) stance = undefined
    stance ??= tryStride(space, from, NO_MOVE)
    if (!stance) return undefined
    if (!this.#eye.follow(space, from, stance, move.length())) return from
    if (stance.falls) this.state = 'airborne'
    this.#fall.speed = 0
    return stance.feet
  }

  /** Whether the walker is pressed into a notch, and slides a little past its deepest point on every stride. */
  #isRattling(asked: Vector3, made: Vector3): boolean {
    const last = this.#last
    const turnsBack = !!last && last.asked.angleTo(asked) < 0.05 && last.made.dot(made) < 0
    if (turnsBack && last.turnedBack && made.length() < asked.length() / 2) return true
    if (made.length() > STILL * asked.length()) this.#last = { asked, made, turnedBack: turnsBack }
    return false
  }

  /** The level part of a stride off the ground. */
  #moveInAir(space: BodySpace, from: Vector3, move: Vector3): Vector3 | undefined {
    const body = space.body(Math.max(this.#eye.height, space.stoopHeight))
    const stay = () => body.slide(from, NO_MOVE, 'any') ?? (this.state === 'stranded' ? from : undefined)
    if (!move.lengthSq()) return stay()
    if (this.state === 'stranded') {
      const feet = body.slide(from, move, 'level') ?? from
      if (findLanding(space, feet)) this.state = 'airborne'
      return feet
    }
    // A walker that is already in a trap may still jump about in it.
    const isTrapped = () => !this.#canLand(space, from) && findLanding(space, from)
    const isSafe = (feet: Vector3) => this.#canLand(space, feet) || (isTrapped() && findLanding(space, feet))
    const attempt = (part: Vector3) => {
      const feet = body.slide(from, part, 'level')
      return feet && isSafe(feet) ? feet : undefined
    }
    return attempt(move) ?? attempt(deflect(move, space.up, attempt)) ?? stay()
  }

  #canLand(space: BodySpace, feet: Vector3): boolean {
    this.#survey ??= new FloorSurvey(space)
    return this.#survey.canLand(feet)
  }

  /** The upright part of a stride in a jump or a fall. */
  #riseOrFall(space: BodySpace, from: Vector3, seconds: number): Vector3 {
    const { stride, settings } = space
    const fall = this.#fall
    const body = space.body(Math.max(this.#eye.height, space.stoopHeight))
    const rise = MathUtils.clamp(fall.advance(seconds, settings), -stride, stride)
    const { height, barred } = probeGround(space, from, Math.max(0, -rise))
    if (height !== undefined && fall.speed <= 0) {
      this.state = 'standing'
      // The eye eases up on to a ledge that the feet have caught.
      this.#eye.height -= Math.max(height, 0)
      return space.above(from, height)
    }

    const feet = body.slide(from, space.up.clone().multiplyScalar(rise), 'any') ?? from
    const shortfall = Math.abs(rise - space.rise(from, feet))
    const isHindered = shortfall > settings.radius * 1e-3
    // A ceiling ends a jump.
    if (rise > 0 && isHindered) fall.speed = Math.min(fall.speed, 0)
    const isWedged = isHindered && shortfall > 0.98 * Math.abs(rise)
    if (rise < 0 && (isWedged || (barred && !findLanding(space, feet)))) {
      this.state = 'stranded'
      fall.speed = 0
      return from
    }
    return feet
  }
}

/** The point of a floor that cuts through the head, as one at y = 0 does with fiber's default camera. */
function floorThroughHead(space: BodySpace, eye: Vector3): Vector3 | undefined {
  const { radius } = space.settings
  const hit = space.below(space.above(eye, radius * 0.499), radius)
  if (!hit || !space.isFloor(hit)) return undefined
  const overhead = space.cast(eye, space.up, radius / 2)
  const isCeiling = overhead && !isOnBack(overhead) && (space.below(eye)?.distance ?? 0) > space.stoopHeight
  return isCeiling ? undefined : hit.point
}
