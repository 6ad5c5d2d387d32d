import { Quaternion, Vector3 } from 'three'
import { face, type Pose } from '../core/camera/pose.js'
import { readVec, type Vec } from '../core/math/vec.js'
import type { SceneCollider } from './createCollider.js'
import { spaceIn, type WalkerOptions } from './spaceIn.js'
import { standingPlace } from './standingPlace.js'

export interface StandingPoseOptions extends WalkerOptions {
  /**
   * Where the point was seen from, in the world. It chooses the side of a wall, and the pose faces on from there.
   * @default an eye height above the point
   */
  from?: Vec
}

/**
 * The level view of standing where `teleport` would for a point in the world, or undefined if there is no place.
 * It has no `fov`, so a camera that goes there keeps its own.
 */
export function findStandingPose(
  collider: SceneCollider,
  point: Vec,
  { from, ...options }: StandingPoseOptions = {},
): Omit<Pose, 'fov'> | undefined {
  const space = spaceIn(collider, options)
  const { up, settings } = space
  const target = readVec('point', point, new Vector3())
  const viewer = from ? readVec('from', from, new Vector3()) : space.above(target, settings.eyeHeight)
  const feet = standingPlace(space, target, viewer)
  if (!feet) return undefined

  const eye = space.above(feet, settings.eyeHeight)
  const heading = space.across(viewer, target)
  // A view from straight above has no heading. A plan shows this one at the top: -Z, or +Y where Z is up.
  if (heading.length() < settings.radius / 100) heading.copy(space.sides[1])
  const lookAt = heading.setLength(settings.eyeHeight).add(eye)
  const quaternion = new Quaternion()
  face(quaternion, eye, lookAt, up)
  return { position: eye.toArray(), quaternion: quaternion.toArray(), lookAt: lookAt.toArray() }
}
