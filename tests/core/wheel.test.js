import { expect, test } from 'vitest'
import { notchesOf } from '../../src/dom/input/Wheel.js'

test("a slow notch on macOS counts as a whole one, and a trackpad's four pixels do not", () => {
  expect([4.000244140625, -4.000244140625, 4].map((deltaY) => notchesOf({ deltaY, deltaMode: 0 }))).toEqual([
    -1, 1, -0.04,
  ])
})

test('as the wheel speeds up on macOS, more delta is never less zoom', () => {
  const notches = Array.from({ length: 200 }, (_, i) => notchesOf({ deltaY: -4.000244140625 * (i + 1), deltaMode: 0 }))
  expect(notches).toEqual(notches.toSorted((a, b) => a - b))
  expect([notches[0], notches.at(-1)]).toEqual([1, 4])
})
