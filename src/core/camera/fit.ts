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

export interface FrameOptions {
  padding?: number
  renderer?: Clipping
  /** The middle of the subject becomes the focus, at the price of a looser fit. */
  centred?: boolean
  /** How far a point of the subject reaches along a direction. A subject that will turn reaches further than it does now. */
  reachOf?: (point: Vector3, direction: Vector3) => number
}

/**
 * The share of the whole picture that shows on both sides of the line of sight, along one axis. A view offset puts that
 * line in the middle of what a sidebar leaves free. A tile of a larger picture may not hold it, and frames for the whole.
 */
function roomIn(start: number, length: number): number {
  const room = 2 * Math.min(0.5 - start, start + length - 0.5)
  return room > 0 ? room : 1
}

/** Moves a view, without turning it, so that a subject just fills it. It is false if the subject is empty. */
export function frame(
  view: View,
  subject: FitSubject,
  { camera, clipPlanes }: CameraLink,
  { padding = 0.05, renderer, centred, reachOf = (point, direction) => point.dot(direction) }: FrameOptions,
): boolean {
  if (!Number.isFinite(padding) || padding >= 0.5) failValue('padding', padding, 'a share below 0.5, such as 0.05')
  const { crop, quaternion } = view
  // What the subject may fill, in heights of the whole picture.
  const width = (1 - 2 * padding) * roomIn(crop.x, crop.z) * view.aspect
  const height = (1 - 2 * padding) * roomIn(crop.y, crop.w)
  const [slopeX, slopeY] = [width, height].map((each) => (view.height ? 0 : (each * view.spread) / 2))
  // Each side of the view is a plane, which is pushed out until every point is inside it.
  const normals = [
    new Vector3(-1, 0, slopeX),
    new Vector3(1, 0, slopeX),
    new Vector3(0, -1, slopeY),
    new Vector3(0, 1, slopeY),
    new Vector3(0, 0, 1),
  ].map((normal) => normal.applyQuaternion(quaternion))
  const reaches = normals.map(() => -Infinity)
  const box = new Box3()
  visitPoints(subject, camera, { exact: true, renderer }, (point) => {
    box.expandByPoint(point)
    for (let i = 0; i < normals.length; i++) reaches[i] = Math.max(reaches[i], reachOf(point, normals[i]))
  })
  if (box.isEmpty()) return false

  const [left, right, bottom, top, front] = reaches
  const focus = box.getCenter(new Vector3()).applyQuaternion(quaternion.clone().invert())
  if (!centred) focus.setX((right - left) / 2).setY((top - bottom) / 2)
  const halfWidth = Math.max(right - focus.x, left + focus.x)
  const halfHeight = Math.max(top - focus.y, bottom + focus.y)
  const size = box.min.distanceTo(box.max)
  // A single point is only brought to the centre.
  if (size && view.height) {
    view.height = 2 * Math.max(halfHeight / height, halfWidth / width) || size
    view.distance = front + size + clipPlanes.nearOf(camera, view) - focus.z
  } else if (size) {
    view.distance = Math.max(halfWidth / slopeX, halfHeight / slopeY, front + size / 40) - focus.z
  }
  view.position.copy(focus.setZ(focus.z + view.distance)).applyQuaternion(quaternion)
  clipPlanes.fitted = box
  return true
}
