import { Box2, type Vector2 } from 'three'
import { fail } from '../checks.js'
import type { Modifier } from '../drag/modifier.js'
import { angleBackTo, distanceFrom, facesOf, SAME_ANGLE, type WallFace } from '../floor/barrier.js'
import type { ItemShape } from '../floor/ItemShape.js'
import { StillItems } from '../floor/StillItems.js'
import type { FloorPlace } from '../floor/places.js'
import type { Walls } from '../floor/Walls.js'
import { wallsOf } from '../floor/wallsOf.js'
import { HOLD, ON_TARGET, readReach, type SnapOptions } from './magnet.js'
import { PlaneRequest } from './PlaneRequest.js'

/** A wall shorter than this share of an item's width, such as a door's jamb, is nothing to stand against. */
const SHORTEST_WALL = 0.5

/** Puts an item flush with a wall or an obstacle, with its back to it, once it comes within reach of standing so. */
export function snapToWalls(options: SnapOptions = {}): Modifier<FloorPlace> {
  const reach = readReach(options)
  return (value, context) => {
    const { constraint, handle, latest } = context
    const request = new PlaneRequest(value, context)
    const { plane } = request
    if (value.angle === undefined) fail('snapToWalls needs a value of { position, angle }. Use it with onFloor.')
    // An item that hangs is on a wall already.
    const isOff = context.keys.alt || constraint.plane!.elevation
    const reached = !isOff && context.limit(request.moved(latest, request.wanted))
    if (!reached) return value

    const position = request.positionOf(reached)
    const footprint = StillItems.of(context.others, plane, handle).ownShapeOf(constraint.plane!, value, handle)
    const back = Math.max(...footprint.corners.map(({ y }) => y))
    const around = footprint.radius + ((1 + HOLD) * reach) / request.fewestPixelsPerUnit(position)

    function stanceAt(wall: WallFace) {
      const pixelsPerUnit = request.pixelsPerUnit(position, wall.facing)
      const pixelsOut = (point: Vector2) => (distanceFrom(wall, point) - back) * pixelsPerUnit
      const angle = angleBackTo(wall, latest.angle)
      const isTurned = (place: FloorPlace) => Math.abs(place.angle - angle) < SAME_ANGLE
      const holds = (place: FloorPlace) => isTurned(place) && Math.abs(pixelsOut(request.positionOf(place))) < ON_TARGET
      const isHeld = holds(latest)
      const pixels = pixelsOut(request.wanted)
      // A key that moves along a wall, or away from it, asks for nothing.
      const isAsked = context.pointer ? true : pixels < pixelsOut(request.latest) + (isHeld ? ON_TARGET : -ON_TARGET)
      const isInReach = pixels <= (isHeld ? 1 + HOLD : 1) * reach
      const mayTurn = !context.together || isTurned(latest)
      const flush = request.proposed.clone().addScaledVector(wall.facing, back - distanceFrom(wall, request.proposed))
      const place = request.moved({ ...value, angle }, flush)
      return { wall, place, holds, isHeld, pixels, applies: isAsked && isInReach && mayTurn }
    }

    // In a corner it keeps the wall that it has, and otherwise takes the one that it is pushed into hardest.
    const found = wallsBeside(wallsOf(plane, constraint.plane!), footprint, position, around)
      .map(stanceAt)
      .filter(({ applies }) => applies)
      .sort((a, b) => Number(b.isHeld) - Number(a.isHeld) || a.pixels - b.pixels)
      .find(({ place, holds }) => holds(context.limit(place) ?? value))
    if (!found) return value
    context.guides.push({ points: found.wall.corners.map((end) => plane.lift(end)), holds: found.holds })
    return found.place
  }
}

/** The walls within `distance` of a position that it is squarely in front of. */
function wallsBeside(walls: Walls, footprint: ItemShape, position: Vector2, distance: number): WallFace[] {
  const { min, max } = new Box2().setFromPoints(footprint.corners)
  return walls.barriers
    .search(new Box2().setFromPoints([position]).expandByScalar(distance))
    .flatMap(facesOf)
    .filter((wall) => {
      const [from, to] = wall.corners
      const length = from.distanceTo(to)
      const along = position.clone().sub(from).cross(wall.facing)
      const isInFront = distanceFrom(wall, position) >= Math.min(0, max.y) - footprint.tolerance
      return isInFront && along >= 0 && along <= length && length >= SHORTEST_WALL * (max.x - min.x)
    })
}
