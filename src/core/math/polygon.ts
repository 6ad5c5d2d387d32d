import { ShapeUtils, type Vector2 } from 'three'
import { fail } from '../checks.js'

/** A bend of less than this sine is a straight line, so that rounding never splits a side in two. */
const STRAIGHT = 1e-10

/** A polygon's corners, anticlockwise. */
export function loopOf(name: string, points: Vector2[]): Vector2[] {
  const corners = withoutStraightCorners(points)
  if (corners.length < 3) fail(`${name} has no area. Give three or more corners, such as [x, 0, z] on a level floor.`)
  return ShapeUtils.isClockWise(corners) ? corners.toReversed() : corners
}

/** A point is inside a polygon if a ray from it crosses an odd number of sides. */
export function encloses(corners: Vector2[], { x, y }: Vector2): boolean {
  const crossed = corners.filter((b, i) => {
    const a = corners.at(i - 1)!
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)
  })
  return crossed.length % 2 === 1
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
export function bend(a: Vector2, b: Vector2, c: Vector2): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)
}
