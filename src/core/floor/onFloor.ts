import { Quaternion, Vector3 } from 'three'
import { copyValue, hasNonFinite, isSameValue } from '../data.js'
import type { Constraint, Move } from '../drag/constraint.js'
import { buildConstraint } from '../constraints/buildConstraint.js'
import { requireAngle } from '../math/angles.js'
import { planeOptions, PlaneSpace, type PlaneOptions } from '../constraints/plane/PlaneSpace.js'
import { plain, type OptionTable, type Settings } from '../options.js'
import { roundOff } from '../math/roundOff.js'
import { readVec, type Triple, type Vec } from '../math/vec.js'
import type { Spot } from './Footprint.js'
import { StillItems } from './StillItems.js'
import { isSize, readFootprint } from './footprintOf.js'
import { FloorRules } from './FloorRules.js'
import { wallsOf } from './wallsOf.js'

/** Where an item stands, in the parent's space. */
export interface FloorPlace {
  position: Triple
  /** Radians, right-handed about the floor's normal. At 0 the children are as authored. */
  angle: number
}

export interface OnFloorOptions extends PlaneOptions {
  /** The room's corners, in the parent's space. It may be concave. To change it, give a new array. */
  outline?: readonly Vec[]
  /** Polygons to stay clear of, in the parent's space. They may be concave, or a line of two points. */
  obstacles?: readonly (readonly Vec[])[]
  /**
   * `[width, depth]` about the item's origin, or the corners of a convex polygon along the item's own axes. In the
   * parent's units.
   * @default the box round the handle's children
   */
  footprint?: readonly number[] | readonly Vec[]
  /**
   * Solid items of one group keep clear of each other. One that is not, such as a rug, goes under them.
   * @default true
   */
  solid?: boolean
}

const floorOptions = {
  outline: plain<OnFloorOptions['outline']>(undefined),
  obstacles: plain<OnFloorOptions['obstacles']>(undefined),
  footprint: {
    ...plain<OnFloorOptions['footprint']>(undefined),
    isHalfTyped: (given: unknown) => isSize(given) && (hasNonFinite(given) || Math.min(...given) <= 0),
  },
  solid: plain(true),
  ...planeOptions,
} satisfies OptionTable<OnFloorOptions>

/** Keeps an item's turned footprint inside a room, and clear of its obstacles and of the group's other items. */
export function onFloor(options: OnFloorOptions = {}): Constraint<FloorPlace, undefined, number> {
  return buildConstraint(floorOptions, options, build)
}

function build(settings: Settings<typeof floorOptions>): Constraint<FloorPlace, undefined, number> {
  const { origin, normal, footprint, solid } = settings
  const plane = new PlaneSpace(settings)
  const walls = wallsOf(plane, settings)
  // A wrong footprint should be an error now, and not in the first drag.
  if (footprint) readFootprint(footprint, plane)
  const spotOf = ({ position, angle }: FloorPlace): Spot => ({ position: plane.flatten(position), angle })
  const placeOf = ({ position, angle }: Spot): FloorPlace => ({
    position: plane.lift(position).map((length) => roundOff(length, 11)) as Triple,
    angle,
  })
  /** Modifiers often ask about the very place that then comes out, and each answer is a search. */
  let last: { move: Move<FloorPlace>; asked: FloorPlace; answer?: FloorPlace } | undefined

  return {
    initial: { position: origin.toArray(), angle: 0 },
    plane: settings,
    pose: ({ position, angle }) => ({ position, quaternion: new Quaternion().setFromAxisAngle(normal, angle) }),

    /** A place from the app is only brought onto the floor. If it overlaps something, moving it would be a surprise. */
    clamp(place) {
      const point = readVec('value.position', place.position, new Vector3())
      const angle = requireAngle('value.angle', place.angle ?? 0)
      const isGood = point.dot(normal) === origin.dot(normal) && place.angle !== undefined
      if (isGood) return place
      const position = plane.lift(plane.flatten(point))
      const isOnFloor = point.distanceTo(new Vector3(...position)) <= 1e-12 * (1 + point.length())
      return { ...place, position: isOnFloor ? place.position : position, angle }
    },

    drag(pointer, grab) {
      // The angle at the grab is kept, so an item that `snapToWalls` has turned goes back to it on leaving the wall.
      grab.memory ??= grab.value.angle
      const position = plane.under(pointer, grab)
      return position && placeOf({ position: plane.round(position), angle: grab.memory })
    },

    step({ position, angle }, key) {
      const next = plane.step(position, key)
      return next && placeOf({ position: next, angle })
    },

    moveTo({ angle }, position, turn) {
      const isAboutNormal = turn && Math.abs(turn.axis.dot(normal)) > 1 - 1e-9
      const turned = isAboutNormal ? turn.angle * Math.sign(turn.axis.dot(normal)) : 0
      return placeOf({ position: plane.flatten(position), angle: angle + turned })
    },

    limit(place, move) {
      if (last?.move === move && isSameValue(place, last.asked)) return last.answer
      const { from, handle, others } = move
      const still = StillItems.of(others, plane, handle)
      // The model of an item that is being carried in may only just have loaded.
      if (!from) still.forgetFootprint(handle)
      const rules = new FloorRules(still.footprintOf(this.plane!, handle), walls, solid ? still.solids : undefined)
      const spot = from ? rules.move(spotOf(from), spotOf(place)) : rules.nearestFree(spotOf(place))
      last = { move, asked: copyValue(place), answer: spot && placeOf(spot) }
      return last.answer
    },
  }
}
