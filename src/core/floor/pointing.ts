// Where on a floor a pointer puts an item.
import { Vector3, type Vector2 } from 'three'
import { isOrthographic } from '../camera/lens.js'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Grab, PointerSample } from '../drag/constraint.js'
import { heightOf } from './places.js'

/** Where a pointer would put an item's origin if that were at a height, with no grid and no limits. */
export function underAt(
  plane: PlaneSpace,
  pointer: PointerSample,
  grab: Grab<unknown>,
  height: number,
): Vector2 | undefined {
  const rise = height - heightOf(plane, grab.point.clone().sub(grab.offset))
  return plane.under(pointer, { ...grab, point: grab.point.clone().addScaledVector(plane.normal, rise) })
}

/** Where the pointer itself is, at a height. */
export const pointedAt = (plane: PlaneSpace, pointer: PointerSample, grab: Grab<unknown>, height: number) =>
  underAt(plane, pointer, { ...grab, offset: new Vector3() }, height)

/** The sine of the flattest ray that is taken to point at the floor. */
const FLATTEST = 0.1
/** In heights of the eye. */
const AHEAD = 2

/** Where to put an item down for a pointer that is about level, or above that, and so points at no floor nearby. */
export function floorAhead(
  { ray: { origin, direction }, view }: PointerSample,
  plane: PlaneSpace,
): Vector2 | undefined {
  const height = heightOf(plane, origin)
  const descent = -Math.sign(height) * direction.dot(plane.normal)
  // An orthographic camera has no eye to be ahead of.
  if (descent >= FLATTEST || isOrthographic(view.camera)) return undefined
  const level = direction.clone().projectOnPlane(plane.normal)
  return plane.flatten(level.setLength(AHEAD * Math.abs(height)).add(origin))
}
