import { Box2, Vector2, type Vector3 } from 'three'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Item } from '../drag/constraint.js'
import { roundOff } from '../math/roundOff.js'
import type { Barrier } from './barrier.js'
import { FreeSpace } from './FreeSpace.js'
import { ItemShape, turned } from './ItemShape.js'
import { nearestOn, type KeepOut } from './KeepOut.js'
import { angleOf, heightOf, pointAt } from './places.js'
import { solidsOf } from './solidsOf.js'
import { StillItems } from './StillItems.js'
import { wallsOf } from './wallsOf.js'

/** One thing for each side of an item. Its back is its -Z side, or +Y where Z is up, and its right is +X. */
export type OnEachSide<T> = Record<'left' | 'right' | 'front' | 'back', T>

/** The room beside an item, in its parent's space. */
export interface Gap {
  length: number
  /** On the item, and on what is nearest. There are none if nothing is there. */
  ends?: Vector3[]
}

/** How far an item could go along each of its own axes before it met a wall or one of the `others`. */
export function gapsOf({ constraint, value, object }: Item, others: readonly Item[]): OnEachSide<Gap> {
  const given = constraint.plane!
  const plane = new PlaneSpace(given)
  const pose = constraint.pose(value)
  const [position, height] = [plane.flatten(pose.position), heightOf(plane, pose.position)]
  const angle = angleOf(plane, pose.quaternion ?? object.quaternion)
  const shape = new ItemShape(solidsOf(given, object, value, plane), given.stacks)
  const barriers = [wallsOf(plane, given).barriers, StillItems.of(others, plane, object).around(object)]
  const space = new FreeSpace(shape, { angle, height }, barriers)
  const all = barriers.reduce((box, each) => box.union(each.box), barriers[0].box.clone().expandByPoint(position))
  const farthest = all.min.distanceTo(all.max) + 2 * shape.radius

  function gapTowards(x: number, y: number): Gap {
    const direction = turned(new Vector2(x, y), angle)
    const goal = position.clone().addScaledVector(direction, farthest)
    const stop = space.sweep(position, goal)
    if (stop === goal) return { length: Infinity }
    const length = stop.distanceTo(position)
    const further = stop.clone().addScaledVector(direction, 100 * shape.tolerance)
    // What stops the item is what it would go deeper into. A window is always deep in its own wall.
    const deepening = (zone: KeepOut) => zone.depthAt(further) - Math.max(zone.depthAt(stop), 0)
    const zone = space.zonesNear(stop).reduce((a, b) => (deepening(b) > deepening(a) ? b : a))
    const contact = contactOf(zone, stop, shape.tolerance)
    const level = Math.max(height + shape.parts[0].low, zone.barrier.low)
    const ends = [contact.clone().addScaledVector(direction, -length), contact]
    return {
      length: length > shape.tolerance ? roundOff(length, 9) : 0,
      ends: ends.map((end) => pointAt(plane, end, level)),
    }
  }
  return { left: gapTowards(-1, 0), right: gapTowards(1, 0), front: gapTowards(0, -1), back: gapTowards(0, 1) }
}

/** The middle of where a part touches a barrier. Each end of a contact is a corner of one of them. */
function contactOf({ barrier, footprint }: KeepOut, position: Vector2, tolerance: number): Vector2 {
  const own = footprint.map((corner) => corner.clone().add(position))
  const liesOn = (corners: Barrier['corners']) => (point: Vector2) =>
    corners.some((to, i) => nearestOn({ from: corners.at(i - 1)!, to }, point).distanceTo(point) <= 2 * tolerance)
  const ends = [...own.filter(liesOn(barrier.corners)), ...barrier.corners.filter(liesOn(own))]
  return new Box2().setFromPoints(ends.length ? ends : own).getCenter(new Vector2())
}
