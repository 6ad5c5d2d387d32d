// An orbit camera on a scaled rig, among limits, and while the app changes things under it, with no DOM.
import * as three from 'three'
import { FlyController, OrbitController } from 'dollygrip/dom'
import { describe, expect, test } from 'vitest'
import { expectNear, forwardOf } from '../support/expect.js'
import { seeded } from '../support/random.js'

const { BoxGeometry, Group, MathUtils, Mesh, PerspectiveCamera, Scene, Vector3 } = three

function create(options, { size = 1, rigScale = 1 } = {}) {
  const camera = new PerspectiveCamera(75, 1.5, 0.1, 1000)
  camera.position.z = 5
  const rig = new Group().add(camera)
  rig.scale.setScalar(rigScale)
  const cube = new Mesh(new BoxGeometry(size, size, size))
  const scene = new Scene().add(rig, cube)
  const controls = new OrbitController(camera, null, { scene, smoothTime: 0, ...options })
  function run(seconds, input, driver = controls) {
    driver.setInput({ move: [0, 0, 0], turn: [0, 0, 0], ...input })
    for (let i = 0; i < Math.round(seconds * 60); i++) {
      driver.update(1 / 60)
      scene.updateMatrixWorld()
    }
  }
  return {
    camera,
    controls,
    run,
    set: (more) => controls.setOptions({ scene, smoothTime: 0, ...more }),
    project: (...point) => new Vector3(...point).project(controls.camera),
  }
}

describe.each([0.01, 1000])('on a rig scaled by %d', (rigScale) => {
  const cases = [0.001, 1, 100_000].flatMap((size) =>
    ['perspective', 'orthographic'].map((projection) => ({ size, projection })),
  )

  test.each(cases)(
    'a cube of $size is framed whole in a $projection view, and pans as usual',
    ({ size, projection }) => {
      const { run, project } = create({ fit: true, projection, pivot: 'target' }, { size, rigScale })
      run(0.1)
      // It leaves room for a corner to come round to the front.
      const corner = project(0, size / 2, size / Math.SQRT2)
      expect(corner.y).toBeCloseTo(0.9, 4)
      expect(Math.max(-corner.z, project(0, 0, -size / 2).z), 'it is cut by a plane').toBeLessThan(1)
      run(0.5, { move: [0, 1, 0] })
      // That is 0.4 of the picture, which is 2 high.
      expect(project(0, 0, 0).y).toBeCloseTo(-0.8, 4)
    },
  )

  test('the focus keeps its size all through a change of projection', () => {
    const { run, set, project } = create({}, { rigScale })
    run(0.1)
    const before = project(0, rigScale, 0).y
    set({ projection: 'orthographic' })
    for (let i = 0; i < 8; i++) {
      run(0.1)
      expect(project(0, rigScale, 0).y).toBeCloseTo(before, 5)
    }
  })
})

describe('limits', () => {
  test('bounds never push the view past its other limits, so any saved pose comes back as it was', () => {
    const random = seeded(15)
    const limits = { minDistance: 1, maxDistance: 4, minPolarAngle: 0.9, maxPolarAngle: 1.2, bounds: { y: [1, 1.5] } }
    const { camera, controls, run } = create(limits)
    const rate = () => 2 * random() - 1
    for (let i = 0; i < 100; i++) {
      run(0.5, { move: [rate(), rate(), rate()], turn: [rate(), rate(), 0] })
      const polar = Math.acos(-forwardOf(camera).y)
      expect(polar).toBeCloseTo(MathUtils.clamp(polar, 0.9, 1.2), 5)
      const pose = controls.getPose()
      controls.setPose(pose)
      expectNear(camera.position, pose.position, 1e-5)
    }
  })

  test('maxDistance does not move a camera that the app has put far from the old focus', () => {
    const { camera, run } = create({ maxDistance: 8 })
    for (const x of [100, -50]) {
      camera.position.x = x
      run(0.1)
      expectNear(camera.position, [x, 0, 5])
    }
  })

  test('it does hold back one that still faces the focus', () => {
    const { camera, run } = create({ maxDistance: 8 })
    run(0.1)
    camera.position.z = 100
    run(0.1)
    expectNear(camera.position, [0, 0, 8])
  })

  test('taking over far from what it faces, it eases in to maxDistance from that', () => {
    const { camera, run } = create({ maxDistance: 8 })
    const flying = new FlyController(camera, null)
    flying.setPose({ position: [0, 0, 30], lookAt: [0, 0, -100] })
    camera.position.z = 20
    flying.dispose()
    run(1)
    expectNear(camera.position, [0, 0, 8.5])
  })

  test('an orthographic pose is restored from a perspective view, though its camera is outside the bounds', () => {
    const { controls, run, project } = create({ bounds: { y: [0, 10] } })
    controls.setPose({ position: [50, 50, 50], lookAt: [0, 0, 0], height: 4 })
    run(0.1)
    expectNear(project(0, 0, 0).setZ(0), [0, 0, 0])
  })
})

test('a canvas that is resized during a change of projection is not stretched', () => {
  const { camera, run, set, project } = create()
  run(0.1)
  set({ projection: 'orthographic' })
  run(0.2)
  camera.aspect = 2
  run(1)
  const { x, y } = project(1, 1, 0)
  expect(y / x).toBeCloseTo(2)
})

test('one that is disabled first still gives the app its camera back', () => {
  const { camera, controls, run } = create({ projection: 'orthographic' })
  run(0.1)
  controls.enabled = false
  controls.dispose()
  expect(controls.camera).toBe(camera)
})

test('a pose that it is given while disabled does not turn the next hand-over into a jump', () => {
  const { camera, controls, run } = create({ maxPolarAngle: 1 })
  controls.enabled = false
  controls.setPose({ position: [0, 5, 5], lookAt: [0, 0, 0] })
  const flying = new FlyController(camera, null)
  flying.setPose({ position: [0, 0, 5], lookAt: [0, 0, 0] })
  flying.enabled = false
  controls.enabled = true
  run(1 / 60)
  expectNear(camera.position, [0, 0, 5], 0.01)
  run(1)
  expect(Math.acos(-forwardOf(camera).y)).toBeCloseTo(1)
})
