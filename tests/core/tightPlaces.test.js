import { BufferGeometry, CylinderGeometry, Group, Mesh, PlaneGeometry, Points, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { enter, floor, material, ramp, slab, stairs, wall } from '../support/building.js'
import { expectNear } from '../support/expect.js'
import { stool } from '../support/flats.js'

const [ahead, back, right] = [
  [0, 0, 1],
  [0, 0, -1],
  [1, 0, 0],
]
const spread = (places) => Math.max(...places.map((place) => place.distanceTo(places[0])))
const pitchOf = (camera) => camera.getWorldDirection(new Vector3()).y

describe('stairs', () => {
  /** Whether it gets up, and whether it gets down, under a slab whose edge is over the fifth nosing. */
  function passes(headroom, { fps = 60, edge = -2 } = {}) {
    const building = () => [floor(), ...stairs(12, 0.2, 0.25), slab([-9, 9], [1 + headroom, 1.2 + headroom], [edge, 9])]
    const up = enter(building(), { at: [0, 1.6, 0.5] })
    const down = enter(building(), { at: [0, 4, -5] })
    const places = [...up.go(3.5, ahead, fps), ...down.go(3.5, back, fps)]
    expect(places.filter(({ y, z }) => z > edge && y > 0.9 + headroom)).toEqual([])
    return [up.position.z < -5, down.position.z > 0 && Math.abs(down.position.y - 1.6) < 1e-3]
  }

  test.each([1.4, 1.5, 1.6, 1.7, 1.8, 1.9])('it ducks both ways under an edge %d above a nosing', (headroom) => {
    for (const fps of [20, 144]) expect(passes(headroom, { fps })).toEqual([true, true])
  })

  test('however low the edge, it passes both ways or neither', () => {
    for (const edge of [-2, -2.1, -2.2]) {
      for (let headroom = 1; headroom < 1.7; headroom += 0.037) {
        const [up, down] = passes(headroom, { edge })
        expect(up, `${headroom} at ${edge}`).toBe(down)
      }
    }
  })

  test('open risers are climbed', () => {
    const treads = Array.from({ length: 8 }, (_, i) =>
      slab([-1, 1], [0.2 * i + 0.16, 0.2 * i + 0.2], [-1.2 - 0.25 * i, -1 - 0.25 * i]),
    )
    const { position, go } = enter([floor(), ...treads, slab([-1, 1], [1.7, 1.8], [-20, -3])])
    go(3, ahead)
    expectNear(position, [0, 3.4, -7.5], 1e-3)
  })
})

describe('furniture', () => {
  test.each([
    ['a seat beside a step', () => [slab([-3, 0], [0, 0.18], [-3, 3]), slab([0.45, 0.95], [0, 0.48], [-3, 3])]],
    ['a seat nearer the step', () => [slab([-3, 0], [0, 0.18], [-3, 3]), slab([0.38, 0.95], [0, 0.49], [-3, 3])]],
    ['a gap just too narrow', () => [slab([0, 1], [0, 2], [0.24, 3]), slab([0, 1], [0, 2], [-3, -0.25])]],
    ['a low gap', () => [slab([0, 1], [0, 0.4], [0.18, 3]), slab([0, 1], [0, 0.45], [-3, -0.2])]],
  ])('pressed against %s, the view is still', (_, furniture) => {
    for (const radius of [0.25, 0.3]) {
      const { go } = enter([floor(), ...furniture()], { at: [-1, 1.78, 0], radius })
      go(2, right)
      expect(spread(go(1, right))).toBeLessThan(1e-4)
    }
  })

  test('a footrest is no step up to a stool', () => {
    const bars = () => [slab([-0.2, 0.2], [0.48, 0.52], [-0.2, 0.2]), slab([-0.3, 0.3], [0.22, 0.25], [0.26, 0.3])]
    for (const parts of [stool, bars]) {
      for (let x = -0.3; x < 0.3; x += 0.04) {
        const { go } = enter([floor(), ...parts()], { at: [x, 1.6, 1] })
        expect(Math.max(...go(1, ahead).map(({ y }) => y))).toBeLessThan(1.601)
      }
    }
  })

  test('it does not step down into a gap that it could not leave', () => {
    const rim = [-1, 1].flatMap((side) => {
      const span = [side * 0.5, side * 4].toSorted((a, b) => a - b)
      return [slab(span, [0, 1], [-4, 4]), slab([-4, 4], [0, 1], span)]
    })
    const { position, go } = enter([floor(), ...rim], { at: [0, 2.6, 2] })
    go(2, ahead)
    expect(position.y).toBeCloseTo(2.6, 5)
  })
})

describe('the edge of the model', () => {
  test.each([0, 0.6])('turned by %d, it stops a walker and a jumper, and they slide along it', (turn) => {
    const model = new Group().add(slab([-50, 50], [-0.2, 0], [-2, 2]))
    const { camera, position, controls, go } = enter([model])
    model.rotation.y = camera.rotation.y = turn
    const local = () => model.worldToLocal(position.clone())
    go(2, ahead)
    expect(spread(go(0.5, ahead))).toBeLessThan(1e-4)
    expectNear(local(), [0, 1.6, -2], 0.01)
    go(2, [0.6, 0, 0.8])
    expectNear(local(), [3, 1.6, -2], 0.02)
    controls.jump()
    expect(Math.max(...go(1, ahead).map(({ y }) => y))).toBeCloseTo(2, 2)
    expectNear(local(), [3, 1.6, -2], 0.03)
  })

  test('a gap between two slabs is stepped over', () => {
    const { position, go } = enter([slab([-9, 9], [-0.2, 0], [-1, 9]), slab([-9, 9], [-0.2, 0], [-9, -1.35])])
    go(2, ahead)
    expectNear(position, [0, 1.6, -5], 1e-5)
  })

  test('a steep slope that ends in nothing is an edge too', () => {
    const { position, go } = enter([slab([-9, 9], [-0.2, 0], [-1, 9]), ramp(-60, 4)])
    go(2, ahead)
    go(2, back)
    expect([+position.y.toFixed(5), position.z > 3]).toEqual([1.6, true])
  })
})

describe('teleporting', () => {
  test('to a wall behind a sofa, it stands on the floor on this side', async () => {
    const { position, controls } = enter([
      floor(),
      slab([2, 2.2], [0, 2.6], [-5, 5]),
      slab([0.8, 1.65], [0, 0.8], [-2, 2]),
    ])
    expect(await controls.teleport([2, 1.5, 0])).toBe(true)
    expect([position.x < 0.8, +position.y.toFixed(5)]).toEqual([true, 1.6])
  })

  test.each([
    ['beside', [1, 0, 0]],
    ['under', [1.5, 0, 0]],
    ['on top of', [1.5, 0.75, 0]],
  ])('to a point %s a table, it stands a step aside at full height', async (_, point) => {
    const { position, controls, go } = enter([floor(), slab([1.2, 2], [0.7, 0.75], [-2, 2])])
    expect(await controls.teleport(point)).toBe(true)
    go(1)
    expect(position.y).toBeCloseTo(1.6, 5)
    expectNear(position, [0.8, 1.6, 0], 0.4)
  })

  test('from below, to a floor upstairs that the app names, it goes upstairs; to the ceiling, it stays below', async () => {
    const { position, controls } = enter([floor(), slab([-9, 9], [2.8, 3], [-9, 9])])
    await controls.teleport([4, 2.8, 0])
    expectNear(position, [4, 1.6, 0], 1e-5)
    await controls.teleport([-4, 3, 0])
    expectNear(position, [-4, 4.6, 0], 1e-5)
  })

  test('into a shaft with no way out, it is refused', async () => {
    const sides = [-0.6, 0.5].flatMap((at) => [
      slab([at, at + 0.1], [0, 3], [-0.6, 0.6]),
      slab([-0.6, 0.6], [0, 3], [at, at + 0.1]),
    ])
    const { controls } = enter([floor(), ...sides], { at: [0, 9, 0], mode: 'fly' })
    expect(await controls.teleport([0, 0, 0])).toBe(false)
  })
})

describe('coming in', () => {
  const storeys = () => [0, 3, 6].map((y) => slab([20, 30], [y - 0.2, y], [-5, 5]))

  test('from a view of the model it glides to the lowest storey, looking level, even with W held', () => {
    const { camera, position, go } = enter(storeys(), { at: [25, 26, 20] })
    camera.lookAt(25, 6, 0)
    const places = go(1, ahead)
    expect(Math.max(...places.slice(1).map((place, i) => place.distanceTo(places[i])))).toBeLessThan(1.5)
    expectNear([...position, pitchOf(camera)], [25, 1.6, 0, 0], 0.05)
  })

  test('from a plan, which looks straight down, it arrives with a view ahead and not facing a wall', () => {
    const { camera, position, go } = enter([floor(), slab([-50, 50], [0, 3], [-0.7, -0.5])], { at: [0, 30, 0] })
    camera.quaternion.set(-Math.SQRT1_2, 0, 0, Math.SQRT1_2)
    go(1.5)
    expectNear([position.y, ...camera.getWorldDirection(new Vector3())], [1.6, 0, 0, -1], 1e-3)
    expect(position.z < -0.7 || position.z > 2.5).toBe(true)
  })

  test('it is also set down on being enabled again, after other controls have had the camera', () => {
    const { camera, position, controls, go } = enter(storeys(), { at: [22, 1.6, 0] })
    go(0.1)
    controls.enabled = false
    position.set(25, 40, 4)
    camera.lookAt(25, 6, 0)
    controls.enabled = true
    go(1.5)
    expectNear([...position, pitchOf(camera)], [25, 1.6, 0, 0], 1e-3)
  })

  test('it waits for an empty collider to fill, and finds a model that the view misses', () => {
    const { root, position, controls, go } = enter([], { at: [0, 30, 0] })
    go(1)
    expect([position.y, controls.update(1 / 60)]).toEqual([30, false])
    root.add(...storeys())
    go(1.5)
    expect([position.x >= 20, +position.y.toFixed(5), controls.update(1 / 60)]).toEqual([true, 1.6, false])
  })

  test('a pose high over a floor comes straight down, and a flight to one over nothing is not cut short', async () => {
    const { position, controls, go } = enter([floor(), wall()])
    go(0.1)
    controls.setPose({ position: [9, 40, 9], lookAt: [0, 0, 0] })
    go(2)
    expectNear(position, [9, 1.6, 9], 1e-5)
    const flight = controls.flyTo({ position: [90, 9, 0], lookAt: [30, 0, 0] })
    go(3)
    expect(await flight).toBe(true)
    expectNear(position, [30, 1.6, 0], 0.01)
  })

  test.each([0.01, 0.1, 0.5])("fiber's default camera stands on a ground plane at y = %d", (y) => {
    const ground = new Mesh(new PlaneGeometry(40, 40).rotateX(-Math.PI / 2).translate(0, y, 0), material)
    const { position, go } = enter([ground], { at: [0, 0, 5] })
    go(2)
    expectNear(position, [0, 1.6 + y, 5], 1e-5)
  })

  test('a point cloud gets one warning', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const cloud = () => new Points(new BufferGeometry().setFromPoints([new Vector3()]))
    const { root, go } = enter([cloud()])
    root.add(cloud())
    go(1)
    enter([floor(), cloud()]).go(1)
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/point clouds .* no triangles/)]])
    warn.mockRestore()
  })
})

describe('options', () => {
  test('unitsPerMeter scales the defaults, and leaves what is given', () => {
    const model = () => new Group().add(floor(), wall(), slab([-9, 9], [0, 0.28], [-2, -1]))
    const inMillimetres = (options) => {
      const scaled = model()
      scaled.scale.setScalar(1000)
      return enter([scaled], { at: [0, 0, 0], unitsPerMeter: 1000, ...options })
    }
    const { position, controls, go } = inMillimetres()
    go(2, [0.6, 0, 0.8])
    expectNear(position, [3000, 1880, -1750], 0.1)
    controls.jump()
    const aloft = go(1).filter(({ y }) => y > 1880.1)
    expectNear([Math.max(...aloft.map(({ y }) => y)), aloft.length], [2280, 34], 1)
    expect(inMillimetres({ eyeHeight: 1200 }).go(2).at(-1).y).toBeCloseTo(1200, 3)
  })

  test('vertical="level" flies level whatever the pitch, and rises straight up', () => {
    const { camera, position, go } = enter([], { mode: 'fly', vertical: 'level', at: [0, 0, 0] })
    camera.rotation.set(-1, 0, 0.4)
    for (const move of [ahead, right, [0, 1, 0]]) go(1, move)
    expectNear(position, [2.5, 2.5, -2.5], 1e-6)
  })
})

describe('what sticks out from a wall is not ducked under', () => {
  test.each([0.9, 1.1])('a climb pressed against a handrail %d m up is even', (height) => {
    for (const angle of [0.2, 0.5, 1]) {
      const rail = new Mesh(new CylinderGeometry(0.015, 0.015, 6, 12).rotateX(Math.PI / 2), material)
      rail.rotation.x = Math.atan2(0.19, 0.25)
      rail.position.set(0.435, 1.71 + height, -3)
      const flight = [...stairs(16, 0.19, 0.25, [-0.5, 0.5]), slab([0.5, 0.7], [0, 9], [-30, 0]), rail]
      const heights = enter([floor(), ...flight], { at: [0, 1.6, -0.5] })
        .go(2.5, [Math.sin(angle), 0, Math.cos(angle)])
        .map(({ y }) => y)
      expect(heights.filter((y, i) => y < heights[i - 1] - 1e-6)).toEqual([])
      expect(heights.at(-1)).toBeGreaterThan(3.5)
    }
  })

  test.each([
    [
      'a door with a handle',
      () => [slab([0, 0.9], [0, 2], [-0.02, 0.02]), slab([0.7, 0.85], [1.03, 1.06], [-0.08, 0.08])],
    ],
    ["a wall cupboard's door", () => [slab([0, 0.9], [1.3, 2], [-0.02, 0.02])]],
  ])('%s that swings into the walker pushes it aside, upright', (_, parts) => {
    for (const x of [0.3, 0.55, 0.8]) {
      const door = new Group().add(...parts())
      const { position, go } = enter([floor(), door], { at: [x, 1.6, 0.4] })
      for (let frame = 0; frame <= 30; frame++) {
        door.rotation.y = (-frame / 60) * Math.PI
        door.updateMatrixWorld()
        expect(go(1 / 60)[0].y).toBeCloseTo(1.6, 5)
      }
      expect(Math.abs(position.x - x)).toBeGreaterThan(0.05)
    }
  })
})
