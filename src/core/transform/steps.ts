import { Matrix4, Quaternion, Vector3 } from 'three'
import { fail, requireFinite, requireOneOf } from '../checks.js'
import { readVec, type Vec } from '../math/vec.js'
import { takeAbout } from './order.js'
import { readRotation, type Rotation } from './rotation.js'

const shearKeys = ['xy', 'xz', 'yx', 'yz', 'zx', 'zy'] as const

/** `xy` adds `xy · x` to y, and so on. */
export type Shear = { readonly [key in (typeof shearKeys)[number]]?: number }

/** One operation. `pivot` is the point that it leaves in place. */
export type TransformStep =
  | { readonly translate: Vec }
  | { readonly scale: number | Vec; readonly pivot?: Vec }
  | { readonly rotate: Rotation; readonly pivot?: Vec }
  | { readonly shear: Shear; readonly pivot?: Vec }
  | { readonly matrix: Matrix4 | ArrayLike<number> }

const vector = /* @__PURE__ */ new Vector3()
const quaternion = /* @__PURE__ */ new Quaternion()
const matrix = /* @__PURE__ */ new Matrix4()

export function readScale(name: string, scale: number | Vec, target: Vector3): Vector3 {
  return typeof scale === 'number' ? target.setScalar(requireFinite(name, scale)) : readVec(name, scale, target, 1)
}

/** Each gives its operation's matrix, which lasts until the next call. */
const operations: Record<string, (name: string, value: never) => Matrix4> = {
  translate: (name, offset: Vec) => matrix.makeTranslation(readVec(name, offset, vector)),
  scale: (name, scale: number | Vec) => matrix.identity().scale(readScale(name, scale, vector)),
  rotate: (name, rotation: Rotation) => matrix.makeRotationFromQuaternion(readRotation(name, rotation, quaternion)),
  shear(name, shear: Shear) {
    if (typeof shear !== 'object' || !shear) fail(`${name} is ${String(shear)}. Name its axes, such as { xy: 0.5 }.`)
    for (const key in shear) requireOneOf<string>(`a key of ${name}`, key, shearKeys)
    const [xy, xz, yx, yz, zx, zy] = shearKeys.map((key) => requireFinite(`${name}.${key}`, shear[key] ?? 0))
    return matrix.makeShear(xy, xz, yx, yz, zx, zy)
  },
  matrix(name, given: Matrix4 | ArrayLike<number>) {
    const numbers: ArrayLike<number> = Object(given).elements ?? Object(given)
    const e = matrix.fromArray(numbers).elements
    if (numbers.length !== 16 || !e.every(Number.isFinite) || e[3] || e[7] || e[11] || Math.abs(e[15] - 1) > 1e-9) {
      fail(`${name} is not an affine matrix. Give 16 finite numbers in column-major order, with a last row of 0 0 0 1.`)
    }
    return matrix
  },
}

/** Multiplies the steps together, the first acting first. */
export function composeSteps(steps: readonly TransformStep[], target: Matrix4): Matrix4 {
  if (!Array.isArray(steps)) fail('steps is not an array. Give a list, such as [{ scale: 2 }].')
  target.identity()
  for (let i = 0; i < steps.length; i++) {
    const step = Object(steps[i]) as Record<string, never>
    const keys = Object.keys(step).filter((key) => key !== 'pivot' && step[key] !== undefined)
    if (keys.length !== 1 || !Object.hasOwn(operations, keys[0])) {
      fail(`steps[${i}] has { ${keys.join(', ')} }. Give it exactly one of: ${Object.keys(operations).join(', ')}.`)
    }
    const operation = operations[keys[0]](`steps[${i}].${keys[0]}`, step[keys[0]])
    if (step.pivot) takeAbout(operation, readVec(`steps[${i}].pivot`, step.pivot, vector))
    target.premultiply(operation)
  }
  return target
}
