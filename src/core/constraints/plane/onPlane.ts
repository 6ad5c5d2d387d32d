import { Vector3, type Vector2 } from 'three'
import { direction, number, plain, size, vector, type OptionTable, type Settings } from '../../options.js'
import type { Triple, Vec } from '../../math/vec.js'
import type { Constraint } from '../../drag/constraint.js'
import { buildConstraint } from '../buildConstraint.js'
import { PlaneSpace } from './PlaneSpace.js'
import { Polygon } from './Polygon.js'
import { KEY_PIXELS } from '../../screen/screenMotion.js'

export interface OnPlaneOptions {
  /**
   * A point on the plane, in the parent's space. The grid counts from it, and the handle starts on it.
   * @default [0, 0, 0]
   */
  origin?: Vec
  /** @default [0, 1, 0] */
  normal?: Vec
  /** The corners, in the parent's space, of an outline that the handle stays in. It may be concave. */
  polygon?: readonly Vec[]
  /**
   * How far inside the polygon's edges the handle's origin stays: half the width of a piece of furniture. It must
   * leave some of every passage open.
   * @default 0
   */
  inset?: number
  /** The distance between stops, both ways. The polygon's edges are stops too. */
  grid?: number
}

const planeOptions = {
  origin: vector(new Vector3()),
  normal: direction(new Vector3(0, 1, 0)),
  polygon: plain<OnPlaneOptions['polygon']>(undefined),
  inset: number(0),
  grid: size(0),
} satisfies OptionTable<OnPlaneOptions>

/** Slides a handle over a plane. The value is its position. */
export function onPlane(options: OnPlaneOptions = {}): Constraint<Triple> {
  return buildConstraint(planeOptions, options, build)
}

function build({ origin, normal, polygon: corners, inset, grid }: Settings<typeof planeOptions>): Constraint<Triple> {
  const plane = new PlaneSpace({ origin, normal, grid })
  const polygon = corners && new Polygon(plane.flattenAll(corners, 'polygon'), inset)
  const slide = (from: Triple, to: Vector2) => plane.lift(polygon?.slide(plane.flatten(from), to) ?? to)

  function clamp(position: Triple): Triple {
    const point = plane.flatten(position)
    const clamped = plane.lift(polygon?.clamp(point) ?? point)
    // A good value comes back as it was given, with no rounding.
    return clamped.every((n, i) => Math.abs(n - position[i]) <= 1e-12 * (1 + Math.abs(n))) ? position : clamped
  }

  return {
    initial: origin.toArray(),
    plane: { origin, normal, grid },
    clamp,
    pose: (position) => ({ position }),
    moveTo: (_, position) => plane.lift(plane.flatten(position)),
    limit: (position, { from }) => (from ? slide(from, plane.flatten(position)) : clamp(position)),

    drag(pointer, grab) {
      const point = plane.under(pointer, grab)
      return point && slide(grab.value, plane.round(point))
    },

    step(position, key) {
      if (!Number.isFinite(key.right)) return undefined
      const point = new Vector3(...position)
      const stride = polygon ? polygon.size / 100 : KEY_PIXELS * key.view.pixelSizeAt(point)
      return slide(position, plane.step(point, key, stride))
    },
  }
}
