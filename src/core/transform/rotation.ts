import { Euler, Vector3, type EulerOrder, type Quaternion } from 'three'
import { fail, requireFinite, requireOneOf } from '../checks.js'
import { readDirection, type Vec } from '../math/vec.js'

/** Radians. Three numbers are Euler angles; four are a quaternion. */
export type Rotation =
  | Euler
  | Quaternion
  | readonly [x: number, y: number, z: number, order?: EulerOrder]
  | readonly number[]
  | { readonly axis: Vec; readonly angle: number }

const eulerOrders = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX']
const euler = /* @__PURE__ */ new Euler()
const axis = /* @__PURE__ */ new Vector3()

export function readRotation(name: string, rotation: Rotation, target: Quaternion): Quaternion {
  const given = Object(rotation) as Rotation
  if ('axis' in given) {
    target.setFromAxisAngle(
      readDirection(`${name}.axis`, given.axis, axis),
      requireFinite(`${name}.angle`, given.angle),
    )
  } else if ('w' in given) target.copy(given)
  else if ('order' in given) target.setFromEuler(given)
  else if (typeof given[3] === 'number') target.fromArray(given as number[])
  else {
    const order = requireOneOf(`${name}[3]`, given[3] ?? 'XYZ', eulerOrders) as EulerOrder
    target.setFromEuler(euler.set(given[0], given[1], given[2], order))
  }
  const size = target.lengthSq()
  if (!(size > 0 && size < Infinity)) {
    fail(`${name} is not a rotation. Give finite [x, y, z] angles, a non-zero quaternion or { axis, angle }.`)
  }
  return target.normalize()
}
