import { QuadraticBezierCurve3, type Vector3 } from 'three'
import type { BodySpace } from '../BodySpace.js'
import type { Work } from '../work.js'
import { endsAt, walkLine } from './walkLine.js'

/** Radii. How far before and after a corner its curve reaches. The widest that there is room for is taken. */
const REACHES = [3, 1.5, 0.75]
/** Radians of turn from one waypoint of a curve to the next. */
const TURN = 0.2

/** Puts a curve of waypoints in place of each corner that has room for one. */
export function* roundCorners(space: BodySpace, corners: Vector3[]): Work<Vector3[]> {
  const route = [corners[0]]
  for (let i = 1; i < corners.length - 1; i++) {
    const share = i === corners.length - 2 ? 0.9 : 0.5
    const curve = yield* roundCorner(space, route.at(-1)!, corners[i], corners[i + 1], share)
    route.push(...(curve ?? [corners[i]]))
  }
  return [...route, corners.at(-1)!]
}

/** `share` is how much of the next leg the curve may take. */
function* roundCorner(
  space: BodySpace,
  from: Vector3,
  corner: Vector3,
  to: Vector3,
  share: number,
): Work<Vector3[] | undefined> {
  const back = space.across(corner, from)
  const ahead = space.across(corner, to)
  const turn = Math.PI - back.angleTo(ahead)
  if (turn < TURN) return undefined
  const longest = Math.min(0.9 * back.length(), share * ahead.length())
  const inward = back.normalize().add(ahead.normalize())

  for (const reach of new Set(REACHES.map((radii) => Math.min(radii * space.settings.radius, longest)))) {
    // A shortest way grazes what it turns round, so the curve first tries to swing wide and pass through the corner.
    for (const swing of [reach / 4, 0]) {
      const control = corner.clone().addScaledVector(inward, -swing)
      const [start, end] = [from, to].map((point) => space.across(control, point).setLength(reach).add(control))
      const curve = new QuadraticBezierCurve3(start, control, end).getPoints(Math.ceil(turn / TURN))
      const walked = yield* walkThrough(space, from, curve)
      if (walked && endsAt(space, yield* walkLine(space, walked.at(-1)!, to), to)) return walked
    }
  }
  return undefined
}

/** The points with the heights at which the feet pass them, or undefined if the way is not clear. */
function* walkThrough(space: BodySpace, from: Vector3, points: Vector3[]): Work<Vector3[] | undefined> {
  const walked: Vector3[] = []
  for (const point of points) {
    const steps = yield* walkLine(space, walked.at(-1) ?? from, point)
    const feet = steps.at(-1)?.feet
    if (!feet || !endsAt(space, steps, space.above(point, space.rise(point, feet)))) return undefined
    walked.push(feet)
  }
  return walked
}
