import { Box2, type Vector2 } from 'three'
import type { Barrier, Barriers, Solid } from './barrier.js'
import { turned, type ItemShape, type Spot } from './ItemShape.js'
import { depthBehind, KeepOut, type ZoneSide } from './KeepOut.js'

/** The sine of an angle that is too small to tell from rounding. */
const PARALLEL = 1e-9

/** One part of the shape, turned, and the zones that have been worked out for it. */
interface TurnedPart {
  part: Solid
  corners: Vector2[]
  extent: Box2
  zones: Map<Barrier, KeepOut>
}

/** Where a shape can be, at one angle and height, among some barriers. Positions are those of the item's origin. */
export class FreeSpace {
  readonly #parts: TurnedPart[]
  readonly #height: number

  constructor(
    readonly shape: ItemShape,
    { angle, height }: Omit<Spot, 'position'>,
    private readonly barriers: readonly Barriers[],
  ) {
    this.#height = height
    this.#parts = shape.parts.map((part) => {
      const corners = part.corners.map((corner) => turned(corner, angle))
      const extent = new Box2().setFromPoints(corners).expandByScalar(2 * shape.tolerance)
      return { part, corners, extent, zones: new Map() }
    })
  }

  /** The zones that may reach into the box round some positions. */
  zonesNear(...positions: Vector2[]): KeepOut[] {
    const found: KeepOut[] = []
    for (const { part, corners, extent, zones } of this.#parts) {
      const box = new Box2().setFromPoints(positions)
      box.min.add(extent.min)
      box.max.add(extent.max)
      for (const barriers of this.barriers) {
        for (const barrier of barriers.search(box)) {
          if (!this.shape.meets(part, this.#height, barrier)) continue
          if (!zones.has(barrier)) zones.set(barrier, new KeepOut(barrier, corners))
          found.push(zones.get(barrier)!)
        }
      }
    }
    return found
  }

  /** How deep the shape is in the barrier that it overlaps most. It is 0 if it at most touches them. */
  overlapAt(position: Vector2): number {
    const depth = Math.max(0, ...this.zonesNear(position).map((zone) => zone.depthAt(position)))
    return depth > this.shape.tolerance ? depth : 0
  }

  /** Goes straight towards `to`, and stops at the first barrier. */
  sweep(from: Vector2, to: Vector2): Vector2 {
    const { tolerance } = this.shape
    const move = to.clone().sub(from)
    const zones = this.zonesNear(from, to)
    const crossedWalls = zones.filter((zone) => liesAcross(zone, from, tolerance))
    let share = 1
    for (const zone of zones) {
      const { facing } = zone.barrier
      if (facing && facing.dot(move) >= -PARALLEL * move.length()) continue
      if (!crossedWalls.includes(zone)) share = Math.min(share, zone.freeShare(from, move, tolerance))
      else if (!isFarFace(zone, crossedWalls, from)) return from
    }
    return share === 1 ? to : from.clone().addScaledVector(move, share)
  }

  /** The sides that the shape rests on, and could slide along. */
  contactsAt(position: Vector2): ZoneSide[] {
    const { tolerance } = this.shape
    return this.zonesNear(position).flatMap((zone) => {
      const depth = zone.depthAt(position)
      if (depth < -tolerance) return []
      if (liesAcross(zone, position, tolerance)) return [zone.sideTowards(zone.barrier.facing!)]
      return zone.sides.filter((side) => depthBehind(side, position) <= depth + 2 * tolerance)
    })
  }
}

/** How far the item must go straight out from a wall, forwards or backwards, to be clear of it. */
const wayOut = (wall: KeepOut, position: Vector2, sign = 1) =>
  depthBehind(wall.sideTowards(wall.barrier.facing!.clone().multiplyScalar(sign)), position)

/** Whether the item is astride a wall's face. One that has only caught its end has a shorter way out, round that end. */
function liesAcross(zone: KeepOut, position: Vector2, tolerance: number): boolean {
  if (!zone.barrier.facing) return false
  const depth = zone.depthAt(position)
  return depth > tolerance && Math.min(wayOut(zone, position), wayOut(zone, position, -1)) <= depth + tolerance
}

/** An item that lies across a thin wall crosses both its faces. The far one must not keep it from backing out. */
function isFarFace(wall: KeepOut, crossedWalls: KeepOut[], position: Vector2): boolean {
  const forwards = wayOut(wall, position)
  const isNearerOpposite = (other: KeepOut) =>
    other.barrier.facing!.dot(wall.barrier.facing!) < -PARALLEL && wayOut(other, position) <= forwards
  return forwards >= wayOut(wall, position, -1) && crossedWalls.some(isNearerOpposite)
}
