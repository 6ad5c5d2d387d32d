import { Quaternion, Vector3, type Object3D, type QuaternionLike } from 'three'
import { failValue } from '../checks.js'
import { roundOff } from '../math/roundOff.js'
import { readRotation } from '../transform/rotation.js'
import { readScale } from '../transform/steps.js'
import { readVec, type Triple, type Vec } from '../math/vec.js'

/** An object's own transform, in its parent's space. It is plain data. */
export interface GizmoValue {
  position: Triple
  quaternion: [x: number, y: number, z: number, w: number]
  scale: Triple
}

/** A transform as an app may give it. What is left out is the identity. */
export interface GizmoInput {
  position?: Vec
  quaternion?: QuaternionLike | readonly number[]
  scale?: Vec | number
  /** Says which thing this is. If it changes during a drag, the drag is cancelled. */
  id?: unknown
}

export function valueOf({ position, quaternion, scale }: Pick<Object3D, keyof GizmoValue>): GizmoValue {
  const { x, y, z, w } = quaternion
  return { position: position.toArray(), quaternion: [x, y, z, w], scale: scale.toArray() }
}

/** The quaternion is checked but not normalised, so that a cancelled drag gives back the very same numbers. */
export function readValue(name: string, given: GizmoInput): GizmoValue {
  const isTransform = typeof given === 'object' && given && !('isMatrix4' in given || 'x' in given)
  if (!isTransform) failValue(name, given, '{ position, quaternion, scale }')
  const { position = [0, 0, 0], quaternion = [0, 0, 0, 1], scale = 1 } = given
  if (!Array.isArray(quaternion) && !('w' in Object(quaternion)))
    failValue(`${name}.quaternion`, quaternion, '[x, y, z, w] or a Quaternion')
  const [x, y, z, w = NaN] = 'w' in quaternion ? [quaternion.x, quaternion.y, quaternion.z, quaternion.w] : quaternion
  readRotation(`${name}.quaternion`, [x, y, z, w], new Quaternion())
  return {
    position: readVec(`${name}.position`, position, new Vector3()).toArray(),
    quaternion: [x, y, z, w],
    scale: readScale(`${name}.scale`, scale, new Vector3()).toArray(),
  }
}

/** Takes off what matrices and sines add to round numbers. One that has changed by no more than that stays as it was. */
export function roundChanges<Numbers extends number[]>(numbers: Numbers, before: Numbers): Numbers {
  return numbers.map((number, i) => {
    const isSame = Math.abs(number - before[i]) <= 1e-13 * (1 + Math.abs(number))
    return isSame ? before[i] : roundOff(number)
  }) as Numbers
}
