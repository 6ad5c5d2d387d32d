import { BoxGeometry, Mesh, OrthographicCamera, SphereGeometry, TorusGeometry, Vector2, Vector3 } from 'three'
import { alongAxis, alongPath, aroundAxis, onPlane, onSurface, onWall, Polyline, Stops } from 'dollygrip/core'
import { describe, expect, test, vi } from 'vitest'
import { isSameValue } from '../../src/core/data.js'
import { Drag } from '../../src/core/drag/Drag.js'
import { onPart } from '../../src/core/drag/onPart.js'
import { cameraAt, sampleAt, startDrag, viewOf } from '../support/drag.js'
import { expectNear } from '../support/expect.js'
import { recorder } from '../support/recorder.js'

/** 20 px to a unit. */
const flat = () => cameraAt([0, 0, 10], [0, 0, 0], new OrthographicCamera(-20, 20, 15, -15))
const alongX = (options) => alongAxis({ direction: [1, 0, 0], ...options })

function logged() {
  const { log, callbacks } = recorder()
  return { log, callbacks: { ...callbacks, onChangeEnd: (value, start) => callbacks.onChangeEnd(value, null, start) } }
}

describe('a gesture', () => {
  test.each([
    ['end', ['start', 1, 3, 'commit 0 → 3', 'end']],
    ['cancel', ['start', 1, 3, 0, 'cancel']],
  ])('a drag runs from begin to %s with no DOM', (finish, expected) => {
    const { log, callbacks } = logged()
    const { drag, moveBy } = startDrag(alongX(), flat(), [0.5, 0, 0], callbacks)
    moveBy(20)
    moveBy(60, 9)
    drag[finish]()
    drag[finish]()
    expect(log).toEqual(expected)
  })

  test.each([0, 1, 2])('the release commits the last proposal, though the app has only got to %d', (answer) => {
    const { log, callbacks } = logged()
    const { drag, value, moveBy } = startDrag(alongX(), flat(), [0, 0, 0], { ...callbacks, value: 0 })
    moveBy(20)
    moveBy(60)
    value.setOptions({ ...callbacks, value: answer })
    drag.end()
    expect([value.shown, ...log]).toEqual([answer, 'start', 1, 3, 'commit 0 → 3', 'end'])
  })

  test('a key goes on from the last proposal until there is a render, and then from what shows', () => {
    const { log, callbacks } = logged()
    const { drag, value } = startDrag(alongX({ step: 1 }), flat(), [0, 0, 0], { ...callbacks, value: 0 })
    const press = () => (drag.step({ right: 1, up: 0, view: viewOf(flat()) }), drag.end())
    drag.end()
    press()
    press()
    value.setOptions({ ...callbacks, value: 7 })
    press()
    expect(log).toEqual([1, 'commit 0 → 1', 2, 'commit 1 → 2', 8, 'commit 7 → 8'])
  })

  test('a value that becomes undefined in mid-drag goes back to the default after the drag, silently', () => {
    const { log, callbacks } = logged()
    const { drag, value, moveBy } = startDrag(alongX({ step: 1 }), flat(), [0, 0, 0], { ...callbacks, value: 2 })
    moveBy(20)
    value.setOptions({ ...callbacks, defaultValue: -1 })
    expect(moveBy(60)).toBe(5)
    drag.end()
    expect([value.shown, ...log]).toEqual([-1, 'start', 3, 5, 'commit 2 → 5', 'end'])
  })

  test('two grips move their own parts of one value', () => {
    const part = (name) =>
      onPart({}, (range) => ({
        value: range[name],
        constraint: alongX(),
        with: (next) => ({ ...range, [name]: next }),
      }))
    const camera = flat()
    const low = startDrag(part('low'), camera, [1, 0, 0], { defaultValue: { low: 1, high: 5 } })
    low.moveBy(20)
    low.drag.end()
    const high = Object.assign(new Drag(low.value), { constraint: part('high') })
    high.begin(sampleAt(camera, new Vector2(500, 300)), null, new Vector3(5, 0, 0))
    high.move(sampleAt(camera, new Vector2(560, 300)))
    expectNear(Object.values(low.value.shown), [2, 8])
  })

  test('a half-typed option leaves an app’s own members of a constraint in place', () => {
    vi.spyOn(console, 'warn').mockImplementationOnce(() => {})
    const [kept, pose] = [{}, () => ({ position: [0, 0, 0] })]
    alongX({ max: 3 }).recover(kept)
    const recovered = { ...alongX({ max: NaN }), pose }.recover(kept)
    expect([recovered.pose(5), recovered.clamp(9)]).toEqual([pose(), 3])
  })

  test('a list is not the same as a longer one', () => {
    expect([isSameValue([1, 2], [1, 2, 3]), isSameValue({ at: [1, 2] }, { at: [1, 2] })]).toEqual([false, true])
  })
})

describe('a camera that moves in mid-drag', () => {
  test.each([
    ['an axis', alongX(), (value) => [value, 0, 0]],
    ['a floor', onPlane(), (value) => value],
  ])('one that rides on the handle of %s does not make it run away', (_, constraint, positionOf) => {
    const camera = cameraAt([0, 4, 6])
    const { moveBy } = startDrag(constraint, camera, [0, 0, 0])
    const pixels = 1 / viewOf(camera).pixelSizeAt(new Vector3())
    let position
    for (let i = 0; i <= 40; i++) {
      position = positionOf(moveBy(pixels + (i % 2)))
      camera.position.set(0, 4, 6).add(new Vector3(...position))
    }
    expectNear(position, [1, 0, 0], 1e-3)
  })

  test('slow moves still add up to a step while it shakes', () => {
    const camera = flat()
    const { moveBy } = startDrag(alongX({ step: 1 }), camera, [0, 0, 0])
    const values = Array.from({ length: 41 }, (_, i) => ((camera.position.x = Math.sin(i)), moveBy(i)))
    expect(values.at(-1)).toBe(2)
  })

  test('when the user steers it the handle stays under the pointer, even past where it was grabbed', () => {
    const camera = cameraAt([0, 2, 4])
    const { moveBy } = startDrag(onPlane(), camera, [0, 0, 0])
    const values = Array.from({ length: 30 }, () => ((camera.position.z -= 0.5), moveBy(0, 0, true)))
    expectNear(values.at(-1), [0, 0, -15], 1e-6)
  })
})

describe('a door at eye level', () => {
  const axis = new Vector3(0, 1, 0)
  const edgeAt = (angle) => new Vector3(0.9, 1, 0).applyAxisAngle(axis, angle)
  const headings = Array.from({ length: 36 }, (_, i) => (i * Math.PI) / 18)
  const from = (heading, distance) =>
    cameraAt([distance * Math.sin(heading), 1.6, distance * Math.cos(heading)], [0, 1, 0])

  test.each([
    [2.5, { min: -1.65, max: 1.65 }],
    [3.5, {}],
    [6, {}],
  ])('from %d m and every side, its edge follows a level drag across the hinge', (distance, limits) => {
    for (const heading of headings) {
      const camera = from(heading, distance)
      const view = viewOf(camera)
      const { moveBy, pressed } = startDrag(aroundAxis({ axis, ...limits }), camera, edgeAt(0))
      const inwards = Math.sign(400 - pressed.x) || 1
      for (let pixels = 3; pixels <= 90; pixels += 3) {
        const { x } = view.project(edgeAt(moveBy(inwards * pixels)))
        expect(Math.abs(x - pressed.x - inwards * pixels), `heading ${heading}, ${pixels} px`).toBeLessThan(6)
      }
    }
  })

  test.each([1, 1.3, 1.6])('held %d m up, it opens from every side with the pointer on its arc', (height) => {
    const heldAt = (angle) => edgeAt(angle).setY(height)
    for (const heading of headings) {
      const camera = from(heading, 4)
      const door = aroundAxis({ axis, min: 0, max: 2 })
      const { moveBy, pressed } = startDrag(door, camera, heldAt(0.3), { defaultValue: 0.3 })
      const pixels = Array.from({ length: 41 }, (_, i) =>
        viewOf(camera)
          .project(heldAt(0.3 + i / 25))
          .sub(pressed),
      )
      const angles = pixels.filter((pixel) => pixel.length() >= 3).map((pixel) => moveBy(...pixel))
      expect(Math.abs(angles.at(-1) - 1.9), `heading ${heading}`).toBeLessThan(0.25)
    }
  })

  test('pulled outwards where it faces the viewer, its edge does not run the other way', () => {
    const camera = from(Math.PI, 4)
    const { moveBy, pressed } = startDrag(aroundAxis({ axis }), camera, edgeAt(0))
    const shown = Array.from({ length: 30 }, (_, i) => viewOf(camera).project(edgeAt(moveBy(-3 * i))).x)
    expect(Math.max(...shown)).toBeLessThan(pressed.x + 1e-6)
  })

  test.each([
    [0, 1.5],
    [-1.5, 0],
  ])('shut and face on, with limits of %d and %d, it opens from either side and shuts again', (min, max) => {
    for (const heading of [0.1, 0.2, Math.PI - 0.1, Math.PI - 0.2]) {
      const { moveBy, pressed } = startDrag(aroundAxis({ axis, min, max }), from(heading, 6), edgeAt(0))
      const inwards = Math.sign(400 - pressed.x)
      const angles = [20, 40, 60, 40, 20, -5, -20, 0].map((pixels) => Math.abs(moveBy(inwards * pixels)))
      expect(angles[2]).toBeGreaterThan(0.8)
      expectNear(angles.slice(5), [0, 0, 0], 0.01)
    }
  })
})

test('a pin that is dragged round a torus by its head stays under the pointer', () => {
  const torus = new Mesh(new TorusGeometry(2, 0.7, 32, 64))
  const camera = cameraAt([0, 0, 9])
  const view = viewOf(camera)
  const start = { point: [2.495, 0, 0.495], normal: [0.707, 0, 0.707] }
  const headOf = ({ point, normal }) => new Vector3(...point).add(new Vector3(...normal))
  const { moveBy, pressed } = startDrag(onSurface(torus, { align: true }), camera, headOf(start), {
    defaultValue: start,
  })
  for (let i = 1; i <= 60; i++) {
    const pixel = pressed.clone().rotateAround(new Vector2(400, 300), i / 10)
    pixel.lerp(new Vector2(400, 300), i / 130)
    const place = moveBy(...pixel.clone().sub(pressed))
    expect(view.project(headOf(place)).distanceTo(pixel)).toBeLessThan(2)
  }
})

test('a pin follows a pointer that goes round just outside the reach of its head', () => {
  const camera = cameraAt([0, 0, 10], [0, 0, 0], new OrthographicCamera(-8, 8, 6, -6))
  const pin = onSurface(new Mesh(new SphereGeometry(2, 48, 24)), { align: true })
  const { moveBy } = startDrag(pin, camera, [0, 0, 3], { defaultValue: { point: [0, 0, 2], normal: [0, 0, 1] } })
  for (let x = 5; x < 170; x += 5) moveBy(x)
  for (let angle = 0; angle < 7; angle += 0.05) {
    const pixel = new Vector2(170, 0).rotateAround(new Vector2(), angle)
    const [x, y] = moveBy(...pixel).normal
    expect(new Vector2(150 * x, -150 * y).distanceTo(pixel)).toBeLessThan(25)
  }
})

test('a pin that is held by its head goes over the edges of a box, and back to its start', () => {
  const camera = cameraAt([4, 5, 7])
  const start = { point: [0, 1.01, 0], normal: [0, 1, 0] }
  const pin = onSurface(new Mesh(new BoxGeometry(3, 2, 3)), { align: true })
  const { moveBy, pressed } = startDrag(pin, camera, [0, 1.51, 0], { defaultValue: start })
  function carry(from, to) {
    const [a, b] = [from, to].map((head) =>
      viewOf(camera)
        .project(new Vector3(...head))
        .sub(pressed),
    )
    return Array.from({ length: 50 }, (_, i) => moveBy(...a.clone().lerp(b, (i + 1) / 50))).at(-1)
  }
  expectNear(carry([0, 1.51, 0], [0, 0, 2]).point, [0, 0, 1.5], 0.01)
  expectNear(carry([0, 0, 2], [2, 0, 0]).point, [1.5, 0, 0], 0.01)
  expect(carry([2, 0, 0], [0, 1.51, 0])).toBe(start)
})

test('steps go on at any magnitude, and from between two stops go to the next', () => {
  for (const [start, step] of [
    [20_000, 0.001],
    [-6.4e6, 0.01],
    [1e9, 0.1],
  ]) {
    const stops = new Stops({ step })
    for (const count of [1, -1]) {
      const end = Array.from({ length: 200 }).reduce((value) => stops.move(value, count, 0), start)
      expectNear([(end - start) / step], [200 * count], 1e-3)
    }
  }
  expect(onPlane({ grid: 1 }).step([-2.5, 0, 0], { right: 1, up: 0, view: viewOf(cameraAt([0, 5, 9])) })).toEqual([
    -2, 0, 0,
  ])
})

test('any number of steps is taken at once, and comes to where single steps do', () => {
  // prettier-ignore
  const square = new Polyline([[0, 0], [3, 0], [3, 2], [0, 2]], { closed: true })
  for (const options of [{ step: 0.7 }, { step: 2.5 }, { snapToVertices: true }, { step: 0.7, max: 9 }]) {
    const path = alongPath(square, options)
    for (const start of [0, 0.3, 5, 8.9]) {
      for (const right of [1, -1]) {
        for (let count = 1, along = start; count < 40; count++) {
          along = path.step(along, { right, up: 0 })
          expect(path.step(start, { right: right * count, up: 0 })).toBe(along)
        }
      }
    }
  }
  expect(alongPath(square, { step: 1 }).step(9, { right: 1e15 + 3, up: 0 })).toBe(2)
  expect(alongPath(square, { step: 0.7 }).step(0, { right: -1, up: 0 })).toBe(9.8)
  expect(alongAxis({ direction: [1, 0, 0], min: 0, max: 1e12, step: 1 }).step(0, { right: 5e11, up: 0 })).toBe(5e11)
})

test('in an elevation, an item on a side wall goes up and down, and stays where it is along the wall', () => {
  const camera = cameraAt([0, 0, 10], [0, 0, 0], new OrthographicCamera(-4, 4, 3, -3))
  // prettier-ignore
  const outline = [[-3, 0, -3], [3, 0, -3], [3, 0, 3], [-3, 0, 3]]
  const constraint = onWall({ outline, footprint: [0.8, 0.4], span: [0, 0.7], elevation: [0, 2] })
  const defaultValue = { position: [-2.8, 1, 0.5], angle: Math.PI / 2 }
  const { moveBy } = startDrag(constraint, camera, [-2.8, 1.3, 0.9], { defaultValue })
  expectNear(moveBy(2, -50).position, [-2.8, 1.5, 0.5])
})
