import { Vector2 } from 'three'
import type { Barrier, Solid } from './barrier.js'
import { convexHull } from './convexHull.js'

/** Where an item's origin is, in the floor's two coordinates and above it. The angle is anticlockwise, in radians. */
export interface Spot {
  position: Vector2
  angle: number
  height: number
}

const ORIGIN = /* @__PURE__ */ new Vector2()

export const turned = (point: Vector2, angle: number) => point.clone().rotateAround(ORIGIN, angle)

/** A point inside a convex polygon: the mean of its corners. */
export const middleOf = (corners: Vector2[]) =>
  corners.reduce((sum, corner) => sum.add(corner), new Vector2()).divideScalar(corners.length)

/** The room that a moving item takes, about its origin. Its back is towards +y. */
export class ItemShape {
  /** The convex outline round all its parts. */
  readonly corners: Vector2[]
  /** From the origin to the farthest corner. */
  readonly radius: number
  /** The width of the narrowest gap that the outline fits through. */
  readonly thickness: number
  /** An overlap of this much is only a touch. It covers sizes that have been through a Float32Array. */
  readonly tolerance: number

  /** Each part must enclose some area. */
  constructor(
    readonly parts: readonly Solid[],
    readonly stacks = false,
  ) {
    const corners = convexHull(parts.flatMap((part) => part.corners))
    const widths = corners.map((corner, i) => {
      const along = corner
        .clone()
        .sub(corners.at(i - 1)!)
        .normalize()
      return Math.max(...corners.map((other) => along.cross(other) - along.cross(corner)))
    })
    this.corners = corners
    this.radius = Math.max(...corners.map((corner) => corner.length()))
    this.thickness = Math.min(...widths)
    this.tolerance = 1e-6 * Math.max(...widths)
  }

  /** How far the outline reaches from the origin, along a unit vector in the item's own coordinates. */
  reachTowards(direction: Vector2): number {
    return Math.max(...this.corners.map((corner) => corner.dot(direction)))
  }

  /** Whether a barrier is in the way of one of the parts, while the origin is at a height. */
  meets(part: Solid, height: number, barrier: Barrier): boolean {
    if (!barrier.object) return true
    const { tolerance } = this
    // A top may be below the end of its own span, as a worktop is below its tap.
    const standsOnIt = this.stacks && height >= (barrier.top ?? Infinity) - tolerance
    if (part.isPassable || barrier.isPassable || standsOnIt) return false
    return height + part.low < barrier.high - tolerance && barrier.low < height + part.high - tolerance
  }
}
