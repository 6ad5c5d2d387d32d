import { composeTransform, hasShear, toExportable, toGroups, transformOrders } from 'dollygrip/core'
import fc from 'fast-check'
import * as three from 'three'
import { describe, expect, test } from 'vitest'
import { Ordering } from '../../src/core/transform/Ordering.js'
import { readShared } from '../support/data.js'
import { countConstructed, expectNear } from '../support/expect.js'

const { Euler, Group, Matrix4, Quaternion, Vector3 } = three
const number = fc.integer({ min: -400, max: 400 }).map((n) => n / 100)
const triple = fc.tuple(number, number, number)
const transform = fc.record({
  order: fc.constantFrom(...transformOrders),
  position: triple,
  rotation: triple,
  scale: triple,
  pivot: triple,
})
const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 500 })
const apply = (options, point) => new Vector3(...point).applyMatrix4(composeTransform(options))

/** One group for each operation, and two more for each trip to the pivot. */
function nestedGroups({ order, position, rotation, scale, pivot }) {
  const inner = new Group()
  let outer = inner
  const wrap = (set) => set((outer = new Group().add(outer)))
  for (const name of order.split('-')) {
    if (name === 'translate') wrap((group) => group.position.set(...position))
    else {
      wrap((group) => group.position.set(...pivot).negate())
      wrap((group) => (name === 'scale' ? group.scale.set(...scale) : group.rotation.set(...rotation)))
      wrap((group) => group.position.set(...pivot))
    }
  }
  outer.updateMatrixWorld()
  return inner.matrixWorld
}

test.each([
  ['scale-rotate-translate', [0, 2, 0]],
  ['scale-translate-rotate', [-1, 3, 0]],
  ['rotate-scale-translate', [-1, 1, 0]],
  ['rotate-translate-scale', [0, 1, 0]],
  ['translate-scale-rotate', [-1, 4, 0]],
  ['translate-rotate-scale', [-2, 2, 0]],
])('%s takes (1, 1, 0) to %j', (order, expected) => {
  expectNear(
    apply({ order, scale: [2, 1, 1], rotation: [0, 0, Math.PI / 2], position: [1, 0, 0] }, [1, 1, 0]),
    expected,
  )
})

test('each order equals its nested groups', () => {
  check(transform, (options) => expectNear(composeTransform(options), nestedGroups(options)))
})

test('a quarter turn about a pivot carries the origin round it', () => {
  expectNear(apply({ pivot: [1, 0, 0], rotation: [0, Math.PI / 2, 0] }, [0, 0, 0]), [1, 0, 1])
})

test('steps act first to last, and before the ordinary props', () => {
  expectNear(
    apply({ steps: [{ translate: [1, 0] }, { scale: [2, 3] }], position: [0, 0, 5], scale: 10 }, [1, 1, 1]),
    [40, 30, 15],
  )
})

test('every way to write a rotation gives the same matrix', () => {
  const quaternion = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), 0.7)
  const forms = [
    quaternion,
    quaternion.toArray(),
    [...quaternion].map((n) => 3 * n),
    new Euler(0, 0, 0.7),
    [0, 0, 0.7],
    [0, 0, 0.7, 'ZYX'],
    { axis: { x: 0, y: 0, z: 9 }, angle: 0.7 },
  ]
  for (const rotate of forms) expectNear(composeTransform({ steps: [{ rotate }] }), new Matrix4().makeRotationZ(0.7))
})

test('a shear of xy adds xy · x to y', () => {
  expectNear(apply({ steps: [{ shear: { xy: 2 } }] }, [3, 1, 0]), [3, 7, 0])
  expectNear(apply({ steps: [{ shear: { zx: 2 }, pivot: [0, 0, 1] }] }, [0, 0, 3]), [4, 0, 3])
})

const published = readShared('transforms')
test.skipIf(!published)('it agrees with the published matrices', () => {
  for (const { steps, expected, tolerance } of published) expectNear(composeTransform({ steps }), expected, tolerance)
})

test('with a target it constructs nothing', () => {
  const target = new Matrix4()
  const options = { order: 'translate-rotate-scale', rotation: [1, 2, 3], pivot: [1, 0, 0], steps: [{ scale: 2 }] }
  expect(countConstructed(three, () => composeTransform(options, target))).toBe(0)
  expect(countConstructed(three, () => composeTransform(options))).toBe(1)
})

test.each([
  [{ order: 'SRT' }, /order is "SRT".*scale-rotate-translate/],
  [{ position: [1, NaN, 0] }, /position is not a finite vector/],
  [{ steps: [{ scale: 1 }, { spin: 1 }] }, /steps\[1\] has \{ spin \}.*exactly one of/],
  [{ steps: [{ scale: 1, translate: [1, 1] }] }, /steps\[0\].*exactly one of/],
  [{ steps: [null] }, /steps\[0\]/],
  [{ steps: [{ rotate: { axis: [0, 0, 0], angle: 1 } }] }, /steps\[0\].rotate.axis is zero/],
  [{ steps: [{ rotate: 1 }] }, /steps\[0\].rotate is not a rotation/],
  [{ steps: [{ rotate: [0, 0, 0, 0] }] }, /steps\[0\].rotate is not a rotation/],
  [{ steps: [{ shear: { xx: 1 } }] }, /steps\[0\].shear is "xx"/],
  [{ steps: [{ shear: 0.5 }] }, /steps\[0\].shear is 0.5.*xy/],
  [{ steps: [{ shear: null }] }, /steps\[0\].shear is null/],
  [{ steps: [{ matrix: 1 }] }, /steps\[0\].matrix.*16 finite numbers/],
  [{ steps: [{ matrix: [1, 2, 3] }] }, /steps\[0\].matrix.*16 finite numbers/],
])('%j throws, and leaves the target alone', (options, message) => {
  const target = new Matrix4().makeScale(7, 7, 7)
  expect(() => composeTransform(options, target)).toThrow(message)
  expect(target).toEqual(new Matrix4().makeScale(7, 7, 7))
})

describe('shear', () => {
  test('an uneven scale shears only when it follows the rotation', () => {
    const sheared = transformOrders.filter((order) =>
      hasShear(composeTransform({ order, rotation: [0, 0, 0.5], scale: [2e-5, 1e-5, 1e-5] })),
    )
    expect(sheared).toEqual(['rotate-scale-translate', 'rotate-translate-scale', 'translate-rotate-scale'])
  })

  test('toGroups gives the same matrix from plain groups, mirrored and flattened ones too', () => {
    const scale = fc.tuple(...[0, 1, 2].map(() => fc.oneof(number, fc.constantFrom(0, 1, -1))))
    check(transform, scale, number, (base, flatScale, xy) => {
      const options = { ...base, scale: flatScale, steps: xy > 0 ? [{ shear: { xy } }] : [] }
      const { outer, inner } = toGroups(options)
      outer.updateMatrixWorld()
      expectNear(inner.matrixWorld, composeTransform(options))
      expect(hasShear(outer.matrix)).toBe(false)
    })
  })
})

test('toExportable adds a parent for shear, but not for the rounding of a Float32 matrix', () => {
  check(triple, (rotation) => {
    const object = Object.assign(new Group(), { name: 'it', matrixAutoUpdate: false })
    object.matrix.fromArray(new Float32Array(composeTransform({ rotation, scale: [1, 20, 3] }).elements))
    const copy = toExportable(object)
    expect(copy.name).toBe('it')
    expectNear(copy.matrixWorld, object.matrix, 1e-5)
    object.matrix.multiply(new Matrix4().makeShear(1e-3, 0, 0, 0, 0, 0))
    expect(toExportable(object).children[0].name).toBe('it')
  })
})

describe('an ordered object', () => {
  test('its steps act before its own scale and position', () => {
    const object = new Group()
    object.scale.setScalar(10)
    object.position.z = 5
    Ordering.of(object).set({ steps: [{ translate: [1, 0] }] })
    expectNear(new Vector3().applyMatrix4(object.matrix), [10, 0, 5])
  })

  test.each([12, [], [{ scale: 3 }]].map((steps) => [steps]))('it keeps a `steps` of its own, %j', (steps) => {
    const [early, late] = [Object.assign(new Group(), { steps }), new Group()]
    Ordering.of(early).set({ steps: [{ scale: 2 }] })
    Ordering.of(late).set({})
    late.steps = steps
    late.updateMatrix()
    expect([early.steps, late.steps]).toEqual([steps, steps])
    expectNear(early.matrix, new Matrix4().makeScale(2, 2, 2))
    expectNear(late.matrix, new Matrix4())
  })
})
