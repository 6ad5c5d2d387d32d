import { Box3, Vector3 } from 'three'
import { failValue, requireOneOf } from '../checks.js'
import { readDirection, type Vec } from '../math/vec.js'
import type { CameraLink } from './CameraLink.js'
import type { ViewSide } from './CameraMove.js'
import { Gimbal } from './Gimbal.js'
import { face } from './pose.js'
import { visitPoints, type FitSubject } from './subject.js'
import type { View } from './View.js'
import type { Clipping } from '../pick/clipping.js'

/** The pitch and yaw of the view from each side, in quarter turns. */
const sides = { top: [-1, 0], bottom: [1, 0], front: [0, 0], back: [0, 2], left: [0, -1], right: [0, 1] }

export function lookFrom(view: View, direction: ViewSide | Vec, up: Vector3): void {
  if (typeof direction !== 'string') {
    return face(view.quaternion, readDirection('direction', direction, new Vector3()), new Vector3(), up)
  }
  const [pitch, yaw] = sides[requireOneOf('direction', direction, Object.keys(sides) as ViewSide[])]
  const gimbal = new Gimbal().read(view.quaternion, up)
  gimbal.angles.set(pitch, yaw, 0).multiplyScalar(Math.PI / 2)
  gimbal.write(view.quaternion)
}

/**
 * Moves a view, without turning it, so that a subject just fills it. If `centred`, the middle of the subject is the
 * focus, at the price of a looser fit. It is false if the subject is empty.
 */
export function frame(
  view: View,
  subject: FitSubject,
  { camera, clipPlanes }: CameraLink,
  { padding = 0.05, centred = false, renderer }: { padding?: number; centred?: boolean; renderer?: Clipping },
): boolean {
  if (!Number.isFinite(padding) || padding >= 0.5) failValue('padding', padding, 'a share below 0.5, such as 0.05')
  const filled = 1 - 2 * padding
  const slopeY = view.height ? 0 : (filled * view.spread) / 2
  const slopeX = slopeY * view.aspect
  const toView = view.quaternion.clone().invert()
  const [box, inView] = [new Box3(), new Box3()]
  // Each side of the view is a plane, which is pushed out until every point is inside it.
  let [left, right, bottom, top] = [-Infinity, -Infinity, -Infinity, -Infinity]
  visitPoints(subject, camera, { exact: true, renderer }, (point) => {
    box.expandByPoint(point)
    inView.expandByPoint(point.applyQuaternion(toView))
    left = Math.max(left, slopeX * point.z - point.x)
    right = Math.max(right, slopeX * point.z + point.x)
    bottom = Math.max(bottom, slopeY * point.z - point.y)
    top = Math.max(top, slopeY * point.z + point.y)
  })
  if (box.isEmpty()) return false

  const focus = box.getCenter(new Vector3()).applyQuaternion(toView)
  if (!centred) focus.setX((right - left) / 2).setY((top - bottom) / 2)
  const halfWidth = Math.max(right - focus.x, left + focus.x)
  const halfHeight = Math.max(top - focus.y, bottom + focus.y)
  const size = inView.min.distanceTo(inView.max)
  // A single point is only brought to the centre.
  if (size && view.height) {
    view.height = (2 * Math.max(halfHeight, halfWidth / view.aspect)) / filled || size
    const near = Math.max(0, (camera as { near?: number }).near ?? 0) / view.lensScale
    view.distance = inView.max.z + size + near - focus.z
  } else if (size) {
    view.distance = Math.max(halfWidth / slopeX, halfHeight / slopeY, inView.max.z + size / 40) - focus.z
  }
  view.position.copy(focus.setZ(focus.z + view.distance)).applyQuaternion(view.quaternion)
  clipPlanes.fitted = box
  return true
}
