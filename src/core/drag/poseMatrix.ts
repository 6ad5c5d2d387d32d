import { Matrix4, Quaternion, Vector3 } from 'three'
import { readVec } from '../math/vec.js'
import type { Constraint, Grab } from './constraint.js'

/** Where a value puts a handle, in its parent's space. */
export function poseMatrix<Value>(constraint: Constraint<Value, unknown>, value: Value): Matrix4 {
  const { position, quaternion } = constraint.pose(value)
  const matrix = quaternion ? new Matrix4().makeRotationFromQuaternion(quaternion) : new Matrix4()
  return matrix.setPosition(readVec('position', position, new Vector3()))
}

export function posePosition<Value>(constraint: Constraint<Value, unknown>, value: Value): Vector3 {
  return readVec('position', constraint.pose(value).position, new Vector3())
}

/** A pose that leaves the handle's rotation alone counts as no turn. */
export function poseQuaternion<Value>(constraint: Constraint<Value, unknown>, value: Value): Quaternion {
  return constraint.pose(value).quaternion ?? new Quaternion()
}

/** Where each value would put the point that was grabbed. */
export function heldPointOf<Value>(
  constraint: Constraint<Value, unknown>,
  { point, start }: Pick<Grab<Value>, 'point' | 'start'>,
) {
  const onHandle = point.clone().applyMatrix4(poseMatrix(constraint, start).invert())
  return (value: Value) => onHandle.clone().applyMatrix4(poseMatrix(constraint, value))
}
