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

const ring = new Polyline(range(0, 359, 1).map(arc), { closed: true })

test('across the gap of an open arc it stays at the end; a ring wraps', () => {
  const sweep = (path, options) => range(5, 400, 5).map(arc).map(grab(path, options)).at(-1) / 20
  const open = new Polyline(range(0, 350, 1).map(arc))
  expect(sweep(open, { jumpDistance: Infinity })).toBe(open.length / 20)
  expect(sweep(open, { jumpDistance: 0 })).toBeCloseTo((40 * Math.PI) / 180, 2)
  expect(sweep(ring, { jumpDistance: Infinity })).toBeCloseTo((40 * Math.PI) / 180, 2)
  expect(sweep(ring, { jumpDistance: Infinity, min: 0 })).toBe(ring.length / 20)
})

test.each([
  ['an open arc', 350, new Polyline(range(0, 350, 1).map(arc)), {}],
  ['a knob', 270, new Polyline(range(0, 270, 1).map(arc)), {}],
  ['a ring with limits', 350, ring, { max: ring.alongAt(350) }],
  ['a ring cut at its seam', 360, ring, { min: 0 }],
])(
  '%s of %d° waits at the end that it was pushed against, until the hand is far along the other',
  (_, sweep, path, options) => {
    const end = path.alongAt(sweep)
    const onwards = grab(path, options)
    expect(range(5, 420, 5).map(arc).map(onwards).at(-1)).toBe(end)
    expect(range(425, 480, 5).map(arc).map(onwards).at(-1)).toBeCloseTo(path.alongAt(120))
    const backwards = grab(path, options, { value: path.alongAt(20) })
    expect(
      range(sweep - 420, 15, 5)
        .reverse()
        .map(arc)
        .map(backwards)
        .at(-1),
    ).toBe(0)
  },
)

test('between ends that lie side by side, it still jumps', () => {
  const bend = new Polyline([
    [0, 0],
    [20, 0],
    [20, 10],
    [0, 10],
  ])
  expect(
    range(0, 10, 1)
      .map((y) => [-1, y])
      .map(grab(bend))
      .at(-1),
  ).toBe(50)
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
    [4, -4, -50],
    [4, -4, 50],
  ])
  const move = grab(path, {}, { camera: new PerspectiveCamera(60, 4 / 3) })
  for (const depth of [40, 20, 5, 2]) expect(move([4, -4, -depth])).toBeCloseTo(50 - depth, 6)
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

describe('nearly along the line of sight', () => {
  const camera = new PerspectiveCamera(50, 4 / 3)
  const direction = new Vector3(Math.sin(Math.PI / 180), 0, -Math.cos(Math.PI / 180))
  const at = (along) => new Vector3(0, 0, -5).addScaledVector(direction, along)

  test.each([1, 500])('a path of %d segments is as calm as an axis, and comes back to where it was', (count) => {
    const path = new Polyline(range(0, count, 1).map((i) => at((55 * i) / count)))
    const axis = kit.alongAxis({ direction, min: 0, max: 55 })
    const view = new ScreenView(camera, 800, 600)
    for (const start of [0, 20, 55]) {
      const move = grab(path, {}, { camera, value: start })
      for (const right of [1, 2, -1, 1, -1, 10, 60, 900, 60, -60, 0]) {
        const pixel = toPixel(at(start), camera).add(new Vector2(right, 3))
        const onAxis = axis.drag({ pixel, view }, { point: at(start), start })
        const moved = move(pixel) - start
        expect(Math.abs(moved)).toBeLessThanOrEqual((10.001 * Math.abs(right) + 1e-6) * view.pixelSizeAt(at(start)))
        expect(Math.abs(moved)).toBeGreaterThanOrEqual(Math.abs(onAxis - start) - 1e-6)
      }
    }
  })

  test('the handle is under the pointer again on the leg that follows', () => {
    const end = at(55)
    const move = grab(new Polyline([at(0), end, end.clone().setX(end.x + 20)]), {}, { camera })
    const values = range(0, 10, 0.1).map((x) => move([x, 0, end.z]))
    expect(values[5]).toBeLessThan(1)
    expect(values.at(-1)).toBeCloseTo(55 + 10 - end.x, 6)
  })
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

  test.each([{ snapToVertices: true }, { step: 58 }])(
    '%j takes the stop that shows nearer, for a drag and a press',
    (options) => {
      const camera = new PerspectiveCamera(50, 4 / 3)
      const view = new ScreenView(camera, 800, 600)
      const ends = [new Vector3(1, -0.5, -2), new Vector3(1, -0.5, -60)]
      const receding = new Polyline(ends)
      const [near, far] = ends.map((end) => toPixel(end, camera))
      const move = grab(receding, options, { camera })
      for (const [share, stop] of [
        [0.1, 0],
        [0.49, 0],
        [0.51, 58],
        [0.96, 58],
        [0.4, 0],
      ]) {
        const pixel = near.clone().lerp(far, share)
        expect([move(pixel), alongPath(receding, options).pick({ pixel, view }, 12, 0).value]).toEqual([stop, stop])
      }
    },
  )

  test('an axis also takes the stop that shows nearer', () => {
    const camera = new PerspectiveCamera(50, 4 / 3)
    const point = new Vector3(1, 0, -2)
    const axis = kit.alongAxis({ direction: [0, 0, -1], step: 6 })
    const view = new ScreenView(camera, 800, 600)
    // The stops show at 1/2 and 1/8, and halfway between those is a depth of 3.2.
    const over = (depth) => axis.drag({ pixel: toPixel(new Vector3(1, 0, -depth), camera), view }, { point, start: 0 })
    expect([over(3.1), over(3.3)]).toEqual([0, 6])
  })

  test('a stop behind the camera is not chosen', () => {
    const passing = new Polyline([
      [1, -1, -9],
      [1, -1, 1],
    ])
    const move = grab(passing, { snapToVertices: true }, { camera: new PerspectiveCamera(50, 4 / 3) })
    expect(move([1, -1, -1.5])).toBe(0)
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
