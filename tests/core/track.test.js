import { AnimationMixer, Euler, MathUtils, PerspectiveCamera, Quaternion, Scene, Vector3 } from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CameraTrack } from 'dollygrip/core'
import { expectNear, expectSameRotation } from '../support/expect.js'
import { seeded } from '../support/random.js'

const { degToRad, radToDeg } = MathUtils
const origin = [0, 0, 0]

const turned = (yaw, pitch = 0, roll = 0) =>
  new Quaternion().setFromEuler(new Euler(degToRad(pitch), degToRad(yaw), degToRad(roll), 'YXZ')).toArray()
const alongX = (...xs) => xs.map((x) => ({ position: [x, 0, 0] }))
const aSecondApart = (keyframes) => keyframes.map((keyframe, time) => ({ ...keyframe, time }))
const between = (from, to, count = 200) => Array.from({ length: count + 1 }, (_, i) => from + ((to - from) * i) / count)

const positionAt = (track, time) => new Vector3(...track.poseAt(time).position)
const rotationAt = (track, time) => new Quaternion(...track.poseAt(time).quaternion)
const forwardAt = (track, time) => new Vector3(0, 0, -1).applyQuaternion(rotationAt(track, time))
const rightAt = (track, time) => new Vector3(1, 0, 0).applyQuaternion(rotationAt(track, time))

/** Over a short step: forwards from `time` if it is positive, and backwards if not. */
const velocityAt = (track, time, step = 1e-5) =>
  positionAt(track, time + step)
    .sub(positionAt(track, time))
    .divideScalar(step)
const swingAt = (track, time, step = 1e-5) =>
  forwardAt(track, time + step)
    .sub(forwardAt(track, time))
    .divideScalar(step)

/** Degrees turned in each of many equal steps. */
function turnsOf(track, count = 1000) {
  const rotations = between(0, track.duration, count).map((time) => rotationAt(track, time))
  return rotations.slice(1).map((rotation, i) => radToDeg(rotation.angleTo(rotations[i])))
}
const totalTurn = (track) => turnsOf(track, 100).reduce((sum, turn) => sum + turn)
const fastestTurn = (track) => (Math.max(...turnsOf(track)) * 1000) / track.duration

/** Every kind of keyframe, with repeated places, shared subjects and holds. */
function randomKeyframes(random, count) {
  const point = () => [random(-20, 20), random(-5, 5), random(-20, 20)]
  const subject = point()
  let position = point()
  return Array.from({ length: count }, () => {
    if (random() < 0.85) position = point()
    const directions = [
      {},
      {},
      { lookAt: subject },
      { lookAt: subject },
      { lookAt: point(), roll: random(-1, 1) },
      { quaternion: turned(random(-180, 180), random(-90, 90), random(-30, 30)) },
    ]
    const direction = directions[Math.floor(random(0, directions.length))]
    return { position, ...direction, fov: random(20, 90), hold: random() < 0.2 ? random(0, 2) : 0 }
  })
}

describe('timing', () => {
  test('untimed keyframes are spread for an even speed', () => {
    const track = new CameraTrack(alongX(0, 1, 10), { duration: 10, ease: false })
    expectNear(track.times, [0, 1, 10])
    for (const time of between(0, 10)) expectNear(positionAt(track, time), [time, 0, 0])
  })

  test('a leg takes 3 s by default, holds add to that, and given times win over the duration', () => {
    const timesOf = (extras, options) => {
      const keyframes = alongX(0, 1, 2).map((keyframe, i) => ({ ...keyframe, ...extras[i] }))
      const { times, duration } = new CameraTrack(keyframes, options)
      return [...times, duration]
    }
    expectNear(timesOf([]), [0, 3, 6, 6])
    expectNear(timesOf([{ hold: 1 }, {}, { hold: 2 }]), [0, 4, 7, 9])
    expectNear(timesOf([{ hold: 1 }, {}, { hold: 2 }], { duration: 5 }), [0, 2, 3, 5])
    expectNear(timesOf([{ hold: 2 }], { duration: 1 }), [0, 5, 8, 8])
    expectNear(timesOf([{}, {}, { time: 8 }], { duration: 2 }), [0, 4, 8, 8])
    expectNear(timesOf([{}, { time: 8 }], { duration: 2 }), [0, 8, 11, 11])
    expectNear(timesOf([{ time: 2 }, { time: 3 }], { duration: 10 }), [2, 3, 10, 10])
    expectNear(timesOf([{}, {}, { time: 4 }], { closed: true, duration: 9 }).slice(2), [4, 9])
  })

  test('an open track starts and ends at rest, and neither stops nor jumps in speed on the way', () => {
    for (const keyframes of [alongX(0, 5, 10), alongX(0, 1, 10), aSecondApart(alongX(0, 1, 10))]) {
      const track = new CameraTrack(keyframes)
      const middle = track.times[1]
      expectNear(velocityAt(track, 0), origin, 1e-3)
      expectNear(velocityAt(track, track.duration, -1e-5), origin, 1e-3)
      expect(velocityAt(track, middle).x).toBeGreaterThan(1)
      expectNear(velocityAt(track, middle), velocityAt(track, middle, -1e-5), 1e-3)
    }
  })

  test('a repeated position, or a hold, is perfectly still', () => {
    const held = [{ position: origin }, { position: [10, 0, 0], time: 1, hold: 1 }, { position: [20, 0, 0], time: 3 }]
    const watching = held.map((keyframe) => ({ ...keyframe, lookAt: [3, 1, -7] }))
    for (const keyframes of [aSecondApart(alongX(0, 10, 10, 20)), held, watching]) {
      const track = new CameraTrack(keyframes)
      const still = track.poseAt(1)
      expect(still.position).toEqual([10, 0, 0])
      for (const time of between(1, 1.999)) expect(track.poseAt(time)).toEqual(still)
      expectNear(velocityAt(track, 1, -1e-5), origin, 1e-3)
      expectNear(velocityAt(track, 2), origin, 1e-3)
    }
  })

  test('a turn or a zoom on the spot takes time', () => {
    const pan = new CameraTrack([0, 90].map((yaw) => ({ position: origin, quaternion: turned(yaw) })))
    expect(pan.duration).toBe(3)
    expectSameRotation(rotationAt(pan, 1.5), turned(45))
    expectSameRotation(rotationAt(pan, 3), turned(90))

    for (const change of [{ quaternion: turned(90) }, { fov: 25 }]) {
      const [start, stop, end] = alongX(0, 10, 20).map((place) => ({ ...place, quaternion: turned(0), fov: 50 }))
      const track = new CameraTrack([start, stop, { ...stop, ...change }, { ...end, ...change }])
      expect(track.times[2] - track.times[1]).toBeGreaterThan(1.5)
    }
  })

  test('the camera slows for a hairpin, and not for a right angle', () => {
    const speedAtCorner = (end) => {
      const track = new CameraTrack([...alongX(0, 10), { position: end }], { duration: 20, ease: false })
      return velocityAt(track, track.times[1]).length()
    }
    expect(speedAtCorner(origin)).toBeLessThan(1e-3)
    expect(speedAtCorner([0, 0, 1])).toBeLessThan(0.1)
    expect(speedAtCorner([10, 0, 10])).toBeGreaterThan(1)
  })

  test('the field of view never overshoots, and a keyframe with none keeps the last', () => {
    const withFovs = (...fovs) => new CameraTrack(fovs.map((fov, x) => ({ position: [x, 0, 0], fov })))
    for (const track of [withFovs(60, 30, 30), withFovs(60, 30, undefined)]) {
      const fovs = between(0, 6).map((time) => track.poseAt(time).fov)
      expect([Math.min(...fovs), Math.max(...fovs), fovs.at(-1)]).toEqual([30, 60, 30])
    }
    expect(withFovs(undefined, undefined).poseAt(1).fov).toBe(50)
    expect(new CameraTrack([4, 8].map((height) => ({ position: origin, height }))).poseAt(1.5).height).toBe(6)
  })
})

describe('direction', () => {
  const pan = (...quaternions) => new CameraTrack(quaternions.map((quaternion) => ({ position: origin, quaternion })))

  test('it turns the short way round', () => {
    expect(totalTurn(pan(turned(170), turned(-170)))).toBeCloseTo(20, 3)
  })

  test('an exact half turn goes to the left, whichever way it starts', () => {
    for (let yaw = -180; yaw < 180; yaw += 7) {
      const track = new CameraTrack([yaw, yaw + 180].map((to) => ({ position: origin, quaternion: turned(to) })))
      expectSameRotation(rotationAt(track, 1.5), new Quaternion(...turned(yaw + 90)))
    }
  })

  test('it does not roll between two level views', () => {
    const track = pan(turned(0, 0), turned(120, -60))
    for (const time of between(0, 3)) expect(rightAt(track, time).y).toBeCloseTo(0, 9)
  })

  test('roll banks to the left, and a quaternion wins over lookAt', () => {
    const only = (keyframe) => rotationAt(new CameraTrack([{ position: origin, ...keyframe }]), 0)
    expectSameRotation(only({ lookAt: [-1, 0, 0], roll: degToRad(30) }), turned(90, 0, 30))
    expectSameRotation(only({ lookAt: [-1, 0, 0], quaternion: turned(10, 20, 30) }), turned(10, 20, 30))
  })

  test('a keyframe that looks straight down or up does not twist the view, for any up', () => {
    const random = seeded(1)
    const ups = [
      [0, 1, 0],
      [0, 0, 1],
      [0, -1, 0],
      ...Array.from({ length: 10 }, () => [random(-1, 1), random(-1, 1), random(-1, 1)]),
    ]
    for (const up of ups) {
      const frame = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), new Vector3(...up).normalize())
      const yaw = random(-180, 180)
      const pitch = random() < 0.7 ? -90 : 90
      const rotation = (degrees) => frame.clone().multiply(new Quaternion(...turned(yaw, degrees)))
      const towards = (degrees) => ({ lookAt: new Vector3(0, 0, -5).applyQuaternion(rotation(degrees)) })
      const rounded = { quaternion: [...rotation(pitch)].map((part) => +part.toFixed(4)) }
      const right = new Vector3(1, 0, 0).applyQuaternion(rotation(0))
      for (const pole of [towards(pitch), { quaternion: rotation(pitch) }, rounded]) {
        for (const views of [
          [towards(0), pole, towards(-20)],
          [pole, towards(0)],
        ]) {
          const track = new CameraTrack(
            views.map((view) => ({ position: origin, ...view })),
            { up },
          )
          for (const time of between(0, track.duration, 20)) expectNear(rightAt(track, time), right, 1e-3)
        }
      }
    }
  })

  test('a shared lookAt stays in the centre, also between poses that were rounded', () => {
    const subject = new Vector3(1, 2, 3)
    const places = [
      [10, 2, 0],
      [0, 9, 12],
      [-4, 1, 2],
    ]
    const plain = new CameraTrack(places.map((position) => ({ position, lookAt: subject })))
    const round = (_, value) => (typeof value === 'number' ? +value.toFixed(4) : value)
    const saved = JSON.parse(
      JSON.stringify(
        plain.times.map((time) => plain.poseAt(time)),
        round,
      ),
    )
    for (const [track, tolerance] of [
      [plain, 1e-9],
      [new CameraTrack(saved), 1e-3],
    ]) {
      for (const time of between(0, track.duration)) {
        expectNear(forwardAt(track, time), subject.clone().sub(positionAt(track, time)).normalize(), tolerance)
        expect(Math.abs(rightAt(track, time).y)).toBeLessThan(tolerance)
      }
    }
  })

  test('a camera that passes over its subject, or through it, swings round and does not flip', () => {
    const watching = (...places) => new CameraTrack(places.map((position) => ({ position, lookAt: origin })))
    const over = [watching([0, 5, 10], [0, 10, 0], [0, 5, -10]), watching([0, 10, 10], [0.01, 10, -10])]
    // A flip would be half a turn in one step, which is 30,000° a second or more.
    for (const track of [...over, watching([0, 0, 10], [0, 0, -10])]) expect(fastestTurn(track)).toBeLessThan(240)
    for (const track of over) {
      for (const time of between(0, track.duration)) {
        expectNear(forwardAt(track, time), positionAt(track, time).negate().normalize(), 1e-6)
      }
    }
  })

  test('on any path, steep ones too, the view never jumps', () => {
    const random = seeded(5)
    const onGrid = () => 10 * Math.floor(random(-1, 2))
    for (let round = 0; round < 200; round++) {
      const coordinate = round % 2 ? onGrid : () => random(-20, 20)
      const lookAt = round % 4 < 2 ? [0, -15, 0] : undefined
      const keyframes = Array.from({ length: 4 }, () => ({ position: origin.map(coordinate), lookAt }))
      const track = new CameraTrack(keyframes, { closed: round % 3 === 0 })
      // A fast turn shrinks as its step is halved, and a jump does not.
      const turns = turnsOf(track, 300)
      const worst = turns.indexOf(Math.max(...turns))
      let [from, to] = [worst, worst + 1].map((step) => (step * track.duration) / 300)
      const turn = (a, b) => rotationAt(track, a).angleTo(rotationAt(track, b))
      while (to - from > 1e-6) {
        const middle = (from + to) / 2
        if (turn(from, middle) > turn(middle, to)) to = middle
        else from = middle
      }
      expect(turn(from, to), `round ${round}`).toBeLessThan(1e-3)
    }
  })

  test('keyframes with no direction look along the path, and turn round gently where it turns back', () => {
    const zigzag = new CameraTrack([0, 1, 2, 3].map((i) => ({ position: [10 * i, i, 10 * (i % 2)] })))
    for (const time of between(0.01, zigzag.duration - 0.01)) {
      expect(radToDeg(forwardAt(zigzag, time).angleTo(velocityAt(zigzag, time)))).toBeLessThan(8)
    }
    const back = new CameraTrack(alongX(0, 10, 0))
    expectNear(forwardAt(back, 1), [1, 0, 0])
    expectNear(forwardAt(back, back.duration), [-1, 0, 0])
    expect(fastestTurn(back)).toBeLessThan(120)
  })

  test('one keyframe is a still shot, and two in one place, or nearly, do not whip', () => {
    const still = new CameraTrack([{ position: [1, 2, 3], lookAt: [1, 2, 0], fov: 40 }], { duration: 5 })
    expect(still.duration).toBe(5)
    for (const time of [-1, 0, 2, Infinity]) {
      expect(still.poseAt(time)).toEqual({ position: [1, 2, 3], quaternion: [0, 0, 0, 1], lookAt: [1, 2, 0], fov: 40 })
    }
    expect(totalTurn(new CameraTrack(alongX(4, 4)))).toBe(0)
    for (const slip of [0, 1e-12, 1e-3]) {
      const track = new CameraTrack([...alongX(0, 10), { position: [10, 0, slip] }, ...alongX(20)])
      expect(fastestTurn(track)).toBeLessThan(20)
    }
  })
})

describe('shape', () => {
  const corners = [origin, [10, 0, 0], [14, 3, 9], [0, 0, 6]].map((position) => ({ position }))

  test('speed and direction match at the seam of a closed track, even if its last keyframe repeats the first', () => {
    const timed = aSecondApart([...corners, corners[0]])
    for (const keyframes of [corners, aSecondApart(corners), [...corners, corners[0]], timed]) {
      const track = new CameraTrack(keyframes, { closed: true })
      const speed = velocityAt(track, 0).length()
      expect(speed).toBeGreaterThan(1)
      expectNear(velocityAt(track, 0), velocityAt(track, 0, -1e-5), speed / 200)
      expectNear(swingAt(track, 0), swingAt(track, 0, -1e-5), swingAt(track, 0).length() / 10)
      expectNear(positionAt(track, track.duration + 1), positionAt(track, 1))
    }
    expect(new CameraTrack(timed, { closed: true }).duration).toBe(4)
  })

  test('the last leg of an open track does not bend towards the first keyframe', () => {
    const track = new CameraTrack([{ position: [0, 0, 30] }, ...alongX(0, 10, 20)])
    for (const time of between(track.times[2], track.duration)) expect(positionAt(track, time).z).toBeCloseTo(0, 9)
  })

  test('any track meets its keyframes on time, with no jump in place, view or rate of turn', () => {
    const random = seeded(2)
    for (let round = 0; round < 150; round++) {
      const keyframes = randomKeyframes(random, 1 + (round % 7))
      const track = new CameraTrack(keyframes, { closed: round % 3 === 0, ease: round % 2 === 0 })
      keyframes.forEach(({ position, lookAt, quaternion, fov, hold }, i) => {
        for (const time of [track.times[i], track.times[i] + hold]) {
          expectNear(positionAt(track, time), position)
          expect(track.poseAt(time).fov).toBeCloseTo(fov, 9)
          if (lookAt) expectNear(track.poseAt(time).lookAt, lookAt, 1e-6)
          if (quaternion) expectSameRotation(rotationAt(track, time), quaternion, 1e-6)
          expect(rotationAt(track, time - 1e-7).angleTo(rotationAt(track, time + 1e-7))).toBeLessThan(1e-4)
          const isInside = time > 0 && time < track.duration && Math.abs(forwardAt(track, time).y) < 0.9
          const swing = swingAt(track, time, 1e-6)
          if (isInside) expectNear(swingAt(track, time, -1e-6), swing, 0.05 + swing.length() / 5)
        }
      })
      expect(Math.max(...turnsOf(track, 2000)), `round ${round}`).toBeLessThan(20)
    }
  })

  test('alongAt is the place on the path, never goes back, and timeAt undoes it', () => {
    const random = seeded(3)
    for (let round = 0; round < 20; round++) {
      const track = new CameraTrack(randomKeyframes(random, 6), { closed: round % 2 === 0 })
      let previous = 0
      for (const time of between(0, track.duration * 0.999, 50)) {
        const along = track.alongAt(time)
        expect(along).toBeGreaterThanOrEqual(previous)
        expectNear(track.path.pointAt(along), positionAt(track, time))
        expect(track.alongAt(track.timeAt(along))).toBeCloseTo(along, 9)
        expect(track.timeAt(along)).toBeLessThan(time + 1e-6)
        previous = along
      }
    }
  })
})

test.each([
  [{ time: 0.5 }, 'keyframes[2].time is 0.5, but the keyframes before it last until 1.5'],
  [{ time: 1.5 }, 'keyframes[2].time is 1.5, but'],
  [{ time: NaN }, 'keyframes[2].time is NaN'],
  [{ time: '4' }, 'keyframes[2].time is "4"'],
  [{ hold: -1 }, 'keyframes[2].hold is -1'],
  [{ fov: 180 }, 'keyframes[2].fov is 180'],
  [{ roll: NaN }, 'keyframes[2].roll is NaN'],
  [{ position: [0, NaN, 0] }, 'keyframes[2].position is not a finite vector'],
  [{ position: undefined }, 'keyframes[2] has no position'],
  [{ lookAt: [Infinity, 0, 0] }, 'keyframes[2].lookAt is not a finite vector'],
  [{ quaternion: [0, 0, 0, 0] }, 'keyframes[2].quaternion is not a rotation'],
])('the error for %o names the keyframe', (fault, message) => {
  const [first, second, third] = alongX(0, 1, 2)
  expect(() => new CameraTrack([first, { ...second, time: 1, hold: 0.5 }, { ...third, ...fault }])).toThrow(message)
})

test('no keyframes, a duration of 0 and a time that is NaN are errors', () => {
  expect(() => new CameraTrack([])).toThrow('keyframes is empty')
  expect(() => new CameraTrack(alongX(0, 1), { duration: 0 })).toThrow('duration is 0')
  expect(() => new CameraTrack(alongX(0, 1)).poseAt(NaN)).toThrow('the time is NaN')
})

test('a clip gives the same positions and rotations, in a mixer and through a glTF file', async () => {
  // GLTFExporter reads its own output with a FileReader, which Node does not have.
  vi.stubGlobal(
    'FileReader',
    class {
      async readAsArrayBuffer(blob) {
        this.result = await blob.arrayBuffer()
        this.onloadend()
      }
    },
  )
  onTestFinished(() => vi.unstubAllGlobals())
  const track = new CameraTrack(randomKeyframes(seeded(4), 8))
  const camera = Object.assign(new PerspectiveCamera(), { name: 'Main camera' })
  const options = { binary: true, animations: [track.toClip(camera.name)] }
  const file = await new GLTFExporter().parseAsync(new Scene().add(camera), options)
  const { scene, cameras, animations } = await new GLTFLoader().parseAsync(file, '')

  for (const [root, moved, clip] of [
    [camera, camera, track.toClip()],
    [scene, cameras[0], animations[0]],
  ]) {
    expect(clip.duration).toBeCloseTo(track.duration, 4)
    const mixer = new AnimationMixer(root)
    mixer.clipAction(clip).play()
    for (const time of between(0, track.duration - 0.001)) {
      mixer.setTime(time)
      expectNear(moved.position, positionAt(track, time), 5e-3)
      expectSameRotation(moved.quaternion, rotationAt(track, time), 1e-3)
    }
  }
})
