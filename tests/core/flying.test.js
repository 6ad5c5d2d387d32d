import { FlyController } from 'dollygrip/dom'
import * as three from 'three'
import { describe, expect, test, vi } from 'vitest'
import { countConstructed, expectNear, expectSameRotation, forwardOf, rightOf, yawOf } from '../support/expect.js'

const { Euler, PerspectiveCamera, Quaternion, Vector3 } = three

function create(options, prepare) {
  const camera = new PerspectiveCamera()
  prepare?.(camera)
  const controls = new FlyController(camera, null, options)
  function run(seconds, input, fps = 60) {
    if (input) controls.setInput({ move: [0, 0, 0], turn: [0, 0, 0], ...input })
    for (let i = 0; i < Math.round(seconds * fps); i++) controls.update(1 / fps)
  }
  return { camera, controls, run }
}

describe('integration', () => {
  const turns = [
    [0, 1, 0],
    [1, 0, 0],
    [0.3, 1, 0],
    [1, -1, 0.5],
  ]
  const cases = ['fly', 'free', 'walk'].flatMap((mode) =>
    turns.flatMap((turn) => [0, 0.08].map((smoothTime) => [mode, turn, smoothTime, 1e-4])),
  )

  test.each(cases)(
    '%s, turning %j, easing %d: the frame rate moves the end by under %d of the path',
    (mode, turn, smoothTime, gap) => {
      const [slow, ...faster] = [30, 144, 240].map((fps) => {
        const { camera, run } = create({ mode, smoothTime })
        run(0.5, { move: [0, 0, 1] }, fps)
        run(1.5, { move: [0, 0, 1], turn }, fps)
        run(1, {}, fps)
        return camera
      })
      for (const camera of faster) {
        expect(camera.position.distanceTo(slow.position) / 5).toBeLessThan(gap)
        expectSameRotation(camera.quaternion, slow.quaternion, gap)
      }
    },
  )

  test('a held turn flies a true circle', () => {
    const { camera, run } = create({ smoothTime: 0, speed: 3, turnSpeed: 1.5 })
    run(1, { move: [0, 0, 1], turn: [0, 1, 0] }, 10)
    expectNear(camera.position, [2 * (Math.cos(1.5) - 1), 0, -2 * Math.sin(1.5)], 1e-4)
  })

  test('yaw, pitch and roll together match many tiny Euler steps', () => {
    const { camera, run } = create({ smoothTime: 0, speed: 1, turnSpeed: 1 })
    run(1, { move: [0.6, 0, 0.8], turn: [0.5, 1, -0.7] }, 30)
    const at = (t) => new Euler(0.5 * t, t, -0.7 * t, 'YXZ')
    const sum = new Vector3()
    for (let i = 0.5; i < 1e4; i++) sum.addScaledVector(new Vector3(0.6, 0, -0.8).applyEuler(at(i / 1e4)), 1e-4)
    expectNear(camera.position, sum, 1e-4)
    expectSameRotation(camera.quaternion, new Quaternion().setFromEuler(at(1)))
  })

  test('easing reaches 63% of the rate in smoothTime, and loses no distance', () => {
    const { camera, controls, run } = create({ smoothTime: 0.5, speed: 1 })
    run(0.5, { move: [1, 0, 0] })
    expect(camera.position.x).toBeCloseTo(0.5 / Math.E, 9)
    run(9, {})
    expect(camera.position.x).toBeCloseTo(0.5, 9)
    expect(controls.update(1 / 60)).toBe(false)
  })

  test.each([
    [0.001, 0],
    [1e5, 0],
    [2.5, 6.4e6],
    [0.001, 6.4e6],
  ])('speed %d at %d moves, and comes to rest', (speed, far) => {
    const onRest = vi.fn()
    const { camera, run } = create({ speed, onRest }, ({ position }) => position.setScalar(far))
    run(1, { move: [1, 0, 0] })
    run(2, {})
    expect((camera.position.x - far) / speed).toBeCloseTo(1, 3)
    expect(onRest).toHaveBeenCalledOnce()
  })

  test('a bad delta moves nothing, and a long one counts as maxDelta', () => {
    const { camera, controls } = create({ smoothTime: 0 })
    controls.setInput({ move: [1, NaN, 0] })
    for (const delta of [undefined, -1, NaN, Infinity]) controls.update(delta)
    expectNear(camera.position, [0, 0, 0], 0)
    controls.update(60)
    expectNear(camera.position, [0.25, 0, 0])
  })

  test.each(['fly', 'free', 'walk'])('a step in %s mode constructs nothing when nobody listens', (mode) => {
    const { run } = create({ mode, bounds: { x: [-1, 1] } })
    run(0, { move: [0, 0, 1], turn: [0.1, 1, 0.2] })
    expect(countConstructed(three, () => run(1))).toBe(0)
  })
})

describe('modes', () => {
  test('fly stops at the pole, and free loops over the top', () => {
    const [fly, free] = ['fly', 'free'].map((mode) => create({ mode, smoothTime: 0, turnSpeed: Math.PI }))
    for (const { run } of [fly, free]) run(1, { turn: [1, 0, 0] })
    expectNear(forwardOf(fly.camera), [0, 1, 0], 1e-5)
    expectNear(forwardOf(free.camera), [0, 0, 1])
    expectNear(rightOf(free.camera), [1, 0, 0])
  })

  test('a bank survives a trip to the pole', () => {
    const { camera, run } = create({ smoothTime: 0, turnSpeed: Math.PI / 2 }, ({ rotation }) => rotation.set(0, 0, 0.4))
    run(2, { turn: [1, 0, 0] })
    run(1, { turn: [-1, 0, 0] })
    expectNear(camera.rotation.toArray().slice(0, 3), [0, 0, 0.4], 1e-5)
  })

  test('a diagonal is as fast as a straight line', () => {
    const { camera, run } = create({ smoothTime: 0 })
    run(1, { move: [1, 1, 1] })
    expect(camera.position.length()).toBeCloseTo(2.5, 9)
  })

  test('vertical="world" rises along up, whatever the pitch', () => {
    const { camera, run } = create({ smoothTime: 0, vertical: 'world' }, ({ rotation }) => rotation.set(1, 0, 0))
    run(1, { move: [0, 1, 0] })
    expectNear(camera.position, [0, 2.5, 0])
  })

  test('walking while looking straight down goes at full speed along the heading', () => {
    const { camera, run } = create({ mode: 'walk', smoothTime: 0 }, ({ rotation }) =>
      rotation.set(-Math.PI / 2, Math.PI / 2, 0, 'YXZ'),
    )
    run(1, { move: [0, 1, 1] })
    expectNear(camera.position, [-2.5, 0, 0])
  })

  test('entering walk levels the roll', () => {
    const { camera, controls, run } = create({}, ({ rotation }) => rotation.set(0.3, 0, 1))
    controls.setOptions({ mode: 'walk' })
    run(1)
    expectNear(camera.rotation.toArray().slice(0, 3), [0.3, 0, 0])
  })

  test.each([[[0, 0, 1]], [[1, 1, 1]]])('with up %j, turning adds no roll and walking keeps its height', (up) => {
    const direction = new Vector3(...up).normalize()
    for (const mode of ['fly', 'walk']) {
      const { camera, run } = create({ mode }, (each) => {
        each.up.copy(direction)
        each.lookAt(1, -2, 0.3)
      })
      run(3, { move: [1, 0, 1], turn: [0.2, 1, 0] })
      expect(Math.abs(rightOf(camera).dot(direction))).toBeLessThan(1e-9)
      expect(Math.abs(camera.position.dot(direction)) < 1e-9).toBe(mode === 'walk')
    }
  })

  test('bounds on X and Z leave Y free, and the camera slides along them', () => {
    const { camera, run } = create({ smoothTime: 0, speed: Math.sqrt(3), bounds: { x: [-1, 1], z: [-Infinity, 0] } })
    run(5, { move: [1, 1, 1] })
    expectNear(camera.position, [1, 5, -5])
  })
})

describe('poses', () => {
  test('it starts from the camera’s pose, and adopts outside writes', () => {
    const { camera, run } = create({ smoothTime: 0 }, (each) => each.lookAt(1, 0, 0))
    run(1, { move: [0, 0, 1] })
    expectNear(camera.position, [2.5, 0, 0])
    camera.lookAt(2.5, 0, 9)
    run(1)
    expectNear(camera.position, [2.5, 0, 2.5])
  })

  test('setPose obeys bounds, and getPose gives its lookAt back', () => {
    const { controls } = create({ bounds: { y: [0, 3] } })
    controls.setPose({ position: [1, 9, 1], lookAt: [4, 0, 5] })
    expectNear([...controls.getPose().position, ...controls.getPose().lookAt], [1, 3, 1, 4, 0, 5])
    expect(() => controls.setPose({ position: [0, 0, 0], lookAt: [NaN, 0] })).toThrow(/lookAt/)
    expectNear(controls.camera.position, [1, 3, 1])
  })

  test('an orthographic camera flies to a pose in a straight line too, while its height eases', () => {
    const camera = new three.OrthographicCamera(-1, 1, 1, -1)
    const controls = new FlyController(camera, null, { maxDelta: 1 })
    void controls.flyTo({ position: [10, 0, 0], lookAt: [20, 0, 0], height: 6 })
    controls.update(0.5)
    expectNear([...camera.position, controls.getPose().height], [5, 0, 0, 4])
  })

  test('a pose carries the field of view, and flyTo eases it', () => {
    const { camera, controls, run } = create()
    void controls.flyTo({ fov: 30 })
    run(0.5)
    expect(camera.fov).toBeCloseTo(40, 9)
    run(0.5)
    expectNear([controls.getPose().fov, camera.projectionMatrix.elements[5]], [30, 1 / Math.tan(Math.PI / 12)])
    expect(() => controls.setPose({ fov: NaN })).toThrow(/fov is NaN/)
  })

  test('taking over outside its bounds, it eases into them', () => {
    const { camera, controls, run } = create({}, ({ position }) => position.setY(9))
    run(0.1)
    controls.dispose()
    const next = new FlyController(camera, null, { bounds: { y: [0, 3] } })
    const heights = [0.1, 0.1, 0.1, 0.1, 0.1, 0.1].map((delta) => next.update(delta) && camera.position.y)
    expectNear([heights[2], heights[5]], [6, 3])
  })

  test('target keeps its distance, and moves only with the controller', () => {
    const { camera, controls, run } = create({ smoothTime: 0 })
    controls.target.set(0, 0, -7)
    camera.position.z = 1
    run(1)
    expectNear(controls.target, [0, 0, -7])
    run(1, { move: [1, 0, 0] })
    expectNear(controls.target, [2.5, 0, -7])
  })

  test('flyTo eases by the shortest turn with a level horizon, and resolves true', async () => {
    const { camera, controls, run } = create({}, ({ rotation }) => rotation.set(-0.8, 2, 0, 'YXZ'))
    const quaternion = new Quaternion().setFromEuler(new Euler(0.5, -2, 0, 'YXZ'))
    const arrived = controls.flyTo({ position: [10, 0, 0], quaternion }, { duration: 2 })
    run(0.2)
    expect(camera.position.x).toBeLessThan(0.5)
    run(0.8)
    expectNear([camera.position.x, Math.abs(yawOf(camera)), rightOf(camera).y], [5, Math.PI, 0])
    run(1)
    expect(await arrived).toBe(true)
    expectSameRotation(camera.quaternion, quaternion)
  })

  test.each([
    ['input', (controls) => controls.setInput({ turn: [0, 1, 0] })],
    ['another pose', (controls) => controls.setPose({ position: [0, 1, 0] })],
    ['an outside write', (controls) => controls.camera.position.set(0, 1, 0)],
    ['disabling', (controls) => (controls.enabled = false)],
    ['disposal', (controls) => controls.dispose()],
  ])('flyTo resolves false on %s', async (_, interrupt) => {
    const { camera, controls, run } = create()
    const arrived = controls.flyTo({ position: [10, 0, 0] })
    run(0.3)
    interrupt(controls)
    run(1)
    expect(await arrived).toBe(false)
    expect(camera.position.x).toBeLessThan(3)
  })
})

describe('events and options', () => {
  test('start and end bracket input, change runs on through easing, and rest comes last', () => {
    const { controls, run } = create()
    const log = []
    for (const type of ['wake', 'start', 'change', 'end', 'rest'])
      controls.addEventListener(type, () => log.at(-1) === type || log.push(type))
    run(1)
    run(0.2, { move: [0, 0, 1] })
    run(2, {})
    expect(log).toEqual(['wake', 'start', 'change', 'end', 'change', 'rest'])
  })

  test('disabling clears held input', () => {
    const { camera, controls, run } = create()
    run(1, { move: [0, 0, 1] })
    controls.enabled = false
    controls.enabled = true
    const before = camera.position.clone()
    run(1)
    expectNear(camera.position, before, 0)
  })

  test('NaN keeps the last good value, else the default, and warns once', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const { camera, controls, run } = create({ speed: 4, smoothTime: 0 })
    for (let i = 0; i < 3; i++) controls.setOptions({ speed: NaN, smoothTime: 0, turnSpeed: undefined })
    run(1, { move: [1, 0, 0] })
    expectNear(camera.position, [4, 0, 0])
    expect(warn).toHaveBeenCalledOnce()
    expect(create({ speed: NaN }).controls.speed).toBe(2.5)
    warn.mockRestore()
  })

  test.each([
    [{ mode: 'swim' }, /mode is "swim".*fly, free, walk/],
    [{ look: 'hover' }, /look is "hover"/],
    [{ up: [0, 0, 0] }, /up is zero/],
    [{ keys: { ahead: ['KeyW'] } }, /keys is "ahead"/],
    [{ keys: { forward: ['w'] } }, /keys.forward\[0\] is "w".*'KeyW'/],
  ])('%j throws, and nothing of it is applied', (options, message) => {
    const { controls } = create()
    expect(() => controls.setOptions({ speed: 9, ...options })).toThrow(message)
    expect(controls.speed).toBe(2.5)
  })
})
