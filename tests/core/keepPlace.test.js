import { expect, test } from 'vitest'
import { keepPlace, toPath } from '../../src/editor/path/shape.js'
import { expectNear } from '../support/expect.js'

const points = [
  [0, 0, 0],
  [10, 0, 0],
  [10, 10, 0],
  [0, 10, 0],
]
const outAndBack = [
  [0, 0, 0],
  [10, 0, 0],
  [20, 0, 0],
  [10, 0, 0],
  [0, 0, 0],
]
const after = (along, before, next) => toPath(next).pointAt(keepPlace(along, before, next))

test.each([
  ['an earlier point moves', { points: points.with(0, [-50, 0, 0]) }, [10, 5, 0]],
  ['its own end moves', { points: points.with(2, [10, 20, 0]) }, [10, 10, 0]],
  ['a point is inserted before it', { points: points.toSpliced(1, 0, [5, -9, 0]) }, [10, 5, 0]],
  ['a point is inserted on its span', { points: points.toSpliced(2, 0, [10, 2, 0]) }, [10, 5, 0]],
  ['the first point is deleted', { points: points.slice(1) }, [10, 5, 0]],
  ['its own end is deleted', { points: points.toSpliced(2, 1) }, [7.5, 2.5, 0]],
  ['the path is closed', { points, closed: true }, [10, 5, 0]],
])('a marker keeps its place when %s', (_, next, expected) => {
  expectNear(after(15, { points }, next), expected)
})

test('it keeps to its leg of an out-and-back, to its span when smoothed, and to the path when that opens', () => {
  expect(keepPlace(27, { points: outAndBack }, { points: outAndBack.toSpliced(3, 0, [15, 0, 0]) })).toBe(27)
  expect(after(15, { points }, { points, smooth: true }).y).toBeCloseTo(5, 9)
  expectNear(after(33, { points, closed: true }, { points }), [0, 10, 0])
  expectNear(after(33, { points, closed: true }, { points: points.toSpliced(1, 1), closed: true }), [0, 7, 0])
})

test('a smooth path passes through its points, and an empty one is no error', () => {
  for (const closed of [false, true]) {
    const path = toPath({ points, closed, smooth: true })
    expect([path.closed, Math.max(...points.map((point) => path.closestToPoint(point).distance)) < 1e-9]).toEqual([
      closed,
      true,
    ])
  }
  expect([toPath({ points: [] }), keepPlace(3, { points }, { points: [] })]).toEqual([[], 0])
})
