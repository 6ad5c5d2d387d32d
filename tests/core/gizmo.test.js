import {
  Box3,
  BoxGeometry,
  Euler,
  Group,
  Matrix4,
  Mesh,
  OrthographicCamera,
  PerspectiveCamera,
  Quaternion,
  Vector2,
  Vector3,
} from 'three'
import { transformOrders } from 'dollygrip/core'
import { describe, expect, test } from 'vitest'
import { Ordering } from '../../src/core/transform/Ordering.js'
import { expectNear, expectSameRotation } from '../support/expect.js'
import { gizmoIn, staged, viewFrom } from '../support/gizmo.js'
import { seeded } from '../support/random.js'

const AXES = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] }
const QUARTER = Math.PI / 2
const corner = viewFrom([9, 8, 10])
/** 50 px to a unit. */
const front = viewFrom([0, 0, 50], [0, 0, 0], new OrthographicCamera(-8, 8, 6, -6))

const box = (...size) => new Mesh(new BoxGeometry(...size))
const turn = (axis, angle) => new Quaternion().setFromAxisAngle(new Vector3(...AXES[axis]), angle)
const stateOf = ({ position, quaternion, rotation, scale }) =>
  [position, quaternion, rotation, scale].map((each) => each.toArray())

/** An ordered object with a pivot and steps, under a parent that is turned, unevenly scaled and perhaps mirrored. */
function awkward(random, order) {
  const triple = (min, max) => [random(min, max), random(min, max), random(min, max)]
  const [parent, object] = [new Group(), box()]
  for (const each of [parent, object]) {
    each.position.set(...triple(-1, 1))
    each.rotation.set(...triple(-7, 7))
    each.scale.set(...triple(0.5, 2).map((size) => (random() < 0.25 ? -size : size)))
  }
  const pivot = new Vector3(...triple(-1, 1))
  const shift = new Vector3(...triple(-1, 1))
  Ordering.of(staged(object, parent)).set({ order, pivot, steps: [{ scale: 2 }, { translate: shift }] })

  /** The slow way from the object's space to the world: one operation at a time, on one point. */
  function toWorld(point) {
    const moved = new Vector3(...point).multiplyScalar(2).add(shift)
    for (const operation of order.split('-')) {
      if (operation === 'translate') moved.add(object.position)
      else if (operation === 'rotate') moved.sub(pivot).applyQuaternion(object.quaternion).add(pivot)
      else moved.sub(pivot).multiply(object.scale).add(pivot)
    }
    return moved.multiply(parent.scale).applyQuaternion(parent.quaternion).add(parent.position)
  }
  const ownPivot = pivot.clone().sub(shift).divideScalar(2)
  const centre = toWorld(ownPivot)
  const view = viewFrom(new Vector3(...triple(7, 10)).add(centre), new Vector3(...triple(-2, 2)).add(centre))
  return {
    object,
    toWorld,
    ownPivot,
    centre,
    view,
    points: [triple(-1, 1), triple(-1, 1), triple(-1, 1), triple(-1, 1)],
  }
}

describe.each(transformOrders)('in the order %s, with a pivot and steps, under an awkward parent', (order) => {
  function eachCase(check) {
    const random = seeded(transformOrders.indexOf(order) + 1)
    for (let i = 0; i < 15; i++) check(awkward(random, order), 'xyz'[i % 3], random)
  }

  test('an arrow and a square carry every point alike, along themselves, by position alone', () => {
    eachCase(({ object, toWorld, centre, view, points }, axis, random) => {
      const rig = gizmoIn(view, { object })
      expectNear(rig.layout().frame.centre, centre)
      const [, ...kept] = stateOf(object)
      for (const axes of [axis, 'xz']) {
        const [before, from] = [points.map(toWorld), rig.layout().frame.centre]
        const goal = new Vector3(...['x', 'y', 'z'].map((name) => (axes.includes(name) ? random(-2, 2) : 0)))
        const { x, y } = view.project(goal.clone().add(from)).sub(view.project(from))
        rig.dragBy(`translate ${axes}`, x, y)
        const moved = rig.layout().frame.centre.sub(from)
        // The grip's look changes a little on the way, and the laws' test holds it to the pixel.
        expect(moved.distanceTo(goal)).toBeLessThan(0.2 * goal.length())
        for (const name of ['x', 'y', 'z'].filter((each) => !axes.includes(each))) expect(moved[name]).toBeCloseTo(0, 9)
        points.forEach((point, i) => expectNear(toWorld(point), before[i].clone().add(moved)))
      }
      expect(stateOf(object).slice(1)).toEqual(kept)
    })
  })

  test('a ring keeps the pivot still, the grabbed line towards the pointer, and the scale as it was', () => {
    eachCase(({ object, toWorld, ownPivot, centre, view, points }, axis, random) => {
      const normal = new Vector3(...AXES[axis])
      const arm = new Vector3(random(-1, 1), random(-1, 1), random(-1, 1)).projectOnPlane(normal).normalize()
      object.updateWorldMatrix(true, false)
      const grabbed = object.worldToLocal(arm.clone().add(centre))
      const [heights, scale, angle] = [
        points.map((point) => toWorld(point).dot(normal)),
        object.scale.toArray(),
        random(-7, 7),
      ]
      gizmoIn(view, { object }).circle(`rotate ${axis}`, normal, arm, angle)

      expectNear(toWorld(ownPivot), centre)
      expectNear(toWorld(grabbed).sub(centre).normalize(), arm.applyAxisAngle(normal, angle))
      expectNear(
        points.map((point) => toWorld(point).dot(normal)),
        heights,
      )
      expect(object.scale.toArray()).toEqual(scale)
    })
  })

  test('a scale grip stretches along itself from the pivot, by one number of scale', () => {
    eachCase(({ object, toWorld, ownPivot, centre, view, points }, axis, random) => {
      const rig = gizmoIn(view, { object })
      const { head, opacity } = rig.figure(`scale ${axis}`)
      if (opacity < 1 || head.length() < 40) return
      const [before, scale, quaternion] = [points.map(toWorld), object.scale.clone(), object.quaternion.toArray()]
      const factor = random(0.2, 3)
      rig.dragBy(`scale ${axis}`, ...head.clone().multiplyScalar(factor - 1))

      expectNear(object.scale, Object.assign(scale, { [axis]: scale[axis] * factor }), 1e-4)
      expect(object.quaternion.toArray()).toEqual(quaternion)
      expectNear(toWorld(ownPivot), centre)
      for (const [i, point] of points.entries()) {
        const shown = view.project(toWorld(point).sub(before[i]).setLength(0.1).add(centre)).sub(view.project(centre))
        expect(shown.normalize().cross(head.clone().normalize())).toBeCloseTo(0, 6)
      }
    })
  })

  test('the arrows of local space are square to each other, and Escape leaves every number as it was', () => {
    eachCase(({ object, view }) => {
      const rig = gizmoIn(view, { object, space: 'local', scaleFrom: 'opposite' })
      const [x, y, z] = rig.layout().frame.axes
      expectNear([x.dot(y), y.dot(z), z.dot(x), x.length(), y.length(), z.length()], [0, 0, 0, 1, 1, 1])
      const before = stateOf(object)
      for (const { id } of rig.parts) {
        rig.move(rig.down(id).clone().add({ x: 13, y: 7 }))
        expect(stateOf(object), `${id}`).not.toEqual(before)
        rig.escape()
        expect(stateOf(object)).toEqual(before)
      }
      expect(rig.commits).toEqual([])
    })
  })
})

describe('turning', () => {
  test('under a parent scaled (1, 3, 1), a child that is turned 45° points at 45° and keeps its scale', () => {
    const object = staged()
    object.parent.scale.set(1, 3, 1)
    gizmoIn(front, { object }).circle('rotate z', AXES.z, [2, 0, 0], Math.PI / 4)
    expectNear(object.localToWorld(new Vector3(1, 0, 0)).normalize(), [Math.SQRT1_2, Math.SQRT1_2, 0])
    expect(object.scale.toArray()).toEqual([1, 1, 1])
  })

  test.each([90, 450, -810])('a pointer that circles %i° turns it by that', (degrees) => {
    const object = staged()
    const rig = gizmoIn(corner, { object })
    const angle = (degrees * Math.PI) / 180
    rig.circle('rotate y', AXES.y, [2, 0, 0], angle)
    rig.up()
    expect(rig.commits).toMatchObject([{ mode: 'rotate', axes: 'y', amount: expect.closeTo(angle, 9) }])
    expectSameRotation(object.quaternion, turn('y', angle))
  })

  test.each([0, 0.5, 2])('a ring seen from a height of %d turns at one rate, wherever it is grabbed', (height) => {
    for (const x of [-112, -60, 0, 60, 112]) {
      const rig = gizmoIn(viewFrom([0, height, 10]), { object: staged() })
      const onRing = rig
        .figure('rotate y')
        .line.reduce((a, b) => (Math.abs(a.x - x) <= Math.abs(b.x - x) || b.y < 0 ? a : b))
      const from = rig.down('rotate y', onRing.clone().add(rig.layout().centre))
      for (let i = 1; i <= 8; i++) rig.move(from.clone().add({ x: 50 * i, y: i % 2 }))
      expectNear(
        rig.changes.map(({ amount }) => amount),
        [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4],
        1e-4,
      )
    }
  })

  test.each([
    ['orbits', [2, 8, 13], [0, 0, 0]],
    ['pans', [12, 8, 10], [3, 0, 0]],
    ['comes nearer', [4.5, 4, 5], [0, 0, 0]],
  ])('a camera that %s in mid-drag does not turn it', (_, position, target) => {
    const rig = gizmoIn(viewFrom([9, 8, 10]), { object: staged() })
    const pixel = rig.view.project(new Vector3(0, 0, 3))
    rig.circle('rotate y', AXES.y, [3, 0, 0], -QUARTER)
    rig.view = viewFrom(position, target, rig.view.camera)
    rig.move(pixel)
    expect(rig.changes.at(-1).amount).toBeCloseTo(-QUARTER, 6)
  })

  test('the outer ring turns about the line of sight, as the pointer does on screen', () => {
    const object = staged()
    const rig = gizmoIn(corner, { object })
    rig.down('rotate view', new Vector2(538, 300))
    rig.move(new Vector2(400, 100))
    expectSameRotation(object.quaternion, new Quaternion().setFromAxisAngle(new Vector3(9, 8, 10).normalize(), QUARTER))
  })
})

describe('scaling', () => {
  test.each([0.001, 1, 1000])(
    'the centre, grabbed 2 px out and moved 20 px, makes a size of %d about 1.2 times',
    (size) => {
      const object = staged(box())
      object.scale.setScalar(size)
      const camera = new PerspectiveCamera(50, 4 / 3, size / 10)
      const rig = gizmoIn(viewFrom([3 * size, 2 * size, 4 * size], [0, 0, 0], camera), { object })
      rig.down('scale xyz', new Vector2(402, 300))
      rig.move(new Vector2(422, 300))
      expectNear(object.scale.divideScalar(size), [1.2, 1.2, 1.2], 0.025)
    },
  )

  test.each([undefined, 0.25, 0.3])('through the pivot, with a step of %s, each sign stays', (scale) => {
    const object = staged()
    object.scale.set(-2, 1, 1)
    const rig = gizmoIn(front, { object, step: { scale } })
    rig.dragBy('scale x', -300, 0)
    rig.dragBy('scale y', 0, 300)
    const least = scale ? 1 % scale || scale : 0.01
    expectNear(object.scale, [-2 * least, least, 1])
    rig.dragBy('scale xyz', -700, 700)
    expect(object.scale.toArray().map(Math.sign)).toEqual([-1, 1, 1])
  })

  test.each([
    ['x', 1],
    ['-x', -1],
  ])('from the opposite side, the grip %s takes a width of 2 to 3 and shifts the centre 0.5', (name, side) => {
    const object = staged(box(2, 1, 1))
    const rig = gizmoIn(front, { object, scaleFrom: 'opposite', step: { scale: 0.5 } })
    rig.dragBy(`scale ${name}`, 30 * side, 0)
    expect(rig.commits[0].value).toEqual({ position: [0.5 * side, 0, 0], quaternion: [0, 0, 0, 1], scale: [1.5, 1, 1] })
  })

  test('from the opposite side, the far face stays in place under any parent, mirrored or not', () => {
    const random = seeded(9)
    for (let i = 0; i < 60; i++) {
      const { object, toWorld, view } = awkward(random, transformOrders[i % 3])
      const rig = gizmoIn(view, { object, scaleFrom: 'opposite' })
      const farCorner = [-0.5 * Math.sign(object.scale.x), 0.5, -0.5]
      const before = toWorld(farCorner)
      rig.key('scale x', 10)
      expect(rig.commits).toHaveLength(1)
      expectNear(toWorld(farCorner), before)
    }
  })
})

describe('several objects', () => {
  function pair() {
    const [a, b] = [staged(box()), staged(box())]
    b.position.x = 4
    return [a, b]
  }

  test('at (0, 0, 0) and (4, 0, 0), turned 90° about Y, go to (2, 0, 2) and (2, 0, -2) in one commit', () => {
    const rig = gizmoIn(corner, { object: pair(), step: { rotate: QUARTER / 6 } })
    rig.circle('rotate y', AXES.y, [2, 0, 0], QUARTER + 0.05)
    rig.up()
    expect(rig.commits.map(({ value }) => value.map(({ position }) => position))).toEqual([
      [
        [2, 0, 2],
        [2, 0, -2],
      ],
    ])
  })

  test('turn as one body, each under its own turned, scaled and perhaps mirrored parent', () => {
    const random = seeded(3)
    for (let i = 0; i < 30; i++) {
      const cases = [0, 1, 2].map((n) => awkward(random, transformOrders[n]))
      for (const { object } of cases)
        object.parent.scale.set(Math.sign(random(-1, 1)), 1, 1).multiplyScalar(random(0.5, 2))
      const centre = cases.reduce((sum, each) => sum.add(each.toWorld(each.ownPivot)), new Vector3()).divideScalar(3)
      const all = () => cases.flatMap(({ points, toWorld }) => points.map(toWorld))
      const [before, angle] = [all(), random(-4, 4)]
      const view = viewFrom(new Vector3(9, 8, 10).add(centre), centre)
      gizmoIn(view, { object: cases.map(({ object }) => object) }).circle('rotate z', AXES.z, [1, 0, 0], angle)
      all().forEach((point, n) =>
        expectNear(point, before[n].sub(centre).applyQuaternion(turn('z', angle)).add(centre)),
      )
    }
  })

  test('spread from their centre as they scale, each along its own axis that lies that way', () => {
    const [a, b] = pair()
    b.rotation.z = QUARTER
    const rig = gizmoIn(front, { object: [a, b], step: { scale: 1 } })
    rig.key('scale x', 1)
    expectNear([...a.position, ...a.scale, ...b.position, ...b.scale], [-2, 0, 0, 2, 1, 1, 6, 0, 0, 1, 2, 1])
  })

  test('one that is listed twice does not pull the centre towards it', () => {
    const [a, b] = pair()
    expectNear(gizmoIn(front, { object: [a, b, a] }).layout().frame.centre, [2, 0, 0])
  })

  test('one that is inside another, listed twice or not there does not move twice', () => {
    const [outer, inner] = [staged(), new Group()]
    outer.add(inner)
    const rig = gizmoIn(front, { object: [inner, outer, { current: null }, outer] })
    rig.dragBy('translate x', 50, 0)
    expectNear(inner.getWorldPosition(new Vector3()), [1, 0, 0], 1e-6)
    expect(rig.commits[0].value).toHaveLength(4)
  })
})

describe('steps and keys', () => {
  test('in the world, a step puts the object on the grid along the axes that are dragged', () => {
    const object = staged()
    object.position.set(0.3, 0.3, 0.3)
    const rig = gizmoIn(front, { object, step: { translate: 0.5 } })
    rig.dragBy('translate x', 40, 0)
    expect(object.position.toArray()).toEqual([1, 0.3, 0.3])
    rig.dragBy('translate xy', 30, -30)
    expect(object.position.toArray()).toEqual([1.5, 1, 0.3])
    rig.key('translate z', 1)
    rig.key('translate xy', -1, 1)
    expect(object.position.toArray()).toEqual([1, 1.5, 0.5])
  })

  test('the centre, which moves across the view, lands on the grid point nearest to the pointer', () => {
    const [free, stepped] = [0, 0.5].map((translate) => {
      const object = staged()
      object.position.set(0.3, 0.3, 0.3)
      gizmoIn(corner, { object, scale: false, step: { translate } }).dragBy('translate view', 70, -90)
      return object.position
    })
    expectNear(corner.project(free), corner.project(new Vector3(0.3, 0.3, 0.3)).add({ x: 70, y: -90 }))
    expect(stepped.toArray()).toEqual(free.toArray().map((number) => Math.round(2 * number) / 2))
  })

  test('in local space, steps count along the object’s own axes from where it was', () => {
    const object = staged()
    object.position.x = 0.3
    object.rotation.z = 0.4
    gizmoIn(front, { object, space: 'local', step: { translate: 0.5 } }).dragBy('translate xy', 40, -50)
    expectNear(object.position, new Vector3(1, 0.5, 0).applyEuler(new Euler(0, 0, 0.4)).add({ x: 0.3, y: 0, z: 0 }))
  })

  test('a key moves every part, the opposite key brings it back, and Home and End do nothing', () => {
    const random = seeded(4)
    for (const order of transformOrders) {
      const { object, toWorld, view, points } = awkward(random, order)
      const rig = gizmoIn(view, { object, step: { translate: 0.25 } })
      for (const id of ['translate x', 'translate y', 'translate z']) rig.key(id, 1)
      const before = points.map(toWorld)
      for (const { id } of rig.parts) {
        rig.commits.length = 0
        for (const count of [1, Infinity, -Infinity, -1]) rig.key(id, count)
        expect(rig.commits).toHaveLength(2)
        points.forEach((point, i) => expectNear(toWorld(point), before[i]))
      }
    }
  })
})

test('a local ring under an unevenly scaled parent turns about the object’s own axis, so a key and its opposite cancel', () => {
  for (const axis of 'xyz') {
    const object = staged()
    object.parent.scale.set(2, 1, 1)
    object.rotation.z = Math.PI / 4
    const start = object.quaternion.clone()
    const rig = gizmoIn(corner, { object, space: 'local', step: { rotate: Math.PI / 12 } })
    rig.key(`rotate ${axis}`, 1)
    const own = start.clone().invert().multiply(object.quaternion)
    expectNear(new Vector3(own.x, own.y, own.z).normalize(), AXES[axis])
    rig.key(`rotate ${axis}`, -1)
    expectNear(object.quaternion.toArray(), start.toArray())
  }
})

test.each(['x', 'xz'])('a camera that comes nearer and turns in mid-drag does not move what is held by %s', (axes) => {
  const object = staged()
  const rig = gizmoIn(viewFrom([9, 8, 10]), { object })
  const pixel = rig.down(`translate ${axes}`).clone().add({ x: 40, y: 20 })
  rig.move(pixel)
  const moved = object.position.clone()
  rig.view = viewFrom([-2, 4, 5], [1, 0, 0], rig.view.camera)
  rig.move(pixel)
  expectNear(object.position, moved, 1e-4)
  rig.move(pixel.clone().add({ x: 10, y: 0 }))
  expect(object.position.x).toBeGreaterThan(moved.x + 0.05)
})

describe('anchor="center"', () => {
  const far = new Vector3(40, 0, 0)
  /** A mesh whose shape is 40 from its origin. */
  const exported = () => new Mesh(new BoxGeometry().translate(...far))
  const middleOf = (object) => object.localToWorld(far.clone())

  test.each(transformOrders)(
    'it stands on the box’s centre, which no turn or scale moves, in the order %s',
    (order) => {
      const object = staged(exported())
      Ordering.of(object).set({ order, pivot: [1, 2, 3] })
      object.parent.scale.set(1, 2, 0.5)
      object.rotation.set(0.3, 0.2, 0.1)
      const middle = middleOf(object)
      const rig = gizmoIn(viewFrom(middle.clone().addScalar(9), middle), { object, anchor: 'center' })
      expectNear(rig.layout().frame.centre, middle)
      for (const id of ['rotate x', 'rotate view', 'scale y', 'scale xyz']) {
        rig.key(id, 10)
        expectNear(middleOf(object), middle)
      }
      expect(rig.commits).toHaveLength(4)
    },
  )

  test('several objects use the mean of their centres, an empty one its origin, and a value its box', () => {
    const [a, b] = [staged(exported()), staged()]
    b.position.set(0, 6, 0)
    expectNear(gizmoIn(front, { object: [a, b], anchor: 'center' }).gizmo.frame.centre, [20, 3, 0])
    const given = new Box3(new Vector3(1, 1, 1), new Vector3(3, 3, 3))
    expectNear(gizmoIn(front, { value: { scale: 2 }, box: given, anchor: 'center' }).gizmo.frame.centre, [4, 4, 4])
  })
})

test('at rest the frame is kept, until anything that places it has changed', () => {
  const [object, other] = [staged(box()), staged(box())]
  const [scene, late] = [object.parent.parent, box(9, 9, 9)]
  const ordering = Ordering.of(object)
  const rig = gizmoIn(corner, { object: [object, other] })
  const changes = [
    () => (object.position.x = 1),
    () => ordering.set({ pivot: [0, 1, 0] }),
    () => (object.parent.rotation.y = 1),
    () => other.parent.removeFromParent(),
    () => rig.set({ object, anchor: 'center' }),
    () => object.add(late.translateX(3)),
    () => late.geometry.translate(0, 2, 0),
    () => (late.visible = false),
  ]
  const drawn = () => (scene.updateMatrixWorld(), rig.gizmo.watchFrame())
  for (const change of changes) {
    const before = drawn()
    change()
    expect(drawn()).toEqual(rig.gizmo.frame)
    expect(drawn()).not.toEqual(before)
    expect(drawn()).toBe(drawn())
  }
})

describe('what it acts on', () => {
  test('a value is in the space of the gizmo’s parent, is never written to, and never goes twice as far', () => {
    const home = staged()
    home.scale.setScalar(2)
    const options = (value) => ({ value: Object.freeze(value), onChange: (next) => rig.set(options(next)) })
    const rig = gizmoIn(front, options({ position: Object.freeze([1, 0, 0]) }), home)
    const from = rig.down('translate x')
    for (const x of [25, 50, 100]) rig.move(from.clone().add({ x, y: 0 }))
    rig.up()
    expectNear(rig.commits[0].value.position, [2, 0, 0], 1e-6)
    expect(rig.commits[0].start).toEqual({ position: [1, 0, 0], quaternion: [0, 0, 0, 1], scale: [1, 1, 1] })
  })

  test.each([
    ['rounds', Math.round, [[2, 0, 0]]],
    ['refuses', () => 0, []],
  ])('a modifier that %s a value decides what is committed', (_, answer, positions) => {
    const options = (x) => ({
      value: { position: [x, 0, 0] },
      modifiers: [(value) => ({ ...value, position: [answer(value.position[0]), 0, 0] })],
      onChange: ({ position }) => rig.set(options(position[0])),
    })
    const rig = gizmoIn(front, options(0))
    const from = rig.down('translate x')
    for (let x = 10; x <= 90; x += 10) rig.move(from.clone().add({ x, y: 0 }))
    rig.up()
    expect(rig.commits.map(({ value }) => value.position)).toEqual(positions)
  })

  test('with a value, an object gives the space and the box, and is left alone', () => {
    const object = staged(box(4, 1, 1))
    const rig = gizmoIn(front, { object, value: {}, scaleFrom: 'opposite', step: { scale: 1 } })
    rig.key('scale x', 1)
    rig.set({
      value: {},
      scaleFrom: 'opposite',
      step: { scale: 1 },
      box: new Box3().expandByPoint(new Vector3(-3, 0, 0)),
    })
    rig.key('scale x', 1)
    expect(rig.changes.map(({ value }) => value.position[0])).toEqual([2, 3])
    expect([object.position.x, object.scale.x, rig.commits.length]).toEqual([0, 1, 2])
  })

  test.each(['object', 'value'])('with null for its %s it is hidden, and a drag is cancelled', (name) => {
    const options = { object: staged(), value: {} }
    const rig = gizmoIn(front, options)
    rig.move(rig.down('translate x').clone().add({ x: 50, y: 0 }))
    rig.set({ ...options, [name]: null })
    expect([rig.layout(), rig.gizmo.held]).toEqual([undefined, undefined])
    expect(rig.changes.at(-1).value.position).toEqual([0, 0, 0])
  })

  test('the commit has what the app made of the object, and what the app animates is left to it', () => {
    const object = staged()
    const rig = gizmoIn(front, { object, onChange: () => object.position.clampScalar(-1, 1) })
    const from = rig.down('translate x')
    object.rotation.y = 9
    rig.move(from.clone().add({ x: 200, y: 0 }))
    rig.up()
    expect([rig.commits[0].value.position, object.rotation.y]).toEqual([[1, 0, 0], 9])
  })

  test.each([[[1, -2, 1]], [[2, 3, 0]]])('an object that is frozen at a scale of %j keeps its own numbers', (scale) => {
    const object = staged()
    object.scale.set(...scale)
    object.rotation.y = 7
    object.updateMatrix()
    object.matrixAutoUpdate = false
    const [[, ...kept], matrix] = [stateOf(object), object.matrix.clone()]
    gizmoIn(front, { object, step: { translate: 1 } }).dragBy('translate x', 50, 0)
    expect(stateOf(object)).toEqual([[1, 0, 0], ...kept])
    expectNear(object.matrix, matrix.setPosition(1, 0, 0))
  })

  test.each([
    ['sheared', new Matrix4().makeShear(0.5, 0, 0, 0, 0, 0)],
    ['flattened', new Matrix4().makeRotationX(1).scale(new Vector3(2, 3, 0))],
  ])('an object that keeps its own %s matrix moves by it', (_, shape) => {
    const object = staged()
    const matrix = shape.clone().setPosition(1, 2, 0)
    object.matrixAutoUpdate = false
    object.matrix.copy(matrix)
    const rig = gizmoIn(front, { object })
    rig.circle('rotate z', AXES.z, [1, 0, 0], 1)
    expectNear(object.matrix, new Matrix4().makeRotationZ(1).multiply(matrix).setPosition(1, 2, 0))
    rig.escape()
    expect(object.matrix).toEqual(matrix)
  })

  test('a flattened object still moves and turns, and a flattened parent hides the gizmo', () => {
    for (const order of transformOrders) {
      const object = staged()
      object.scale.z = 0
      Ordering.of(object).set({ order })
      const rig = gizmoIn(front, { object, space: 'local' })
      rig.dragBy('translate x', 50, 0)
      rig.circle('rotate z', AXES.z, [1, 0, 0], 1)
      rig.up()
      expectNear(object.localToWorld(new Vector3(1, 0, 0)), [1 + Math.cos(1), Math.sin(1), 0], 1e-6)
      object.parent.scale.y = 0
      expect(rig.layout()).toBeUndefined()
    }
  })

  test('another id cancels the drag, and tells the callbacks of the one that was being moved', () => {
    const heard = []
    const options = (id) => ({ value: { id }, onChange: ({ position }) => heard.push([id, Math.round(position[0])]) })
    const rig = gizmoIn(front, options('a'))
    const from = rig.down('translate x')
    rig.move(from.clone().add({ x: 50, y: 0 }))
    rig.set(options('b'))
    rig.move(from.clone().add({ x: 100, y: 0 }))
    expect(heard).toEqual([
      ['a', 1],
      ['a', 0],
    ])
  })

  test.each([
    [{ rotate: 'w' }, 'rotate is "w"'],
    [{ space: 'view' }, 'space is "view"'],
    [{ step: 1 }, 'step is 1'],
    [{ value: [{}, { position: 'here' }] }, 'value[1].position'],
    [{ value: { quaternion: [0, 0, 0] } }, 'value.quaternion'],
    [{ value: [{}], object: [null, null] }, 'different lengths'],
  ])('%j is an error that names it', (options, message) => {
    expect(() => gizmoIn(front, options)).toThrow(message)
  })
})
