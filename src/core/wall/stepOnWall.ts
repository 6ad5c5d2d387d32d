import { Vector2 } from 'three'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { Stops } from '../constraints/Stops.js'
import type { KeyStep } from '../drag/constraint.js'
import type { Spot } from '../floor/ItemShape.js'
import { pointAt } from '../floor/places.js'
import { arrowsAlong, KEY_PIXELS, onScreen } from '../screen/screenMotion.js'
import { moveOn, nearestFreeOn } from './alongWall.js'
import { WallRun } from './WallRun.js'

/** Heights that show at less than this share of their length, as in a plan, take no arrow keys. */
const FROM_ABOVE = 0.25

/**
 * Where arrow keys take an item from a spot on a run. At the end of the wall it goes round the corner. It stops at
 * another item, and a long step from there goes on to the next free place.
 */
export function stepOnWall(key: KeyStep, plane: PlaneSpace, runs: WallRun[], run: WallRun, from: Spot): Spot {
  const origin = pointAt(plane, from.position, from.height)
  const [along, out] = [run.along, run.face.facing].map((direction) => pointAt(plane, direction, 0).sub(plane.origin))
  const { bounds, hanging } = run
  const rises = bounds.min.y < bounds.max.y && onScreen(key.view, origin, plane.normal).length() > FROM_ABOVE
  const counts = arrowsAlong([along, rises ? plane.normal : out], origin, key)
  const stops = new Stops({ step: plane.grid })
  const stride = KEY_PIXELS * key.view.pixelSizeAt(origin)
  const start = run.pointOf(from)
  const next = new Vector2(
    stops.move(start.x, counts.x, stride),
    rises ? stops.move(start.y, counts.y, stride) : start.y,
  )
  bounds.clampPoint(next, next)

  const isStuckOn = (each: WallRun) => Math.abs(moveOn(each, start, next).x - start.x) <= hanging.shape.tolerance
  if (!counts.x || !run.holds(from) || !isStuckOn(run)) return run.spotAt(next, from.angle)
  const isAtEnd = isStuckOn(new WallRun({ ...hanging, items: undefined }, run.face, run.isTwoSided))
  if (!isAtEnd && Math.abs(counts.x) <= 1) return from
  return (
    nextFree(isAtEnd ? runs.filter((other) => other !== run) : runs, run, start, Math.sign(counts.x), from.angle) ??
    from
  )
}

/** The first free spot that an item comes to as it follows the walls, to its right (1) or its left (-1). */
function nextFree(runs: WallRun[], run: WallRun, start: Vector2, sign: number, angle: number): Spot | undefined {
  const { min, max } = run.extent
  const [leading, trailing] = sign > 0 ? [max.x, min.x] : [min.x, max.x]
  const corner = run.positionAt(start.x + leading, 0)
  const [nearest] = runs
    .flatMap((next) => {
      const entry = new Vector2(corner.dot(next.along) - trailing, start.y)
      const point = nearestFreeOn(next, entry, ({ x }) => sign * (x - entry.x) >= -run.hanging.shape.tolerance)
      if (!point) return []
      const distance = next.positionAt(point.x + trailing, 0).distanceTo(corner) + Math.abs(point.y - start.y)
      // Where two walls of two points meet, going round the corner comes before going round the end.
      return {
        next,
        point,
        distance: distance + run.hanging.shape.tolerance * next.turnFrom({ position: corner, height: 0, angle }),
      }
    })
    .sort((a, b) => a.distance - b.distance)
  return nearest?.next.spotAt(nearest.point, angle)
}
