import { OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from 'three'
import { Polyline } from 'dollygrip/core'
import { KeyframeController, OrbitController, RailController } from 'dollygrip/dom'
import { describe, expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'

/** With `ease: false`, x is ten times the time. */
const dolly = (count) =>
  Array.from({ length: count }, (_, time) => ({ position: [10 * time, 0, 0], lookAt: [10 * time, 0, -5], time }))

function run(controls, seconds) {
  for (let frame = 0; frame < 60 * seconds; frame++) controls.update(1 / 60)
}

describe.each([
  ['a track', KeyframeController, { keyframes: dolly(3) }],
  ['a rail', RailController, { path: new Polyline([new Vector3(), new Vector3(2, 0, 0)]) }],
])('%s that plays backwards starts from its end', (_, Controller, route) => {
  test.each(['at once', 'late'])('when it is given %s', (when) => {
    const options = { playing: true, speed: -1, onFinish: vi.fn() }
    const controls = new Controller(new PerspectiveCamera(), null, { ...options, ...(when === 'at once' && route) })
    controls.setOptions({ ...options, ...route })
    run(controls, 0.5)
    expect(controls.value).toBeCloseTo(1.5)
    expect(options.onFinish).not.toHaveBeenCalled()
  })
})

test('a list that was changed in place makes a new track when it is given again', () => {
  const keyframes = dolly(2)
  const controls = new KeyframeController(new PerspectiveCamera(), null, { keyframes })
  run(controls, 0.1)
  keyframes.push({ position: [20, 0, 0], time: 4 })
  controls.setOptions({ keyframes })
  expect(controls.track.times).toEqual([0, 1, 4])
})

test("the track has the camera's up before the first frame", () => {
  const camera = new PerspectiveCamera()
  camera.up.set(0, 0, 1)
  const { track } = new KeyframeController(camera, null, { keyframes: [{ position: [5, 0, 0], lookAt: [0, 0, 0] }] })
  expectNear(new Vector3(0, 1, 0).applyQuaternion(new Quaternion(...track.poseAt(0).quaternion)), [0, 0, 1])
})

test('the time follows a track that gets longer under a progress that is still', () => {
  const onValueChange = vi.fn()
  const controls = new KeyframeController(new PerspectiveCamera(), null, {})
  for (const count of [3, 5]) {
    controls.setOptions({ keyframes: dolly(count), progress: 0.5, onValueChange })
    run(controls, 0.1)
  }
  controls.setOptions({ keyframes: dolly(5) })
  expect([controls.value, onValueChange.mock.calls]).toEqual([2, [[1], [2]]])
})

describe('keyframes with no lookAt', () => {
  const keyframes = [{ position: [0, 0, 5000], quaternion: [0, 0, 0, 1], fov: 90 }]

  function showAfterOrbiting(camera) {
    const orbit = new OrbitController(camera, null, {})
    orbit.setPose({ position: [0, 0, 9000], lookAt: [0, 0, 0] })
    orbit.dispose()
    const controls = new KeyframeController(camera, null, { keyframes, transitionTime: 0 })
    run(controls, 0.1)
    return controls.getPose()
  }

  test('keep the distance of the focus, for the camera that comes next', () => {
    expectNear(showAfterOrbiting(new PerspectiveCamera()).lookAt, [0, 0, -4000], 1e-6)
  })

  test('give an orthographic camera the size of their view at that distance', () => {
    expect(showAfterOrbiting(new OrthographicCamera()).height).toBeCloseTo(18_000)
  })
})
