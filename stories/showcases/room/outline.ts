import { Line3, ShapeUtils, Vector2, Vector3 } from 'three'
import type { Triple } from 'dollygrip'

/** How near a corner may come to a wall that does not end at it, in metres. */
const CLEARANCE = 0.29

/** Wall `i` runs from corner `i` to the next, with the room on its left as seen from above. */
export const wallsOf = (outline: Triple[]) =>
  outline.map((corner, i) => new Line3(new Vector3(...corner), new Vector3(...outline[(i + 1) % outline.length])))

/** The direction from a wall into the room. */
export const inwardOf = ({ start, end }: Line3) => new Vector3(end.z - start.z, 0, start.x - end.x).normalize()

const sideOf = (wall: Line3, point: Vector3) => inwardOf(wall).dot(point.clone().sub(wall.start))
const straddles = (a: Line3, b: Line3) => sideOf(a, b.start) * sideOf(a, b.end) < 0
const distanceTo = (wall: Line3, point: Vector3) =>
  wall.closestPointToPoint(point, true, new Vector3()).distanceTo(point)

/** Whether corners make a room: it is not inside out, and no wall crosses or touches another. */
export function isRoom(outline: Triple[]): boolean {
  const walls = wallsOf(outline)
  const isClear = (wall: Line3, i: number) =>
    walls.every((other, j) => {
      const meetsIt = j === i || j === (i + 1) % walls.length
      return (
        meetsIt || (distanceTo(wall, other.start) > CLEARANCE && !(straddles(wall, other) && straddles(other, wall)))
      )
    })
  return ShapeUtils.isClockWise(outline.map(([x, , z]) => new Vector2(x, z))) && walls.every(isClear)
}
