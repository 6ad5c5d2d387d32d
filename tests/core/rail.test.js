import { Object3D, PerspectiveCamera } from 'three'
import { Polyline } from 'dollygrip/core'
import { FlyController, RailController } from 'dollygrip/dom'
import { expect, test, vi } from 'vitest'
import { expectNear, forwardOf, rightOf } from '../support/expect.js'

const corner = new Polyline([
  [0, 0, 0],
  [0, 0, -1],
  [0, 0, -10],
  [10, 0, -10],
])

function create(options, camera = new PerspectiveCamera()) {
  const rail = new RailController(camera, null, { path: corner, ...options })
  const run = (seconds, fps = 60) =>
    Array.from({ length: Math.round(seconds * fps) }, () => {
      rail.update(1 / fps)
      return camera.clone()
    })
  return { camera, rail, run }
}
const pairs = (poses, measure) => poses.slice(1).map((pose, i) => measure(pose, poses[i]))
const turn = (a, b) => a.quaternion.angleTo(b.quaternion)

test('it rides at an even speed, and turns smoothly through a corner with a level horizon', () => {
  const poses = create({ playing: true }).run(8)
  expectNear(
    poses.map(({ position }) => corner.closestToPoint(position).along),
    poses.map((_, i) => ((i + 1) * 2.5) / 60),
  )
  const turns = pairs(poses, turn)
  expect(Math.max(...turns)).toBeLessThan(0.07)
  expect(Math.max(...pairs(turns, (a, b) => Math.abs(a - b)))).toBeLessThan(0.015)
  expectNear(
    [...forwardOf(poses[0]), ...forwardOf(poses.at(-1)), Math.max(...poses.map((pose) => Math.abs(rightOf(pose).y)))],
    [0, 0, -1, 1, 0, 0, 0],
  )
})

test.each([
  ['stop', 20, 1],
  ['loop', 5, 0],
  ['bounce', 15, 0],
])('with end="%s", 25 units of play leave it at %d', (end, along, finishes) => {
  const onFinish = vi.fn()
  const { rail, run } = create({ playing: true, end, onFinish })
  run(10, 13)
  expect([+rail.value.toFixed(9), onFinish.mock.calls.length, rail.update(0.1)]).toEqual([along, finishes, !finishes])
})

test('playing again at the end starts over', () => {
  const { rail, run } = create({ defaultValue: 20 })
  run(0.1)
  rail.setOptions({ path: corner, playing: true })
  run(2)
  expect(rail.value).toBeCloseTo(2.5, 6)
})

test('a path that doubles back or goes over the top swings the view, and never flips it', () => {
  const loop = Array.from({ length: 60 }, (_, i) => [5 * Math.sin(i / 9.55), -5 * Math.cos(i / 9.55), 0])
  for (const points of [
    loop,
    [
      [0, 0, 0],
      [9, 0, 0],
      [0, 0, 0],
    ],
  ]) {
    expect(Math.max(...pairs(create({ path: new Polyline(points), playing: true }).run(12), turn))).toBeLessThan(0.09)
  }
})

test('a controlled value that comes back late does not slow the ride; a new one is obeyed at once', () => {
  const queue = []
  const options = { path: corner, playing: true, onValueChange: (along) => queue.push(along) }
  const { camera, rail, run } = create({ ...options, value: 0 })
  for (let i = 0; i < 60; i++) {
    run(1 / 60)
    if (queue.length > 2) rail.setOptions({ ...options, value: queue.shift() })
  }
  expectNear([queue.at(-1), rail.value], [2.5, 2.5])
  rail.setOptions({ path: corner, value: 18 })
  run(1 / 60)
  expectNear([...camera.position, ...forwardOf(camera)], [8, 0, -10, 1, 0, 0])
})

test('it looks at a point, or follows an object', () => {
  const { camera, rail, run } = create({ value: 10, lookAt: [0, 0, 0] })
  run(0.1)
  expectNear(forwardOf(camera), [0, 0, 1])
  const subject = new Object3D()
  rail.setOptions({ path: corner, value: 10, lookAt: { current: subject } })
  subject.position.set(-3, 4, -10)
  run(0.1)
  expectNear(forwardOf(camera), [-0.6, 0.8, 0])
})

test('a glance rides along with the rail, and resetLook eases it away', () => {
  const { camera, rail, run } = create({ smoothTime: 0, turnSpeed: Math.PI / 2 })
  rail.setInput({ turn: [0, 1, 0] })
  run(1)
  rail.setInput({ turn: [0, 0, 0] })
  rail.setValue(18)
  run(0.1)
  expectNear(forwardOf(camera), [0, 0, -1])
  rail.resetLook()
  expect(Math.max(...pairs(run(2), turn))).toBeLessThan(0.13)
  expectNear(forwardOf(camera), [1, 0, 0])
})

test('it takes over from a FlyController, and hands back, without a jump', () => {
  const camera = new PerspectiveCamera()
  const fly = new FlyController(camera, null)
  fly.setPose({ position: [5, 5, 5], lookAt: [9, 0, 9] })
  fly.update(0.1)
  fly.enabled = false
  const start = camera.clone()
  const { rail, run } = create({ playing: true }, camera)
  const poses = [start, ...run(2)]
  rail.dispose()
  fly.enabled = true
  fly.update(0.1)
  poses.push(camera)
  expect(Math.max(...pairs(poses, (a, b) => a.position.distanceTo(b.position)))).toBeLessThan(0.3)
  expect(Math.max(...pairs(poses, turn))).toBeLessThan(0.09)
  expectNear(camera.position, [0, 0, -2.5], 0.05)
})

test('with no path it leaves the camera alone, and with one point it sits there', () => {
  const { camera, rail, run } = create({ path: null, playing: true })
  camera.position.x = 3
  run(0.1)
  expect(camera.position.x).toBe(3)
  rail.setOptions({ path: new Polyline([[1, 2, 3]]), playing: true, end: 'loop' })
  run(0.1)
  expectNear([...camera.position, camera.quaternion.length()], [1, 2, 3, 1])
})

test('the horizon stays level through the swing of a steep switchback', () => {
  const poses = create({
    path: new Polyline([
      [0, 0, 0],
      [0, 10, -10],
      [0, 0, 0],
    ]),
    playing: true,
  }).run(10)
  expect(Math.max(...poses.map((pose) => Math.abs(rightOf(pose).y)))).toBeLessThan(1e-9)
})

test('resetLook does not hold up the ride', () => {
  const { rail, run } = create({ playing: true })
  run(1)
  rail.resetLook()
  run(1)
  expect(rail.value).toBeCloseTo(5, 9)
})

test('where the app limits its value, going back starts from that limit', () => {
  const options = {
    path: corner,
    smoothTime: 0,
    onValueChange: (along) => rail.setOptions({ ...options, value: Math.min(along, 5) }),
  }
  const { rail, run } = create({ ...options, value: 0 })
  rail.setInput({ move: [0, 0, 1] })
  run(6)
  rail.setInput({ move: [0, 0, -1] })
  run(1)
  expect(rail.value).toBeCloseTo(2.5, 9)
})

test('each tour of a single point finishes', () => {
  const options = { path: new Polyline([[1, 2, 3]]), onFinish: vi.fn() }
  const { rail, run } = create(options)
  for (const touring of [true, false, true]) {
    rail.setOptions({ ...options, enabled: touring, playing: touring })
    run(2)
  }
  expect(options.onFinish).toHaveBeenCalledTimes(2)
})

test('it keeps its place while its path is away, and starts from defaultValue when the first one arrives', () => {
  const { rail, run } = create({ path: null })
  rail.setOptions({ path: corner, defaultValue: 3, playing: true })
  run(2)
  for (const path of [null, corner]) rail.setOptions({ path, defaultValue: 3 })
  expect(rail.value).toBeCloseTo(8, 9)
})

test('a controlled rail whose app answers late and unevenly moves as far on every frame', () => {
  const queue = []
  const options = { path: corner, playing: true, onValueChange: (along) => queue.push(along) }
  const { rail, run } = create({ ...options, value: 0 })
  const poses = Array.from({ length: 90 }, (_, frame) => {
    if (frame % 4 === 1 || frame % 7 === 0) rail.setOptions({ ...options, value: queue.at(-1) ?? 0 })
    return run(1 / 60)[0]
  })
  const steps = pairs(poses.slice(3), (a, b) => a.position.distanceTo(b.position))
  expectNear([Math.min(...steps), Math.max(...steps)], [2.5 / 60, 2.5 / 60])
})

test('playing goes on while value stays the same; paused it shows value, and without one keeps that place', () => {
  const options = { path: corner, onValueChange: () => {} }
  const { camera, rail, run } = create({ ...options, playing: true, value: 3 })
  const places = [{ playing: true, value: 3 }, { value: 3 }, {}, { playing: true }].map((more) => {
    rail.setOptions({ ...options, ...more })
    run(1)
    return -camera.position.z
  })
  expectNear(places, [5.5, 3, 3, 5.5])
})

test('while it plays, a value that is none of its proposals is a seek', () => {
  const options = { path: corner, playing: true, onValueChange: (value) => rail.setOptions({ ...options, value }) }
  const { rail, run } = create({ ...options, value: 0 })
  run(2)
  rail.setOptions({ ...options, value: 1 })
  run(1)
  expect(rail.value).toBeCloseTo(3.5, 9)
})

test.each([Math.floor, Math.round])('an app that rounds with %o freezes neither playing nor a push', (round) => {
  for (const playing of [true, false]) {
    const onValueChange = (along) => rail.setOptions({ ...options, value: round(along) })
    const options = { path: corner, playing, smoothTime: 0, onValueChange }
    const { rail, run } = create({ ...options, value: 0 })
    rail.setInput({ move: [0, 0, playing ? 0 : 1] })
    run(3)
    expect(rail.value).toBeGreaterThanOrEqual(7)
  }
})

test('resetLook recentres while the turn of a key is still easing out', () => {
  const { camera, rail, run } = create()
  rail.setInput({ turn: [0, 1, 0] })
  run(0.5)
  rail.setInput({ turn: [0, 0, 0] })
  run(0.1)
  rail.resetLook()
  run(2)
  expectNear(forwardOf(camera), [0, 0, -1])
})

test.each([undefined, 0])('with value %s, getPose() in onFinish gives the end', (value) => {
  const ends = []
  const options = {
    path: corner,
    playing: true,
    onFinish: () => ends.push(rail.getPose().position),
    onValueChange: (along) => value === undefined || rail.setOptions({ ...options, value: along }),
  }
  const { rail, run } = create({ ...options, value })
  run(9, 13)
  expect(ends).toEqual([[10, 0, -10]])
})

test('a pose does not move it off the rail', async () => {
  const { camera, rail, run } = create({ defaultValue: 5 })
  run(0.1)
  expect(await rail.flyTo({ position: [9, 9, 9] })).toBe(false)
  run(1)
  expectNear(camera.position, [0, 0, -5])
})
