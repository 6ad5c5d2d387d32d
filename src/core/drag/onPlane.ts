import { Vector2, Vector3 } from 'three'
import { direction, finite, plain, size, vector, type OptionTable, type Settings } from '../options.js'
import { readVec, type Triple, type Vec } from '../vec.js'
import { buildConstraint, type Constraint } from './constraint.js'
import { planeAxes, planeHit } from './planeHit.js'
import { Polygon } from './Polygon.js'
import { arrowsAlong, KEY_PIXELS } from './screenMotion.js'
import { Stops, tidy } from './Stops.js'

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
  inset: finite(0),
  grid: size(0),
} satisfies OptionTable<OnPlaneOptions>

/** Slides a handle over a plane. The value is its position. */
export function onPlane(options: OnPlaneOptions = {}): Constraint<Triple> {
  return buildConstraint(planeOptions, options, build)
}

function build({ origin, normal, polygon: corners, inset, grid }: Settings<typeof planeOptions>): Constraint<Triple> {
  const axes = planeAxes(normal)

  function flatten(point: Vec, name = 'value'): Vector2 {
    const offset = readVec(name, point, new Vector3()).sub(origin)
    return new Vector2(offset.dot(axes[0]), offset.dot(axes[1]))
  }
  const lift = ({ x, y }: Vector2) =>
    origin
      .clone()
      .addScaledVector(axes[0], x)
      .addScaledVector(axes[1], y)
      .toArray()
      .map((n) => tidy(n) + 0) as Triple
  const polygon =
    corners &&
    new Polygon(
      corners.map((corner, i) => flatten(corner, `polygon[${i}]`)),
      inset,
    )

  const stops = new Stops({ step: grid })
  const move = (from: Triple, to: Vector2) => lift(polygon?.slide(flatten(from), to) ?? to)

  return {
    initial: origin.toArray(),
    pose: (position) => ({ position }),

    clamp(position) {
      const flat = flatten(position)
      const clamped = lift(polygon?.clamp(flat) ?? flat)
      // A good value comes back as it was given, with no rounding.
      return clamped.every((n, i) => Math.abs(n - position[i]) <= 1e-12 * (1 + Math.abs(n))) ? position : clamped
    },

    drag(pointer, { point, offset, value }) {
      if (!pointer.view.isAhead(point)) return undefined
      const { x, y } = flatten(planeHit(pointer, point, normal).sub(offset))
      return move(value, new Vector2(stops.snap(x), stops.snap(y)))
    },

    step(position, key) {
      if (!Number.isFinite(key.right)) return undefined
      const point = new Vector3(...position)
      const stride = polygon ? polygon.size / 100 : KEY_PIXELS * key.view.pixelSizeAt(point)
      const from = flatten(position)
      const counts = arrowsAlong(axes, point, key)
      return move(position, new Vector2(stops.move(from.x, counts.x, stride), stops.move(from.y, counts.y, stride)))
    },
  }
}
