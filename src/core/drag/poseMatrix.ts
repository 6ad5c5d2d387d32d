import { Matrix4, Vector3 } from 'three'
import { readVec } from '../math/vec.js'
import type { Constraint } from './constraint.js'

/** Where a value puts a handle, in its parent's space. */
export function poseMatrix<Value>(constraint: Constraint<Value, unknown>, value: Value): Matrix4 {
  const { position, quaternion } = constraint.pose(value)
  const matrix = quaternion ? new Matrix4().makeRotationFromQuaternion(quaternion) : new Matrix4()
  return matrix.setPosition(readVec('position', position, new Vector3()))
}

export function posePosition<Value>(constraint: Constraint<Value, unknown>, value: Value): Vector3 {
  return readVec('position', constraint.pose(value).position, new Vector3())
}
