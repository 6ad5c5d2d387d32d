import { Box2, type Vector2 } from 'three'
import type { Barrier } from './barrier.js'
import type { BoxTree } from './BoxTree.js'
import type { Footprint } from './Footprint.js'
import { depthBehind, KeepOut, type ZoneSide } from './KeepOut.js'

/** The sine of an angle that is too small to tell from rounding. */
const PARALLEL = 1e-9

/** Where a footprint can be, at one angle, among some barriers. Positions are those of the item's origin. */
export class FreeSpace {
  readonly #corners: Vector2[]
  readonly #extent: Box2
  readonly #zones = new Map<Barrier, KeepOut>()

  constructor(
    readonly footprint: Footprint,
    angle: number,
    private readonly barriers: readonly BoxTree<Barrier>[],
  ) {
    this.#corners = footprint.turned(angle)
    this.#extent = new Box2().setFromPoints(this.#corners).expandByScalar(2 * footprint.tolerance)
  }

  /** The zones that may reach into the box round some positions. */
  zonesNear(...positions: Vector2[]): KeepOut[] {
    const box = new Box2().setFromPoints(positions)
    box.min.add(this.#extent.min)
    box.max.add(this.#extent.max)
    return this.barriers.flatMap((tree) => tree.search(box)).map((barrier) => this.#zoneOf(barrier))
  }

  /** How deep the footprint is in the barrier that it overlaps most. It is 0 if it at most touches them. */
  overlapAt(position: Vector2): number {
    const depth = Math.max(0, ...this.zonesNear(position).map((zone) => zone.depthAt(position)))
    return depth > this.footprint.tolerance ? depth : 0
  }

  /** Goes straight towards `to`, and stops at the first barrier. */
  sweep(from: Vector2, to: Vector2): Vector2 {
    const { tolerance } = this.footprint
    const move = to.clone().sub(from)
    const zones = this.zonesNear(from, to)
    const crossedWalls = zones.filter((zone) => zone.facing && zone.depthAt(from) > tolerance)
    let share = 1
    for (const zone of zones) {
      if (zone.facing && zone.facing.dot(move) >= -PARALLEL * move.length()) continue
      if (!crossedWalls.includes(zone)) share = Math.min(share, zone.freeShare(from, move, tolerance))
      else if (!isFarFace(zone, crossedWalls, from)) return from
    }
    return share === 1 ? to : from.clone().addScaledVector(move, share)
  }

  /** The sides that the footprint rests on, and could slide along. */
  contactsAt(position: Vector2): ZoneSide[] {
    const { tolerance } = this.footprint
    return this.zonesNear(position).flatMap((zone) => {
      const depth = zone.depthAt(position)
      if (depth < -tolerance) return []
      if (depth > tolerance && zone.facing) return [zone.sideTowards(zone.facing)]
      return zone.sides.filter((side) => depthBehind(side, position) <= depth + 2 * tolerance)
    })
  }

  #zoneOf(barrier: Barrier): KeepOut {
    const zone = this.#zones.get(barrier) ?? new KeepOut(barrier, this.#corners)
    this.#zones.set(barrier, zone)
    return zone
  }
}

/** An item that lies across a thin wall crosses both its faces. The far one must not keep it from backing out. */
function isFarFace(wall: KeepOut, crossedWalls: KeepOut[], position: Vector2): boolean {
  const wayOut = (zone: KeepOut, direction: Vector2) => depthBehind(zone.sideTowards(direction), position)
  const facing = wall.facing!
  const forwards = wayOut(wall, facing)
  const isMostlyBehind = forwards >= wayOut(wall, facing.clone().negate())
  const isNearerOpposite = (other: KeepOut) =>
    other.facing!.dot(facing) < -PARALLEL && wayOut(other, other.facing!) <= forwards
  return isMostlyBehind && crossedWalls.some(isNearerOpposite)
}
