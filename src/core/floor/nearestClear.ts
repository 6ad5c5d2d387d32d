import type { Vector2 } from 'three'
import type { FreeSpace } from './FreeSpace.js'
import { nearestOn, type ZoneSide } from './KeepOut.js'

/**
 * The nearest position within `reach` of `point` at which the footprint overlaps nothing, and which `accepts` takes.
 * That is the point itself, or the nearest point of some zone's side, or a place where two sides meet.
 */
export function nearestClear(
  space: FreeSpace,
  point: Vector2,
  reach: number,
  accepts = (_position: Vector2) => true,
): Vector2 | undefined {
  const isClear = (position: Vector2) => !space.overlapAt(position) && accepts(position)
  if (isClear(point)) return point

  const sides = space
    .zonesNear(point.clone().subScalar(reach), point.clone().addScalar(reach))
    .flatMap((zone) => zone.sides)
    .filter((side) => nearestOn(side, point).distanceTo(point) <= reach)
  const candidates = sides.map((side) => nearestOn(side, point))
  for (const [i, side] of sides.entries()) {
    for (let j = 0; j < i; j++) {
      const meeting = crossing(side, sides[j])
      if (meeting) candidates.push(meeting)
    }
  }
  return candidates
    .filter((candidate) => candidate.distanceTo(point) <= reach)
    .sort((a, b) => a.distanceToSquared(point) - b.distanceToSquared(point))
    .find(isClear)
}

/** Sides that meet only at their ends count, even if rounding leaves them this share of their length apart. */
const END_MARGIN = 1e-9

function crossing(a: ZoneSide, b: ZoneSide): Vector2 | undefined {
  const share = shareAtLine(a, b)
  const isWithin = (t: number) => t >= -END_MARGIN && t <= 1 + END_MARGIN
  return isWithin(share) && isWithin(shareAtLine(b, a)) ? a.from.clone().lerp(a.to, share) : undefined
}

/** How far along one side the other's line crosses it. It is not finite if they are parallel. */
function shareAtLine({ from, to }: ZoneSide, line: ZoneSide): number {
  const { normal } = line
  return (normal.dot(line.from) - normal.dot(from)) / (normal.dot(to) - normal.dot(from))
}
