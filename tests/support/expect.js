import { Quaternion, Vector3 } from 'three'
import { expect } from 'vitest'

const numbers = (value) => (typeof value === 'number' ? [value] : (value.elements ?? [...value]))

/** Compares numbers, vectors, matrices or arrays, number by number. */
export function expectNear(actual, expected, tolerance = 1e-9) {
  const [a, b] = [numbers(actual), numbers(expected)]
  const gap = a.length === b.length ? Math.max(...a.map((value, i) => Math.abs(value - b[i]))) : Infinity
  expect(gap, `[${a.join(', ')}] should be [${b.join(', ')}]`).toBeLessThanOrEqual(tolerance)
}

export function expectSameRotation(actual, expected, tolerance = 1e-9) {
  const [a, b] = [new Quaternion(...actual), new Quaternion(...expected)]
  expectNear(
    a,
    [...b].map((part) => part * Math.sign(a.dot(b) || 1)),
    tolerance,
  )
}

export const forwardOf = (camera) => new Vector3(0, 0, -1).applyQuaternion(camera.quaternion)
export const rightOf = (camera) => new Vector3(1, 0, 0).applyQuaternion(camera.quaternion)

/** Radians to the left of -Z. */
export function yawOf(camera) {
  const { x, z } = forwardOf(camera)
  return Math.atan2(-x, -z)
}

/** How many vectors, quaternions and matrices `work` constructs. */
export function countConstructed(three, work) {
  let count = 0
  const traps = [
    [three.Vector2, 'x'],
    [three.Vector3, 'x'],
    [three.Quaternion, '_x'],
    [three.Matrix4, 'elements'],
  ]
  for (const [{ prototype }, key] of traps) {
    Object.defineProperty(prototype, key, {
      configurable: true,
      set(value) {
        count++
        Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true })
      },
    })
  }
  try {
    work()
  } finally {
    for (const [{ prototype }, key] of traps) delete prototype[key]
  }
  return count
}
