import {
  BackSide,
  BoxGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Plane,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from 'three'
import { createCollider } from 'dollygrip/collide'
import { FlyController, OrbitController } from 'dollygrip/dom'
import { describe, expect, test } from 'vitest'
import { enter, floor, slab } from '../support/building.js'
import { expectNear, forwardOf } from '../support/expect.js'
import { furnishedFlat } from '../support/flats.js'
import { seeded } from '../support/random.js'
import { over } from '../support/trips.js'
import { judgeOf } from '../support/visitor.js'

const deck = (y) => slab([-5, 5], [y - 0.2, y], [-5, 5])
const house = () => new Group().add(deck(0), deck(3), deck(6))
const drawn = (side, geometry) => new Mesh(geometry, new MeshBasicMaterial({ side }))

/** Walks in from a view of the origin, and waits for the glide to end. */
function comeIn(objects, { aim = [0, 0, 0], ...options } = {}) {
  const visit = enter(objects, { at: [15, 15, 15], ...options })
  visit.camera.lookAt(...aim)
  visit.go(1.5)
  return visit
}

describe('a visitor is set down on the floor, and not on the roof,', () => {
  test.each([
    ['of a box that is drawn on its inside', () => [drawn(BackSide, new BoxGeometry(8, 3, 8).translate(0, 1.5, 0))]],
    [
      'where the floor is a two-sided plane that faces down',
      () => [drawn(DoubleSide, new PlaneGeometry(10, 10).rotateX(Math.PI / 2)), deck(3)],
    ],
    [
      'of a house on a thick, two-sided block of ground',
      () => [drawn(DoubleSide, new BoxGeometry(60, 5, 60).translate(0, -2.7, 0)), house()],
    ],
    ['under a dome of sky', () => [drawn(BackSide, new SphereGeometry(500)), house()], [0, 20, 0]],
  ])('%s', (_, building, aim) => {
    const { position } = comeIn(building(), { aim })
    expect([+position.y.toFixed(5), position.length() < 8]).toEqual([1.6, true])
  })
})

test('a camera just under a ceiling stands in that room, and not in the one above', () => {
  const { position, go } = enter([house()], { at: [0, 2.75, 0] })
  go(1.5)
  expectNear(position, [0, 1.6, 0], 1e-5)
})

describe('a model that changes', () => {
  test('when it is swapped within one frame, the visitor comes in anew', () => {
    const { root, position, go } = enter([house()])
    go(0.1)
    root.clear().add(house().translateY(-20))
    go(3)
    expect(position.y).toBeCloseTo(-18.4, 5)
  })

  test('a floor that the filter now leaves out is fallen through, to the next one', () => {
    const trapdoor = deck(20)
    const filter = (mesh) => mesh.visible
    const { position, collider, go } = enter([trapdoor, house()], { at: [0, 21.6, 0], filter })
    go(0.1)
    trapdoor.visible = false
    collider.refresh()
    go(3)
    expectNear(position, [0, 7.6, 0], 1e-5)
  })

  test('one that is scaled up after it has loaded is entered when it stops, even on demand', () => {
    const model = house()
    model.scale.setScalar(0.001)
    const { position, controls } = comeIn([model])
    model.scale.setScalar(1)
    model.updateMatrixWorld()
    for (let frames = 0; frames < 200 && controls.update(1 / 60);) frames++
    expect(position.y).toBeCloseTo(1.6, 5)
  })

  test('a refused teleport does not hide its arrival from a visitor who is waiting', async () => {
    const { root, position, controls, go } = comeIn([])
    root.add(house())
    expect(await controls.teleport([90, 0, 0])).toBe(false)
    go(1.5)
    expect(position.y).toBeCloseTo(1.6, 5)
  })
})

describe('with bounds', () => {
  test('the set-down finds a floor within them, or rests if there is none', () => {
    const bounds = { x: [12, 40] }
    const { position, controls } = comeIn([deck(0), slab([20, 30], [-0.2, 0], [-5, 5])], { bounds })
    expect([position.x > 20, +position.y.toFixed(5), controls.update(1 / 60)]).toEqual([true, 1.6, false])
    expect(comeIn([deck(0)], { bounds }).controls.update(1 / 60)).toBe(false)
  })

  test('in the corner between a bound and the edge of the model, the view is still, and a jump comes down', () => {
    const model = new Group().add(slab([-9, 9], [-0.2, 0], [-2, 9])).rotateY(0.5)
    const { position, controls, go } = enter([model], { bounds: { x: [-1, 1] } })
    const corner = go(2, [0, 0, 1]).at(-1)
    expectNear(corner, [1, 1.6, -(2 + Math.sin(0.5)) / Math.cos(0.5)], 0.03)
    for (const place of go(1, [0, 0, 1])) expectNear(place, corner, 1e-4)
    controls.jump()
    expect(Math.max(...go(1, [0, 0, 1]).map(({ y }) => y))).toBeCloseTo(2, 2)
    expectNear(position, corner, 0.03)
  })

  test('a teleport stands within them on a scaled rig, and is not pulled back into furniture', async () => {
    const table = slab([0, 5], [0, 0.7], [-9, 9])
    const { camera, position, controls } = enter([floor(), table], { at: [-200, 160, 0], bounds: { x: [-900, 300] } })
    new Group().add(camera).scale.setScalar(0.01)
    expect(await controls.teleport([8, 0, 0])).toBe(false)
    expect(await controls.teleport([-9.6, 0, 0])).toBe(true)
    expectNear(position, [-885, 160, 0], 16)
  })
})

test('a teleport to a point just under the floor stands on the floor', async () => {
  const { position, controls } = enter([deck(0.05)])
  expect(await controls.teleport([3, 0, 0])).toBe(true)
  expectNear(position, [3, 1.65, 0], 1e-5)
})

describe('teleporting', () => {
  test('from a view straight down or from aslant, it arrives level and keeps the heading', async () => {
    for (const pitch of [-Math.PI / 2, -0.5]) {
      const { camera, controls } = enter([floor()], { at: [0, 20, 0] })
      camera.rotation.set(pitch, 1, 0, 'YXZ')
      await controls.teleport([1, 0, 1])
      expectNear(forwardOf(camera), [-Math.sin(1), 0, -Math.cos(1)], 1e-6)
    }
  })

  test('a key during the glide does not leave the visitor half-way', async () => {
    const { position, controls, go } = enter([floor(), deck(3)], { at: [9, 1.6, 0] })
    const arrived = controls.teleport([0, 3, 0], { duration: 1 })
    go(0.4)
    go(0.1, [0, 0, 1])
    go(1)
    expect(await arrived).toBe(true)
    expectNear(position, [0, 4.6, 0], 1e-5)
  })

  test('a key does stop a flyTo', async () => {
    const { position, controls, go } = enter([floor()])
    const arrived = controls.flyTo({ position: [9, 1.6, 0] })
    go(0.4)
    go(1, [0, 0, 1])
    expect([await arrived, position.x < 4]).toEqual([false, true])
  })

  test.each([
    ['deep under a low, wide table', [slab([-2, 2], [0.5, 0.55], [-2, 2])], [1, 0, 0]],
    [
      'in the gap between a bed and a wall',
      [slab([-1.6, 0], [0, 0.5], [-1, 1]), slab([0.2, 0.3], [0, 3], [-9, 9])],
      [0.02, 0, 0],
    ],
  ])('to floor %s, it steps aside on to the floor', async (_, furniture, point) => {
    const { position, controls } = enter([floor(), deck(3), ...furniture], { at: [-0.5, 20, 1] })
    expect(await controls.teleport(point)).toBe(true)
    expect([+position.y.toFixed(5), position.x < 0.2 || furniture.length === 1]).toEqual([1.6, true])
  })

  test('no floor that shows in a furnished flat is refused', async () => {
    const random = seeded(1)
    const { model, spots } = furnishedFlat(random)
    const [judge, { controls }] = [judgeOf(model, () => true), enter([model])]
    const refused = []
    for (let i = 0; i < 300; i++) {
      const position = over(spots[i % spots.length])
      const point = judge.cast(position, new Vector3(random(-1, 1), -0.5, random(-1, 1)).normalize())?.point
      if (!point || point.y > 0.001) continue
      controls.setPose({ position })
      refused.push(!(await controls.teleport(point)))
    }
    expect([refused.length > 80, refused.filter(Boolean).length]).toEqual([true, 0])
  })
})

describe('from a view of a model that a section has opened', () => {
  /** Orbits close above the roof, with the focus on the first floor, and then walks. */
  function switchToWalking({ projection, planes = [], focus = 3 }) {
    const camera = new PerspectiveCamera()
    const orbit = new OrbitController(camera, null, { projection })
    orbit.update(0)
    orbit.setPose({ position: [0, 8, 0.001], lookAt: [0, focus, 0] })
    // The user's own move, after which the pose is no longer kept.
    orbit.setInput({ move: [1e-6, 0, 0] })
    orbit.update(0.1)
    orbit.dispose()
    const renderer = { clippingPlanes: planes }
    const controls = new FlyController(camera, null, { mode: 'walk', collider: createCollider(house()), renderer })
    for (let i = 0; i < 30; i++) controls.update(0.1)
    return [+camera.position.y.toFixed(5), +forwardOf(camera).y.toFixed(5) + 0]
  }
  const cutAbove = (y) => [new Plane(new Vector3(0, -1, 0), y)]

  test.each(['orthographic', 'perspective'])(
    'an %s view is left for the floor that it showed, looking level',
    (projection) => {
      expect(switchToWalking({ projection, planes: cutAbove(4.5), focus: 2 })).toEqual([4.6, 0])
      expect(switchToWalking({ projection, planes: cutAbove(1.5), focus: 2 })).toEqual([1.6, 0])
      // The app has taken the section away in the same render.
      expect(switchToWalking({ projection, focus: 3 })).toEqual([4.6, 0])
    },
  )

  test('a plan is never left for the roof, however near it is', () => {
    expect(switchToWalking({ projection: 'orthographic', focus: 4 })).toEqual([1.6, 0])
  })
})

test('a visitor who comes in above a sofa is set down beside it', () => {
  const { position, camera } = comeIn([floor(), slab([-1, 1], [0, 0.8], [-0.4, 0.4])], { at: [0, 4, 0] })
  expect([+position.y.toFixed(5), +forwardOf(camera).y.toFixed(5) + 0]).toEqual([1.6, 0])
})
