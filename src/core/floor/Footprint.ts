import { Vector2 } from 'three'
import { convexHull } from './convexHull.js'

/** Where an item stands, in the floor's two coordinates. The angle is anticlockwise, in radians. */
export interface Spot {
  position: Vector2
  angle: number
}

const ORIGIN = /* @__PURE__ */ new Vector2()

/** The convex patch of floor that an item covers, about the item's origin. Its back is towards +y. */
export class Footprint {
  readonly corners: Vector2[]
  /** From the origin to the farthest corner. */
  readonly radius: number
  /** The width of the narrowest gap that it fits through. */
  readonly thickness: number
  /** An overlap of this much is only a touch. It covers sizes that have been through a Float32Array. */
  readonly tolerance: number

  /** The points must enclose some area. */
  constructor(points: readonly Vector2[]) {
    const corners = convexHull(points)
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

  turned(angle: number): Vector2[] {
    return this.corners.map((corner) => corner.clone().rotateAround(ORIGIN, angle))
  }
}
