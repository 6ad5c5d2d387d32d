import { MathUtils, Matrix4, Quaternion, Vector3, type Vector2 } from 'three'
import { failValue, requireFinite } from '../../checks.js'
import { direction, oneOf, plain, reach, type OptionTable, type Settings } from '../../options.js'
import type { PathLocation, Polyline } from '../../path/Polyline.js'
import { roundOff } from '../../math/roundOff.js'
import type { Vec } from '../../math/vec.js'
import type { Constraint, Grab } from '../../drag/constraint.js'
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

interface PathHold {
  follower: PathFollower
  /** The translation from the handle's origin to the point by which it is held. */
  toHeld: Matrix4
}

/**
 * The held point is on the pointer's ray, but only as deep as the handle's origin. So a hand that has taken a marker by its
 * middle can trace the path as it is drawn, with no parallax from the marker's near side.
 */
function holdAt(path: Polyline, { value, pixelOffset }: Grab<number>, view: ScreenView): PathHold {
  const origin = path.pointAt(value)
  const pixel = view.project(origin)
  const beside = (at: Vector2) => view.rayThrough(at).closestPointToPoint(origin, new Vector3())
  const offset = view.isAhead(origin) ? beside(pixel.clone().add(pixelOffset)).sub(beside(pixel)) : new Vector3()
  return { follower: new PathFollower(value), toHeld: new Matrix4().makeTranslation(offset) }
}

const halfTurn = /* @__PURE__ */ new Quaternion(0, 1, 0, 0)

/** Keeps a handle on a path. The value is the distance `along` it. */
export function alongPath(path: Polyline, options: AlongPathOptions = {}): Constraint<number, PathLocation, PathHold> {
  if (!path?.pointAt) failValue('path', path, 'a Polyline')
  return buildConstraint(pathOptions, options, (settings) => build(path, settings))
}

function build(path: Polyline, settings: Settings<typeof pathOptions>): Constraint<number, PathLocation, PathHold> {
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
      const { follower, toHeld } = (grab.memory ??= holdAt(path, grab, view))
      // In this view the path shows where the held point would run.
      const shifted = view.of(view.toWorld.clone().multiply(toHeld))
      return snap(follower.follow(path, { pixel, view: shifted }, settings), shifted)
    },

    step(along, { right, up: rise }) {
      const count = right + rise
      if (!wraps || !Number.isFinite(count)) return stops.move(along, count, (max - min) / 100)
      if (!step && !snapToVertices) return path.clamp(along + (count * length) / 100)
      // Going on past the seam is going the other way by the rest of a lap.
      const lap = snapToVertices ? path.segmentCount : Math.ceil(roundOff(length / step, 9))
      const sign = Math.sign(count)
      const next = stops.move(count > 0 ? along % length : along || length, sign, 0) % length
      const rest = MathUtils.euclideanModulo(sign * (Math.ceil(Math.abs(count)) - 1), lap)
      const onwards = stops.move(next, rest, 0)
      return onwards < length ? onwards : stops.move(next, rest - lap, 0)
    },

    pick(pointer, reach, along) {
      const place = nearestOnScreen(path, pointer, { min, max, reach })
      if (!place) return undefined
      const travel = Math.abs(travelBetween(path, along, place.along, wraps))
      return { value: snap(place.along, pointer.view), pixels: place.distance, travel }
    },
  }
}
