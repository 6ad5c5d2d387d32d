import * as kit from 'dollygrip/core'
import { OrthographicCamera, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { readShared } from '../support/data.js'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'
import { shapes, toPixel, wrongShare } from '../support/tracing.js'

const { alongPath, Polyline, ScreenView } = kit

/** Ten pixels to a unit. */
const plan = new OrthographicCamera(-40, 40, 30, -30, -1, 1)
const arc = (degrees) => [20 * Math.cos((degrees * Math.PI) / 180), 20 * Math.sin((degrees * Math.PI) / 180)]
const range = (from, to, step) => Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step)

/** Returns a function that moves the pointer to a pixel, or over a point, and gives the new value. */
function grab(path, options, { camera = plan, value = 0 } = {}) {
  camera.updateMatrixWorld()
  const view = new ScreenView(camera, 800, 600)
  const state = { value, pixelOffset: new Vector2() }
  return (to) => {
    const pixel = to.isVector2 ? to : toPixel(new Vector3(...to), camera)
    return (state.value = alongPath(path, options).drag({ pixel, view }, state))
  }
}

describe('keeping to the branch', () => {
  test.for(Object.keys(shapes))('%s: at most 1% of samples are wrong', (name) => {
    // Turning back right at the tip of the out-and-back is a coin toss that costs half a trace, so it needs many views.
    expect(wrongShare(kit, shapes[name], { views: name === 'out and back' ? 600 : 10 })).toBeLessThan(0.01)
  })

  test.for([
    ['suzuka', 2],
    ['garmin-run', 2],
    ['mojstrovka', 2],
    ['turf-route1', 2],
    ['blue-hills', 5],
  ])('%s: at most %d in a hundred are wrong', ([name, percent], { skip }) => {
    const points = readShared(`paths/${name}`) ?? skip()
    expect(wrongShare(kit, () => ({ points, closed: name === 'suzuka' }), { views: 10 })).toBeLessThan(percent / 100)
  })

  test('the measure does catch the plain nearest point', () => {
    expect(wrongShare(kit, shapes.hairpin, { views: 10, options: { jumpDistance: 0 } })).toBeGreaterThan(0.01)
  })
})

test('far from the path it takes the foot of the perpendicular, and ends exactly', () => {
  const move = grab(
    new Polyline([
      [0, 0],
      [10, 0],
    ]),
  )
  expect(move([4, 50])).toBeCloseTo(4, 9)
  expect(move([99, 3])).toBe(10)
})

test('across the gap of an open arc it stays at the end, or jumps; a ring wraps', () => {
  const sweep = (path, options) => range(5, 400, 5).map(arc).map(grab(path, options)).at(-1) / 20
  const open = new Polyline(range(0, 350, 1).map(arc))
  expect(sweep(open, { jumpDistance: Infinity })).toBe(open.length / 20)
  expect(sweep(open)).toBeCloseTo((40 * Math.PI) / 180, 2)
  const ring = new Polyline(range(0, 359, 1).map(arc), { closed: true })
  expect(sweep(ring, { jumpDistance: Infinity })).toBeCloseTo((40 * Math.PI) / 180, 2)
  expect(sweep(ring, { jumpDistance: Infinity, min: 0 })).toBe(ring.length / 20)
})

test('with jumpDistance 0 it is the nearest place on screen, for any camera, behind which the path may pass', () => {
  const random = seeded(1)
  for (let i = 0; i < 60; i++) {
    const point = () => new Vector3(random(-9, 9), random(-9, 9), random(-9, 9))
    const path = new Polyline(Array.from({ length: i % 2 ? 6 : 80 }, point))
    const camera = i % 3 ? new PerspectiveCamera(60, 4 / 3, 0.5, 99) : new OrthographicCamera(-8, 8, 6, -6, 0.5, 99)
    camera.position.copy(point())
    camera.lookAt(0, 0, 0)
    if (i % 5 === 0) camera.setViewOffset(1600, 1200, 100, 300, 800, 600)
    const pixel = new Vector2(random(0, 800), random(0, 600))
    const found = path.pointAt(grab(path, { jumpDistance: 0 }, { camera })(pixel))
    const ahead = (place) => place.clone().applyMatrix4(camera.matrixWorldInverse).z <= -0.5 + 1e-9
    const places = range(0, path.length, path.length / 5000).map((along) => path.pointAt(along))
    const nearest = Math.min(...places.filter(ahead).map((place) => toPixel(place, camera).distanceTo(pixel)))
    if (nearest === Infinity) continue
    expect(ahead(found)).toBe(true)
    expect(toPixel(found, camera).distanceTo(pixel)).toBeLessThan(nearest + 1e-5)
  }
})

test('in perspective the handle is under the pointer, on a segment that passes behind the camera', () => {
  const path = new Polyline([
    [1, -1, -50],
    [1, -1, 50],
  ])
  const move = grab(path, {}, { camera: new PerspectiveCamera(60, 4 / 3) })
  for (const depth of [40, 20, 5, 2]) expect(move([1, -1, -depth])).toBeCloseTo(50 - depth, 6)
  expect(move(new Vector2(1e5, 1e5))).toBeCloseTo(49.9, 6)
})

test('a segment that points at the camera holds still', () => {
  const move = grab(
    new Polyline([
      [0, 0, -9],
      [0, 0, -1],
    ]),
    {},
    { camera: new PerspectiveCamera(), value: 3 },
  )
  for (const pixel of [
    [400, 300],
    [401, 300],
    [0, 0],
  ])
    expect(move(new Vector2(...pixel))).toBe(3)
})

test('a path of tiny segments, far from the origin, is followed to 1e-6', () => {
  const camera = plan.clone()
  camera.position.set(6.4e6, 6.4e6, 0)
  const path = new Polyline(range(0, 30, 0.001).map((x) => [6.4e6 + x, 6.4e6]))
  const move = grab(path, {}, { camera })
  for (const x of [0.31234, 2.00005, 1.5, 29.99]) expectNear([move([6.4e6 + x, 6.4e6 + 1])], [x], 1e-6)
})

describe('stops', () => {
  const path = new Polyline([
    [0, 0],
    [3, 0],
    [3.5, 0],
    [10, 0],
  ])
  const at = (options, ...xs) => xs.map((x) => [x, 0]).map(grab(path, options))
  const key = (options, value, right, on = path) => alongPath(on, options).step(value, { right, up: 0 })

  test('steps count from min, and max is always a stop', () => {
    expect(at({ min: 1, max: 8.5, step: 3 }, -5, 2.4, 2.6, 7.7, 7.8, 20)).toEqual([1, 1, 4, 7, 8.5, 8.5])
    expect(at({ step: 0.1 }, 0.31)).toEqual([0.3])
  })

  test('snapToVertices rests only on vertices', () => {
    expect(at({ snapToVertices: true }, 1.4, 1.6, 3.3, 6.7, 6.8)).toEqual([0, 3, 3.5, 3.5, 10])
  })

  test('a key moves one stop, or 1%, and round the seam of a ring', () => {
    expect([key({}, 5, 1), key({}, 5, -10), key({}, 5, Infinity), key({ min: 2 }, 5, -Infinity)]).toEqual([
      5.1, 4, 10, 2,
    ])
    expect([key({ step: 3 }, 10, -1), key({ step: 3 }, 4, 1), key({ snapToVertices: true }, 3, 1)]).toEqual([9, 6, 3.5])
    const ring = new Polyline(
      [
        [0, 0],
        [4, 0],
        [4, 3],
      ],
      { closed: true },
    )
    expect([key({ step: 5 }, 10, 1, ring), key({ step: 5 }, 0, -1, ring)]).toEqual([0, 10])
    expectNear([key({}, 11.95, 1, ring), key({}, 0.05, -1, ring)], [0.07, 11.93])
  })

  test.each([{ up: [0, 0, 0] }, { align: 'x' }])('%j throws', (options) => {
    expect(() => alongPath(path, options)).toThrow(Object.keys(options)[0])
  })
})
