import type { CameraMove } from './CameraMove.js'
import { frame, lookFrom } from './fit.js'
import { fromPose } from './pose.js'
import type { RigHost } from './Rig.js'
import { View } from './View.js'

/** Where a move ends, unless it has nothing to frame. `confine` keeps a view's position where the camera may be. */
export function goalOf(
  { from, to }: CameraMove,
  { link, up }: RigHost<unknown>,
  confine: (view: View) => void,
  frameSubject = frame,
): View | undefined {
  if ('pose' in to) return fromPose(to.pose, from, up, confine)
  const goal = new View().copy(from)
  if (to.direction) lookFrom(goal, to.direction, up)
  if (!frameSubject(goal, to.subject, link, to)) return undefined
  confine(goal)
  return goal
}
