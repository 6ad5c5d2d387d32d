import type { Vector2 } from 'three'
import { bend, withoutStraightCorners } from '../math/polygon.js'

/** The corners of the smallest convex polygon round some points, anticlockwise. This is Andrew's monotone chain. */
export function convexHull(points: readonly Vector2[]): Vector2[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y)
  const corners = [...chain(sorted), ...chain(sorted.toReversed())]
  return withoutStraightCorners(corners)
}

/** The lower side of the hull, without its last point. */
function chain(sorted: Vector2[]): Vector2[] {
  const corners: Vector2[] = []
  for (const point of sorted) {
    while (corners.length > 1 && bend(corners.at(-2)!, corners.at(-1)!, point) <= 0) corners.pop()
    corners.push(point)
  }
  return corners.slice(0, -1)
}
