import { MathUtils } from 'three'
import type { Barrier } from './barrier.js'
import type { BoxTree } from './BoxTree.js'
import type { Footprint, Spot } from './Footprint.js'
import { FreeSpace } from './FreeSpace.js'
import { nearestClear } from './nearestClear.js'
import { slideTowards } from './slideTowards.js'

/** An item may be pushed this many times as far as its corners swing, which gets it out of a sharp corner. */
const PUSH = 3

/**
 * Turns an item to an `angle` within half a turn of its own, pushing it away from what it swings into. The result is
 * undefined if there is no room on the way.
 */
export function turnTo(
  footprint: Footprint,
  barriers: readonly BoxTree<Barrier>[],
  start: Spot,
  angle: number,
): Spot | undefined {
  const { radius, thickness } = footprint
  // Each push is under half the item's thickness, so it cannot come out on the far side of a wall.
  const step = MathUtils.clamp(thickness / (2.5 * PUSH * radius), 1e-3, 0.05)
  const reach = PUSH * radius * step
  let spot = { ...start, position: backOut(new FreeSpace(footprint, start.angle, barriers), start) }
  const steps = Math.ceil(Math.abs(angle - start.angle) / step)
  for (let i = 1; i <= steps; i++) {
    const next = i < steps ? start.angle + i * step * Math.sign(angle - start.angle) : angle
    const position = nearestClear(new FreeSpace(footprint, next, barriers), spot.position, reach)
    if (!position) return undefined
    spot = { position, angle: next }
  }
  return spot
}

/** An item that starts in an overlap leaves it before it turns, since any turn would take some corner deeper. */
function backOut(space: FreeSpace, { position }: Spot) {
  const clear = nearestClear(space, position, PUSH * space.overlapAt(position))
  return clear ? slideTowards(space, position, clear) : position
}
