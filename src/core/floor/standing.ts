import type { Vector2 } from 'three'
import { bend } from '../math/polygon.js'
import type { Barrier } from './barrier.js'

/** A height that an app has rounded may miss a top by this share of it, and still be on it. */
const ON_TOP = 2e-3

export const isSameLevel = (a: number, b: number) => Math.abs(a - b) <= ON_TOP * Math.abs(b)

/** Whether a position is over a part, or on its edge. */
export function isOver({ corners }: Barrier, position: Vector2): boolean {
  return corners.every((corner, i) => {
    const before = corners.at(i - 1)!
    return bend(before, corner, position) >= -1e-9 * before.distanceToSquared(corner)
  })
}

/** An item stands on a part if its origin is on that part's top. */
export const standsOn = (part: Barrier, { position, height }: { position: Vector2; height: number }) =>
  part.top !== undefined && isSameLevel(height, part.top) && isOver(part, position)
