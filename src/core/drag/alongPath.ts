import { MathUtils, Quaternion, Vector3 } from 'three'
import { direction, oneOf, plain, reach, type OptionTable, type Settings } from '../options.js'
import type { PathLocation, Polyline } from '../path/Polyline.js'
import type { Vec } from '../vec.js'
import { followPointer, startTrace, type Trace } from './branches.js'
import { buildConstraint, type Constraint } from './constraint.js'
import { ScreenPath } from './ScreenPath.js'
import { limitOptions, Stops } from './Stops.js'

export interface AlongPathOptions {
  /** The least `along`. A closed path crosses its seam unless it has a limit. */
  min?: number
  /** The greatest `along`. It is always a stop. */
  max?: number
  /** The distance between stops, counted from `min`. */
  step?: number
  /**
   * Stops at the path's vertices, in place of `step`.
   * @default false
   */
  snapToVertices?: boolean
  /**
   * Pixels by which a part of the path that the handle could not have slid to must be nearer the pointer before the
   * handle jumps there. 0 is always the nearest point; `Infinity` is never.
   * @default 48
   */
  jumpDistance?: number
  /**
   * `true` turns the handle's +Z along the path, as glTF models face; `'-z'` suits cameras.
   * @default false
   */
  align?: boolean | '-z'
  /**
   * Which way is up for `align`, in the parent's space.
   * @default [0, 1, 0]
   */
  up?: Vec
}

export const pathOptions = {
  ...limitOptions,
  snapToVertices: plain(false),
  jumpDistance: reach(48),
  align: oneOf(false, [false, true, '-z']),
  up: direction(new Vector3(0, 1, 0)),
} satisfies OptionTable<AlongPathOptions>

const halfTurn = /* @__PURE__ */ new Quaternion(0, 1, 0, 0)

/** Keeps a handle on a path. The value is the distance `along` it. */
export function alongPath(path: Polyline, options: AlongPathOptions = {}): Constraint<number, PathLocation, Trace> {
  return buildConstraint(pathOptions, options, (settings) => build(path, settings))
}

function build(path: Polyline, settings: Settings<typeof pathOptions>): Constraint<number, PathLocation, Trace> {
  const { snapToVertices, jumpDistance, align, up, ...limits } = settings
  const { length } = path
  const wraps = path.closed && length > 0 && limits.min === -Infinity && limits.max === Infinity
  const min = MathUtils.clamp(limits.min, 0, length)
  const max = MathUtils.clamp(limits.max, 0, length)
  const stops = new Stops({ min, max, step: limits.step }, snapToVertices ? path.alongs : undefined)
  const clamp = (along: number) => (wraps ? path.clamp(along) : stops.clamp(along))
  const snap = (along: number) => (wraps ? stops.snap(along) % length : stops.snap(along))

  return {
    initial: min,
    range: { min, max },
    clamp,
    describe: (along) => path.locationAt(along),

    pose(along) {
      if (!align) return { position: path.pointAt(along) }
      const frame = path.frameAt(along, { up })
      if (align === '-z') frame.quaternion.multiply(halfTurn)
      return frame
    },

    drag({ pixel: pointer, view }, grab) {
      const pixel = pointer.clone().sub(grab.pixelOffset)
      const trace = (grab.memory ??= startTrace(grab.value, view.project(path.pointAt(grab.value))))
      // The path or its limits may have changed since the last move.
      for (const guess of trace.guesses) guess.along = clamp(guess.along)
      return snap(followPointer(trace, new ScreenPath(path, view, pixel, min, max), wraps, jumpDistance))
    },

    step(along, { right, up: rise }) {
      const count = right + rise
      if (!wraps || !Number.isFinite(count)) return stops.move(along, count, (max - min) / 100)
      if (!limits.step && !snapToVertices) return path.clamp(along + (count * length) / 100)
      for (let i = 0; i < Math.abs(count); i++) {
        along = stops.move(count > 0 ? along % length : along || length, Math.sign(count), 0)
      }
      return along % length
    },

    pick({ pixel, view }, reach, along) {
      const place = new ScreenPath(path, view, pixel, min, max).nearest(reach)
      if (!place) return undefined
      const travel = Math.abs(place.along - along)
      return {
        value: snap(place.along),
        pixels: place.distance,
        travel: wraps ? Math.min(travel, length - travel) : travel,
      }
    },
  }
}
