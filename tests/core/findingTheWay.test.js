import { Group, Quaternion, Vector3 } from 'three'
import { createCollider, createWalker, findRoute, findStandingPose, planTour } from 'dollygrip/collide'
import { CameraTrack } from 'dollygrip/core'
import { describe, expect, test } from 'vitest'
import { floor, ramp, slab, stairs, wall } from '../support/building.js'
import { readShared } from '../support/data.js'
import { expectNear } from '../support/expect.js'
import { partition } from '../support/flats.js'
import { isSolid, lengthOf, loadBuilding, over } from '../support/trips.js'
import { judgeOf } from '../support/visitor.js'

const solid = (...objects) => createCollider(new Group().add(...objects))
const twoRooms = (doors = [4]) => new Group().add(slab([-6, 6], [-0.2, 0], [-6, 3]), ...partition(doors, 1))
const sightOf = ({ quaternion }) => new Vector3(0, 0, -1).applyQuaternion(new Quaternion(...quaternion))

describe('findStandingPose', () => {
  test('stands before a wall on the side that was seen, and faces on, level', () => {
    const collider = solid(floor(), wall(0.01))
    const pose = findStandingPose(collider, [0, 1, -2], { from: [0, 9, 5] })
    expectNear(pose.position, [0, 1.6, -1.75], 0.01)
    expectNear(sightOf(pose), [0, 0, -1], 1e-9)
    expect(findStandingPose(collider, [0, 1, -2.01], { from: [0, 9, -9] }).position[2]).toBeLessThan(-2.2)
    expect(findStandingPose(collider, [99, 0, 0])).toBeUndefined()
  })

  test("takes the body's options and `up`", () => {
    const pose = findStandingPose(solid(slab([-9e3, 9e3], [-9e3, 9e3], [-200, 0])), [5, 7, 0], {
      up: [0, 0, 1],
      unitsPerMeter: 1000,
    })
    expectNear(pose.position, [5, 7, 1600], 1e-6)
    expectNear(sightOf(pose), [0, 1, 0], 1e-9)
  })
})

describe('findRoute', () => {
  test('is two points in the open, and through a doorway is about as long as a taut string', async () => {
    const collider = createCollider(twoRooms())
    expect(await findRoute(collider, [0, 0, 0], [2, 0, 1])).toEqual([
      [0, 0, 0],
      [2, 0, 1],
    ])
    const route = await findRoute(collider, [0, 0, 0], [0, 0, -4.15])
    expectNear(route.at(-1), [0, 0, -4.15], 1e-9)
    // The string has to pass x = 3.75 on both faces of the wall.
    const taut = 2 * Math.hypot(3.75, 2) + 0.15
    expect(lengthOf(route.map(over)) / taut).toSatisfy((ratio) => ratio > 1 && ratio < 1.1)
  })

  test('is undefined for a body that is too wide for the doorway', async () => {
    expect(await findRoute(createCollider(twoRooms()), [0, 0, 0], [0, 0, -4], { radius: 0.6 })).toBeUndefined()
  })

  test('lets the page run while it searches, and stops when it is aborted', async () => {
    const collider = solid(floor(), slab([-30, 30], [4.8, 5], [-30, 30]))
    const controller = new AbortController()
    setTimeout(() => controller.abort(new Error('enough')))
    await expect(findRoute(collider, [0, 0, 0], [9, 5, 9], { signal: controller.signal })).rejects.toThrow('enough')
    await expect(findRoute(collider, [0, 0, 0], [1, 0, 0], { signal: controller.signal })).rejects.toThrow('enough')
  })

  const cutOff = readShared('pairs/recast-dungeon.unreachable')
  test.skipIf(!cutOff)('refuses a part of the dungeon that is cut off', async () => {
    const { from, to } = cutOff.at(-1)
    expect(await findRoute(createCollider(await loadBuilding('recast-dungeon')), from, to)).toBeUndefined()
  })

  test('bad arguments are errors that name them', async () => {
    const collider = solid(floor())
    await expect(findRoute(floor(), [0, 0, 0], [1, 0, 0])).rejects.toThrow(/collider is of type Mesh. Give/)
    await expect(findRoute(collider, [0, 0, 0], 'there')).rejects.toThrow(/to is not a finite vector/)
    await expect(findRoute(collider, [0, 0, 0], [1, 0, 0], { radius: '1' })).rejects.toThrow(/radius is "1"/)
  })
})

describe('planTour', () => {
  const stops = [
    { caption: 'Start', position: [0, 1.7, 1], lookAt: [-3, 1, 0], fov: 60, hold: 1 },
    { caption: 'Beyond', position: [0, 1.3, -4], quaternion: [0, 1, 0, 0], fov: 30, hold: 2 },
    { caption: 'Back', position: [-5.8, 1.6, 2] },
  ]

  /** Plays a tour through a model, and checks all that a tour promises. */
  async function expectGoodTour(model, views) {
    const keyframes = await planTour(createCollider(model, { filter: isSolid }), views)
    expect(JSON.parse(JSON.stringify(keyframes))).toEqual(keyframes)
    const [judge, track] = [judgeOf(model, isSolid), new CameraTrack(keyframes)]
    const reached = keyframes.filter(({ via }) => !via)
    expect(reached).toMatchObject(views)
    reached.forEach(({ time }, i) => {
      const [pose, wanted] = [track.poseAt(time), new CameraTrack([views[i]]).poseAt(0)]
      expectNear(pose.position, wanted.position, 1e-9)
      if (views[i].lookAt ?? views[i].quaternion) expectNear(sightOf(pose), sightOf(wanted), 1e-9)
    })
    for (let time = 0; time < track.duration; time += 0.05) {
      const [pose, next] = [track.poseAt(time), track.poseAt(time + 0.05)]
      const [here, there] = [pose, next].map(({ position }) => new Vector3(...position))
      expect(judge.gap(here)).toBeGreaterThan(0.125)
      expect(sightOf(pose).angleTo(sightOf(next))).toBeLessThan(0.05 * Math.PI)
      expect(Math.abs(next.fov - pose.fov)).toBeLessThan(1)
      const isBetween = views.every(({ position }) => here.distanceTo(new Vector3(...position)) > 1.2)
      const way = there.sub(here).setY(0)
      expect(isBetween && way.length() > 0.04 ? sightOf(pose).angleTo(way) : 0).toBeLessThan(1.2)
    }
    return { keyframes, track }
  }

  test('goes by the doorway, passes each view exactly, and keeps its fields', async () => {
    const { track, keyframes } = await expectGoodTour(twoRooms(), stops)
    // Under reduced motion it cuts from stop to stop.
    const [, beyond] = keyframes.filter(({ via }) => !via)
    expect([track.nearestStop(2), track.nearestStop(beyond.time - 1)]).toEqual([1, beyond.time])
  })

  const pairs = readShared('pairs/fzk-haus')
  test.skipIf(!pairs)('goes smoothly up and down the spiral stair of fzk-haus', { timeout: 60_000 }, async () => {
    const views = [pairs[3].from, pairs[2].from, pairs[3].to].map((feet) => ({
      position: over(feet).toArray(),
      lookAt: [6, 2, -5],
    }))
    const { track } = await expectGoodTour(await loadBuilding('fzk-haus'), views)
    const climbAt = (time) => 20 * Math.abs(track.poseAt(time + 0.05).position[1] - track.poseAt(time).position[1])
    /** The second derivative, in metres or radians a second squared. */
    function joltAt(time, read) {
      const [before, now, after] = [-0.05, 0, 0.05].map((shift) => read(track.poseAt(time + shift)))
      return before.add(after).addScaledVector(now, -2).length() / 0.05 ** 2
    }
    for (let time = 0; time < track.duration; time += 0.05) {
      expect(climbAt(time)).toBeLessThan(1.5)
      expect(joltAt(time, ({ position }) => new Vector3(...position))).toBeLessThan(4.5)
      expect(joltAt(time, sightOf)).toBeLessThan(10)
    }
  })

  test('sets off from a stop that looks straight down, and from one with no view that is right under the next', async () => {
    const down = { position: [0, 1.6, 0], lookAt: [0, 0, 0] }
    await expectGoodTour(floor(), [down, { position: [3, 1.6, 0] }])
    const house = new Group().add(floor(), ...stairs(15, 0.2, 0.25, [2, 3]), slab([-3, 2], [2.8, 3], [-8, -5]))
    await expectGoodTour(house, [{ position: [0, 1.6, -6] }, { position: [0, 4.6, -6] }])
  })

  test("keeps a stop's own time, turns on the spot, and takes a lone stop", async () => {
    const collider = solid(floor())
    const [here, there] = [{ position: [0, 1.6, 0], lookAt: [0, 1.6, -1] }, { position: [0, 1.6, -4] }]
    expect((await planTour(collider, [here, { ...there, time: 20 }])).at(-1).time).toBe(20)
    await expectGoodTour(floor(), [here, { ...here, lookAt: [1, 1.6, 1] }, there, there])
    expect(await planTour(collider, [here])).toEqual([{ ...here, time: 0 }])
    const [slow, fast] = await Promise.all([1, 2].map((speed) => planTour(collider, [here, there], { speed })))
    expect(slow.at(-1).time - fast.at(-1).time).toBeCloseTo(2, 0)
  })

  test('names the stop that cannot be reached', async () => {
    const collider = createCollider(twoRooms([]))
    await expect(planTour(collider, stops)).rejects.toThrow(/stops\[1\] cannot be reached on foot from stops\[0\]/)
    await expect(planTour(collider, [stops[0], { position: [0, 9, 0] }])).rejects.toThrow(/stops\[1\].*eye height/)
    await expect(planTour(collider, [stops[0], stops[2], stops[1]])).rejects.toMatchObject({ stop: 2 })
    await expect(planTour(collider, [stops[0], {}])).rejects.toThrow(/stops\[1\] has no position/)
    await expect(planTour(collider, stops, { speed: 0 })).rejects.toThrow(/speed is 0/)
    await expect(planTour(createCollider(new Group()), stops)).rejects.toThrow(/collider is empty/)
  })
})

describe('createWalker', () => {
  function run(walker, feet, velocity, seconds, options) {
    const travel = new Vector3(...velocity).divideScalar(60)
    return Array.from({ length: 60 * seconds }, (_, i) => ({
      ...walker.move(feet, travel, 1 / 60, i ? {} : options),
      y: feet.y,
    }))
  }

  test('slides along a wall, and takes only the level part of its travel', () => {
    const feet = new Vector3()
    run(createWalker(solid(floor(), wall())), feet, [1, 5, -2], 2)
    expectNear(feet, [2, 0, -1.75], 1e-3)
  })

  test('eases up a stair, comes to rest on a tread, and falls off its side', () => {
    const [walker, feet] = [createWalker(solid(floor(), ...stairs(5, 0.2, 0.3))), new Vector3()]
    const climb = run(walker, feet, [0, 0, -2], 2)
    expect(climb.every(({ grounded }) => grounded)).toBe(true)
    const rises = climb.slice(1).map(({ y }, i) => y - climb[i].y)
    expect([Math.min(...rises) > -1e-9, Math.max(...rises) < 0.05]).toEqual([true, true])
    expect(run(walker, feet, [0, 0, 0], 1).at(-1).y).toBeCloseTo(1, 6)
    expect(run(walker, feet, [3, 0, 0], 2).some(({ grounded }) => !grounded)).toBe(true)
    expectNear(feet, [6, 0, -4], 0.1)
  })

  test('never has its feet beneath an open tread', () => {
    const treads = [1, 2, 3, 4, 5].map((i) => slab([-3, 3], [0.2 * i - 0.03, 0.2 * i], [-1.3 - 0.3 * i, -1 - 0.3 * i]))
    const model = new Group().add(floor(), ...treads)
    const [walker, judge, feet] = [createWalker(createCollider(model)), judgeOf(model, isSolid), new Vector3()]
    for (let frame = 0; frame < 54; frame++) {
      walker.move(feet, [0, 0, -0.05], 1 / 60)
      expect(judge.distance(feet.clone().setY(feet.y + 0.031), new Vector3(0, 1, 0))).toBe(Infinity)
    }
    expect(feet.y).toBeGreaterThan(0.9)
  })

  test('keeps its feet on a ramp', () => {
    const [walker, feet] = [createWalker(solid(floor(), ramp(30))), new Vector3()]
    run(walker, feet, [0, 0, -3], 2)
    const { y } = feet
    expect(run(walker, feet, [0, 0, 0], 1).at(-1).y).toBeCloseTo(y, 6)
    expect(y).toBeGreaterThan(2)
  })

  test('jumps jumpHeight', () => {
    const [walker, feet] = [createWalker(solid(floor()), { jumpHeight: 1, gravity: 8 }), new Vector3()]
    const frames = run(walker, feet, [0, 0, 0], 2, { jump: true })
    expect(Math.max(...frames.map(({ y }) => y))).toBeCloseTo(1, 5)
    expect([frames[1].grounded, frames.at(-1).grounded]).toEqual([false, true])
  })

  test('goes on from where the app puts it, and waits for a model that comes late', () => {
    const root = new Group()
    const [walker, feet] = [createWalker(createCollider(root)), new Vector3(0, 2, 0)]
    expect(run(walker, feet, [0, 0, 0], 1).at(-1)).toEqual({ grounded: false, y: expect.closeTo(2, 9) })
    root.add(floor(), wall())
    run(walker, feet, [0, 0, 0], 2)
    expectNear(feet, [0, 0, 0], 1e-6)
    run(walker, feet.set(0, 0, -5), [0, 0, 3], 2)
    expectNear(feet, [0, 0, -2.45], 1e-3)
  })

  test('bad arguments are errors that name them', () => {
    const walker = createWalker(solid(floor()))
    expect(() => walker.move([0, 0, 0], [0, 0, 0], 0.1)).toThrow(/feet is of type Array. Give a Vector3/)
    expect(() => walker.move(new Vector3(), [NaN, 0, 0], 0.1)).toThrow(/travel is not/)
    expect(() => walker.move(new Vector3(), [0, 0, 0])).toThrow(/seconds is undefined/)
    expect(() => createWalker(solid(floor()), { up: [0, 0, 0] })).toThrow(/up is zero/)
  })
})
