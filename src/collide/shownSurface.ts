import type { Ray, Vector3 } from 'three'
import type { Sight } from '../core/camera/collider.js'
import { isClipped, type Clipping } from '../core/pick/clipping.js'
import type { BodySpace } from './BodySpace.js'
import type { RayHit } from './castRay.js'

/** How many surfaces that are cut away are looked through. */
const MAX_CUT = 200

export const isCutAway = ({ instance, point, distance }: RayHit, clipping: Clipping) =>
  isClipped({ object: instance.mesh, point, distance }, clipping)

/** The first surface along a ray that no section has cut away. */
export function castPastSection(space: BodySpace, { origin, direction }: Ray, clipping: Clipping): RayHit | undefined {
  let hit = space.cast(origin, direction)
  for (let i = 0; hit && i < MAX_CUT && isCutAway(hit, clipping); i++) {
    hit = space.cast(hit.point.addScaledVector(direction, space.settings.radius / 100), direction)
  }
  return hit
}

/** The point that shows in the middle of a view, if a section has opened the model to show it. */
export function shownBySection(space: BodySpace, { ray, clipping, overview }: Sight): Vector3 | undefined {
  const first = space.cast(ray.origin, ray.direction)
  if (first && isCutAway(first, clipping)) return castPastSection(space, ray, clipping)?.point
  if (!first || !overview) return undefined
  // An app usually takes its section away as walking starts. An orbit camera's focus is still on what showed.
  const margin = space.settings.radius / 100
  const before = overview.focus.clone().addScaledVector(ray.direction, -margin)
  const isBehindFirst = before.distanceTo(ray.origin) > first.distance
  return isBehindFirst ? space.cast(before, ray.direction, 2 * margin)?.point : undefined
}
