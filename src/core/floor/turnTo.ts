import { Box2, type Vector2 } from 'three'
import { bend } from '../math/polygon.js'
import type { Barriers } from './barrier.js'
import { FreeSpace } from './FreeSpace.js'
import { middleOf, turned, type ItemShape, type Spot } from './ItemShape.js'
import { nearestClear } from './nearestClear.js'
import { slideTowards } from './slideTowards.js'

/** Radians. A turn is checked this often. */
const STEP = 0.05
/** An item may be pushed this many times as far as its corners swing, which gets it out of a sharp corner. */
const PUSH = 3

/**
 * Turns an item to an `angle` within half a turn of its own, pushing it away from what it swings into. The result is
 * undefined if there is no room on the way.
 */
export function turnTo(shape: ItemShape, barriers: readonly Barriers[], start: Spot, angle: number): Spot | undefined {
  const circle = new Box2().setFromPoints([start.position]).expandByScalar(shape.radius)
  if (!barriers.some((each) => each.search(circle).length)) return { ...start, angle }

  const middles = shape.parts.map(({ corners }) => middleOf(corners))
  const middlesAt = (at: Spot) => middles.map((middle) => turned(middle, at.angle).add(at.position))
  let spot = { ...start, position: backOut(new FreeSpace(shape, start, barriers), start) }
  const steps = Math.ceil(Math.abs(angle - start.angle) / STEP)
  for (let i = 1; i <= steps; i++) {
    const next = { ...spot, angle: i < steps ? start.angle + i * STEP * Math.sign(angle - start.angle) : angle }
    const before = middlesAt(spot)
    // One step could take a thin item clean through a thin wall.
    const keepsItsSide = (position: Vector2) =>
      middlesAt({ ...next, position }).every((middle, part) => !crossesWall(barriers, before[part], middle))
    const space = new FreeSpace(shape, next, barriers)
    const position = nearestClear(space, spot.position, PUSH * shape.radius * STEP, keepsItsSide)
    if (!position) return undefined
    spot = { ...next, position }
  }
  return spot
}

function crossesWall(barriers: readonly Barriers[], from: Vector2, to: Vector2): boolean {
  const box = new Box2().setFromPoints([from, to])
  return barriers.some((each) =>
    each.search(box).some(({ object, corners: [a, b] }) => {
      return !object && bend(a, b, from) * bend(a, b, to) < 0 && bend(from, to, a) * bend(from, to, b) <= 0
    }),
  )
}

/** An item that starts in an overlap leaves it before it turns, since any turn would take some corner deeper. */
function backOut(space: FreeSpace, { position }: Spot) {
  const clear = nearestClear(space, position, PUSH * space.overlapAt(position))
  return clear ? slideTowards(space, position, clear) : position
}
