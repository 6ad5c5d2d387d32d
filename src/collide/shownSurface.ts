import { Ray, Vector3, type Camera } from 'three'
import type { Sight } from '../core/camera/collider.js'
import { isOrthographic } from '../core/camera/lens.js'
import { isClipped, type Clipping } from '../core/pick/clipping.js'
import type { BodySpace } from './BodySpace.js'
import type { RayHit } from './castRay.js'
import { raycast } from './raycast.js'
import type { SceneIndex } from './SceneIndex.js'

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

/** The point in the middle of a camera's view, if a section has cut away what is in front of it. */
export function shownToCamera(scene: SceneIndex, camera: Camera, clipping: Clipping): Vector3 | undefined {
  const ray = new Ray(camera.getWorldPosition(new Vector3()), camera.getWorldDirection(new Vector3()))
  // An orthographic camera may be inside the model and still show it as if from outside.
  if (isOrthographic(camera)) ray.recast(-scene.bounds().getSize(new Vector3()).length())
  const first = raycast(scene, ray, Infinity, () => true)
  if (!first || !isClipped(first, clipping)) return undefined
  return raycast(scene, ray, Infinity, (hit) => !isClipped(hit, clipping))?.point
}

/** The point that shows in the middle of a view, if a section has opened the model to show it. */
export function shownBySection(space: BodySpace, { ray, clipping, overview, shown }: Sight): Vector3 | undefined {
  const margin = space.settings.radius / 100
  // The app may have moved the camera since, to choose the place itself.
  if (shown && ray.distanceToPoint(shown) < space.settings.radius) return shown
  const first = space.cast(ray.origin, ray.direction)
  if (first && isCutAway(first, clipping)) return castPastSection(space, ray, clipping)?.point
  if (!first || !overview) return undefined
  // With the section gone, an orbit camera's focus may still be on what showed.
  const before = overview.focus.clone().addScaledVector(ray.direction, -margin)
  const isBehindFirst = before.distanceTo(ray.origin) > first.distance
  return isBehindFirst ? space.cast(before, ray.direction, 2 * margin)?.point : undefined
}
