import { Box2, Vector2, type Object3D } from 'three'
import type { Constraint } from '../drag/constraint.js'
import { cornersOf, ownBox } from '../drag/ownBox.js'
import { Footprint } from './Footprint.js'

/** Something flat, or not yet loaded, is given this share of its length, or of a unit, as its thickness. */
const LEAST_THICKNESS = 1e-3

/** A geometry holds 0.9 as 0.89999998, and an item should stand at 0.45 from a wall. */
const unround = (length: number) => Number(length.toFixed(6))

/** The footprint that a constraint on a plane was given, or else the box round its handle's children. */
export function footprintOf({ plane, floor }: Constraint<unknown, unknown>, handle: Object3D): Footprint {
  if (floor?.footprint) return new Footprint(floor.footprint)
  const [u, v] = plane!.axes
  const corners = cornersOf(ownBox(handle)).map((corner) => new Vector2(unround(corner.dot(u)), unround(corner.dot(v))))
  const { min, max } = new Box2().setFromPoints(corners)
  const least = LEAST_THICKNESS * (min.distanceTo(max) || 1)
  return Footprint.rectangle(min, max.max(min.clone().addScalar(least)))
}
