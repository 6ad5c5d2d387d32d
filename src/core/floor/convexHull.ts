import type { Vector2 } from 'three'

/** A bend of less than this sine is a straight line, so that rounding never splits a side in two. */
const STRAIGHT = 1e-10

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

/** Leaves out the corners of a polygon that repeat another, or lie on the line between their neighbours. */
export function withoutStraightCorners(corners: Vector2[]): Vector2[] {
  const size = Math.max(...corners.map((corner) => corner.distanceTo(corners[0])))
  const distinct = corners.filter((corner, i) => corner.distanceTo(corners.at(i - 1)!) > STRAIGHT * size)
  return distinct.filter((corner, i) => {
    const [before, after] = [distinct.at(i - 1)!, distinct[(i + 1) % distinct.length]]
    return Math.abs(bend(before, corner, after)) > STRAIGHT * before.distanceTo(corner) * corner.distanceTo(after)
  })
}

/** Positive if the way from `a` through `b` to `c` turns left. */
function bend(a: Vector2, b: Vector2, c: Vector2): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)
}
