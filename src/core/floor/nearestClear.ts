import { MathUtils, type Vector2 } from 'three'
import { segmentFraction } from '../path/segment.js'
import type { FreeSpace } from './FreeSpace.js'
import type { KeepOut, ZoneSide } from './KeepOut.js'

/**
 * The nearest position within `reach` of `point` at which the shape overlaps nothing, and which `accepts` takes. That
 * is the point itself, or it is on some zone's side.
 */
export function nearestClear(
  space: FreeSpace,
  point: Vector2,
  reach: number,
  accepts = (_position: Vector2) => true,
): Vector2 | undefined {
  if (!space.overlapAt(point) && accepts(point)) return point

  let best: Vector2 | undefined
  for (const { zone, distance } of zonesByDistance(space, point, reach)) {
    if (distance > reach) break
    const neighbours = space.zonesNear(zone.box.min, zone.box.max).filter((other) => other !== zone)
    for (const side of zone.sides) {
      for (const candidate of clearPointsOn(side, point, neighbours, space.shape.tolerance)) {
        if (candidate.distanceTo(point) > reach || !accepts(candidate)) continue
        best = candidate
        reach = candidate.distanceTo(point)
      }
    }
  }
  return best
}

/** The zones within `reach`, from the nearest. It looks in widening rings, so a search that ends early spares the far ones. */
function* zonesByDistance(space: FreeSpace, point: Vector2, reach: number) {
  let inner = -1
  while (inner < reach) {
    const outer = Math.min(Math.max(2 * inner, space.shape.radius), reach)
    yield* space
      .zonesNear(point.clone().subScalar(outer), point.clone().addScalar(outer))
      .map((zone) => ({ zone, distance: zone.box.distanceToPoint(point) }))
      .filter(({ distance }) => distance > inner && distance <= outer)
      .sort((a, b) => a.distance - b.distance)
    inner = outer
  }
}

/** Of each stretch of a side that is in none of some zones, the nearest point to `point`. */
function clearPointsOn({ from, to }: ZoneSide, point: Vector2, zones: KeepOut[], tolerance: number): Vector2[] {
  const span = to.clone().sub(from)
  const covered: { zone: KeepOut; enters: number; leaves: number }[] = []
  for (const zone of zones) {
    const { enters, leaves } = zone.stretchDeeperThan(tolerance, from, span)
    if (enters < 0 && leaves > 1) return []
    if (Math.max(enters, 0) < Math.min(leaves, 1)) covered.push({ zone, enters, leaves })
  }
  const shares = [segmentFraction(point.dot(span) - from.dot(span), span.lengthSq())]
  for (const { zone } of covered) {
    const { enters, leaves } = zone.stretchDeeperThan(0, from, span)
    shares.push(MathUtils.clamp(enters, 0, 1), MathUtils.clamp(leaves, 0, 1))
  }
  return shares
    .filter((share) => !covered.some(({ enters, leaves }) => enters < share && share < leaves))
    .map((share) => from.clone().lerp(to, share))
}
