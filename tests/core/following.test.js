import { Group, Object3D, OrthographicCamera, Quaternion, Vector3 } from 'three'
import { FlyController, FollowController, OrbitController, RailController } from 'dollygrip/dom'
import { describe, expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { follow, longestStep } from '../support/following.js'
import { seeded } from '../support/random.js'

const armOf = ({ eye, subject }) => eye().sub(subject.getWorldPosition(new Vector3()))
const azimuthOf = (rig) => Math.atan2(armOf(rig).x, armOf(rig).z)

describe('the subject', () => {
  test('keeps its size and place at 100 m/s, and through a leap of 1 km', () => {
    const rig = follow([], { offset: [0.4, 1.5, 0] })
    const corners = () => [...rig.pixelOf(), ...rig.pixelOf([1, 2, 0])]
    const start = corners()
    const random = seeded(1)
    for (let i = 0; i < 100; i++) {
      rig.frame((seconds) => (rig.subject.position.x += i === 50 ? 1000 : 100 * seconds), random(0.004, 0.2))
      expectNear(corners(), start, 1e-6)
    }
  })

  test('is looked at by an offset that goes by the heading, from where the camera was', () => {
    const rig = follow([], { at: [5, 3, -0.4], offset: [0.4, 1.5, 1] })
    expectNear(rig.eye(), [5, 3, -0.4])
    expectNear(rig.controls.target, [1, 1.5, -0.4])
    expectNear(rig.pixelOf([1, 1.5, -0.4]), [0, 0])
  })

  test('is followed in the world by a camera inside a group that turns and is scaled', () => {
    const rig = follow([], { distance: 5, at: [0, 3, 4] })
    const group = new Group().add(rig.camera)
    rig.scene.add(group)
    for (let i = 0; i < 20; i++) {
      rig.frame(() => {
        group.rotateY(0.2).translateX(1).scale.addScalar(0.1)
        rig.subject.position.z -= 1
      })
      expectNear(armOf(rig), [0, 3, 4])
      expectNear(rig.pixelOf(), [0, 0])
    }
  })

  test.each([
    ['is removed', ({ subject }) => subject.removeFromParent().position.set(9, 9, 9)],
    ['is at NaN', ({ subject }) => subject.position.setX(NaN)],
    ['becomes null', ({ subject, set }) => (set({ subject: null }), subject.position.set(9, 9, 9))],
  ])('leaves the camera where it is if it %s', (_, lose) => {
    const rig = follow([], { heading: 'behind' })
    rig.go(0.5, [3, 0, 0])
    const pose = rig.controls.getPose()
    lose(rig)
    rig.go(1)
    expect(rig.controls.getPose()).toEqual(pose)
    expect(rig.frame()).toBe(false)
  })

  test('is followed again after NaN, and even if it was never in a scene', () => {
    const subject = new Object3D()
    const rig = follow([], { subject })
    for (const x of [NaN, 7]) {
      subject.position.x = x
      rig.frame()
    }
    expectNear(rig.eye(), [7, 1.5, 4])
  })

  test('gives an error that names it, if it is no object', () => {
    const { set } = follow([])
    expect(() => set({ subject: [0, 0, 0] })).toThrow(/subject is of type Array/)
    expect(() => set({ subject: { current: { translation() {} } } })).toThrow(/rigid body/)
  })
})

describe('heading', () => {
  test.each(['free', 'subject'])("'%s' keeps the user's angle while the subject moves", (heading) => {
    const rig = follow([], { heading, smoothTime: 0, turnSpeed: 1 })
    rig.controls.setInput({ turn: [0, 1, 0] })
    rig.go(1, [2, 0, -2])
    rig.controls.setInput({ turn: [0, 0, 0] })
    rig.go(3, [2, 0, -2])
    expectNear(azimuthOf(rig), 1)
    rig.frame(() => rig.subject.rotateY(0.5))
    expectNear(azimuthOf(rig), heading === 'free' ? 1 : 1.5)
  })

  test.each(['rotateX', 'rotateZ'])("'subject' stays level and still through a whole turn by %s", (rotate) => {
    const rig = follow([], { heading: 'subject' })
    for (let i = 0; i < 63; i++) {
      rig.frame(() => rig.subject[rotate](0.1))
      expectNear(rig.eye(), [0, 1.5, 4])
    }
  })

  test("'subject' and 'behind' turn about Z where that is up", () => {
    const rig = follow([], { heading: 'subject', up: [0, 0, 1], at: [0, -4, 2] })
    rig.frame(() => rig.subject.rotateZ(Math.PI / 2))
    expectNear(armOf(rig), [4, 0, 2])
    rig.set({ heading: 'behind' })
    rig.go(8, [0, -2, 0])
    expectNear(armOf(rig), [0, 4, 2], 0.001)
  })

  test("'behind' comes round from a second after input, and only while the subject moves", () => {
    const rig = follow([], { heading: 'behind', smoothTime: 0, turnSpeed: 1 })
    rig.controls.setInput({ turn: [0, 1, 0] })
    rig.go(1, [0, 0, -2])
    rig.controls.setInput({ turn: [0, 0, 0] })
    rig.go(0.95, [0, 0, -2])
    expectNear(azimuthOf(rig), 1)
    rig.go(3)
    expectNear(azimuthOf(rig), 1)
    expect(rig.frame()).toBe(false)
    expect(longestStep(rig.go(5, [0, 0, -2]))).toBeLessThan(0.15)
    expectNear(azimuthOf(rig), 0, 0.001)
  })

  test.each([0, 0.1, -0.7])("'behind' does not spin for a subject that comes at the camera, %f radians off", (off) => {
    const rig = follow([], { heading: 'behind' })
    rig.go(5, [2 * Math.sin(off), 0, 2 * Math.cos(off)])
    expectNear(azimuthOf(rig), 0)
  })

  test("'behind' comes round alike at any frame rate, for a subject that moves ten times a second", () => {
    for (const fps of [10, 30, 140]) {
      const rig = follow([], { heading: 'behind' })
      rig.go(1)
      const tick = () => (rig.subject.position.x += 0.3)
      rig.frame(tick, 0.001)
      for (let frame = 1; frame <= fps; frame++) rig.frame(frame % (fps / 10) ? undefined : tick, 1 / fps)
      expectNear(azimuthOf(rig), (-Math.PI / 2) * (1 - Math.exp(-1 / 0.6)), 0.01)
    }
  })

  test('the path is the same within 1% of the arm at 30 and at 144 frames a second', () => {
    const [slow, fast] = [30, 144].map((fps) => {
      const rig = follow([], { heading: 'behind', distance: 4 })
      let time = 0
      const drive = (seconds) => rig.subject.position.set(9 * Math.sin((time += seconds)), 0, -6 * time)
      return Array.from({ length: 48 }, (_, sixth) => {
        rig.controls.setInput({ turn: sixth >= 12 && sixth < 15 ? [-0.5, 1, 0] : [0, 0, 0] })
        if (sixth === 30) rig.set({ distance: 6, offset: [1, 1, 0] })
        for (let i = 0; i < fps / 6; i++) rig.frame(drive, 1 / fps)
        return rig.eye()
      })
    })
    expect(Math.max(...slow.map((place, i) => place.distanceTo(fast[i])))).toBeLessThan(0.04)
  })
})

describe('changes', () => {
  test('a new distance is eased to, while the subject holds its pixel', () => {
    const rig = follow([], { at: [0, 0, 9], distance: 4 })
    expectNear(armOf(rig), [0, 0, 4])
    rig.set({ distance: 8 })
    rig.go(0.1, [50, 0, 0])
    expect(armOf(rig).z).toBeLessThan(6)
    expectNear(rig.pixelOf(), [0, 0])
    rig.set({ maxDistance: 7, maxPolarAngle: Math.PI / 3 })
    rig.go(4)
    expectNear(armOf(rig), [0, 3.5, 3.5 * Math.sqrt(3)])
    expect(rig.frame()).toBe(false)
  })

  test('a new subject is eased to, from the same side', () => {
    const rig = follow([])
    const other = new Object3D().translateX(10)
    rig.scene.add(other)
    rig.set({ subject: other })
    expect(longestStep([rig.eye(), ...rig.go(1)])).toBeLessThan(0.6)
    expectNear(rig.eye(), [10, 1.5, 4])
  })

  test('a subject that arrives late is eased to', () => {
    const ref = { current: null }
    const rig = follow([], { subject: ref, at: [0, 0, 14], distance: 4 })
    ref.current = rig.subject
    expect(longestStep([rig.eye(), ...rig.go(1)])).toBeLessThan(0.6)
    expectNear(rig.eye(), [0, 0, 4])
  })

  test.each([
    ['orbit', (camera) => new OrbitController(camera, null)],
    ['plan', (camera) => new OrbitController(camera, null, { projection: 'orthographic', maxPolarAngle: 0 })],
    ['fly', (camera) => new FlyController(camera, null)],
    [
      'rail',
      (camera) =>
        new RailController(camera, null, {
          points: [
            [3, 2, 5],
            [3, 2, 0],
          ],
        }),
    ],
  ])('there is no jump on switching to a %s camera and back', (_, create) => {
    const rig = follow([], { distance: 4 })
    const poses = [rig.controls.getPose()]
    const run = (controls) => {
      for (let i = 0; i < 70; i++) {
        rig.subject.position.x += 0.02
        controls.update(1 / 60)
        poses.push(controls.getPose())
      }
    }
    rig.controls.enabled = false
    const other = create(rig.camera)
    run(other)
    other.dispose()
    rig.controls.enabled = true
    run(rig.controls)
    const turns = poses.map(({ quaternion }) => new Quaternion(...quaternion))
    expect(Math.max(...turns.slice(1).map((turn, i) => turn.angleTo(turns[i])))).toBeLessThan(0.1)
    expect(longestStep(poses.map(({ position }) => new Vector3(...position)))).toBeLessThan(0.4)
    rig.frame()
    expectNear([...rig.pixelOf(), armOf(rig).length()], [0, 0, 4])
  })

  test.each([
    [0, 1.2, 0],
    [0.4, 1.5, 0],
  ])(
    "from a camera in the subject's head it backs out, and faces as that did, for an offset of %d, %d",
    (...offset) => {
      const rig = follow([], { enabled: false, at: [0.05, 1.6, 0], offset, distance: 3 })
      rig.camera.rotation.y = Math.PI / 2
      const firstPerson = new FlyController(rig.camera, null)
      firstPerson.update(0.1)
      firstPerson.dispose()
      rig.set({ enabled: true })
      rig.go(1)
      expectNear(rig.eye(), [3, offset[1], -offset[0]])
    },
  )

  test('it ends the move of the camera that it takes over from, and makes none itself', async () => {
    const { camera, subject, controls } = follow([], { enabled: false })
    const orbit = new OrbitController(camera, null)
    const arrived = orbit.flyTo({ position: [9, 9, 9] })
    orbit.dispose()
    controls.setOptions({ subject })
    controls.update(0.01)
    expect([await arrived, await controls.flyTo({ position: [1, 1, 1] })]).toEqual([false, false])
  })

  test('a position that other code writes to the camera gives the arm its angles and its length', () => {
    const rig = follow([], { distance: 4 })
    rig.camera.position.set(-6, 2, 0)
    rig.go(1, [0, 0, 3])
    expectNear(armOf(rig), [-6, 2, 0])
  })

  test('a shake that is laid on the camera for one picture shows in it', () => {
    const rig = follow([], { at: [0, 0, 4] })
    rig.frame(() => {
      rig.camera.rotateY(0.02)
      rig.subject.position.x = 1
    })
    expectNear([...rig.eye(), rig.camera.rotation.y], [1, 0, 4, 0.02])
  })

  test('an orthographic camera follows too, and keeps its zoom', () => {
    const rig = follow([], { camera: new OrthographicCamera(-4, 4, 3, -3), at: [9, 9, 9] })
    rig.go(1, [5, 0, 0])
    expectNear([...armOf(rig), rig.camera.zoom], [9, 9, 9, 1])
  })

  test('it rests once, after the subject has stopped', () => {
    const onRest = vi.fn()
    const rig = follow([], { onRest })
    rig.go(0.2)
    onRest.mockClear()
    rig.go(1, [1, 0, 0])
    expect(onRest).not.toHaveBeenCalled()
    rig.go(0.1)
    expect(onRest).toHaveBeenCalledOnce()
  })
})

describe("the scene's onBeforeRender", () => {
  test("stays the app's, whether it is set before, set later, chained or put back", () => {
    const rig = follow([], { enabled: false })
    const { scene } = rig
    const calls = []
    const first = function () {
      calls.push(this === scene && 'first')
    }
    scene.onBeforeRender = first
    rig.set({ enabled: true })
    rig.go(1)
    const read = () => Reflect.get(scene, 'onBeforeRender')
    const previous = read()
    scene.onBeforeRender = (...args) => (calls.push('second'), previous(...args))
    calls.length = 0
    rig.frame(() => (rig.subject.position.x = 5))
    expect(calls).toEqual(['second', 'first'])
    expectNear(rig.pixelOf(), [0, 0])
    scene.onBeforeRender = previous
    rig.controls.dispose()
    expect(read()).toBe(first)
  })

  test('serves two cameras, each in its own pass', () => {
    const rig = follow([])
    const camera = rig.camera.clone()
    new FollowController(camera, null, { subject: rig.subject }).update(0)
    rig.frame(() => (rig.subject.position.x = 5))
    expectNear([rig.camera.position.x, camera.position.x], [5, 0])
    rig.controls.dispose()
    rig.scene.onBeforeRender(null, rig.scene, camera)
    expectNear(camera.position.x, 5)
  })
})
