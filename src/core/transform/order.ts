import { Matrix4, Vector3, type Object3D } from 'three'
import { requireOneOf } from '../checks.js'

export const transformOrders = [
  'scale-rotate-translate',
  'scale-translate-rotate',
  'translate-scale-rotate',
  'rotate-scale-translate',
  'rotate-translate-scale',
  'translate-rotate-scale',
] as const

/** What is named first acts on the object first. */
export type TransformOrder = (typeof transformOrders)[number]

export type Operation = 'scale' | 'rotate' | 'translate'
type Parts = Pick<Object3D, 'position' | 'quaternion' | 'scale'>

const origin = /* @__PURE__ */ new Vector3()
const scaling = /* @__PURE__ */ new Matrix4()

export function readOrder(order: TransformOrder = 'scale-rotate-translate'): Operation[] {
  return requireOneOf('order', order, transformOrders).split('-') as Operation[]
}

/** `Matrix4.compose` for any order. */
export function composeOrdered(target: Matrix4, order: Operation[], { position, quaternion, scale }: Parts): Matrix4 {
  // The matrix's translation is wherever the operations take the origin.
  origin.set(0, 0, 0)
  for (const operation of order) {
    if (operation === 'translate') origin.add(position)
    else if (operation === 'rotate') origin.applyQuaternion(quaternion)
    else origin.multiply(scale)
  }
  const scalesFirst = order.indexOf('scale') < order.indexOf('rotate')
  if (scalesFirst) return target.compose(origin, quaternion, scale)
  scaling.makeScale(scale.x, scale.y, scale.z)
  return target.makeRotationFromQuaternion(quaternion).premultiply(scaling).setPosition(origin)
}

/** Makes `matrix` act about `pivot` instead of the origin. */
export function takeAbout(matrix: Matrix4, { x, y, z }: Vector3): Matrix4 {
  const e = matrix.elements
  e[12] += x - e[0] * x - e[4] * y - e[8] * z
  e[13] += y - e[1] * x - e[5] * y - e[9] * z
  e[14] += z - e[2] * x - e[6] * y - e[10] * z
  return matrix
}
