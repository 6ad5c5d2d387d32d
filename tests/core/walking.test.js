import { Box3, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { enter, floor, ramp, slab, stairs, wall } from '../support/building.js'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'

const ahead = [0, 0, 1]
const back = [0, 0, -1]
const biggestStep = (places, axis) =>
  Math.max(...places.slice(1).map((place, i) => Math.abs(place[axis] - places[i][axis])))

describe('walls', () => {
  test.each(['walk', 'fly'])('in %s mode it slides at the full sideways part of its speed', (mode) => {
    const { position, go } = enter([floor(), wall()], { mode })
    go(4, [0.6, 0, 0.8])
    expectNear(position, [6, 1.6, -1.75], 1e-4)
  })

  test.each(
    [20, 45, 90, 140].flatMap((degrees) => [
      [degrees, 'walk'],
      [degrees, 'fly'],
    ]),
  )('it rests in a %d° corner in %s mode', (degrees, mode) => {
    const half = (degrees * Math.PI) / 360
    const sides = [-1, 1].map((side) => {
      const mesh = slab([0, 0.02], [0, 3], [0, 20])
      mesh.geometry.translate(side * 0.01, 0, 10)
      mesh.position.set(0, 1.5, -4)
      mesh.rotation.y = side * half
      return mesh
    })
    const { position, go } = enter([floor(), ...sides], { mode })
    go(4, [0.05, 0, 1])
    const places = go(1, [0.05, 0, 1])
    expect(Math.max(biggestStep(places, 'x'), biggestStep(places, 'z'))).toBeLessThan(1e-9)
    expectNear(position, [0, 1.6, -4 + 0.25 / Math.sin(half)], 1e-3)
  })

  test.each([
    [0.8, 2, 0, true],
    [0.8, 2, 0.25, true],
    [0.58, 2, 0, true],
    [0.58, 2, 0.15, true],
    [0.48, 2, 0, false],
    [0.8, 1.5, 0, false],
  ])('a door %d wide and %d high, from %d aside, lets it through: %s', (width, height, x, passes) => {
    const z = [-2.2, -2]
    const { position, go } = enter(
      [floor(), slab([-9, -width / 2], [0, 3], z), slab([width / 2, 9], [0, 3], z), slab([-1, 1], [height, 3], z)],
      { at: [x, 1.6, 0] },
    )
    go(2, ahead)
    expect([position.z < -3, +position.y.toFixed(6)]).toEqual([passes, 1.6])
  })

  test('a table stops it', () => {
    const { position, go } = enter([floor(), slab([-1, 1], [0.72, 0.75], [-3, -2])])
    go(2, ahead)
    expectNear(position, [0, 1.6, -1.75], 1e-4)
  })

  test.each(['walk', 'fly', 'free'])('a 2 cm wall holds at 200 m/s and 10 fps in %s mode', (mode) => {
    for (const move of [ahead, [0.1, 0, 1]]) {
      const { position, go } = enter([floor(), wall(0.02)], { mode, speed: 200, at: [0, 1.6, 33.33] })
      go(1, move, 10)
      expectNear(position, [(200 * move[0]) / Math.hypot(...move), 1.6, -1.75], 1e-3)
    }
  })

  test('bounds cannot pull it through a wall', () => {
    const diagonal = wall(0.02)
    diagonal.rotation.y = Math.PI / 4
    const { position, go } = enter([floor(), diagonal], { speed: 50, bounds: { x: [-1, 1] } })
    go(1, ahead, 10)
    expect(Math.abs(position.x)).toBeLessThanOrEqual(1)
    expect(diagonal.worldToLocal(position.clone()).z).toBeGreaterThan(0.2)
  })
})

describe('the ground', () => {
  test.each([
    [0.18, 0.28],
    [0.3, 0.25],
    [0.1, 0.6],
  ])('it climbs and descends steps of %d by %d at full speed, with the view eased', (rise, run) => {
    const { position, go } = enter([floor(), ...stairs(8, rise, run)])
    const up = [...go(3, ahead), ...go(1)]
    expectNear(position, [0, 1.6 + 8 * rise, -7.5], 1e-5)
    const down = [...go(3, back), ...go(1)]
    expectNear(position, [0, 1.6, 0], 0.05)
    expect(Math.max(biggestStep(up, 'y'), biggestStep(down, 'y'))).toBeLessThan(rise / 3)
  })

  test.each([0.31, 0.35, 0.5])('a step of %d stops it, without a shiver, and it slides along', (rise) => {
    const { position, go } = enter([floor(), ...stairs(1, rise, 1, [-9, 9])])
    go(1, [0.6, 0, 0.8])
    expect(biggestStep(go(1, [0.6, 0, 0.8]), 'z')).toBeLessThan(1e-4)
    expectNear([position.x, position.y], [3, 1.6], 1e-5)
  })

  test('a lower stepHeight is obeyed', () => {
    const { position, go } = enter([floor(), ...stairs(1, 0.1, 1)], { stepHeight: 0.05 })
    go(2, ahead)
    expectNear(position, [0, 1.6, -1], 0.05)
  })

  test.each([
    [10, {}],
    [45, {}],
    [30, { stepHeight: 0 }],
    [60, { maxSlope: 1.1 }],
  ])('it goes up and down a ramp of %d° with %j', (degrees, options) => {
    const { position, go } = enter([floor(), ramp(degrees)], options)
    go(2, ahead)
    go(1)
    expectNear(position, [0, 1.6 + 4 * Math.tan((degrees * Math.PI) / 180), -5], 1e-3)
    go(2, back)
    go(1)
    expectNear(position, [0, 1.6, 0], 1e-3)
  })

  test.each([
    [50, {}],
    [30, { maxSlope: 0.4 }],
  ])('it cannot climb a ramp of %d° with %j', (degrees, options) => {
    const { position, go } = enter([floor(), ramp(degrees)], options)
    go(3, ahead)
    expect(biggestStep(go(1, ahead), 'z')).toBeLessThan(1e-4)
    expect(position.y).toBeCloseTo(1.6, 5)
  })

  test('dropped on a steep slope, it slides to the foot and rests', () => {
    const { position, controls, go } = enter([floor(), ramp(60)], { at: [0, 9, -3] })
    go(4)
    expect([+position.y.toFixed(5), controls.update(1 / 60)]).toEqual([1.6, false])
  })

  test('it falls off a ledge as gravity says', () => {
    const { position, go } = enter([floor(), slab([-1, 1], [0, 5], [-1, 1])], { at: [0, 6.6, 0] })
    const falling = go(3, ahead, 240).filter(({ y }) => y < 6.599 && y > 1.601)
    expect(falling.length / 240).toBeCloseTo(Math.sqrt((2 * 5) / 9.81), 1)
    expectNear(position, [0, 1.6, -7.5], 1e-5)
  })

  test('with no floor anywhere it keeps its height, meets walls, and is at rest', () => {
    const { position, controls, go } = enter([wall()])
    go(2, ahead)
    go(0.1)
    expectNear(position, [0, 1.6, -1.75], 1e-4)
    expect(controls.update(1 / 60)).toBe(false)
  })

  test('a ramp under a ceiling stops it before its head goes through', () => {
    const { go } = enter([floor(), ramp(20), slab([-9, 9], [2.5, 2.52], [-50, 9])])
    const places = go(9, ahead)
    expect(Math.max(...places.map(({ y }) => y))).toBeLessThan(2.4)
    expect(places.at(-1).z).toBeGreaterThan(-6)
  })
})

describe('arriving', () => {
  test.each([
    ['on the floor', [0, 0, 0]],
    ['in the floor', [0, -0.05, 0]],
    ['a little high', [0, 1.8, 0]],
  ])('from %s it stands at eye height within 3 s', (_, at) => {
    const { position, controls, go } = enter([floor(), wall()], { at })
    go(3)
    expectNear(position, [0, 1.6, 0], 1e-5)
    expect(controls.update(1 / 60)).toBe(false)
  })

  test('from far above it is set down within 3 s, a step back from the wall that it would face', () => {
    const { position, controls, go } = enter([floor(), wall()], { at: [0, 2000, 0] })
    go(3)
    expect(position.y).toBeCloseTo(1.6, 5)
    expect(Math.hypot(position.x, position.z)).toBeLessThan(2)
    expect(controls.update(1 / 60)).toBe(false)
  })

  test.each(
    [0.02, 0.2, 1.2].flatMap((thickness) => [
      [thickness, 'walk'],
      [thickness, 'fly'],
    ]),
  )('from inside a wall %d thick it comes out on the nearer side, in %s mode', (thickness, mode) => {
    const { position, go } = enter([floor(), wall(thickness)], { mode, at: [0, 1.6, -2 - thickness / 3] })
    go(1, [0.1, 0, 0])
    expectNear([position.y], [1.6], 1e-5)
    expect(position.z).toBeGreaterThan(-1.751)
    expect(position.z).toBeLessThan(-1.4)
  })

  test('teleport stands on the floor at a point, or before a wall, and refuses where there is no floor', async () => {
    const { position, controls } = enter([floor(), wall(0.02), slab([5, 9], [2.8, 3], [0, 9])], { at: [0, 6, 4] })
    expect(await controls.teleport([7, 3, 3])).toBe(true)
    expectNear(position, [7, 4.6, 3], 1e-3)
    await controls.teleport([1, 2.5, -2])
    expectNear(position, [1, 1.6, -1.75], 1e-3)
    await controls.teleport([7, 0, 3])
    expectNear(position, [7, 1.6, 3], 1e-3)
    expect(await controls.teleport([99, 0, 0])).toBe(false)
    expectNear(position, [7, 1.6, 3], 1e-3)
  })
})

test.each(['walk', 'fly', 'free'])(
  'random input in %s mode never ends outside a closed building, or inside a wall',
  (mode) => {
    for (let seed = 1; seed <= 8; seed++) {
      const random = seeded(seed)
      const shell = [-1, 1].flatMap((side) => {
        const edge = [6 * side - 0.01, 6 * side + 0.01]
        return [
          slab(edge, [0, 6], [-6, 6]),
          slab([-6, 6], [0, 6], edge),
          slab([-6, 6], [3 + 3 * side - 0.01, 3 + 3 * side + 0.01], [-6, 6]),
        ]
      })
      const clutter = Array.from({ length: 14 }, () => {
        const mesh = slab([0, random(0.02, 3)], [0, random(0.02, 3)], [0, random(0.02, 3)])
        mesh.position.set(random(2.8, 6) * Math.sign(random(-1, 1)), random(0, 3), random(-6, 6))
        mesh.rotation.set(random() < 0.5 ? 0 : random(-1, 1), random(0, 3), 0)
        return mesh
      })
      const solids = [...shell, ...clutter, ...stairs(10, 0.2, 0.3, [-1, 1])]
      const { position, controls } = enter(solids, { mode, at: [0, 1.6, 3] })
      let nearest = Infinity
      for (let i = 0; i < 1500; i++) {
        if (i % 15 === 0) {
          controls.speed = random() < 0.2 ? 200 : random(1, 8)
          controls.setInput({
            move: [random(-1, 1), random(-1, 1), random(-1, 1)],
            turn: [random(-1, 1), random(-1, 1), 0],
          })
        }
        controls.update(random(0.002, 0.1))
        for (const solid of solids) {
          const box = (solid.geometry.boundingBox ??= new Box3().setFromBufferAttribute(
            solid.geometry.attributes.position,
          ))
          nearest = Math.min(nearest, box.distanceToPoint(solid.worldToLocal(position.clone())))
        }
        expect(
          new Box3(new Vector3(-6, 0, -6), new Vector3(6, 6, 6)).containsPoint(position),
          `seed ${seed}, step ${i}`,
        ).toBe(true)
      }
      expect(nearest, `seed ${seed}`).toBeGreaterThan(mode === 'walk' ? 0.12 : 0.24)
    }
  },
)

test.each([
  [0, 0],
  [0.3, 0],
  [1.6, 1],
  [50, 0],
])('from a height of %d it stands, and walks, on a floor at %d that arrives late', (y, top) => {
  const { root, position, go } = enter([], { at: [0, y, 0] })
  go(0.1)
  root.add(slab([-50, 50], [top - 2, top], [-50, 50]))
  go(2)
  go(1, ahead)
  expectNear(position, [0, top + 1.6, -2.5], 1e-5)
})

test.each([
  [[0, 1.2], 1.2],
  [[0, 2.5], 2.5],
  [[4, 9], 4],
])('held by bounds of %j in y, it comes to rest', (y, height) => {
  const { position, controls, go } = enter([floor(), ...stairs(10, 0.18, 0.28)], { bounds: { y } })
  go(3, ahead)
  go(1)
  expect([+position.y.toFixed(6), controls.update(1 / 60)]).toEqual([height, false])
})
