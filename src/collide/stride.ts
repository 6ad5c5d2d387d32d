import type { Vector3 } from 'three'
import { Capsule, NO_MOVE } from './Capsule.js'
import type { Contact } from './nearestContact.js'
import { probeGround } from './probeGround.js'
import type { BodySpace } from './BodySpace.js'

/** Radii. How far away lower ground is looked for, to tell whether a walker is on stairs. */
const STAIR_REACHES = [1.25, 2.5]
/** Radii. Where the ground steps, a stride is taken in parts as short as this. */
const FINEST = 0.05
/** How many strides down a fall is followed, before whatever lies below is trusted to end it. */
const FALL_STRIDES = 64

/** Where a stride ends. */
export interface Stance {
  feet: Vector3
  /** Whether there is no ground within a step below. */
  falls: boolean
  /** Whether the stride cannot be taken back: it falls, or it steps down and is pushed away from the step. */
  oneWay: boolean
  /** Whether there is no room to stand upright. */
  stoops: boolean
}

/**
 * Where a level move of at most a stride ends, or undefined if it cannot be made. Whether a walker may be somewhere
 * depends on the place alone, and not on how it came there, so a step can be taken back unless it says otherwise.
 */
export function tryStride(space: BodySpace, from: Vector3, move: Vector3): Stance | undefined {
  const { radius } = space.settings
  const stance = stanceAfter(space, from, move)
  const isStep = stance && Math.abs(space.rise(from, stance.feet)) > radius / 4
  if (!isStep) return stance
  if (move.length() < FINEST * radius) return hitsHead(space, from, stance.feet) ? undefined : stance
  // A whole stride could leap a place where the walker may not be, and which would then bar the way back.
  const half = move.clone().divideScalar(2)
  const middle = tryStride(space, from, half)
  return middle && !middle.oneWay ? (tryStride(space, middle.feet, half) ?? middle) : middle
}

/** Whether a step up, taken on the spot, meets something overhead. Then there would be no way down it again. */
function hitsHead(space: BodySpace, from: Vector3, to: Vector3): boolean {
  const contact = space.body(space.stoopHeight).contact(space.above(from, Math.max(0, space.rise(from, to))))
  return !!contact && contact.normal.dot(space.up) < -0.05
}

function stanceAfter(space: BodySpace, from: Vector3, move: Vector3): Stance | undefined {
  const upright = space.body(space.settings.eyeHeight)
  const low = slideOntoGround(space, space.body(space.stoopHeight), from, move)
  const slideUpright = () => slideOntoGround(space, upright, from, move)
  if (!low) return upright.fits(from) ? slideUpright() : undefined
  const contact = upright.contact(low.feet)
  if (!contact) return low
  if (!canDuckUnder(space, low.feet, contact)) return slideUpright()
  if (isOnStairs(space, low.feet)) return { ...low, stoops: true }
  if (upright.fits(from)) return slideUpright()
  if (isOnStairs(space, from)) return undefined
  // What has swung into the walker pushes it aside. One that was put deep under something low stoops to come out.
  const pushed = slideUpright()
  return pushed && pushed.feet.distanceTo(low.feet) < space.stride ? pushed : { ...low, stoops: true }
}

/** Whether there is room right under what the body touches. Under a handrail or a door's handle, the wall is in the way. */
function canDuckUnder(space: BodySpace, feet: Vector3, { normal, distance }: Contact): boolean {
  const size = space.settings.radius / 2
  const under = normal.clone().projectOnPlane(space.up).multiplyScalar(-distance).add(feet)
  return new Capsule(space, size).fits(space.above(under, space.stoopHeight - size))
}

/** Slides a body, then puts it on the ground. At that height it may meet something else, so this can take a few goes. */
export function slideOntoGround(space: BodySpace, body: Capsule, from: Vector3, move: Vector3): Stance | undefined {
  const { stepHeight, radius } = space.settings
  const length = move.length()
  // Going down a ramp, the ground falls away by this much in a stride.
  const depth = Math.max(stepHeight, length * space.gradient)
  let feet = body.slide(from, move, 'level')
  let oneWay = false
  for (let i = 0; feet && i < 3; i++) {
    const { height, barred } = probeGround(space, feet, depth, length)
    if (barred || (i > 0 && height === undefined)) return undefined
    if (height === undefined) return { feet, falls: true, oneWay: true, stoops: false }
    if (Math.abs(height) < radius * 1e-7) return { feet, falls: false, oneWay, stoops: false }
    const grounded = space.above(feet, height)
    if (i > 0 && Math.abs(space.rise(from, grounded)) > depth) return undefined
    feet = body.slide(grounded, NO_MOVE, 'level')
    if (feet?.equals(grounded)) return { feet, falls: false, oneWay, stoops: false }
    oneWay ||= height < -radius / 4
  }
  return undefined
}

/** Whether the ground steps or slopes down close by. Only there does a walker stoop: on the level, a low beam stops it. */
function isOnStairs(space: BodySpace, feet: Vector3): boolean {
  const { kneeHeight } = space
  const { radius, eyeHeight } = space.settings
  const knee = space.above(feet, kneeHeight)
  const isLower = (direction: Vector3, reach: number) => {
    const hit = space.below(knee.clone().addScaledVector(direction, reach * radius), kneeHeight + eyeHeight / 2)
    return hit && hit.distance > kneeHeight + radius / 4
  }
  return space.levelDirections(8).some((direction) => STAIR_REACHES.some((reach) => isLower(direction, reach)))
}

/** Where the feet come to rest after a fall, or undefined if it would end wedged, never end, or go beyond `deepest`. */
export function findLanding(space: BodySpace, from: Vector3, deepest = Infinity): Vector3 | undefined {
  const { stride } = space
  const body = space.body(space.stoopHeight)
  const move = space.down.clone().multiplyScalar(stride)
  let feet = from
  for (let i = 0; i < FALL_STRIDES; i++) {
    const { height } = probeGround(space, feet, stride)
    if (height !== undefined) return slideOntoGround(space, body, space.above(feet, height), NO_MOVE)?.feet
    const next = body.slide(feet, move, 'any')
    if (!next || space.rise(next, feet) < stride / 50 || space.rise(feet, from) > deepest) return undefined
    feet = next
  }
  return space.below(space.above(feet, space.kneeHeight))?.point
}
