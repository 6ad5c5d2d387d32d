import { Quaternion, Vector3 } from 'three'
import { failValue, requireFinite } from '../../checks.js'
import { direction, oneOf, plain, reach, type OptionTable, type Settings } from '../../options.js'
import type { PathLocation, Polyline } from '../../path/Polyline.js'
import type { Vec } from '../../math/vec.js'
import type { Constraint } from '../../drag/constraint.js'
import { buildConstraint } from '../buildConstraint.js'
import { travelBetween } from './foreshortening.js'
import { JUMP_DISTANCE, PathFollower, type PathFollowerOptions } from './PathFollower.js'
import { nearestOnScreen, rangeOn } from './ScreenPath.js'
import type { ScreenView } from '../../screen/ScreenView.js'
import { snapOnScreen } from '../snapOnScreen.js'
import { limitOptions, Stops } from '../Stops.js'

export interface AlongPathOptions extends PathFollowerOptions {
  /** The distance between stops, counted from `min`. `max` is always a stop. */
  step?: number
  /**
   * Stops at the path's vertices, in place of `step`.
   * @default false
   */
  snapToVertices?: boolean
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

const pathOptions = {
  ...limitOptions,
  snapToVertices: plain(false),
  jumpDistance: reach(JUMP_DISTANCE),
  align: oneOf(false, [false, true, '-z']),
  up: direction(new Vector3(0, 1, 0)),
} satisfies OptionTable<AlongPathOptions>

const halfTurn = /* @__PURE__ */ new Quaternion(0, 1, 0, 0)

/** Keeps a handle on a path. The value is the distance `along` it. */
export function alongPath(
  path: Polyline,
  options: AlongPathOptions = {},
): Constraint<number, PathLocation, PathFollower> {
  if (!path?.pointAt) failValue('path', path, 'a Polyline')
  return buildConstraint(pathOptions, options, (settings) => build(path, settings))
}

function build(path: Polyline, settings: Settings<typeof pathOptions>): Constraint<number, PathLocation, PathFollower> {
  const { step, snapToVertices, align, up } = settings
  const { length } = path
  const { min, max, wraps } = rangeOn(path, settings)
  const stops = new Stops({ min, max, step }, snapToVertices ? path.alongs : undefined)

  function snap(along: number, view: ScreenView): number {
    const stop = snapOnScreen(stops, along, view, (value) => path.pointAt(value))
    return wraps ? stop % length : stop
  }

  return {
    initial: min,
    range: { min, max, step: snapToVertices ? length / (path.alongs.length - 1) : step },
    clamp: (along) => (wraps ? path : stops).clamp(requireFinite('value', along)),
    prepare: () => path.prepare(),
    describe: (along) => path.locationAt(along),
    moveTo: (_, position) => path.closestToPoint(position).along,

    pose(along) {
      if (!align) return { position: path.pointAt(along) }
      const frame = path.frameAt(along, { up })
      if (align === '-z') frame.quaternion.multiply(halfTurn)
      return frame
    },

    drag({ pixel, view }, grab) {
      grab.memory ??= new PathFollower(grab.value)
      const along = grab.memory.follow(path, { pixel: pixel.clone().sub(grab.pixelOffset), view }, settings)
      return snap(along, view)
    },

    step(along, { right, up: rise }) {
      const count = right + rise
      if (!wraps || !Number.isFinite(count)) return stops.move(along, count, (max - min) / 100)
      if (!step && !snapToVertices) return path.clamp(along + (count * length) / 100)
      for (let i = 0; i < Math.abs(count); i++) {
        along = stops.move(count > 0 ? along % length : along || length, Math.sign(count), 0)
      }
      return along % length
    },

    pick(pointer, reach, along) {
      const place = nearestOnScreen(path, pointer, { min, max, reach })
      if (!place) return undefined
      const travel = Math.abs(travelBetween(path, along, place.along, wraps))
      return { value: snap(place.along, pointer.view), pixels: place.distance, travel }
    },
  }
}
