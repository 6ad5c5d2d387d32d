// An item's value, and the same in the floor's own coordinates.
import { Quaternion, Vector3, type Vector2 } from 'three'
import { failValue } from '../checks.js'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { requireAngle } from '../math/angles.js'
import { roundOff } from '../math/roundOff.js'
import { readVec, type Triple, type Vec } from '../math/vec.js'
import type { Spot } from './ItemShape.js'

/** Where an item stands or hangs, in the parent's space. */
export interface FloorPlace {
  position: Triple
  /** Radians, right-handed about the floor's normal. At 0 the children are as authored. */
  angle: number
  /** `[width, height, depth]`, for an item that has `resize`. Until it has one, its size is that of its children. */
  size?: Triple
}

export const isTriple = (given: unknown): given is Triple =>
  Array.isArray(given) && given.length === 3 && given.every((length) => typeof length === 'number')

const offset = /* @__PURE__ */ new Vector3()

export const heightOf = ({ origin, normal }: PlaneSpace, point: Vec) =>
  readVec('value.position', point, offset).sub(origin).dot(normal)

export function pointAt({ origin, normal, axes: [u, v] }: PlaneSpace, { x, y }: Vector2, height: number): Vector3 {
  return origin.clone().addScaledVector(u, x).addScaledVector(v, y).addScaledVector(normal, height)
}

export function spotOf(plane: PlaneSpace, { position, angle }: FloorPlace): Spot {
  return { position: plane.flatten(position), angle, height: roundOff(heightOf(plane, position), 11) }
}

/** It keeps the size of the place that it came from. */
export function placeOf(
  plane: PlaneSpace,
  { position, angle, height }: Spot,
  { size }: Pick<FloorPlace, 'size'>,
): FloorPlace {
  const point = pointAt(plane, position, height).toArray()
  return { position: point.map((length) => roundOff(length, 11)) as Triple, angle, ...(size && { size }) }
}

export function poseOf({ normal }: Pick<PlaneSpace, 'normal'>, { position, angle }: FloorPlace) {
  return { position, quaternion: new Quaternion().setFromAxisAngle(normal, angle) }
}

/** A place from the app is only brought between two heights. If it overlaps something, moving it would be a surprise. */
export function clampPlace(plane: PlaneSpace, place: FloorPlace, [min, max]: readonly number[]): FloorPlace {
  const height = heightOf(plane, place.position)
  const angle = requireAngle('value.angle', place.angle ?? 0)
  if (place.size && !isTriple(place.size)) failValue('value.size', place.size, '[width, height, depth]')
  if (height >= min && height <= max && place.angle !== undefined) return place
  const spot = { position: plane.flatten(place.position), angle, height: Math.min(Math.max(height, min), max) }
  const isThere = Math.abs(spot.height - height) <= 1e-12 * (1 + spot.position.length() + plane.origin.length())
  return { ...place, position: isThere ? place.position : placeOf(plane, spot, place).position, angle }
}

/** How far a rotation turns about a plane's normal. */
export const angleOf = ({ normal }: PlaneSpace, { x, y, z, w }: Quaternion) =>
  2 * Math.atan2(normal.dot({ x, y, z }), w)
