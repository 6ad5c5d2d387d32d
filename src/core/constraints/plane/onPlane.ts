import type { Vector2 } from 'three'
import { number, plain, type OptionTable, type Settings } from '../../options.js'
import type { Triple, Vec } from '../../math/vec.js'
import type { Constraint } from '../../drag/constraint.js'
import { buildConstraint } from '../buildConstraint.js'
import { planeOptions, PlaneSpace, type PlaneOptions } from './PlaneSpace.js'
import { Polygon } from './Polygon.js'

export interface OnPlaneOptions extends PlaneOptions {
  /** The corners, in the parent's space, of an outline that the handle stays in. It may be concave. */
  polygon?: readonly Vec[]
  /**
   * How far inside the polygon's edges the handle's origin stays: half the width of a piece of furniture. It must
   * leave some of every passage open.
   * @default 0
   */
  inset?: number
}

const onPlaneOptions = {
  ...planeOptions,
  polygon: plain<OnPlaneOptions['polygon']>(undefined),
  inset: number(0),
} satisfies OptionTable<OnPlaneOptions>

/** Slides a handle over a plane. The value is its position. */
export function onPlane(options: OnPlaneOptions = {}): Constraint<Triple> {
  return buildConstraint(onPlaneOptions, options, build)
}

function build({ origin, normal, polygon: corners, inset, grid }: Settings<typeof onPlaneOptions>): Constraint<Triple> {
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
      const next = plane.step(position, key, polygon && polygon.size / 100)
      return next && slide(position, next)
    },
  }
}
