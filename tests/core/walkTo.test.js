import { Group, Matrix4, Vector3 } from 'three'
import { createCollider } from 'dollygrip/collide'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { enter, floor, slab, stairs } from '../support/building.js'
import { readShared } from '../support/data.js'
import { expectNear, forwardOf, rightOf } from '../support/expect.js'
import { furnishedFlat, partition, scannedRoom } from '../support/flats.js'
import { seeded } from '../support/random.js'
import { follow, isSolid, loadBuilding, over, walkPair } from '../support/trips.js'
import { judgeOf } from '../support/visitor.js'

const walk = (visit, point, options, frames) => follow(visit, visit.controls.walkTo(point, options), frames)
const room = () => slab([-6, 6], [-0.2, 0], [-6, 3])
/** A clock on which a frame has time for only a few steps of a search. */
function slowMachine() {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.2))
}
afterEach(() => vi.restoreAllMocks())

const shutDoor = (x) => slab([x - 0.5, x + 0.5], [0, 2.1], [-2.1, -2])

describe.each([
  ['fzk-haus', 12],
  ['inn', 8],
  ['recast-dungeon', 2],
])('in %s', { timeout: 60_000 }, (name, count) => {
  const pairs = readShared(`pairs/${name}`)
  test.skipIf(!pairs)('a sample of walks arrive by a short way, and cross nothing', async () => {
    const model = await loadBuilding(name)
    const [judge, visit, random] = [judgeOf(model, isSolid), enter([model], { filter: isSolid }), seeded(1)]
    // The first two pairs of fzk-haus take its spiral stair.
    const sample = Array.from({ length: count }, (_, i) => pairs[i < 2 ? i : Math.floor(random(0, pairs.length))])
    for (const [i, pair] of sample.entries()) {
      const trip = await walkPair(visit, judge, pair, { fps: [60, 20, 144][i % 3] })
      expect({ pair, ...trip }).toMatchObject({ arrived: true, crossings: 0 })
      expect(trip.miss).toBeLessThan(0.6)
      expect(trip.length / pair.length).toBeLessThan(1.2)
      expect(trip.fastestTurn).toBeLessThan(180)
    }
  })
})

test.each([
  ['a furnished flat', furnishedFlat],
  ['a scan with holes', scannedRoom],
])('it gets about %s', { timeout: 60_000 }, async (_, build) => {
  const { model, spots } = build(seeded(2))
  const [judge, visit] = [judgeOf(model, isSolid), enter([model])]
  for (let i = 0; i < 4; i++) {
    const trip = await walkPair(visit, judge, { from: spots[i], to: spots.at(-1 - i) })
    expect([trip.arrived, trip.crossings, trip.miss < 0.3]).toEqual([true, 0, true])
  }
})

test('it finds a doorway of 0.55 m wherever that is and however it is turned, and not one of 0.45 m', async () => {
  const random = seeded(3)
  for (let i = 0; i < 17; i++) {
    const building = new Group().add(room(), ...partition([random(-2, 2)], i < 16 ? 0.55 : 0.45))
    building.rotation.y = random(0, 7)
    const goal = new Vector3(random(-1, 1), 0, -4).applyEuler(building.rotation)
    const { arrived } = await walk(enter([building]), goal, {}, { fps: 20 })
    expect([i, arrived]).toEqual([i, i < 16])
  }
})

test('it starts and stops gently, rounds the corners, faces its way, and ends level', async () => {
  const visit = enter([room(), ...partition([4], 1.6)])
  visit.camera.lookAt(-3, 0, 2)
  const { places, rotations, speeds, fastestTurn } = await walk(visit, [0, 0, -5], { speed: 1.5 })
  expectNear(visit.position, [0, 1.6, -5], 1e-5)
  expect(Math.max(...speeds)).toBeCloseTo(1.5, 2)
  expect(fastestTurn).toBeLessThan(180)
  const moves = places.slice(1).map((place, i) => place.clone().sub(places[i]))
  moves.slice(1).forEach((move, i) => {
    // A sudden start, or a right angle at full speed, would change the velocity by 1.5 m/s in one frame.
    expect(60 * move.distanceTo(moves[i])).toBeLessThan(0.45)
    expect(new Vector3(1, 0, 0).applyQuaternion(rotations[i]).y).toBeCloseTo(0, 9)
    expect(speeds[i] > 1 ? new Vector3(0, 0, -1).applyQuaternion(rotations[i]).angleTo(move) : 0).toBeLessThan(0.8)
  })
  expect(forwardOf(visit.camera).y).toBeCloseTo(0, 5)
})

test('it goes round a low box rather than over it', async () => {
  const { places } = await walk(enter([floor(), slab([-0.2, 0.2], [0, 0.28], [-2.4, -2])]), [0, 0, -5])
  expect(Math.max(...places.map(({ y }) => y))).toBeCloseTo(1.6, 5)
})

test.each([
  [0.55, true],
  [0.7, false],
])('from a deck %d m high into a small yard, it arrives: %s', async (height, arrives) => {
  const visit = enter([slab([-2, 2], [-0.2, 0], [-5, -2]), slab([-9, 9], [0, height], [-2, 9])], {
    at: [0, height + 1.6, 5],
  })
  visit.root.add(slab([-1.5, 9], [0, 3], [-1.1, -1]))
  expect((await walk(visit, [1, 0, -4])).arrived).toBe(arrives)
})

test('at the end it turns to lookAt, wherever the user has looked meanwhile', async () => {
  const visit = enter([floor()])
  const onFrame = (seconds) => visit.controls.setInput({ turn: [0, seconds < 0.5 ? 1 : 0, 0] })
  const { arrived } = await walk(visit, [0, 0, -6], { lookAt: [3, 2.6, -6] }, { onFrame })
  expect(arrived).toBe(true)
  expectNear(forwardOf(visit.camera), new Vector3(3, 1, 0).normalize(), 1e-4)
  expect(rightOf(visit.camera).y).toBeCloseTo(0, 9)
})

describe('when a door shuts on the way', () => {
  const shutAfterHalfASecond = ({ root }) => ({ onFrame: (seconds) => seconds === 0.5 && root.add(shutDoor(0)) })

  test('it takes another', async () => {
    const visit = enter([room(), ...partition([0, 4], 1)], { at: [0, 1.6, 2] })
    const { arrived, places } = await walk(visit, [0, 0, -5], {}, shutAfterHalfASecond(visit))
    expect([arrived, places.find(({ z }) => z < -2).x > 3.5]).toEqual([true, true])
  })

  test('it stops if there is no other, and goes as soon as the door is open again', async () => {
    const visit = enter([room(), ...partition([0], 1)], { at: [0, 1.6, 2] })
    const { arrived } = await walk(visit, [0, 0, -5], {}, shutAfterHalfASecond(visit))
    expect([arrived, visit.position.z > -2, visit.controls.update(1 / 60)]).toEqual([false, true, false])
    visit.root.children.at(-1).position.y = 9
    expect((await walk(visit, [0, 0, -5])).arrived).toBe(true)
  })
})

test.each([
  [
    'a shut room',
    () => [
      floor(),
      ...[3, 6].flatMap((at) => [slab([at, at + 0.1], [0, 3], [3, 6.1]), slab([3, 6], [0, 3], [at, at + 0.1])]),
    ],
    [4.5, 0, 4.5],
  ],
  ['a wide roof with no stair', () => [floor(), slab([-30, 30], [4.8, 5], [-30, 30])], [9, 5, 9]],
  ['a place beyond its bounds', () => [room(), ...partition([4], 1)], [0, 0, -5], { bounds: { x: [-3, 3] } }],
])('it refuses %s without moving, and says so', { timeout: 30_000 }, async (_, build, goal, options) => {
  const onNoWay = vi.fn()
  const visit = enter(build(), { ...options, onNoWay })
  const { arrived, length, fastestTurn } = await walk(visit, goal)
  expect([arrived, length, fastestTurn, onNoWay.mock.calls.length]).toEqual([false, 0, 0, 1])
})

test.each([
  ['a stick', ({ controls }) => controls.setInput({ move: [1, 0, 0] })],
  ['another move', ({ controls }) => controls.setPose({ position: [3, 1.6, 0] })],
  ['another walk', ({ controls }) => controls.walkTo([3, 0, 0])],
  ['a write to the camera', ({ position }) => position.set(3, 1.6, 0)],
  ['another mode', ({ controls }) => controls.setOptions({ mode: 'fly' })],
  ['another collider', ({ controls, root }) => controls.setOptions({ mode: 'walk', collider: createCollider(root) })],
  ['disposal', ({ controls }) => controls.dispose()],
  ['disabling', ({ controls }) => (controls.enabled = false)],
])('%s stops it', async (_, interrupt) => {
  const onNoWay = vi.fn()
  const visit = enter([floor()], { onNoWay })
  const { arrived } = await walk(visit, [0, 0, -9], {}, { onFrame: (seconds) => seconds === 1 && interrupt(visit) })
  expect([arrived, visit.position.z > -3, onNoWay.mock.calls.length]).toEqual([false, true, 0])
})

test('a second walk the same way keeps up the pace', async () => {
  const visit = enter([floor()])
  void visit.controls.walkTo([0, 0, -9])
  visit.go(1.5)
  expect((await walk(visit, [1, 0, -20])).speeds[0]).toBeGreaterThan(2.3)
})

test('a second walk that needs a long search slows the first to a halt, and then sets off', async () => {
  const visit = enter([room(), ...partition([4], 1)], { at: [-5, 1.6, 0] })
  visit.camera.lookAt(5, 1.6, 0)
  const first = visit.controls.walkTo([5, 0, 0])
  visit.go(1.5)
  slowMachine()
  const { arrived, speeds } = await walk(visit, [0, 0, -5])
  expect([await first, arrived, speeds[0] > 2.3, speeds.slice(0, 20).includes(0)]).toEqual([false, true, true, true])
  expect(Math.max(...speeds.slice(1).map((speed, i) => speeds[i] - speed))).toBeLessThan(0.5)
})

test('a second walk during a search takes its place', async () => {
  const visit = enter([room(), ...partition([4], 1)])
  slowMachine()
  const first = visit.controls.walkTo([0, 0, -5])
  expectNear(visit.go(0.5).at(-1), [0, 1.6, 0], 1e-6)
  expect([(await walk(visit, [-3, 0, 1])).arrived, await first]).toEqual([true, false])
  expectNear(visit.position, [-3, 1.6, 1], 1e-5)
})

test('it waits for a teleport to end, even if the user looks around meanwhile', async () => {
  const visit = enter([room(), ...partition([], 1)])
  const teleported = visit.controls.teleport([0, 0, -4], { duration: 1 })
  const onFrame = (seconds) => visit.controls.setInput({ turn: [0, seconds < 0.5 ? 1 : 0, 0] })
  expect([(await walk(visit, [3, 0, -4], {}, { onFrame })).arrived, await teleported]).toEqual([true, true])
})

test('it may be called as the mode changes to walking, after a pose', async () => {
  const visit = enter([floor()], { mode: 'fly' })
  visit.controls.setPose({ position: [1, 2, 1] })
  visit.controls.setOptions({ mode: 'walk', collider: visit.collider })
  expect((await walk(visit, [0, 0, -3])).arrived).toBe(true)
})

test('on a ship that sails and turns, it searches a little in each frame, and goes to the place on the deck', async () => {
  const visit = enter([room(), ...partition([4], 1)], { bounds: { x: [-1, 5] } })
  const ship = new Group().add(visit.root, visit.camera)
  function onFrame(seconds) {
    ship.position.x = 3 * seconds
    ship.rotation.set(0, seconds / 5, Math.sin(seconds) / 20)
    ship.updateMatrixWorld()
  }
  slowMachine()
  const { arrived, speeds, length } = await walk(visit, [0, 0, -5], {}, { onFrame })
  expect(arrived).toBe(true)
  expect(speeds.findIndex((speed) => speed > 0.1)).toBeGreaterThan(30)
  expect(length).toBeLessThan(10)
  expectNear(visit.position, [0, 1.6, -5], 0.01)
})

test('it takes as long at 30 frames a second as at 144', async () => {
  const secondsAt = async (fps) => {
    const { speeds } = await walk(enter([room(), ...partition([4], 1)]), [0, 0, -5], {}, { fps })
    return speeds.filter(Boolean).length / fps
  }
  expect(Math.abs((await secondsAt(30)) - (await secondsAt(144)))).toBeLessThan(0.1)
})

test('under reduced motion it cuts, if there is a way', async () => {
  vi.stubGlobal('matchMedia', () => ({ matches: true }))
  const visit = enter([room(), ...partition([4], 1), slab([-2, 2], [4, 4.2], [-2, 2])])
  expect((await walk(visit, [0, 4.2, 0])).arrived).toBe(false)
  const { arrived, speeds } = await walk(visit, [0, 0, -5], { lookAt: [-5, 1.6, -5] })
  vi.unstubAllGlobals()
  expect([arrived, speeds.filter(Boolean).length]).toEqual([true, 1])
  expectNear(visit.position, [0, 1.6, -5], 1e-5)
  expectNear(forwardOf(visit.camera), [-1, 0, 0], 1e-5)
})

test('from a view of the whole model, it walks once it has been set down', async () => {
  const visit = enter([room(), ...partition([4], 1)], { at: [0, 20, 20] })
  visit.camera.lookAt(0, 0, 0)
  expect((await walk(visit, [0, 0, -5])).arrived).toBe(true)
  expectNear(visit.position, [0, 1.6, -5], 1e-5)
})

test('it climbs stairs with Z up, in millimetres, on a camera whose parent is turned and scaled', async () => {
  const stage = new Matrix4().makeRotationX(Math.PI / 2).scale(new Vector3().setScalar(1000))
  const visit = enter([floor(), ...stairs(10, 0.2, 0.25, [2, 3])], {
    up: [0, 0, 1],
    unitsPerMeter: 1000,
    at: [0, 0, 800],
  })
  visit.root.applyMatrix4(stage)
  new Group().add(visit.camera).rotateZ(1).scale.setScalar(2)
  const goal = [2.5, 2, -6]
  expect((await walk(visit, new Vector3(...goal).applyMatrix4(stage))).arrived).toBe(true)
  visit.go(1)
  expectNear(visit.camera.getWorldPosition(new Vector3()), over(goal).applyMatrix4(stage), 0.1)
})

test('with no collider it says what is missing', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  expect(await enter([floor()], { collider: null }).controls.walkTo([3, 0, 4])).toBe(false)
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/need a collider/)]])
})

test('bad arguments are errors that name them', () => {
  const { controls } = enter([floor()])
  expect(() => controls.walkTo([0, NaN, 0])).toThrow(/point is not a finite vector/)
  expect(() => controls.walkTo([0, 0, 1], { speed: 0 })).toThrow(/speed is 0. Give/)
  expect(() => controls.walkTo([0, 0, 1], { lookAt: 'door' })).toThrow(/lookAt is not/)
})
