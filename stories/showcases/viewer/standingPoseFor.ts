import { Ray, type Intersection, type Vector3 } from 'three'
import { findStandingPose, type SceneCollider } from 'dollygrip/collide'

/** Metres from which a wall is looked at, where there is room. */
const STAND_BACK = 3

/** On a floor, or back from a wall, which would fill the view from close up. With no `from`, the point was seen in a plan. */
export function standingPoseFor(hit: Intersection, collider: SceneCollider, unitsPerMeter: number, from?: Vector3) {
  const standAt = (point: Vector3) => findStandingPose(collider, point, { from, unitsPerMeter })
  const normal = hit.face?.normal.clone().transformDirection(hit.object.matrixWorld)
  if (!from || !normal || Math.abs(normal.y) > 0.5) return standAt(hit.point)

  const back = new Ray(hit.point.clone(), from.clone().sub(hit.point).setY(0).normalize()).recast(0.01 * unitsPerMeter)
  const furthest = 2 * STAND_BACK * unitsPerMeter
  const room = Math.min(collider.raycast(back, furthest)?.distance ?? furthest, hit.point.distanceTo(from))
  return standAt(back.recast(room / 2).origin) ?? standAt(hit.point)
}
