// fit, poses, projections, limits and hand-overs, with no DOM.
import * as three from 'three'
import { createCollider } from 'dollygrip/collide'
import { FlyController, FollowController, KeyframeController, OrbitController, orbitPresets } from 'dollygrip/dom'
import { describe, expect, test } from 'vitest'
import { floor, slab, wall } from '../support/building.js'
import { expectNear, expectSameRotation, forwardOf, rightOf, yawOf } from '../support/expect.js'
import { seeded } from '../support/random.js'

const { Box3, BoxGeometry, Group, Mesh, OrthographicCamera, PerspectiveCamera, Scene, Vector3 } = three

/** fiber's default camera, in a wide canvas. */
function fibersCamera() {
  const camera = new PerspectiveCamera(75, 1.5, 0.1, 1000)
  camera.position.z = 5
  return camera
}

function create(objects, options, { Controller = OrbitController, camera = fibersCamera() } = {}) {
  const scene = new Scene()
  for (const object of objects) scene.add(object)
  const controls = new Controller(camera, null, { scene, smoothTime: 0, ...options })
  function run(seconds, input, each) {
    if (input) controls.setInput({ move: [0, 0, 0], turn: [0, 0, 0], ...input })
    for (let i = 0; i < Math.round(seconds * 60); i++) {
      controls.update(1 / 60)
      each?.()
    }
  }
  return { scene, camera, controls, run, set: (more) => controls.setOptions({ scene, smoothTime: 0, ...more }) }
}

function project(point, camera) {
  camera.updateWorldMatrix(true, false)
  return new Vector3(...point).project(camera)
}

/** The box round a mesh's vertices, in the camera's clip space. */
function onScreen(mesh, camera) {
  const { position } = mesh.geometry.attributes
  const vertices = Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i))
  return new Box3().setFromPoints(vertices.map((vertex) => project(mesh.localToWorld(vertex), camera)))
}

function expectFramed(mesh, camera, filled = 0.9) {
  const { min, max } = onScreen(mesh, camera)
  expect(Math.max(max.x - min.x, max.y - min.y) / 2).toBeCloseTo(filled, 4)
  expect(Math.max(-min.x, -min.y, max.x, max.y)).toBeLessThan(filled + 1e-4)
  expect(Math.max(-min.z, max.z), 'it is cut by the near or far plane').toBeLessThan(1)
}

const block = (...size) => new Mesh(new BoxGeometry(...size))

describe('fit', () => {
  test.each([
    ['orbiting', OrbitController, {}],
    ['orbiting, orthographic', OrbitController, { projection: 'orthographic' }],
    ['flying', FlyController, {}],
  ])('%s: any box, from any side, fills 90% uncut, and the view does not turn', async (_, Controller, options) => {
    const random = seeded(4)
    for (let i = 0; i < 40; i++) {
      const mesh = block(random(0.5, 20), random(0.5, 3), random(0.5, 3))
      mesh.position.set(random(-50, 50), random(-50, 50), random(-50, 50))
      mesh.rotation.set(random(0, 3), random(0, 3), 0)
      const camera = fibersCamera()
      camera.aspect = random(0.4, 2.5)
      camera.rotation.set(random(-1.5, 1.5), random(-3, 3), 0, 'YXZ')
      camera.updateProjectionMatrix()
      new Group().add(camera).rotation.y = random(0, 3)
      const direction = camera.quaternion.clone()
      const { controls, run } = create([mesh], options, { Controller, camera })
      run(0.1)
      const arrived = controls.fit({ current: mesh })
      run(0.6)
      expect(await arrived).toBe(true)
      expectFramed(mesh, controls.camera)
      expectSameRotation(controls.camera.quaternion, direction)
    }
  })

  test.each([
    ['top', [0, -1, 0], [0, 0, -1]],
    ['bottom', [0, 1, 0], [0, 0, 1]],
    ['front', [0, 0, -1], [0, 1, 0]],
    ['back', [0, 0, 1], [0, -1, 0]],
    ['left', [1, 0, 0], [1, 0, 0]],
    ['right', [-1, 0, 0], [-1, 0, 0]],
    [
      [3, 4, 0],
      [-0.6, -0.8, 0],
      [-0.6, -0.8, 0],
    ],
  ])('from %j it looks along %j, and with Z up along %j', async (direction, ...forwards) => {
    for (const [i, up] of [
      [0, 1, 0],
      [0, 0, 1],
    ].entries()) {
      const mesh = block(4, 1, 2)
      const { camera, controls } = create([mesh], { up })
      await controls.fit(mesh, { direction, padding: 0.2, duration: 0 })
      expectNear([...forwardOf(camera), rightOf(camera).dot(new Vector3(...up))], forwards[i].concat(0))
      expectFramed(mesh, camera, 0.6)
    }
  })

  test('it takes lists and boxes, leaves out what is hidden, helpers and skies, and is false for nothing', async () => {
    const mesh = block(2, 2, 2)
    const [hidden, sky] = [block(50, 50, 50), block(900, 900, 900)]
    hidden.visible = sky.material.depthWrite = false
    const { scene, camera, controls } = create([mesh, hidden, sky, new three.GridHelper(99)])
    for (const subject of [scene, [mesh, { current: null }], new Box3().setFromObject(mesh)]) {
      controls.setPose({ position: [9, 9, 9] })
      await controls.fit(subject, { duration: 0 })
      expectFramed(mesh, camera)
    }
    expect(await Promise.all([null, new Group(), new Box3()].map((each) => controls.fit(each)))).toEqual([
      false,
      false,
      false,
    ])
    expect(() => controls.fit({ scene })).toThrow(/give its `scene`/)
    expect(() => controls.fit(mesh, { direction: 'above' })).toThrow(/direction is "above"/)
    expect(() => controls.fit(mesh, { padding: 5 })).toThrow(/padding is 5/)
  })

  test('it swings round the subject rather than through it', () => {
    const mesh = block(2, 2, 2)
    const { camera, controls, run } = create([mesh], { fit: true })
    run(0.1)
    const distance = camera.position.length()
    void controls.fit(mesh, { direction: 'back' })
    run(0.6, {}, () => expect(camera.position.length()).toBeCloseTo(distance, 6))
  })

  test('the option waits for content, cuts to it, and eases to the next subject', () => {
    const [model, other] = [new Group(), slab([20, 21], [0, 1], [0, 1])]
    const { camera, run, set } = create([model, other], { fit: [model] })
    run(0.5)
    expectNear(camera.position, [0, 0, 5], 0)
    model.add(block(9, 1, 1))
    run(1 / 60)
    expectFramed(model.children[0], camera)
    run(0.5, { move: [1, 0, 0] })
    const { x } = camera.position
    set({ fit: [model] })
    run(1, {})
    set({ fit: other })
    run(1 / 60)
    expect(camera.position.x).toBeCloseTo(x, 1)
    run(1)
    expectFramed(other, camera)
  })

  test('with pivot="target" the middle of the subject is the target', () => {
    const camera = fibersCamera()
    camera.rotation.set(-0.5, 1, 0, 'YXZ')
    const { controls, run } = create(
      [slab([0, 10], [0, 2], [0, 1])],
      { ...orbitPresets.product, fit: true },
      { camera },
    )
    run(0.1)
    expectNear(controls.target, [5, 1, 0.5])
  })
})

describe.each(['perspective', 'orthographic'])('scale, in a %s view', (projection) => {
  function handle(size, offset) {
    const mesh = block(size, size / 2, size / 4)
    mesh.position.setScalar(offset)
    const { controls, run } = create([mesh], { fit: true, projection })
    run(0.1)
    expectFramed(mesh, controls.camera)
    return [{ turn: [-0.3, 0.5, 0] }, { move: [0.1, 0.1, 0] }, { move: [0, 0, -1] }, { move: [0, 0, 1] }].flatMap(
      (input) => {
        run(1, input)
        run(0.1, {})
        const { min, max } = onScreen(mesh, controls.camera)
        expect(Math.max(-min.z, max.z), 'it is cut').toBeLessThan(1)
        expect(max.z - min.z, 'its depths are told apart').toBeGreaterThan(1e-5)
        return [min.x, min.y, max.x, max.y]
      },
    )
  }

  test.each([
    [0.001, 0],
    [1e5, 0],
    [10, 6.4e6],
    [0.001, 6.4e6],
  ])('a model of %d m, %d m from the origin, is framed and handled as one of 1 m is', (size, offset) => {
    expectNear(handle(size, offset), handle(1, 0), 1e-3)
  })
})

test('autoClip leaves the planes alone while they cut nothing, puts them back, and can be turned off', async () => {
  const [small, big] = [block(1, 1, 1), block(5000, 5000, 5000)]
  const { camera, controls, run, set } = create([])
  const planes = []
  for (const subject of [small, big, small, big]) {
    await controls.fit(subject, { duration: 0 })
    planes.push([camera.near, camera.far])
  }
  expect([planes[0], planes[2], planes[3][1] > 8000]).toEqual([[0.1, 1000], [0.1, 1000], true])
  set({ autoClip: false })
  run(0.1)
  expect([camera.near, camera.far]).toEqual([0.1, 1000])
})

test.each([0.001, 1, 1000])(
  'walking at %d units a metre, neither the nearest wall nor the far floor is cut',
  (unitsPerMeter) => {
    const model = new Group().add(floor(), wall())
    model.scale.setScalar(unitsPerMeter)
    const camera = fibersCamera()
    camera.position.set(0, 1.6, 0).multiplyScalar(unitsPerMeter)
    const options = { mode: 'walk', collider: createCollider(model), unitsPerMeter }
    create([model], options, { Controller: FlyController, camera }).run(2, { move: [0, 0, 1] })
    const depths = [-2, -50].map((z) => Math.abs(project([0, 0, z * unitsPerMeter], camera).z))
    expect(Math.max(...depths)).toBeLessThan(1)
    expect(camera.near === 0.1 && camera.far === 1000).toBe(unitsPerMeter === 1)
  },
)

describe('in a huge model, near', () => {
  const ahead = (camera, depth) => new Vector3(0, 0, -depth).applyQuaternion(camera.quaternion).add(camera.position)

  /** A building in millimetres. A camera in it is inside the box of its dome, which is no sky. */
  function building() {
    const dome = new Mesh(new three.SphereGeometry(40), new three.MeshStandardMaterial())
    const model = new Group().add(floor(), dome)
    model.scale.setScalar(1000)
    const camera = fibersCamera()
    camera.position.set(0, 1600, 3000)
    return { model, camera, collider: createCollider(model) }
  }
  const starts = {
    'a fit': () => {
      const model = block(1e5, 1e5, 1e5)
      const app = create([model], {}, { Controller: FlyController })
      void app.controls.fit(model, { duration: 0 })
      return app
    },
    'a walk': () => {
      const { model, camera, collider } = building()
      return create([model], { mode: 'walk', collider, unitsPerMeter: 1000 }, { Controller: FlyController, camera })
    },
    'a chase': () => {
      const { model, camera, collider } = building()
      const subject = new Group().translateY(1600)
      return create([model, subject], { subject, collider, radius: 250 }, { Controller: FollowController, camera })
    },
  }

  test.each(Object.keys(starts))('rises in %s, but not past what is outside the fit and the collider', (name) => {
    const { scene, camera, run } = starts[name]()
    run(0.1)
    expect(camera.near).toBeGreaterThan(2)
    const marker = block(0.2, 0.2, 0.2)
    marker.position.copy(ahead(camera, 1))
    scene.add(marker)
    run(1 / 60)
    expect(camera.near).toBeLessThan(0.9)
  })

  test('stays where it was for a camera that cannot see the scene', () => {
    const { camera, controls } = starts['a fit']()
    controls.dispose()
    new KeyframeController(camera, null, { keyframes: [controls.getPose()] }).update(2)
    expect(camera.near).toBe(0.1)
    expect(camera.far).toBeGreaterThan(1e5)
  })
})

describe('orbiting', () => {
  test('a camera that it is given later is aimed too', () => {
    const { controls, run } = create([], { target: [5, 0, 5] })
    run(0.1)
    controls.attach(fibersCamera())
    run(1 / 60)
    expectNear(forwardOf(controls.camera), [1, 0, 0])
  })

  test('with no target and no fit, mounting moves nothing; an outside write is adopted', () => {
    const { camera, run } = create([block(1, 1, 1)])
    camera.rotation.set(0.1, 0.2, 0.3)
    const before = camera.clone()
    run(1)
    expectNear([...camera.position, ...camera.quaternion], [...before.position, ...before.quaternion], 0)
    camera.position.set(4, 0, 0)
    camera.lookAt(0, 0, 0)
    run(2, { turn: [0, Math.PI / 6, 0] })
    expectNear(camera.position, [0, 0, -4])
  })

  test('a target is faced on mount and when its value changes, and not on a new array', () => {
    const { camera, controls, run, set } = create([], { target: [5, 0, 5] })
    run(1 / 60)
    expectNear([...forwardOf(camera), ...camera.position], [1, 0, 0, 0, 0, 5])
    run(0.5, { move: [0, 1, 0] })
    set({ target: [5, 0, 5] })
    run(1, {})
    expect(controls.target.y).toBeGreaterThan(1)
    set({ target: [0, 0, 0] })
    run(1)
    expectNear(controls.target, [0, 0, 0])
  })

  test('an app that moves `target`, as with OrbitControls, turns the camera to it', () => {
    const { camera, controls, run } = create([])
    run(0.1)
    controls.target.set(5, 0, 5)
    run(0.1)
    expectNear([...forwardOf(camera), ...camera.position], [1, 0, 0, 0, 0, 5])
  })

  test.each([[[0, 1, 0]], [[0, 0, 1]], [[0, -1, 0]], [[1, 2, 3]]])(
    'with up %j the horizon is level, and straight down still turns and leaves smoothly',
    (up) => {
      const direction = new Vector3(...up).normalize()
      const { camera, run } = create([], { up })
      const last = camera.quaternion.clone()
      run(1, { turn: [0.2, 0.5, 0] })
      last.copy(camera.quaternion)
      const isSmoothAndLevel = () => {
        expect(camera.quaternion.angleTo(last)).toBeLessThan(0.036)
        expect(Math.abs(rightOf(camera).dot(direction))).toBeLessThan(1e-7)
        last.copy(camera.quaternion)
      }
      run(3, { turn: [-1, 1, 0] }, isSmoothAndLevel)
      expectNear(
        [...forwardOf(camera).negate(), ...camera.position.clone().divideScalar(5)],
        [...direction, ...direction],
        1e-7,
      )
      run(1, { turn: [1, -1, 0] }, isSmoothAndLevel)
    },
  )

  test('angles stop at their limits, also across the back', () => {
    const limits = { minPolarAngle: 0.5, maxPolarAngle: 1, minAzimuthAngle: 3, maxAzimuthAngle: -2.5 }
    const { camera, run } = create([], limits)
    const angles = () => [Math.acos(camera.position.y / 5), yawOf(camera)]
    run(5, { turn: [1, 1, 0] })
    expectNear(angles(), [1, -2.5])
    run(5, { turn: [-1, -1, 0] })
    expectNear(angles(), [0.5, 3])
  })

  test('bounds hold the camera, and it goes on facing its target', () => {
    const { camera, controls, run } = create([], { bounds: { y: [-1, 9] } })
    run(1, { turn: [1, 0, 0] })
    expectNear([camera.position.y, ...controls.target], [-1, 0, 0, 0])
  })

  test('a collider stops a zoom at a wall, and an orbit at the floor', () => {
    const solid = new Group().add(floor(), wall())
    const collider = createCollider(solid)
    const camera = fibersCamera()
    camera.position.y = 1.5
    const { run } = create([solid], { collider, pick: collider }, { camera })
    run(2, { turn: [1, 0, 0] }, () => expect(camera.position.y).toBeGreaterThan(0.249))
    run(9, { move: [0, 0, 1] })
    expect(camera.position.z).toBeGreaterThan(-1.751)
    expect(camera.position.z).toBeLessThan(-1.5)
  })

  test.each([
    [{ pivot: 'centre' }, /pivot is "centre"/],
    [{ buttons: { left: 'rotate' } }, /buttons.left is "rotate".*orbit, pan, zoom, none/],
    [{ projection: 'ortho' }, /projection is "ortho"/],
    [{ keys: { forward: ['KeyW'] } }, /keys is "forward"/],
  ])('%j throws', (options, message) => {
    expect(() => create([], options)).toThrow(message)
  })
})

describe('projections and hand-overs', () => {
  const atFocus = [1, 1, 0]
  const behind = [1, 1, -2]

  /** Follows both points, and returns the biggest step that the second made on screen. The first must not move. */
  function watch(controls, frames, start) {
    const seen = () => [atFocus, behind].map((point) => project(point, controls().camera).setZ(0))
    let last = start ?? seen()
    let biggest = 0
    for (let i = 0; i < frames; i++) {
      controls().update(1 / 60)
      const now = seen()
      expectNear(now[0], last[0])
      biggest = Math.max(biggest, now[1].distanceTo(last[1]))
      last = now
    }
    return { biggest, last }
  }

  test('a change of projection is smooth both ways, keeps the focus, and gives the first camera back', () => {
    const { camera, controls, run, set } = create([block(1, 1, 1)])
    const swaps = []
    controls.addEventListener('camerachange', ({ previous }) => swaps.push([previous.type, controls.camera.type]))
    run(0.1)
    const matrix = camera.projectionMatrix.clone()
    for (const projection of ['orthographic', undefined]) {
      set({ projection })
      const { biggest, last } = watch(() => controls, 40)
      expect(biggest).toBeLessThan(0.007)
      expect(last[0].distanceTo(last[1]) < 1e-9).toBe(!!projection)
    }
    expect(swaps).toEqual([
      ['PerspectiveCamera', 'OrthographicCamera'],
      ['OrthographicCamera', 'PerspectiveCamera'],
    ])
    expectNear([...camera.position, ...camera.projectionMatrix.elements], [0, 0, 5, ...matrix.elements])
  })

  test.each([
    ['input', ({ run }) => run(0.1, { turn: [0, 1, 0] })],
    ['an outside write', ({ controls }) => controls.camera.position.setX(1)],
    ['a fit', ({ controls, scene }) => controls.fit(scene)],
    ['a pause', ({ controls }) => [false, true].forEach((enabled) => (controls.enabled = enabled))],
  ])('%s in the middle of a change does not leave it half done', (_, interrupt) => {
    const made = create([block(1, 1, 1)])
    made.run(0.1)
    made.set({ projection: 'orthographic' })
    made.run(0.3)
    interrupt(made)
    made.run(1, {})
    expect(made.controls.camera.type).toBe('OrthographicCamera')
  })

  test.each(['dispose', 'disable'])(
    'flying takes over from an orthographic view after %s, and eases it away',
    (how) => {
      const { camera, controls, run } = create([block(1, 1, 1)], { projection: 'orthographic' })
      run(0.1)
      const { last } = watch(() => controls, 1)
      const drawnWith = controls.camera
      if (how === 'dispose') controls.dispose()
      else controls.enabled = false
      const fly = new FlyController(drawnWith, null)
      expect(watch(() => fly, 40, last).biggest).toBeLessThan(0.007)
      expect(fly.camera).toBe(camera)
      expectNear(camera.projectionMatrix, fibersCamera().projectionMatrix)
    },
  )

  test('taking over from flying, it ignores target and fit, eases a roll away, and orbits what is in the middle', () => {
    const { camera, controls: fly, run: runFly } = create([], {}, { Controller: FlyController })
    camera.position.set(0, 1.5, 7)
    camera.rotation.z = 0.6
    runFly(0.1)
    fly.dispose()
    const { controls, run } = create([wall()], { fit: true, target: [9, 9, 9] }, { camera })
    run(0.3)
    expectNear([...camera.position, camera.rotation.z], [0, 1.5, 7, 0.3])
    run(0.3)
    expectNear([camera.rotation.z, ...controls.target], [0, 0, 1.5, -2], 1e-6)
  })

  test.each([undefined, 'orthographic'])(
    'a %s pose comes back from JSON, in any canvas and projection',
    (projection) => {
      const saved = create([block(1, 1, 1)], { projection })
      saved.run(1, { move: [0.2, 0.1, 0.5], turn: [-0.4, 0.6, 0] })
      const pose = JSON.parse(JSON.stringify(saved.controls.getPose()))
      expect('height' in pose).toBe(!!projection)
      for (const camera of [new PerspectiveCamera(20, 0.5), new OrthographicCamera(-100, 100, 200, -200)]) {
        const { controls, run } = create([block(1, 1, 1)], { fit: true }, { camera })
        controls.setPose(pose)
        run(0.1)
        for (const point of [atFocus, behind]) {
          const [was, is] = [saved.controls, controls].map((each) => project(point, each.camera))
          expectNear([is.x * 0.5, is.y], [was.x * 1.5, was.y])
        }
      }
    },
  )

  test('an orthographic camera backs out of all that is in its picture, and no further for a wide ground', () => {
    const tower = slab([-1, 1], [0, 3], [6, 8])
    const { controls, run } = create([slab([-900, 900], [-1, 0], [-900, 900]), tower], { projection: 'orthographic' })
    run(0.3, { turn: [-1, 0, 0] })
    run(5, { turn: [0, 1, 0] }, () => {
      const { min, max } = onScreen(tower, controls.camera)
      expect(min.z > -1 || max.y < -1).toBe(true)
      expect(controls.camera.position.length()).toBeLessThan(20)
    })
  })

  test('with `projection` given, a pose’s height becomes a distance', () => {
    const { camera, controls } = create([], { projection: 'perspective' })
    controls.setPose({ position: [0, 0, 99], lookAt: [0, 0, 0], height: 8, fov: 90 })
    expect(controls.camera).toBe(camera)
    expectNear(camera.position, [0, 0, 4])
  })
})
