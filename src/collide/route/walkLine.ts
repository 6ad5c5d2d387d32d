import type { Vector3 } from 'three'
import type { BodySpace } from '../BodySpace.js'
import { findLanding, tryStride } from '../stride.js'
import type { Work } from '../work.js'

/** Radii. Room to stoop is patchy, as beside a stair's rail, so there it is checked in strides this short. */
const STOOPED_STRIDE = 0.08
/** Stooping counts as this many times its length, so that a route keeps upright where it can. */
const STOOP_COST = 5
/** Steps. The furthest that a route drops. */
export const DEEPEST_DROP = 2
/** Radii. Feet that are this near to a place are at it. */
const NEAR = 0.02

/** A place that the feet pass. */
export interface Footstep {
  feet: Vector3
  /** What it took to come from the footstep before: the length, and more for climbing, dropping and stooping. */
  cost: number
}

export const costOf = (steps: Footstep[]) => steps.reduce((sum, { cost }) => sum + cost, 0)

/** Whether some footsteps end at a place. On stairs, a hair to one side may be a step higher. */
export function endsAt(space: BodySpace, steps: Footstep[], place: Vector3): boolean {
  const { radius, stepHeight } = space.settings
  const feet = steps.at(-1)?.feet
  return (
    !!feet &&
    space.across(feet, place).length() < NEAR * radius &&
    Math.abs(space.rise(feet, place)) <= stepHeight + NEAR * radius
  )
}

/**
 * Walks towards a place by the walker's own strides, for as long as the straight way there is. It stops at a stride
 * that is refused, and unless it `slides`, at one that is pushed aside. Only the level part of `to` counts.
 */
export function* walkLine(space: BodySpace, from: Vector3, to: Vector3, { slides = false } = {}): Work<Footstep[]> {
  const { radius } = space.settings
  const steps: Footstep[] = []
  let feet = from
  /** The strides are short until this much is left, which is a whole stride past the last stoop. */
  let fineUntil = Infinity
  let left = space.across(from, to).length()
  do {
    const isFine = left > fineUntil
    const length = Math.min(left, isFine ? STOOPED_STRIDE * radius : space.stride)
    const move = space.across(feet, to).clampLength(0, length)
    const next = takeStride(space, feet, move)
    yield
    if (!next) break
    if (next.stoops) fineUntil = left - space.stride
    if (next.stoops && !isFine) continue
    const made = space.across(feet, next.feet)
    if (!slides && made.distanceTo(move) > (NEAR * radius) / 2) break
    steps.push({
      feet: next.feet,
      cost: made.length() * (next.stoops ? STOOP_COST : 1) + Math.abs(space.rise(feet, next.feet)),
    })
    if (made.dot(move) < move.lengthSq() / 100) break
    feet = next.feet
    left -= length
  } while (left > 0)
  return steps
}

/** Where a stride ends, after any drop that a route may take. */
function takeStride(space: BodySpace, from: Vector3, move: Vector3): { feet: Vector3; stoops: boolean } | undefined {
  const { eyeHeight, stepHeight, radius } = space.settings
  space.narrowTo(space.above(from, eyeHeight), space.above(from, -stepHeight))
  const stance = tryStride(space, from, move)
  if (!stance || !space.isInBounds(stance.feet)) return undefined
  if (!stance.falls) return stance
  const deepest = DEEPEST_DROP * stepHeight + NEAR * radius
  const feet = findLanding(space, stance.feet, deepest)
  return feet && space.rise(feet, from) <= deepest ? { feet, stoops: false } : undefined
}
