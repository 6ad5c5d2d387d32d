import type { Vector3 } from 'three'
import { NO_MOVE, type Capsule } from './Capsule.js'
import { probeGround } from './probeGround.js'
import type { Surroundings } from './Surroundings.js'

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
export function tryStride(around: Surroundings, from: Vector3, move: Vector3): Stance | undefined {
  const { radius } = around.settings
  const stance = stanceAfter(around, from, move)
  const isStep = stance && Math.abs(around.rise(from, stance.feet)) > radius / 4
  if (!isStep) return stance
  if (move.length() < FINEST * radius) return hitsHead(around, from, stance.feet) ? undefined : stance
  // A whole stride could leap a place where the walker may not be, and which would then bar the way back.
  const half = move.clone().divideScalar(2)
  const middle = tryStride(around, from, half)
  return middle && !middle.oneWay ? (tryStride(around, middle.feet, half) ?? middle) : middle
}

/** Whether a step up, taken on the spot, meets something overhead. Then there would be no way down it again. */
function hitsHead(around: Surroundings, from: Vector3, to: Vector3): boolean {
  const contact = around.body(around.stoopHeight).contact(around.above(from, Math.max(0, around.rise(from, to))))
  return !!contact && contact.normal.dot(around.up) < -0.05
}

function stanceAfter(around: Surroundings, from: Vector3, move: Vector3): Stance | undefined {
  const upright = around.body(around.settings.eyeHeight)
  const low = settle(around, around.body(around.stoopHeight), from, move)
  if (low && upright.fits(low.feet)) return low
  if (low && isOnStairs(around, low.feet)) return { ...low, stoops: true }
  if (upright.fits(from)) return settle(around, upright, from, move)
  // One that was put under something low may come out from under it.
  return low && !isOnStairs(around, from) ? { ...low, stoops: true } : undefined
}

/** Slides a body, then puts it on the ground. At that height it may meet something else, so this can take a few goes. */
export function settle(around: Surroundings, body: Capsule, from: Vector3, move: Vector3): Stance | undefined {
  const { stepHeight, radius } = around.settings
  const length = move.length()
  // Going down a ramp, the ground falls away by this much in a stride.
  const depth = Math.max(stepHeight, length * around.gradient)
  let feet = body.slide(from, move, 'level')
  let oneWay = false
  for (let i = 0; feet && i < 3; i++) {
    const { height, barred } = probeGround(around, feet, depth, length)
    if (barred || (i > 0 && height === undefined)) return undefined
    if (height === undefined) return { feet, falls: true, oneWay: true, stoops: false }
    if (Math.abs(height) < radius * 1e-7) return { feet, falls: false, oneWay, stoops: false }
    const grounded = around.above(feet, height)
    if (i > 0 && Math.abs(around.rise(from, grounded)) > depth) return undefined
    feet = body.slide(grounded, NO_MOVE, 'level')
    if (feet?.equals(grounded)) return { feet, falls: false, oneWay, stoops: false }
    oneWay ||= height < -radius / 4
  }
  return undefined
}

/** Whether the ground steps or slopes down close by. Only there does a walker stoop: on the level, a low beam stops it. */
function isOnStairs(around: Surroundings, feet: Vector3): boolean {
  const { kneeHeight } = around
  const { radius, eyeHeight } = around.settings
  const knee = around.above(feet, kneeHeight)
  const isLower = (direction: Vector3, reach: number) => {
    const hit = around.below(knee.clone().addScaledVector(direction, reach * radius), kneeHeight + eyeHeight / 2)
    return hit && hit.distance > kneeHeight + radius / 4
  }
  return around.compass(8).some((direction) => STAIR_REACHES.some((reach) => isLower(direction, reach)))
}

/** Where the feet come to rest after a fall, or undefined if it would end wedged, or never end. */
export function findLanding(around: Surroundings, from: Vector3): Vector3 | undefined {
  const { stride } = around
  const body = around.body(around.stoopHeight)
  const move = around.down.clone().multiplyScalar(stride)
  let feet = from
  for (let i = 0; i < FALL_STRIDES; i++) {
    const { height } = probeGround(around, feet, stride)
    if (height !== undefined) return settle(around, body, around.above(feet, height), NO_MOVE)?.feet
    const next = body.slide(feet, move, 'any')
    if (!next || around.rise(next, feet) < stride / 50) return undefined
    feet = next
  }
  return around.below(around.above(feet, around.kneeHeight))?.point
}
