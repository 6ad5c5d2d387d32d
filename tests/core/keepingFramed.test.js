// What `fit` and `target` go on doing after the first frame, and where Home goes.
import { Box3, OrthographicCamera, Vector3 } from 'three'
import { orbitPresets } from 'dollygrip/dom'
import { describe, expect, test } from 'vitest'
import { expectNear, forwardOf } from '../support/expect.js'
import { block, orbiting } from '../support/orbiting.js'

/** The box round a block's corners, in clip space. */
function onScreen(mesh, camera) {
  const { position } = mesh.geometry.attributes
  const corners = Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i))
  return new Box3().setFromPoints(corners.map((corner) => mesh.localToWorld(corner).project(camera)))
}

/** How near a block comes to the edge of the picture, where 1 is on it. */
function reachOf(mesh, { camera }) {
  const { min, max } = onScreen(mesh, camera)
  return Math.max(-min.x, -min.y, max.x, max.y)
}

/** Does to the camera as fiber does. */
function resize(it, width, height) {
  const { camera } = it
  if (camera.isPerspectiveCamera) camera.aspect = width / height
  else Object.assign(camera, { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2 })
  camera.updateProjectionMatrix()
  it.frame()
}

describe.each(['perspective', 'orthographic'])('in a %s view', (projection) => {
  function create(options, stage) {
    const mesh = block([4, 1, 1])
    return [mesh, orbiting([mesh], { fit: true, projection, ...options }, stage)]
  }

  test('the subject stays framed through resizes and a pause, but is not followed', () => {
    const [mesh, it] = create()
    for (const size of [
      [360, 480],
      [180, 240],
      [900, 200],
    ]) {
      for (const enabled of [false, true]) it.controls.enabled = enabled
      it.frame()
      resize(it, ...size)
      expect(reachOf(mesh, it)).toBeCloseTo(0.9)
    }
    const { position } = it.controls.getPose()
    mesh.position.x = 3
    it.run(1)
    expect(it.controls.getPose().position).toEqual(position)
  })

  test.each([0, 0.2, 1])('the subject of the controller’s fit stays framed through a resize %d s later', (seconds) => {
    const [mesh, it] = create({ fit: false })
    void it.controls.fit(mesh, { direction: 'front', padding: 0.1 })
    it.run(seconds)
    resize(it, 200, 600)
    it.run(1)
    expectNear([reachOf(mesh, it), ...forwardOf(it.camera)], [0.8, 0, 0, -1])
    resize(it, 600, 300)
    expect(reachOf(mesh, it)).toBeCloseTo(0.8)
  })

  test.each([
    [
      'a fit that a drag cut short',
      (it) => (it.controls.fit(block([4, 1, 1]), { direction: 'top' }), it.drag([400, 300], [405, 300])),
    ],
    ['a drag', (it) => it.drag([400, 300], [405, 300])],
    ['a pose', (it) => it.controls.setPose({ position: [3, 4, 5] })],
    ['an outside write', (it) => (it.camera.position.x += 0.1)],
    ['a target', (it) => it.set({ target: [0.1, 0, 0] })],
  ])('after %s a resize leaves the camera alone, until Home', (_, move) => {
    const [mesh, it] = create()
    move(it)
    it.run(1)
    const before = it.camera.position.clone()
    resize(it, 200, 600)
    expectNear(it.camera.position, [...before], 0)
    it.home()
    expect(reachOf(mesh, it)).toBeCloseTo(0.9)
    resize(it, 600, 300)
    expect(reachOf(mesh, it)).toBeCloseTo(0.9)
  })

  test('Home frames the model that the prop gave last', () => {
    const [, it] = create()
    const next = block([1, 9, 1], [50, 0, 0])
    it.set({ fit: next })
    it.run(1)
    it.wheel([400, 300], -5)
    it.home()
    expect(reachOf(next, it)).toBeCloseTo(0.9)
  })

  test('with no subject, Home goes to the first view', () => {
    const [, it] = create({ fit: false })
    const pixels = () => [...it.pixelOf(2, 0, 0), ...it.pixelOf(0, 1, 1)]
    const first = pixels()
    it.drag([400, 300], [500, 350])
    it.wheel([300, 300], 3)
    it.home()
    expectNear(pixels(), first)
  })

  test('Home frames the last subject, from the first direction', () => {
    const [, it] = create()
    const forward = forwardOf(it.camera)
    const next = block([1, 9, 1], [50, 0, 0])
    void it.controls.fit(next, { direction: 'top', duration: 0 })
    it.wheel([400, 300], -5)
    it.home()
    expectNear([reachOf(next, it), ...forwardOf(it.camera)], [0.9, ...forward])
  })

  test.each([
    ['shifted', [800, 600, -150, 0, 800, 600]],
    ['widened', [1100, 600, 0, 0, 800, 600]],
  ])('a picture that is %s for a sidebar of 300 px has the subject in the rest', (_, offset) => {
    const [mesh, it] = create({}, { from: [0, 0, 5] })
    it.camera.setViewOffset(...offset)
    it.frame()
    const { min, max } = onScreen(mesh, it.camera)
    expectNear([400 + 400 * min.x, 400 + 400 * max.x], [325, 775])

    const pixel = it.pixelOf(1, 0.2, 0.5)
    it.wheel(pixel, 3)
    expectNear(it.pixelOf(1, 0.2, 0.5), pixel)

    const focus = it.controls.target.clone()
    it.set({ projection: projection === 'perspective' ? 'orthographic' : 'perspective' })
    for (let i = 0; i < 8; i++) {
      it.run(0.1)
      expectNear(it.pixelOf(...focus), [550, 300])
    }
  })

  test.each([orbitPresets.product, {}])('with autoRotate and %j, a car is whole all the way round', (options) => {
    const car = block([1.8, 1.4, 4.5], [2, 0, 1])
    const it = orbiting([car], { fit: true, projection, autoRotate: 2, ...options }, { fov: 35, from: [0, 1, 5] })
    for (const width of [800, 300]) {
      resize(it, width, 600)
      const reaches = Array.from({ length: 200 }, () => (it.frame(), reachOf(car, it)))
      expect(Math.max(...reaches)).toBeCloseTo(0.9, 3)
    }
  })

  test('autoRotate that is turned on later makes room for the turn', () => {
    const car = block([1.8, 1.4, 4.5])
    const it = orbiting([car], { fit: true, projection }, { fov: 35, from: [0, 1, 5] })
    it.set({ autoRotate: 2 })
    const reaches = Array.from({ length: 250 }, () => (it.frame(), reachOf(car, it)))
    expect(Math.max(...reaches)).toBeLessThan(0.91)
  })

  test.each([1, 5])('a target that is new every %d frames is kept in the centre, and then it rests', (frames) => {
    const [, it] = create({ fit: false, target: [0, 0, 0] })
    for (let i = 1; i < 40; i++) {
      it.set({ target: [i / 10, 0, 0] })
      for (let frame = 0; frame < frames; frame++) {
        it.frame()
        if (i > 1) expectNear(it.pixelOf(i / 10, 0, 0), [400, 300])
      }
    }
    it.run(1)
    expect(it.frame()).toBe(false)
    it.set({ target: [0, 0, 0] })
    it.frame()
    expectNear(it.pixelOf(3.9, 0, 0), [400, 300], 1)
  })
})

describe('what other code writes to the lens', () => {
  test('an orthographic zoom outlasts a move that would be worked out again', () => {
    const camera = new OrthographicCamera(-4, 4, 3, -3)
    const it = orbiting([block([1, 1, 1])], {}, { camera })
    void it.controls.fit(it.scene, { duration: 0 })
    camera.zoom = 0.25
    it.frame()
    it.set({ maxPolarAngle: 3 })
    it.run(1)
    expect(camera.zoom).toBeCloseTo(0.25)
  })

  test('a fov outlasts a transition, which still arrives', async () => {
    const it = orbiting([], {})
    const arrived = it.controls.flyTo({ position: [9, 0, 0], lookAt: [0, 0, 0], fov: 60 })
    it.run(0.3)
    it.camera.fov = 20
    it.run(1)
    expectNear([it.camera.fov, ...it.camera.position], [20, 9, 0, 0])
    expect(await arrived).toBe(true)
  })
})
