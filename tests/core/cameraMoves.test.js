// A move belongs to the camera, and what other code writes to the camera is adopted.
import { Box3, PerspectiveCamera, Vector3 } from 'three'
import { Polyline } from 'dollygrip/core'
import { FlyController, KeyframeController, OrbitController, orbitPresets, RailController } from 'dollygrip/dom'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { expectNear, forwardOf, yawOf } from '../support/expect.js'

const room = new Box3(new Vector3(26, 0, -1), new Vector3(34, 1, 1))
const pose = { position: [3, 4, 0], lookAt: [0, 0, 0] }

/** One camera. `use` swaps its controller, as React would. */
function stage(Controller, options) {
  const camera = new PerspectiveCamera(60, 1.5)
  camera.position.z = 5
  const it = {
    run: (seconds) => Array.from({ length: Math.round(seconds * 60) }, () => it.controls.update(1 / 60)),
    use(Next, next) {
      it.controls?.dispose()
      it.controls = new Next(camera, null, next)
    },
  }
  it.use(Controller, options)
  it.run(0.1)
  return it
}

function expectPlanOfRoom({ camera }) {
  camera.updateMatrixWorld()
  const ends = [26, 34].map((x) => new Vector3(x, 0, 0).project(camera).x)
  expect(camera.isOrthographicCamera).toBe(true)
  expectNear([...ends, ...forwardOf(camera)], [-0.9, 0.9, 0, -1, 0], 1e-6)
}

describe.each([false, true])('with reduced motion %s', (matches) => {
  describe.each([0, 0.1, 2])('and a render that takes %d s', (delay) => {
    function start(...first) {
      vi.stubGlobal('matchMedia', () => ({ matches }))
      onTestFinished(() => vi.unstubAllGlobals())
      return stage(...first)
    }

    test('a walker’s fit frames the plan that follows', async () => {
      const it = start(FlyController, { mode: 'walk' })
      const arrived = it.controls.fit(room)
      it.run(delay)
      it.use(OrbitController, orbitPresets.plan)
      it.run(1)
      expect(await arrived).toBe(true)
      expectPlanOfRoom(it.controls)
    })

    test('a fit from the side that is asked for in a plan is made once the plan is gone', () => {
      const it = start(OrbitController, orbitPresets.plan)
      void it.controls.fit(room, { direction: [0, 3, 4] })
      it.run(delay)
      it.controls.setOptions({})
      it.run(1)
      expect(it.controls.camera.isPerspectiveCamera).toBe(true)
      expectNear(forwardOf(it.controls.camera), [0, -0.6, -0.8])
    })

    test('a pose that is asked for in a plan is where the fly camera goes, though the app reuses its arrays', () => {
      const it = start(OrbitController, orbitPresets.plan)
      const reused = structuredClone(pose)
      void it.controls.flyTo(reused)
      reused.position.fill(9)
      it.run(delay)
      it.use(FlyController)
      it.run(1.1)
      expectNear([...it.controls.camera.position, ...forwardOf(it.controls.camera)], [3, 4, 0, -0.6, -0.8, 0])
    })
  })
})

test('a pose that a limit held back is eased to once the limit is lifted', () => {
  const { controls, run } = stage(FlyController, { bounds: { y: [0, 1] } })
  controls.setPose(pose)
  controls.setOptions({})
  run(0.3)
  expect(controls.camera.position.y).toBeCloseTo(2.5)
  run(0.4)
  expectNear(controls.camera.position, pose.position)
})

test.each([
  ['input', (controls) => controls.setInput({ move: [1, 0, 0] })],
  ['an outside write', (controls) => (controls.camera.position.x += 1)],
  ['autoRotate', (controls) => controls.setOptions({ autoRotate: 1 })],
  ['a new target', (controls) => controls.setOptions({ target: [0, 1, 0] })],
  ['a write to its target', (controls) => controls.target.set(0, 1, 0)],
])('after %s, a new limit does not bring the last move back', (_, disturb) => {
  const { controls, run } = stage(OrbitController)
  controls.setPose(pose)
  const posed = controls.getPose()
  disturb(controls)
  run(1)
  controls.setInput({ move: [0, 0, 0] })
  controls.setOptions({})
  run(2)
  const disturbed = controls.getPose()
  controls.setOptions({ maxDistance: 999 })
  run(1)
  expect(disturbed).not.toEqual(posed)
  expectNear(
    [...controls.camera.position, ...controls.camera.quaternion],
    [...disturbed.position, ...disturbed.quaternion],
  )
})

test('walking drops a fit', async () => {
  const it = stage(OrbitController)
  const arrived = it.controls.fit(room)
  it.use(FlyController, { mode: 'walk' })
  it.run(1)
  expect(await arrived).toBe(false)
  expectNear(it.controls.camera.position, [0, 0, 5])
})

test('a pause, such as a drag makes, does not frame a subject again that has moved', () => {
  const { controls, run } = stage(OrbitController)
  const subject = { current: room.clone() }
  void controls.fit(subject, { duration: 0 })
  const { position } = controls.getPose()
  controls.enabled = false
  subject.current = room.clone().translate(new Vector3(5, 0, 0))
  controls.enabled = true
  run(1)
  expectNear(controls.camera.position, position)
})

test('options that are written inline are no change, so input stops the glide to a new target', () => {
  const options = (target) => ({ target, smoothTime: 0, bounds: { y: [0, 9] }, keys: { home: ['KeyH'] }, buttons: {} })
  const { controls, run } = stage(OrbitController, options([0, 0, 0]))
  const onWake = vi.fn()
  controls.addEventListener('wake', onWake)
  controls.setOptions(options([0, 0, 0]))
  expect(onWake).not.toHaveBeenCalled()
  controls.setOptions(options([5, 0, 0]))
  run(0.1)
  controls.setInput({ move: [0, 0, 0.01] })
  run(1)
  expect(Math.abs(yawOf(controls.camera))).toBeLessThan(0.05)
})

test.each([FlyController, OrbitController])('%o adopts small outside turns, whoever listens', (Controller) => {
  const { controls, run } = stage(Controller)
  controls.addEventListener('change', () => {})
  for (let frame = 0; frame < 40; frame++) {
    controls.camera.rotateY(0.01)
    run(1 / 60)
  }
  expectNear(controls.getPose().quaternion, [0, Math.sin(0.2), 0, Math.cos(0.2)])
})

test.each([FlyController, OrbitController])('%o keeps an outside fov when it works a move out again', (Controller) => {
  const { controls, run } = stage(Controller, { bounds: { y: [0, 1] } })
  controls.setPose({ ...pose, fov: 40 })
  controls.camera.fov = 25
  run(0.1)
  controls.setOptions({})
  run(1)
  expectNear([...controls.camera.position, controls.camera.fov], [...pose.position, 25])
})

test('a track that takes over ends a move, which the next camera does not bring back', async () => {
  const it = stage(FlyController)
  const arrived = it.controls.flyTo(pose)
  it.use(KeyframeController, { keyframes: [{ position: [9, 0, 0] }, { position: [9, 0, 9] }] })
  it.run(1.1)
  it.use(FlyController)
  it.run(1.1)
  expect(await arrived).toBe(false)
  expectNear(it.controls.camera.position, [9, 0, 0])
})

test('input on a paused rail starts from value, though an old proposal was the same', () => {
  const path = new Polyline([
    [0, 0, 0],
    [0, 0, -20],
  ])
  const onValueChange = vi.fn()
  const { controls, run } = stage(RailController, { path, value: 0, onValueChange })
  controls.setValue(0)
  for (const value of [10, 0]) controls.setOptions({ path, value, onValueChange })
  controls.setInput({ move: [0, 0, 1] })
  run(0.1)
  expect(onValueChange.mock.lastCall[0]).toBeGreaterThan(0)
  expect(onValueChange.mock.lastCall[0]).toBeLessThan(0.25)
})
