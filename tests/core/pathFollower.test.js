import { alongPath, nearestOnScreen, PathFollower, Polyline, ScreenView } from 'dollygrip/core'
import { Line3, OrthographicCamera, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { ScreenPath } from '../../src/core/constraints/path/ScreenPath.js'
import { seeded } from '../support/random.js'
import { toPixel } from '../support/tracing.js'

/** Ten pixels to a unit. */
const plan = new OrthographicCamera(-40, 40, 30, -30, -1, 1)
const over = (point, camera = plan) => ({
  pixel: toPixel(new Vector3(...point), camera),
  view: new ScreenView(camera, 800, 600),
})

test('the index finds what a look at every segment does, on a path that fills a deep view', () => {
  const random = seeded(1)
  const camera = new PerspectiveCamera(60, 4 / 3)
  let at = new Vector3(0, 0, -9)
  const [low, high] = [new Vector3(-9, -9, -30), new Vector3(9, 9, -1)]
  const points = Array.from({ length: 600 }, () => {
    at = new Vector3(random(-1, 1), random(-1, 1), random(-9, 9)).add(at).clamp(low, high)
    return at
  })
  const path = new Polyline(points)
  const pixels = points.map((point) => new Vector3(...toPixel(point, camera), 0))
  const view = new ScreenView(camera, 800, 600)
  for (let i = 0; i < 300; i++) {
    const pixel = new Vector3(random(0, 800), random(0, 600), 0)
    const distances = pixels
      .slice(1)
      .map((end, n) => new Line3(pixels[n], end).closestPointToPoint(pixel, true, new Vector3()).distanceTo(pixel))
    const nearest = Math.min(...distances.filter(Number.isFinite))
    expect(nearestOnScreen(path, { pixel, view }).distance).toBeCloseTo(nearest, 6)
    expect(nearestOnScreen(path, { pixel, view }, { reach: 0.99 * nearest })).toBeUndefined()
  }
})

test('on a zigzag finer than a pixel, the handle is on the very place under the pointer', () => {
  const random = seeded(2)
  const path = new Polyline(Array.from({ length: 2000 }, (_, i) => [i / 100, random(0, 0.004)]))
  const follower = new PathFollower(0)
  for (let along = 0.3; along < 19; along += 0.37) {
    expect(follower.follow(path, over(path.pointAt(along)))).toBeCloseTo(along, 3)
  }
})

test('when the limits or the path shrink in mid-drag, the handle is within them at once', () => {
  const line = (length) =>
    new Polyline([
      [0, 0],
      [length, 0],
    ])
  const follower = new PathFollower(8)
  expect(follower.follow(line(10), over([9, 0]))).toBeCloseTo(9)
  expect(follower.follow(line(10), over([9, 0]), { max: 7 })).toBe(7)
  expect(follower.follow(line(5), over([9, 0]))).toBe(5)
  expect(follower.follow(line(10), over([5, 0]), { min: 6 })).toBe(6)
  expect(() => follower.follow(line(10), over([5, 0]), { min: NaN })).toThrow('min is NaN')
})

describe('on a long path', () => {
  const spiral = () =>
    new Polyline(
      Array.from({ length: 20_001 }, (_, i) =>
        new Vector3(5 + i / 1000, 0, 0).applyAxisAngle(new Vector3(0, 0, 1), i / 300),
      ),
    )

  test('limits give the nearest place within them, and the search looks at little else', () => {
    const random = seeded(3)
    const path = spiral()
    const visit = vi.spyOn(ScreenPath.prototype, 'visit')
    for (const count of [1, 20, 200, 200, 200, 2000]) {
      const first = Math.floor(random(0, 20_000 - count))
      const [min, max] = [path.alongAt(first), path.alongAt(first + count)]
      const point = [random(-30, 30), random(-30, 30)]
      const part = new Polyline(path.positions.slice(3 * first, 3 * (first + count + 1)))
      visit.mockClear()
      expect(nearestOnScreen(path, over(point), { min, max }).along).toBeCloseTo(
        min + part.closestToPoint(point).along,
        6,
      )
      expect(visit.mock.calls.length).toBeLessThan(500)
    }
    visit.mockRestore()
  })

  test('after prepare, a move that strays builds no index', () => {
    const stray = (constraint) => constraint.drag(over([-30, 20]), { value: 0, pixelOffset: new Vector2() })
    const [prepared, unprepared] = [alongPath(spiral()), alongPath(spiral())]
    prepared.prepare()
    // The index is the only thing that makes such arrays.
    const made = vi.spyOn(Uint32Array.prototype, 'slice')
    const along = stray(prepared)
    expect(made).not.toHaveBeenCalled()
    expect(stray(unprepared)).toBe(along)
    expect(made).toHaveBeenCalled()
    made.mockRestore()
  })
})
