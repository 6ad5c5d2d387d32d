import { Box2, Vector2 } from 'three'
import { segmentFraction } from '../path/segment.js'
import type { Barrier } from './barrier.js'
import { minkowskiSum } from './minkowskiSum.js'

export interface ZoneSide {
  from: Vector2
  to: Vector2
  /** A unit vector, outwards. */
  normal: Vector2
}

/** How far a point is on the inner side of a side's line. */
export function depthBehind({ from, normal }: ZoneSide, point: Vector2): number {
  return normal.x * (from.x - point.x) + normal.y * (from.y - point.y)
}

export function nearestOn({ from, to }: Omit<ZoneSide, 'normal'>, point: Vector2): Vector2 {
  const span = to.clone().sub(from)
  return from.clone().addScaledVector(span, segmentFraction(point.clone().sub(from).dot(span), span.lengthSq()))
}

/**
 * The positions at which a footprint would overlap one barrier. They make a convex polygon, the Minkowski difference
 * of the two, so every question about a moving shape becomes one about a moving point.
 */
export class KeepOut {
  readonly sides: ZoneSide[]
  readonly box: Box2

  /** `footprint` is the corners about the item's origin, already turned, and anticlockwise. */
  constructor(
    readonly barrier: Barrier,
    readonly footprint: Vector2[],
  ) {
    const corners = minkowskiSum(
      barrier.corners,
      footprint.map((corner) => corner.clone().negate()),
    )
    this.box = new Box2().setFromPoints(corners)
    this.sides = corners.map((to, i) => {
      const from = corners.at(i - 1)!
      return { from, to, normal: new Vector2(to.y - from.y, from.x - to.x).normalize() }
    })
  }

  /** The shortest way out from a point. It is negative outside. */
  depthAt(point: Vector2): number {
    let depth = Infinity
    for (const side of this.sides) depth = Math.min(depth, depthBehind(side, point))
    return depth
  }

  /** The side that looks most nearly in a direction. */
  sideTowards(direction: Vector2): ZoneSide {
    return this.sides.reduce((a, b) => (b.normal.dot(direction) > a.normal.dot(direction) ? b : a))
  }

  /** Between which multiples of `move` a line from `start` is more than `depth` inside. If it never is, they are in reverse. */
  stretchDeeperThan(depth: number, start: Vector2, move: Vector2): { enters: number; leaves: number } {
    let enters = -Infinity
    let leaves = Infinity
    for (const side of this.sides) {
      const toGo = depth - depthBehind(side, start)
      const closing = -side.normal.dot(move)
      if (closing > 0) enters = Math.max(enters, toGo / closing)
      else if (closing < 0) leaves = Math.min(leaves, toGo / closing)
      else if (toGo >= 0) return { enters: Infinity, leaves: -Infinity }
    }
    return { enters, leaves }
  }

  /** The share of a move that can be made without going in, or from inside, without going deeper. */
  freeShare(start: Vector2, move: Vector2, tolerance: number): number {
    const depth = this.depthAt(start)
    // The margin keeps rounding from stopping a move along a side.
    const { enters, leaves } = this.stretchDeeperThan(Math.max(depth, tolerance) + tolerance / 1000, start, move)
    if (Math.max(enters, 0) >= Math.min(leaves, 1)) return 1
    return Math.max(0, this.stretchDeeperThan(depth > tolerance ? depth : 0, start, move).enters)
  }
}
