import { Matrix4, Vector3, type Quaternion } from 'three'
import { failValue } from '../checks.js'
import { readVec, type Triple, type Vec } from '../math/vec.js'
import { View } from './View.js'

/** A camera's pose in its parent's space, as plain arrays. */
export interface Pose {
  position: Triple
  quaternion: [x: number, y: number, z: number, w: number]
  /** A point straight ahead. Give it to OrbitControls as `target`, and the view does not jump. */
  lookAt: Triple
  /** Vertical, in degrees. */
  fov: number
  /** Only for an orthographic view: how tall it is, in scene units. */
  height?: number
}

/** A pose to go to. What is left out stays as it is, and `quaternion` wins over `lookAt`. */
export interface PoseInput {
  position?: Vec
  quaternion?: Quaternion | readonly number[]
  lookAt?: Vec
  fov?: number
  height?: number
}

const matrix = /* @__PURE__ */ new Matrix4()
const back = /* @__PURE__ */ new Vector3()
const right = /* @__PURE__ */ new Vector3()
const above = /* @__PURE__ */ new Vector3()

/** Turns `quaternion` to face `point` from `eye`, level. Straight up or down, it keeps its heading. */
export function face(quaternion: Quaternion, eye: Vector3, point: Vector3, up: Vector3): void {
  if (back.subVectors(eye, point).lengthSq() === 0) return
  right.crossVectors(up, back.normalize())
  if (right.lengthSq() < 1e-20) right.set(1, 0, 0).applyQuaternion(quaternion).projectOnPlane(back)
  if (right.lengthSq() < 1e-20) right.set(0, 1, 0).applyQuaternion(quaternion)
  quaternion.setFromRotationMatrix(matrix.makeBasis(right.normalize(), above.crossVectors(back, right), back))
}

export function toPose(view: View): Pose {
  const lookAt = view.getFocus(new Vector3()).toArray()
  const pose = { position: view.position.toArray(), quaternion: view.quaternion.toArray(), lookAt, fov: view.fov }
  return view.height ? { ...pose, height: view.height } : pose
}

function readQuaternion(given: Quaternion | readonly number[], target: Quaternion): void {
  const { x, y, z, w } = given as Quaternion
  const parts: number[] = w === undefined ? Array.from(given as number[]) : [x, y, z, w]
  const isRotation = parts.length === 4 && parts.every(Number.isFinite) && parts.some(Boolean)
  if (!isRotation) failValue('quaternion', given, 'a finite, non-zero [x, y, z, w]')
  target.fromArray(parts).normalize()
}

/** Fills in a pose from the current view. `confine` may move the position before it is aimed. */
export function fromPose(pose: PoseInput, current: View, up: Vector3, confine: (view: View) => void): View {
  const view = new View().copy(current)
  if (pose.position) readVec('position', pose.position, view.position)
  if (pose.quaternion) readQuaternion(pose.quaternion, view.quaternion)
  view.fov = pose.fov ?? view.fov
  if (!Number.isFinite(view.fov) || view.fov <= 0 || view.fov >= 180)
    failValue('fov', view.fov, 'degrees between 0 and 180')
  // A pose with a field of view and no height is a perspective one.
  view.height = pose.height ?? (pose.fov ? 0 : view.height)
  if (!Number.isFinite(view.height) || view.height < 0) failValue('height', view.height, 'a size in scene units')
  confine(view)
  if (!pose.lookAt) return view
  const lookAt = readVec('lookAt', pose.lookAt, new Vector3())
  if (!pose.quaternion) face(view.quaternion, view.position, lookAt, up)
  view.distance = lookAt.distanceTo(view.position) || view.distance
  return view
}
