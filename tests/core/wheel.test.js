import { expect, test } from 'vitest'
import { notchesOf } from '../../src/dom/input/Wheel.js'

test("a slow notch on macOS counts as a whole one, and a trackpad's four pixels do not", () => {
  expect([4.000244140625, -4.000244140625, 4].map((deltaY) => notchesOf({ deltaY, deltaMode: 0 }))).toEqual([
    -1, 1, -0.04,
  ])
})
