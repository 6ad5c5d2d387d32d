import { Vector2 } from 'three'
import { describe, expect, test } from 'vitest'
import { barrierOf } from '../../src/core/floor/barrier.js'
import { BoxTree } from '../../src/core/floor/BoxTree.js'
import { convexHull } from '../../src/core/floor/convexHull.js'
import { ItemShape } from '../../src/core/floor/ItemShape.js'
import { FloorRules } from '../../src/core/floor/FloorRules.js'
import { Walls } from '../../src/core/floor/Walls.js'
import { expectNear } from '../support/expect.js'
import { areaAtFault, points, rectangle } from '../support/floor.js'
import { seeded } from '../support/random.js'

const shapeOf = (corners) => new ItemShape([{ corners: convexHull(corners), low: 0, high: 1 }])
const box = (width, depth) => shapeOf(rectangle(-width / 2, -depth / 2, width / 2, depth / 2))
const spot = (x, y, angle = 0) => ({ position: new Vector2(x, y), angle, height: 0 })
const among = ({ footprint = box(1, 1), outline, obstacles = [], items = [] }) =>
  new FloorRules(
    footprint,
    new Walls(outline, obstacles),
    new BoxTree(items.map((corners) => ({ ...barrierOf(corners), object: {} }))),
  )
const shapeAt = ({ footprint }, { position, angle }) =>
  footprint.corners.map((corner) => corner.clone().add(position).rotateAround(position, angle))
const expectSpot = ({ position, angle }, [x, y, turn = 0], tolerance = 1e-9) =>
  expectNear([...position, angle], [x, y, turn], tolerance)

describe('moving', () => {
  test('an item slides along another, and hops over it once there is room beyond', () => {
    const floor = among({ items: [rectangle(1.5, -0.5, 2.5, 0.5)] })
    expectSpot(floor.move(spot(0, 0), spot(1.4, 0.3)), [1, 0.3])
    expectSpot(floor.move(spot(1, 0), spot(2.9, 0)), [1, 0])
    expectSpot(floor.move(spot(1, 0), spot(3, 0)), [3, 0])
  })

  test('it hops along a wall that the pointer is beyond', () => {
    const floor = among({ outline: rectangle(-9, -0.5, 9, 9), items: [rectangle(1.5, -0.5, 2.5, 0.5)] })
    expectSpot(floor.move(spot(0, 0), spot(4, -2)), [4, 0])
  })

  test.each([
    ['a thin wall', rectangle(1, -5, 1.01, 5)],
    ['a wall with no thickness', points([1, -5], [1, 5])],
    ['the end of such a wall', points([1, 0], [2, 0])],
  ])('one long move stops at %s', (_, wall) => {
    expectSpot(among({ obstacles: [wall] }).move(spot(0, 0), spot(3, 0)), [0.5, 0])
  })

  test('it passes a gap of its own width with no request, and no narrower one', () => {
    const gap = (width) => among({ obstacles: [rectangle(1, -5, 1.2, -0.5), rectangle(1, width - 0.5, 1.2, 5)] })
    expectSpot(gap(1).move(spot(0, 0), spot(3, 0)), [3, 0])
    expectSpot(gap(1).move(spot(0, 0.05), spot(3, 0.05)), [3, 0.05])
    expectSpot(gap(1).move(spot(0.5, 2), spot(3, -0.4)), [3, -0.4])
    expectSpot(gap(0.99).move(spot(0, 0), spot(3, 0)), [0.5, 0])
  })

  test('it slides past the joints in a row of items, and round the inner corner of a room', () => {
    const row = among({ items: [0, 1, 2, 3, 4].map((x) => rectangle(x, 0.5, x + 1, 1.5)) })
    expectSpot(row.move(spot(0, 0), spot(4.2, 0.4)), [4.2, 0])
    const room = among({ outline: points([0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]) })
    expectSpot(room.move(spot(5, 1), spot(1, 5)), [1, 5])
  })

  test.each([
    ['the outline', { outline: rectangle(-9, -9, 0.3, 9) }],
    ['a thin wall', { obstacles: [rectangle(0.3, -9, 0.35, 9)] }],
    ['a thin concave wall', { obstacles: [points([0.3, -9], [0.35, -9], [0.35, 8], [5, 8], [5, 9], [0.3, 9])] }],
    ['another item', { items: [rectangle(0.3, -3, 4, 3)] }],
  ])('an item that starts inside %s stays, slides and leaves, but goes no deeper', (_, scene) => {
    const floor = among(scene)
    expectSpot(floor.move(spot(0, 0), spot(0, 0)), [0, 0])
    expectSpot(floor.move(spot(0, 0), spot(2, 0.4)), [0, 0.4])
    expectSpot(floor.move(spot(0, 0), spot(-0.1, 0)), [-0.1, 0])
    expectSpot(floor.move(spot(-0.1, 0), spot(0, 0)), [-0.1, 0])
    expectSpot(floor.move(spot(0, 0), spot(-3, 0)), [-3, 0])
  })

  test('an item on top of its twin, over a column, or outside the room can get free in any direction', () => {
    for (const [x, y] of [
      [0.2, 0],
      [-0.2, 0],
      [0, 0.2],
      [0, -0.2],
    ]) {
      expectSpot(among({ items: [rectangle(-0.5, -0.5, 0.5, 0.5)] }).move(spot(0, 0), spot(x, y)), [x, y])
      expectSpot(among({ obstacles: [rectangle(-0.1, -0.1, 0.1, 0.1)] }).move(spot(0, 0), spot(x, y)), [x, y])
      expectSpot(among({ outline: rectangle(-2, -2, 2, 2) }).move(spot(30 * x, 30 * y), spot(0, 0)), [0, 0])
    }
  })
})

describe('turning', () => {
  const footprint = box(2, 1)

  test('pushes an item out from a wall', () => {
    const floor = among({ footprint, outline: rectangle(-9, 0, 9, 9) })
    expectSpot(floor.move(spot(0, 0.5), spot(0, 0.5, Math.PI / 4)), [0, 1.5 * Math.SQRT1_2, Math.PI / 4])
    expectSpot(floor.move(spot(0, 0.5), spot(0, 0.5, 2.5 * Math.PI)), [0, 1, 2.5 * Math.PI])
    expectSpot(floor.move(spot(0, 0.3), spot(0, 0.3, Math.PI / 2)), [0, 1, Math.PI / 2])
  })

  test('is refused where there is no room', () => {
    const corridor = among({ footprint, outline: rectangle(-9, 0, 9, 1.5) })
    const jammed = Math.asin(1.5 / Math.sqrt(5)) - Math.atan(1 / 2)
    expectSpot(corridor.move(spot(0, 0.5), spot(0, 0.5, jammed - 1e-7)), [0, 0.75, jammed], 1e-6)
    expectSpot(corridor.move(spot(0, 0.5), spot(0, 0.5, jammed + 1e-4)), [0, 0.5, 0])
  })
})

test('the nearest free place is inside the room, and a full room has none', () => {
  const outline = rectangle(0, 0, 4, 4)
  expectSpot(among({ outline }).nearestFree(spot(40, 2)), [3.5, 2])
  expectSpot(among({ outline, obstacles: [rectangle(0, 0, 3, 4)] }).nearestFree(spot(1, 1)), [3.5, 1])
  expect(among({ outline, items: [rectangle(0.9, 0.9, 3.1, 3.1)] }).nearestFree(spot(1, 1))).toBeUndefined()
})

test('an outline with no area is an error that names it', () => {
  expect(() => new Walls(points([0, 0], [1, 0], [2, 0]), [])).toThrow(/outline has no area/)
  expect(() => new Walls(undefined, [rectangle(0, 0, 1, 1), []])).toThrow(/obstacles\[1\] has no area/)
})

describe('in random rooms', () => {
  /** A star with 5 to 12 corners, which is nearly always concave. */
  function star(random, [x, y], least, most) {
    const count = Math.floor(random(5, 13))
    return Array.from({ length: count }, (_, i) => {
      const [angle, radius] = [((i + random(0, 0.8)) / count) * 2 * Math.PI, random(least, most)]
      return new Vector2(x + radius * Math.cos(angle), y + radius * Math.sin(angle))
    })
  }

  /** Half the rooms are square to the axes and on a grid, where sides meet exactly. */
  function furnish(seed) {
    const random = seeded(seed)
    const square = seed % 2 === 0
    const number = (min, max) => (square ? Math.round(2 * random(min, max)) / 2 : random(min, max))
    const anyAngle = () => (square ? (Math.round(random(-4, 4)) * Math.PI) / 2 : random(-4, 4))
    const outline = square ? points([-5, -5], [5, -5], [5, 0], [1, 0], [1, 5], [-5, 5]) : star(random, [0, 0], 4, 8)
    const obstacles = [rectangle(-3, 1, 0, 1.02), square ? rectangle(1, -3, 2, -2) : star(random, [1, -2], 0.2, 1.2)]
    const items = []
    const shapesBut = (item) => items.filter((other) => other !== item).map((other) => shapeAt(other, other.spot))
    const around = (item) => among({ footprint: item.footprint, outline, obstacles, items: shapesBut(item) })
    const fault = (item, at) => areaAtFault(shapeAt(item, at), outline, [...obstacles, ...shapesBut(item)])
    const anySpot = () => spot(number(-7, 7), number(-7, 7), anyAngle())
    const anyFootprint = () =>
      square ? box(number(0.5, 2.5), number(0.5, 1.5)) : shapeOf(star(random, [random(-1, 1), 0], 0.1, 1))
    return { random, items, around, fault, anySpot, anyFootprint }
  }

  test('no sequence of drops, moves and turns ends in an overlap or outside the room', () => {
    let [moves, travelled] = [0, 0]
    for (let seed = 1; seed <= 20; seed++) {
      const { random, items, around, fault, anySpot, anyFootprint } = furnish(seed)
      for (let i = 0; i < 9; i++) {
        const item = { footprint: anyFootprint() }
        item.spot = around(item).nearestFree(anySpot())
        if (item.spot) items.push(item)
      }
      for (let i = 0; i < 150; i++, moves++) {
        const item = items[Math.floor(random(0, items.length))]
        const [from, to, kind] = [item.spot, anySpot(), random()]
        if (kind < 0.7) to.angle = from.angle
        if (kind > 0.85) to.position = from.position
        if (kind < 0.3) to.position.lerp(from.position, 0.9)
        item.spot = around(item).move(from, to)
        travelled += item.spot.position.distanceTo(from.position)
        expect(fault(item, item.spot), `seed ${seed}, move ${i}`).toBeLessThan(2e-5)
      }
    }
    expect(travelled / moves).toBeGreaterThan(1)
  })

  test('an item that rounding has left just past the tip of a sharp corner never goes on into it', () => {
    const random = seeded(1)
    const outline = rectangle(-9, -9, 9, 9)
    for (let i = 0; i < 200; i++) {
      const obstacles = [points([random(-1, -0.1), -2], [random(0.1, 1), -2], [0, 0])]
      const item = { footprint: box(random(0.5, 1.5), random(0.4, 0.8)) }
      const floor = among({ ...item, outline, obstacles })
      const above = spot(random(-0.2, 0.2), 2, random(-3, 3))
      const touching = floor.spaceAt(above).sweep(above.position, above.position.clone().setY(-1))
      const from = spot(touching.x, touching.y - 5e-6, above.angle)
      const end = floor.move(from, spot(random(-2, 2), random(-2, 0), above.angle))
      expect(areaAtFault(shapeAt(item, end), outline, obstacles), `case ${i}`).toBeLessThan(2e-5)
    }
  })

  test('no free place on a fine grid is nearer than the nearest', () => {
    for (let seed = 1; seed <= 6; seed++) {
      const { items, around, fault, anySpot, anyFootprint } = furnish(seed)
      for (let i = 0; i < 8; i++) {
        const [item, wanted] = [{ footprint: anyFootprint() }, anySpot()]
        item.spot = around(item).nearestFree(wanted)
        expect(fault(item, item.spot)).toBeLessThan(2e-5)
        const distance = item.spot.position.distanceTo(wanted.position)
        const grid = Array.from({ length: 225 }, (_, n) => new Vector2((n % 15) - 7, Math.floor(n / 15) - 7))
        const nearer = grid
          .filter((offset) => distance > 0 && offset.length() < 7)
          .map((offset) => ({ ...wanted, position: offset.multiplyScalar(distance / 7).add(wanted.position) }))
        expect(nearer.filter((other) => fault(item, other) < 1e-12)).toEqual([])
        items.push(item)
      }
    }
  })
})
