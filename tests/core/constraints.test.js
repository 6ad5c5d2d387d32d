import { Group, Mesh, OrthographicCamera, PerspectiveCamera, SphereGeometry, Vector2, Vector3 } from 'three'
import { createCollider } from 'dollygrip/collide'
import { alongAxis, aroundAxis, onPlane, onSurface, ScreenView } from 'dollygrip/core'
import { describe, expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'

function viewFrom(position, target = [0, 0, 0], camera = new PerspectiveCamera(50, 4 / 3)) {
  camera.position.set(...position)
  camera.lookAt(...target)
  camera.updateMatrixWorld()
  return new ScreenView(camera, 800, 600)
}

/** Grabs at a point, and returns a function that moves the pointer over a point, or by pixels, and gives the value. */
function grab(constraint, view, at, start = constraint.initial) {
  const point = new Vector3(...at)
  const origin = new Vector3(...constraint.pose(start).position)
  const state = {
    start,
    value: start,
    point,
    offset: point.clone().sub(origin),
    pixelOffset: new Vector2(),
    handle: new Group(),
  }
  return (to) => {
    const pixel = to.length === 2 ? view.project(point).add(new Vector2(...to)) : view.project(new Vector3(...to))
    return (state.value = constraint.drag({ pixel, view, ray: view.rayThrough(pixel) }, state) ?? state.value)
  }
}

const room = [
  [0, 0],
  [8, 0],
  [8, 3],
  [3, 3],
  [3, 8],
  [0, 8],
].map(([x, z]) => [x, 0, z])
const above = viewFrom([4, 14, 12], [4, 0, 4])

test('each keeps the grabbed point under the pointer, from any view', () => {
  const random = seeded(1)
  for (let i = 0; i < 200; i++) {
    const eye = new Vector3().setFromSphericalCoords(12, random(0.3, 1.2), random(0, 7))
    const view = viewFrom(eye, [0, 0, 0], i % 2 ? undefined : new OrthographicCamera(-8, 8, 6, -6))
    const at = new Vector3(random(1, 2), random(-1, 1), random(-1, 1))
    const [distance, angle] = [random(-3, 3), random(-3, 3)]
    const axis = new Vector3(0, 1, 0)
    const moved = (x, y, z) => at.clone().add({ x, y, z }).toArray()
    expectNear([grab(alongAxis({ direction: [2, 0, 0] }), view, at, 1)(moved(distance, 0, 0))], [1 + distance], 1e-3)
    expectNear([grab(aroundAxis({ axis }), view, at, 1)(at.clone().applyAxisAngle(axis, angle).toArray())], [1 + angle])
    expectNear(grab(onPlane(), view, at)(moved(distance, 0, angle)), [distance, 0, angle])
  }
})

test.each([
  ['an axis that points at the camera', () => alongAxis({ direction: [0, 0, 1] }), [0, 0, 10], 0.2],
  ['an axis that nearly does', () => alongAxis({ direction: [0.02, 0.01, 1] }), [0, 0, 10], 0.5],
  ['an axis, past its vanishing point', () => alongAxis({ direction: [0, 0, 1] }), [0, 2, 10], 1],
  ['a plane seen edge-on', () => onPlane(), [0, 0, 10], 0.05],
  ['a plane, above the horizon', () => onPlane(), [0, 2, 10], 2],
  ['a dial seen edge-on', () => aroundAxis({ axis: [0, 1, 0], origin: [0, 0, -1] }), [0, 0, 10], 0.05],
])('%s stays finite and calm', (_, create, eye, mostForAPixel) => {
  for (const [dx, dy] of [
    [1, 0],
    [0, -1],
    [0, 1],
    [0.7, -0.7],
  ]) {
    const move = grab(create(), viewFrom(eye), [0, 0, 0])
    const values = Array.from({ length: 300 }, (_, i) => [move([i * dx, i * dy])].flat())
    const jumps = values.slice(1).flatMap((value, i) => value.map((n, axis) => Math.abs(n - values[i][axis])))
    expect(Math.max(...jumps)).toBeLessThan(mostForAPixel)
  }
})

describe('aroundAxis', () => {
  const front = viewFrom([0, 0, 10])
  const round = (move, to) =>
    Array.from({ length: 60 }, (_, i) => move([Math.cos((to * (i + 1)) / 60), Math.sin((to * (i + 1)) / 60), 0])).at(-1)

  test('it counts whole turns, and waits at a limit without wrapping', () => {
    expect(round(grab(aroundAxis({ axis: [0, 0, 1] }), front, [1, 0, 0]), -15)).toBeCloseTo(-15, 9)
    expect(round(grab(aroundAxis({ axis: [0, 0, 1], min: 0, max: 1 }), front, [1, 0, 0]), 6.5)).toBe(1)
  })

  test('edge-on it rolls with the pointer', () => {
    expect(grab(aroundAxis({ axis: [0, 1, 0] }), front, [0, 0, 1])([40, 0])).toBeCloseTo(0.56, 1)
  })

  test('at 0 it leaves the children as authored, and otherwise holds the hinge still', () => {
    const hinge = aroundAxis({ origin: [1, 0, 0], axis: [0, 1, 0] })
    expectNear([...hinge.pose(0).position, ...hinge.pose(Math.PI / 2).position], [0, 0, 0, 1, 0, 1])
    expectNear(alongAxis({ origin: [5, 5, 5], direction: [1, 0, 0] }).pose(0).position, [0, 0, 0])
  })
})

describe('onPlane', () => {
  test('it slides along the edges of a concave polygon, and does not hop the notch', () => {
    for (const polygon of [room, room.toReversed(), [...room, room[0]]]) {
      const move = grab(onPlane({ polygon }), above, [6, 0, 1], [6, 0, 1])
      expectNear(move([6, 0, 4]), [6, 0, 3])
      expectNear(move([4, 0, 7]), [4, 0, 3])
      expectNear(move([11, 0, 7]), [8, 0, 3])
      expectNear(move([11, 0, -1]), [8, 0, 0])
      expectNear(move([1, 0, 7]), [1, 0, 7])
    }
  })

  test('random drags never leave an inset polygon', () => {
    const random = seeded(2)
    const move = grab(onPlane({ polygon: room, inset: 0.5, grid: 0.25 }), above, [1, 0, 1], [1, 0, 1])
    for (let i = 0; i < 2000; i++) {
      const [x, y, z] = move([random(-3, 11), 0, random(-3, 11)])
      expect(
        y === 0 && Math.min(x, z) >= 0.5 && Math.max(x, z) <= 7.5 && Math.min(x, z) <= 2.5 && x % 0.25 === 0,
        `${x}, ${z}`,
      ).toBe(true)
    }
  })

  test('arrows move it the way that they point on screen', () => {
    const step = (view, right, up) => onPlane({ grid: 1 }).step([0, 0, 0], { right, up, view })
    const [south, east] = [viewFrom([1, 5, 9]), viewFrom([9, 5, 1])]
    expect([step(south, 1, 0), step(south, 0, 1), step(east, 1, 0), step(east, 0, 10)]).toEqual([
      [1, 0, 0],
      [0, 0, -1],
      [0, 0, -1],
      [-10, 0, 0],
    ])
  })

  test('a value from outside is brought onto the plane and into the polygon', () => {
    expectNear(onPlane({ origin: [0, 2, 0], polygon: room }).clamp([9, 7, 1]), [8, 2, 1])
  })
})

test.each([
  ['a stretched mesh', (mesh) => mesh],
  ['its collider', createCollider],
])('onSurface gives the point and normal of %s, and stays put on a miss', (_, surfaceOf) => {
  const egg = new Mesh(new SphereGeometry(1, 128, 64))
  egg.scale.set(2, 1, 1)
  const constraint = onSurface(surfaceOf(egg))
  expectNear(constraint.initial().point, [0, 1, 0], 1e-6)
  const move = grab(constraint, viewFrom([0, 0, 10]), [0, 0, 1], { point: [0, 0, 1], normal: [0, 0, 1] })
  const place = move([1.2, 0, 0.8])
  expectNear([...place.point, ...place.normal], [1.2, 0, 0.8, ...new Vector3(0.3, 0, 0.8).normalize()], 5e-3)
  expect(move([5, 5, 0])).toBe(place)
})

test.each([
  [() => alongAxis({ direction: [0, 0, 0] }), /direction is zero/],
  [() => aroundAxis({}), /axis is not a finite vector/],
  [
    () =>
      onPlane({
        polygon: [
          [0, 0],
          [1, 0],
          [1, 1],
        ],
      }),
    /no area.*\[x, 0, z\]/,
  ],
  [
    () =>
      onPlane({
        polygon: [
          [0, 0, 0],
          [1, 0, NaN],
        ],
      }),
    /polygon\[1\]/,
  ],
])('bad options %# throw', (create, message) => {
  expect(create).toThrow(message)
})
