import { Box2, Vector2, type Object3D } from 'three'
import type { Constraint } from '../drag/constraint.js'
import { cornersOf, ownBox } from '../drag/ownBox.js'
import { roundOff } from '../math/roundOff.js'
import { rectangle } from './rectangle.js'

/** Something flat, or not yet loaded, is given this share of its length, or of a unit, as its thickness. */
const LEAST_THICKNESS = 1e-3

/** A geometry holds 0.9 as 0.89999998, and an item should stand at 0.45 from a wall. */
const toMillionths = (length: number) => roundOff(length, 6)

/** The corners of the footprint that a constraint on a plane was given, or else of the box round its handle's children. */
export function footprintOf({ plane, floor }: Constraint<unknown, unknown>, handle: Object3D): Vector2[] {
  if (floor?.footprint) return floor.footprint
  const [u, v] = plane!.axes
  const box = new Box2()
  for (const corner of cornersOf(ownBox(handle)))
    box.expandByPoint(new Vector2(toMillionths(corner.dot(u)), toMillionths(corner.dot(v))))
  const least = LEAST_THICKNESS * (box.min.distanceTo(box.max) || 1)
  return rectangle(box.expandByPoint(box.min.clone().addScalar(least)))
}
