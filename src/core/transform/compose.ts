import { Matrix4, Quaternion, Vector3 } from 'three'
import { readVec, type Vec } from '../math/vec.js'
import { composeOrdered, readOrder, takeAbout, type TransformOrder } from './order.js'
import { readRotation, type Rotation } from './rotation.js'
import { composeSteps, readScale, type TransformStep } from './steps.js'

export interface TransformOrderOptions {
  /**
   * The order in which `scale`, `rotation` and `position` act on the object, first to last.
   * @default scale-rotate-translate
   */
  order?: TransformOrder
  /**
   * The point, in the parent's space, about which the rotate and the scale are each taken.
   * @default the object's own `pivot`, else the origin
   */
  pivot?: Vec
  /** Operations that act before all the rest, first to last. */
  steps?: readonly TransformStep[]
}

export interface Transform extends TransformOrderOptions {
  position?: Vec
  rotation?: Rotation
  /** Used instead of `rotation` when both are given. */
  quaternion?: Quaternion | readonly number[]
  scale?: number | Vec
}

const zero = [0, 0, 0]
const position = /* @__PURE__ */ new Vector3()
const quaternion = /* @__PURE__ */ new Quaternion()
const scale = /* @__PURE__ */ new Vector3()
const pivot = /* @__PURE__ */ new Vector3()
const steps = /* @__PURE__ */ new Matrix4()

/** The exact matrix of a transform. On bad input it throws, and leaves `target` as it was. */
export function composeTransform(transform: Transform = {}, target = new Matrix4()): Matrix4 {
  const order = readOrder(transform.order)
  readVec('position', transform.position ?? zero, position)
  readRotation(
    transform.quaternion ? 'quaternion' : 'rotation',
    transform.quaternion ?? transform.rotation ?? zero,
    quaternion,
  )
  readScale('scale', transform.scale ?? 1, scale)
  readVec('pivot', transform.pivot ?? zero, pivot)
  if (transform.steps) composeSteps(transform.steps, steps)

  takeAbout(composeOrdered(target, order, { position, quaternion, scale }), pivot)
  return transform.steps ? target.multiply(steps) : target
}
