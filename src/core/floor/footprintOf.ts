import { Box2, Vector2, type Object3D } from 'three'
import { fail, failValue } from '../checks.js'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { SlidePlane } from '../drag/constraint.js'
import { ownBox } from '../drag/ownBox.js'
import { cornersOf } from '../math/cornersOf.js'
import { roundOff } from '../math/roundOff.js'
import { convexHull } from './convexHull.js'
import { rectangle } from './rectangle.js'

/** Something flat, or not yet loaded, is given this share of its length, or of a unit, as its thickness. */
const LEAST_THICKNESS = 1e-3

/** A geometry holds 0.9 as 0.89999998, and an item should stand at 0.45 from a wall. */
const toMillionths = (length: number) => roundOff(length, 6)

const WANTED = '[width, depth], or corners such as [x, 0, z]'

export const isSize = (given: unknown): given is readonly number[] =>
  Array.isArray(given) && given.length === 2 && given.every((length) => typeof length === 'number')

export function readFootprint(given: NonNullable<SlidePlane['footprint']>, plane: PlaneSpace): Vector2[] {
  if (isSize(given)) {
    const max = new Vector2(...given).divideScalar(2)
    return rectangle({ min: max.clone().negate(), max })
  }
  if (typeof given[0] !== 'object') failValue('footprint', given, WANTED)
  const zero = plane.flatten([0, 0, 0])
  const corners = convexHull(plane.flattenAll(given, 'footprint').map((corner) => corner.sub(zero)))
  return corners.length < 3 ? fail(`footprint has no area. Give ${WANTED}.`) : corners
}

/** The corners of the footprint that a constraint on a plane was given, or else of the box round its handle's children. */
export function footprintOf(given: SlidePlane, handle: Object3D, plane = new PlaneSpace(given)): Vector2[] {
  if (given.footprint) return readFootprint(given.footprint, plane)
  const [u, v] = plane.axes
  const box = new Box2()
  for (const corner of cornersOf(ownBox(handle)))
    box.expandByPoint(new Vector2(toMillionths(corner.dot(u)), toMillionths(corner.dot(v))))
  const least = LEAST_THICKNESS * (box.min.distanceTo(box.max) || 1)
  return rectangle(box.expandByPoint(box.min.clone().addScalar(least)))
}
