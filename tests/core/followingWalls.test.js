import { Box3, CylinderGeometry, Mesh, Ray, Vector3 } from 'three'
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js'
import { describe, expect, test } from 'vitest'
import { floor, material, slab } from '../support/building.js'
import { expectNear } from '../support/expect.js'
import { follow, longestStep } from '../support/following.js'
import { seeded } from '../support/random.js'

const head = { offset: [0, 1.5, 0], distance: 4 }
const behind = () => slab([-50, 50], [0, 3], [5, 5.2])
const boxOf = (mesh) => new Box3().setFromObject(mesh)

/** Checks against the slabs as plain boxes that the camera keeps its distance, and sees the subject at a height. */
function expectClear({ eye, subject }, slabs, { gap = 0.249, height = 1.5, graze = 0 } = {}) {
  const from = subject.position.clone().setY(subject.position.y + height)
  const ray = new Ray(from, eye().sub(from).normalize())
  for (const box of slabs.map(boxOf)) {
    expect(box.distanceToPoint(eye())).toBeGreaterThan(gap)
    expect(ray.intersectBox(box.expandByScalar(-graze), new Vector3())?.distanceTo(from) ?? Infinity).toBeGreaterThan(
      eye().distanceTo(from),
    )
  }
}

describe.each([
  ['a wall', () => [behind()], [0, 0, 4.7], [0, 1.5, 4]],
  ['a corner', () => [behind(), slab([5, 5.2], [0, 3], [-50, 50])], [4.7, 0, 4.7], [2, 2.5, 3]],
  [
    'a low doorway',
    () => [slab([-9, -0.4], [0, 5], [5, 5.2]), slab([0.4, 9], [0, 5], [5, 5.2]), slab([-1, 1], [1.8, 5], [5, 5.2])],
    [0, 0, 7],
    [0, 3, 4],
  ],
])('backing into %s', (_, build, goal, at) => {
  test('keeps the camera clear and on this side, and it eases back out afterwards', () => {
    const slabs = [floor(), ...build()]
    const rig = follow(slabs, { ...head, at })
    const start = rig.eye()
    let shortest = Infinity
    for (const sign of [1, -1]) {
      for (let i = 0; i < 120; i++) {
        rig.frame(() => rig.subject.position.addScaledVector(new Vector3(...goal), sign / 120))
        expectClear(rig, slabs)
        shortest = Math.min(shortest, rig.eye().distanceTo(rig.controls.target))
      }
    }
    expect(shortest).toBeLessThan(1)
    expect(longestStep(rig.go(4))).toBeLessThan(0.1)
    expectNear(rig.eye(), start)
  })
})

test('against a wall the camera is one radius off it, and comes to rest', () => {
  const rig = follow([floor(), behind()], { ...head, at: [1, 2, 4] })
  rig.go(1, [0, 0, 3])
  rig.go(0.1)
  expectNear(rig.eye().z, 4.75, 1e-4)
  expect(rig.frame()).toBe(false)
})

test('once a wall has gone, the arm eases out alike at 30 and at 144 frames a second', () => {
  const lengths = [30, 144].map((fps) => {
    const wall = slab([-9, 9], [0, 3], [1, 1.2])
    const rig = follow([floor(), wall], head)
    wall.removeFromParent()
    return rig.go(0.5, [0, 0, 0], fps).at(-1).z
  })
  expect(lengths[0]).toBeGreaterThan(2)
  expect(lengths[0]).toBeLessThan(3.9)
  expectNear(lengths[0], lengths[1], 0.04)
})

describe('a row of posts', () => {
  const square = (x, width) => slab([x, x + width], [0, 3], [2, 2 + width])
  const round = (x, width) =>
    new Mesh(new CylinderGeometry(width / 2, width / 2, 3), material).translateX(x).translateY(1.5).translateZ(2)
  function row(post, width, pitch) {
    const posts = Array.from({ length: 30 }, (_, i) => post(5 + pitch * i, width))
    const parts = posts.map(({ geometry, position }) => geometry.translate(...position))
    return new Mesh(mergeGeometries(parts), material)
  }

  test.each([
    ['square', square, 0.5, [0, 1.5, 4]],
    ['round', round, 0.3, [0, 2.5, 4]],
    ['square, seen at a slant', square, 0.6, [3, 2, 3.5]],
  ])('of 10 cm, %s, passes in between with no jump', (_, post, pitch, at) => {
    const rig = follow([floor(), row(post, 0.1, pitch)], { ...head, at })
    expectNear(longestStep([rig.eye(), ...rig.go(10, [1.3, 0, 0])]), 1.3 / 60)
  })

  test('of 40 cm shortens the arm', () => {
    const rig = follow([floor(), row(square, 0.4, 2)], head)
    expectNear(Math.min(...rig.go(6, [1.3, 0, 0]).map(({ z }) => z)), 1.75, 0.001)
  })

  test('is never entered by the camera itself', () => {
    const posts = [1, 2, 3].map((x) => square(x, 0.1))
    const rig = follow([floor(), ...posts], { ...head, distance: 2.05 })
    for (const place of rig.go(4, [1, 0, 0]))
      for (const post of posts) expect(boxOf(post).distanceToPoint(place)).toBeGreaterThan(0.249)
  })
})

test('an offset over the shoulder stays on this side of a wall, and keeps the arm long', () => {
  const slabs = [floor(), slab([2, 2.05], [0, 3], [-50, 50])]
  const rig = follow(slabs, { offset: [0.8, 1.5, 0], at: [0.8, 1.5, 4] })
  for (let i = 0; i < 100; i++) {
    rig.frame(() => (rig.subject.position.x += 0.017))
    expectClear(rig, slabs)
  }
  expectNear(rig.eye(), [1.75, 1.5, 4], 0.001)
  rig.go(4, [-1, 0, 0])
  expectNear(rig.eye().sub(rig.subject.position), [0.8, 1.5, 4])
})

test('an offset that is above a ceiling comes down under it', () => {
  const slabs = [floor(), slab([2, 50], [1.2, 1.3], [-50, 50])]
  const rig = follow(slabs, head)
  rig.go(2, [2, 0, 0])
  expectClear(rig, slabs, { gap: 0.12, height: 1 })
  expectNear(rig.eye().z, 4)
})

test('a subject whose origin is on the floor is looked at there, and the camera stays above the floor', () => {
  const slabs = [floor()]
  const rig = follow(slabs, { at: [0, 2, 4] })
  expectNear([...rig.eye(), ...rig.pixelOf()], [0, 2, 4, 0, 0])
  rig.controls.setInput({ turn: [1, 0, 0] })
  for (let i = 0; i < 60; i++) {
    rig.frame()
    expectClear(rig, slabs, { height: 0.1 })
  }
})

test("the subject's own meshes are ignored inside the collider's group", () => {
  const rig = follow([floor()], head)
  rig.world.add(rig.subject.add(slab([-1, 1], [0, 2], [-1, 1]), slab([-2, 2], [0, 3], [2, 3])))
  for (const place of rig.go(1, [2, 0, 0])) expectNear([place.y, place.z], [1.5, 4])
})

test('among random boxes, from any angle, the camera is never in or behind one', () => {
  const random = seeded(3)
  const range = (from, to) => ((start) => [start, start + random(0.4, 3)])(random(from, to))
  const slabs = [floor(), ...Array.from({ length: 25 }, () => slab(range(-9, 7), range(-1, 3), range(-9, 7)))]
  const boxes = slabs.slice(1).map(boxOf)
  const rig = follow(slabs, { ...head, distance: 6 })
  for (let done = 0; done < 300;) {
    const feet = new Vector3(random(-9, 9), 0, random(-9, 9))
    if ([0.2, 0.6, 1, 1.5].some((y) => boxes.some((box) => box.distanceToPoint(feet.clone().setY(y)) < 0.25))) continue
    done++
    rig.controls.setInput({ turn: [random(-1, 1), 1, 0] })
    rig.subject.position.copy(feet)
    for (let i = 0; i < 3; i++) {
      rig.frame(undefined, 0.1)
      // The very tip of a corner is narrower than the radius, so it may pass in between.
      expectClear(rig, slabs, { graze: 0.05 })
    }
  }
})

test('an origin that has sunk into a stair of several layers takes that for its floor', () => {
  const rig = follow([floor(), slab([-1, 1], [-0.1, 0.14], [-1, 2]), slab([-1, 1], [0.14, 0.18], [-1, 2])], head)
  expectNear(rig.eye(), [0, 1.5, 4])
})

test('a wall that is met end on, and widens, is not taken for a post', () => {
  const wedge = new Mesh(new CylinderGeometry(1, 1, 3, 3), material).translateY(1.5).translateZ(5).rotateY(Math.PI)
  wedge.scale.z = 4
  expect(follow([floor(), wedge], head).eye().z).toBeLessThan(0.76)
})

test('a model in millimetres with Z up is kept out of, and between the clipping planes', () => {
  const slabs = [slab([-9000, 9000], [-9000, 9000], [-200, 0]), slab([-9000, 9000], [-2200, -2000], [0, 3000])]
  const { eye, camera } = follow(slabs, { up: [0, 0, 1], at: [0, -4000, 1500], offset: [0, 1500, 0], radius: 250 })
  expectNear(eye(), [0, -1750, 1500], 0.1)
  expect(camera.far).toBeGreaterThan(10_750)
  expect(camera.near).toBeLessThan(125)
})

test.each([
  ['a wall that has halved the arm', 2.25, 0.85 * 2],
  ['a wall that has left no arm', 0.25, 1],
])('a notch of the wheel against %s chooses a length that is of use afterwards', (_, gap, length) => {
  const wall = slab([-9, 9], [0, 3], [gap, gap + 0.2])
  const rig = follow([floor(), wall], head)
  rig.controls.intent.drags.push({ gesture: { action: 'wheel' }, notches: 1 })
  rig.frame()
  wall.removeFromParent()
  expectNear(rig.go(4).at(-1).z, length, 0.001)
})

test('a subject that backs nearer to a wall than the radius brings the near plane in with it', () => {
  const rig = follow([floor(), behind()], head)
  rig.go(1, [0, 0, 4.95])
  expectNear(rig.eye().z, 4.95, 0.001)
  expect(rig.camera.near).toBeLessThan(0.025)
})
