import type { Vector2 } from 'three'
import type { FreeSpace } from './FreeSpace.js'
import { depthBehind, nearestOn, type ZoneSide } from './KeepOut.js'

/** The most sides that one move slides along. The next move goes on from there. */
const MOST_LEGS = 64
/** An item slips round a corner that catches less than this share of its thickness, so a tight gap needs no aim. */
const CORNER_SLIP = 0.15

/** Moves as near to `target` as it can get without passing through anything, sliding along what it meets. */
export function slideTowards(space: FreeSpace, start: Vector2, target: Vector2): Vector2 {
  const stuck = descend(space, start, target)
  if (stuck === target) return target
  const slip = CORNER_SLIP * space.shape.thickness
  const roundCorners = space
    .contactsAt(stuck)
    .flatMap(({ from, to }) => [from, to])
    .filter((corner) => corner.distanceTo(stuck) <= slip)
    .map((corner) => descend(space, space.sweep(stuck, corner), target))
  return nearest(space, target, stuck, roundCorners)
}

/** Takes straight legs and slides in turn, for as long as they bring it nearer. */
function descend(space: FreeSpace, start: Vector2, target: Vector2): Vector2 {
  let position = start
  for (let leg = 0; leg < MOST_LEGS; leg++) {
    const stop = space.sweep(position, target)
    if (stop === target) return target
    const slides = space.contactsAt(stop).map((side) => space.sweep(stop, alongSide(side, stop, target)))
    position = nearest(space, target, stop, slides)
    if (position === stop) break
  }
  return position
}

/** Where a slide from `position` comes nearest to `target`. It ends with the side, since a gap may open there. */
function alongSide(side: ZoneSide, position: Vector2, target: Vector2): Vector2 {
  return nearestOn(side, target).addScaledVector(side.normal, -depthBehind(side, position))
}

/** Of the `others` that are really somewhere else, the nearest to `target`, if it is nearer than `present`. */
function nearest({ shape }: FreeSpace, target: Vector2, present: Vector2, others: Vector2[]): Vector2 {
  const isNearer = (a: Vector2, b: Vector2) => a.distanceToSquared(target) < b.distanceToSquared(target)
  return others
    .filter((other) => other.distanceTo(present) > shape.tolerance)
    .reduce((best, other) => (isNearer(other, best) ? other : best), present)
}
