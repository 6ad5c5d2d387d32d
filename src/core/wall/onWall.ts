import { Group, Vector2 } from 'three'
import { buildConstraint } from '../constraints/buildConstraint.js'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { hasNonFinite } from '../data.js'
import type { Constraint, Move } from '../drag/constraint.js'
import { SAME_ANGLE } from '../floor/barrier.js'
import type { Spot } from '../floor/ItemShape.js'
import { planOptions, type PlanOptions } from '../floor/options.js'
import { clampPlace, placeOf, poseOf, spotOf, type FloorPlace } from '../floor/places.js'
import { resizing } from '../floor/resizing.js'
import { isSize, readFootprint } from '../floor/solidsOf.js'
import { StillItems } from '../floor/StillItems.js'
import { wallsOf } from '../floor/wallsOf.js'
import { failValue } from '../checks.js'
import { plain, type OptionTable, type Settings } from '../options.js'
import { moveOn, nearestFreeOn } from './alongWall.js'
import { stepOnWall } from './stepOnWall.js'
import { WallRun } from './WallRun.js'
import { wallUnder } from './wallUnder.js'

export interface OnWallOptions extends PlanOptions {
  /**
   * The height of the item's origin above the floor, in the parent's units, or `[min, max]` to let it slide up and down.
   * @default 0
   */
  elevation?: number | readonly number[]
  /**
   * Centres the item on the wall's line, so that it takes up both sides, as a door or a window does.
   * @default false
   */
  through?: boolean
}

const wallOptions = {
  ...planOptions,
  elevation: {
    default: [0, 0] as readonly number[],
    isHalfTyped: (given: unknown) => hasNonFinite(given) || (isSize(given) && given[0] > given[1]),
    read: (name: string, given: unknown) =>
      typeof given === 'number'
        ? [given, given]
        : isSize(given)
          ? given
          : failValue(name, given, 'a height, or [min, max]'),
  },
  through: plain(false),
} satisfies OptionTable<OnWallOptions>

/** Radians. An item that has lost its wall takes one that faces within this of its own way. */
const SAME_WAY = Math.PI / 4 + SAME_ANGLE
/** Radians. An app may give a quarter turn as 1.57. */
const ROUNDED_ANGLE = 0.01
/** Radians. If no wall the same way has room, its own may have swung further, so it takes one within this. */
const NOT_ACROSS = Math.PI / 2 - ROUNDED_ANGLE

/** Keeps an item's back against a wall of a room or of its obstacles, and clear of the group's other items. */
export function onWall(options: OnWallOptions = {}): Constraint<FloorPlace, undefined, boolean[]> {
  return buildConstraint(wallOptions, options, build)
}

function build(settings: Settings<typeof wallOptions>): Constraint<FloorPlace, undefined, boolean[]> {
  const { footprint, elevation, through } = settings
  const given = { ...settings, solid: true }
  const plane = PlaneSpace.shared(settings)
  const walls = wallsOf(plane, settings)
  // A wrong footprint should be an error now, and not in the first drag.
  if (footprint) readFootprint(footprint, plane)

  /** An item that moves with others cannot turn, so it has only the walls that face its way. */
  function runsFor(place: FloorPlace, move: Move<FloorPlace>): WallRun[] {
    const still = StillItems.of(move.others, plane, move.handle)
    const shape = still.shapeOf(given, place, move)
    const runs = WallRun.all({ shape, elevation, through, walls, items: still.around(move.handle) })
    return move.together ? runs.filter((run) => run.turnFrom(spotOf(plane, move.from!)) < ROUNDED_ANGLE) : runs
  }

  const nearestTo = (spot: Spot, runs: WallRun[]): WallRun | undefined =>
    runs.find((run) => run.holds(spot)) ?? runs.toSorted((a, b) => a.distanceFrom(spot) - b.distanceFrom(spot))[0]

  function nearestFree(spot: Spot, runs: WallRun[]): Spot | undefined {
    const [nearest] = runs
      .flatMap((run) => {
        const point = nearestFreeOn(run, run.pointOf(spot))
        return point ? { run, point, distance: run.distanceFrom(spot, point) } : []
      })
      .sort((a, b) => a.distance - b.distance)
    return nearest?.run.spotAt(nearest.point, spot.angle)
  }

  return {
    plane: given,
    pose: (place) => poseOf(plane, place),
    clamp: (place) => clampPlace(plane, place, elevation),

    initial(handle = new Group()) {
      const spot = { position: new Vector2(), angle: 0, height: elevation[0] }
      const place = placeOf(plane, spot, {})
      return placeOf(plane, nearestFree(spot, runsFor(place, { handle, others: [] })) ?? spot, place)
    },

    drag(pointer, grab, move = { from: grab.value, handle: grab.handle, others: [] }) {
      const from = move.from && spotOf(plane, move.from)
      const found = wallUnder(pointer, grab, plane, runsFor(grab.value, move), from)
      if (!found) return undefined
      const point = found.run.bounds.clampPoint(plane.round(found.point), new Vector2())
      return placeOf(plane, found.run.spotAt(point, grab.start.angle), grab.value)
    },

    step(place, key, move = { from: place, handle: key.handle, others: [] }) {
      const [from, runs] = [spotOf(plane, place), runsFor(place, move)]
      const run = Number.isFinite(key.right) && nearestTo(from, runs)
      return run ? placeOf(plane, stepOnWall(key, plane, runs, run, from), place) : undefined
    },

    moveTo: (place, position, turn) => (turn?.angle ? undefined : { ...place, position: position.toArray() }),

    limit(place, move) {
      const [to, from] = [spotOf(plane, place), move.from && spotOf(plane, move.from)]
      const all = runsFor(place, move)
      const within = (angle: number) => all.filter((run) => run.turnFrom(to) <= angle)
      const runs = within(SAME_WAY)
      const square = runs.filter((run) => run.turnFrom(to) < SAME_ANGLE)
      const run = from && nearestTo(to, square.length ? square : runs)
      const spot = run?.holds(from!)
        ? run.spotAt(moveOn(run, run.pointOf(from!), run.pointOf(to)), to.angle)
        : nearestFree(to, run ? [run] : runs)
      const found = spot ?? (from ? undefined : nearestFree(to, within(NOT_ACROSS)))
      return found ? placeOf(plane, found, place) : move.from
    },

    resize:
      settings.resize &&
      resizing(given, plane, {
        // Its back stays on the wall, and its base can go down only if it may slide.
        offers: ({ dimension, sign }) =>
          dimension === 0 || (dimension === 1 ? sign > 0 || elevation[0] < elevation[1] : sign < 0 && !through),
        range(start, { dimension, sign }, move) {
          const spot = spotOf(plane, start)
          if (dimension === 1 && sign < 0) return [spot.height - elevation[1], spot.height - elevation[0]]
          const run = dimension === 0 && nearestTo(spot, runsFor(start, move))
          if (!run) return [-Infinity, Infinity]
          return [-Infinity, sign * (run.bounds[sign > 0 ? 'max' : 'min'].x - run.pointOf(spot).x)]
        },
      }),
  }
}
