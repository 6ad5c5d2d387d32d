import { MathUtils, Vector2, Vector3 } from 'three'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Move, Resizing, SlidePlane } from '../drag/constraint.js'
import { roundOff } from '../math/roundOff.js'
import type { Barriers, Solid } from './barrier.js'
import { FreeSpace } from './FreeSpace.js'
import { ItemShape, turned, type Spot } from './ItemShape.js'
import { measureItem } from './measureItem.js'
import { placeOf, spotOf, type FloorPlace } from './places.js'
import { sizeOf, solidsOf } from './solidsOf.js'
import { loadOf, StillItems } from './StillItems.js'
import { wallsOf } from './wallsOf.js'

/** One pull leaves at least this share of the size, so that nothing is flattened. */
const LEAST_SHARE = 0.01

/** A side of an item: 0, 1 or 2 for its width, height or depth, and 1 for its right, top or back. */
export interface ItemSide {
  dimension: number
  sign: number
}

/** What a constraint adds to the rules of resizing. */
interface ResizeRules {
  /** Whether a side may be pulled. */
  offers: (side: ItemSide) => boolean
  /** How far a side may go in, as a number below 0, and out. */
  range?: (start: FloorPlace, side: ItemSide, move: Move<FloorPlace>) => [number, number]
  accepts?: (place: FloorPlace, move: Move<FloorPlace>) => boolean
}

/** Lets an item's sides be pulled. The far side stays, and the one that is pulled stops at contact. */
export function resizing(given: SlidePlane, plane: PlaneSpace, rules: ResizeRules): Resizing<FloorPlace> {
  const { min, max } = given.resize!
  const axes = [plane.axes[0], plane.normal, plane.axes[1]]
  const sides = [0, 1, 2]
    .flatMap((dimension) => [1, -1].map((sign) => ({ dimension, sign })))
    .filter((side) => min[side.dimension] < max[side.dimension] && rules.offers(side))
  const directionOf = ({ dimension, sign }: ItemSide) => new Vector3().addScaledVector(axes[dimension], sign)

  return {
    sidesOf(place, handle) {
      const size = sizeOf(place, handle, plane)
      return sides.map((side) => {
        const length = size[side.dimension]
        // The points are on the base, which leaves the middle of each upright face free to drag the item by.
        const reach = side.dimension !== 1 ? length / 2 : side.sign > 0 ? length : 0
        return { outwards: directionOf(side), point: directionOf(side).multiplyScalar(reach), length }
      })
    },
    withSize: (place, handle) => ({ ...place, size: sizeOf(place, handle, plane) }),
    carried(start, { size }) {
      const spot = spotOf(plane, start)
      const rise = given.top === true ? size![1] - start.size![1] : 0
      return placeOf(plane, { ...spot, height: spot.height + rise }, start)
    },
    pull(start, direction, distance, move) {
      const side = sides.find((each) => directionOf(each).dot(direction) > 0.5)
      if (!side) return start
      const { dimension, sign } = side
      const size = start.size!
      const length = size[dimension]
      const [least, most] = rules.range?.(start, side, move) ?? [-Infinity, Infinity]
      // A size from the app may be beyond the limits already.
      const wanted = MathUtils.clamp(
        distance,
        Math.min(0, Math.max(least, min[dimension] - length, (LEAST_SHARE - 1) * length)),
        Math.max(0, Math.min(most, max[dimension] - length)),
      )
      const growth = roomToPull(given, plane, start, side, wanted, move)
      if (!growth) return start

      const spot = spotOf(plane, start)
      if (dimension !== 1) spot.position.addScaledVector(turned(acrossFloor(side), spot.angle), growth / 2)
      else if (sign < 0) spot.height -= growth
      const resized = size.with(dimension, roundOff(length + growth, 11)) as typeof size
      const place = placeOf(plane, spot, { size: resized })
      return (rules.accepts?.(place, move) ?? true) ? place : move.from!
    },
  }
}

/** The way that an upright side faces, in the item's own coordinates on the floor. */
const acrossFloor = ({ dimension, sign }: ItemSide) => (dimension ? new Vector2(0, sign) : new Vector2(sign, 0))

/** As much of a side's move as there is room for. Going in, it stops before a rider would lose its footing. */
function roomToPull(
  given: SlidePlane,
  plane: PlaneSpace,
  start: FloorPlace,
  side: ItemSide,
  wanted: number,
  move: Move<FloorPlace>,
): number {
  const { handle, others, load } = move
  const spot = spotOf(plane, start)
  const own = solidsOf(given, handle, start, plane)
  const items = StillItems.of(others, plane, handle).around(handle)
  if (side.dimension === 1) {
    const moving = [...(wanted > 0 ? own : []), ...(given.top === true ? loadOf(move, plane) : [])]
    return (
      side.sign * moving.reduce((rise, part) => roomToRise(part, spot, rise, items, given.stacks), side.sign * wanted)
    )
  }

  const direction = turned(acrossFloor(side), spot.angle)
  if (wanted < 0) {
    const footings = load?.riders.flatMap((rider) => measureItem(rider, plane, handle)?.position ?? []) ?? []
    const edge = spot.position.dot(direction) + start.size![side.dimension] / 2
    return Math.min(0, Math.max(wanted, ...footings.map((footing) => footing.dot(direction) - edge)))
  }
  const space = new FreeSpace(new ItemShape(own, given.stacks), spot, [wallsOf(plane, given).barriers, items])
  return space.sweep(spot.position, spot.position.clone().addScaledVector(direction, wanted)).distanceTo(spot.position)
}

/** As much of a rise as a part can make before it meets an item. A fall is below 0. */
function roomToRise(part: Solid, spot: Spot, rise: number, items: Barriers, stacks?: boolean): number {
  const passed = rise > 0 ? { low: part.high, high: part.high + rise } : { low: part.low + rise, high: part.low }
  const shape = new ItemShape([{ ...part, ...passed }], stacks)
  const gaps = new FreeSpace(shape, spot, [items])
    .zonesNear(spot.position)
    .filter((zone) => zone.depthAt(spot.position) > shape.tolerance)
    .map(({ barrier }) => (rise > 0 ? barrier.low - spot.height - part.high : spot.height + part.low - barrier.high))
  return Math.sign(rise) * Math.max(0, Math.min(Math.abs(rise), ...gaps))
}
