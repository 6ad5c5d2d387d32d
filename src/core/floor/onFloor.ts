import { copyValue, isSameValue } from '../data.js'
import type { Constraint, Grab, ItemPart, Move, PointerSample } from '../drag/constraint.js'
import { buildConstraint } from '../constraints/buildConstraint.js'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { checked, plain, type OptionTable, type Settings } from '../options.js'
import { facing } from '../screen/planeHit.js'
import { FloorRules } from './FloorRules.js'
import type { Spot } from './ItemShape.js'
import { isHalfTypedPart, isPart, planOptions, type PlanOptions } from './options.js'
import { clampPlace, heightOf, placeOf, pointAt, poseOf, spotOf, type FloorPlace } from './places.js'
import { floorAhead, pointedAt, underAt } from './pointing.js'
import { resizing } from './resizing.js'
import { readFootprint } from './solidsOf.js'
import { Stacking } from './Stacking.js'
import { isSameLevel } from './standing.js'
import { StillItems } from './StillItems.js'
import { wallsOf } from './wallsOf.js'

export interface OnFloorOptions extends PlanOptions {
  /**
   * The shape as several parts, such as a table's top and its legs. What a part leaves out is as for the whole item.
   * @default one part
   */
  parts?: readonly ItemPart[]
  /**
   * Solid items of one group keep clear of each other. One that is not, such as a rug, goes under them.
   * @default true
   */
  solid?: boolean
  /**
   * Lets things stand on it: at the top of its span, or at a height above its origin, in the parent's units.
   * @default false
   */
  top?: boolean | number
  /**
   * It stands on the `top` of another item that it is moved over, and its `position` includes that height.
   * @default false
   */
  stacks?: boolean
}

const areParts = (given: ItemPart[]) =>
  Array.isArray(given) &&
  given.length > 0 &&
  given.every((part) => typeof part === 'object' && part && !Array.isArray(part) && isPart(part))

const floorOptions = {
  ...planOptions,
  parts: {
    ...checked<OnFloorOptions['parts']>(undefined, areParts, 'a list of one or more { footprint, span }'),
    isHalfTyped: (given: ItemPart[]) => areParts(given) && given.some(isHalfTypedPart),
  },
  solid: plain(true),
  top: {
    ...checked<boolean | number>(false, (given) => /boolean|number/.test(typeof given), 'true, or a height'),
    isHalfTyped: (given: unknown) => typeof given === 'number' && !(given >= 0 && given < Infinity),
  },
  stacks: plain(false),
} satisfies OptionTable<OnFloorOptions>

/** Keeps an item inside a room, and clear of its obstacles and of the group's other items. */
export function onFloor(options: OnFloorOptions = {}): Constraint<FloorPlace, undefined, number> {
  return buildConstraint(floorOptions, options, build)
}

function build(settings: Settings<typeof floorOptions>): Constraint<FloorPlace, undefined, number> {
  const { origin, normal, parts, stacks } = settings
  const plane = PlaneSpace.shared(settings)
  const walls = wallsOf(plane, settings)
  // A wrong footprint should be an error now, and not in the first drag.
  for (const { footprint } of [settings, ...(parts ?? [])]) if (footprint) readFootprint(footprint, plane)
  /** Modifiers often ask about the very place that then comes out, and each answer is a search. */
  let last: { move: Move<FloorPlace>; asked: FloorPlace; answer?: FloorPlace } | undefined

  /** A rider that is dragged takes its support along, so it has no `stacking` to do. */
  function rulesFor(place: FloorPlace, move: Move<FloorPlace>, given = constraint.plane!) {
    const still = StillItems.of(move.others, plane, move.handle)
    const items = still.around(move.handle)
    const rules = new FloorRules(still.shapeOf(given, place, move), walls, items)
    const stacking = stacks && !move.isRiding ? new Stacking(rules, items) : undefined
    return { still, rules, stacking, from: move.from && spotOf(plane, move.from) }
  }

  /** Where a pointer would put the item, if it stood at a height. */
  function spotUnder(pointer: PointerSample, grab: Grab<FloorPlace, number>, height: number): Spot | undefined {
    const position = underAt(plane, pointer, grab, height)
    return position && { position: plane.round(position), angle: grab.memory!, height }
  }

  /**
   * The same on the highest top that shows under the item's base, if one does and has room. An item that is held high up
   * would go under or behind the top that the pointer is on, so it stands on that top's edge.
   */
  function spotOnTop(pointer: PointerSample, grab: Grab<FloorPlace, number>, move: Move<FloorPlace>): Spot | undefined {
    const { still, stacking, from } = rulesFor(grab.value, move)
    for (const height of still.levels) {
      const spot = spotUnder(pointer, grab, height)
      if (!spot) continue
      // It stays on the top that it has while a wall or an item holds it there.
      const isOnIt = from && isSameLevel(from.height, height)
      const isFromAbove = facing(pointer, pointAt(plane, spot.position, height), normal) < 0
      if ((isOnIt || (isFromAbove && stacking!.supportOf(spot))) && stacking!.standAt(spot, from)) return spot

      const [pointed, onFloor] = [pointedAt(plane, pointer, grab, height), underAt(plane, pointer, grab, 0)]
      const part = isFromAbove && pointed && stacking!.supportOf({ ...spot, position: pointed })
      const edge = part && onFloor && stacking!.edgeOf(part, spot, onFloor)
      if (edge && stacking!.standAt(edge, from)) return edge
    }
    return undefined
  }

  const constraint: Constraint<FloorPlace, undefined, number> = {
    initial: { position: origin.toArray(), angle: 0 },
    plane: settings,
    pose: (place) => poseOf(plane, place),
    clamp: (place) => clampPlace(plane, place, [0, stacks ? Infinity : 0]),

    drag(pointer, grab, move) {
      const isArriving = move && !move.from && grab.memory === undefined
      // The angle at the grab is kept, so an item that `snapToWalls` has turned goes back to it on leaving the wall.
      grab.memory ??= grab.value.angle
      const ahead = isArriving && floorAhead(pointer, plane)
      const height = move?.isRiding ? heightOf(plane, grab.value.position) : 0
      const spot =
        (stacks && move && !move.isRiding && spotOnTop(pointer, grab, move)) ||
        (ahead ? { position: plane.round(ahead), angle: grab.memory, height } : spotUnder(pointer, grab, height))
      return spot && placeOf(plane, spot, grab.value)
    },

    step(place, key, move) {
      const position = plane.step(place.position, key)
      if (!position) return undefined
      const spot = spotOf(plane, place)
      const climbed = stacks && move && rulesFor(place, move).stacking?.step(spot, position)
      return placeOf(plane, climbed || { ...spot, position }, place)
    },

    moveTo(place, position, turn) {
      const isAboutNormal = turn && Math.abs(turn.axis.dot(normal)) > 1 - 1e-9
      const angle = place.angle + (isAboutNormal ? turn.angle * Math.sign(turn.axis.dot(normal)) : 0)
      const height = stacks ? Math.max(heightOf(plane, position), 0) : 0
      return placeOf(plane, { position: plane.flatten(position), angle, height }, place)
    },

    limit(place, move) {
      if (last?.move === move && isSameValue(place, last.asked)) return last.answer
      const { rules, stacking, from } = rulesFor(place, move, this.plane)
      const to = spotOf(plane, place)
      if (!stacking) to.height = stacks ? from!.height : 0
      const arrive = () => (move.isSettling ? rules.settle(to) : rules.nearestFree(to))
      const spot = stacking ? stacking.land(to, from) : from ? rules.move(from, to) : arrive()
      last = { move, asked: copyValue(place), answer: spot && placeOf(plane, spot, place) }
      return last.answer
    },

    resize:
      settings.resize &&
      resizing(settings, plane, {
        offers: ({ dimension, sign }) => dimension !== 1 || sign > 0,
        // A top at a given height stays there, so the item cannot be made lower than that.
        range: ({ size }, { dimension }) => [
          dimension === 1 && typeof settings.top === 'number' ? settings.top - size![1] : -Infinity,
          Infinity,
        ],
        accepts(place, move) {
          const spot = spotOf(plane, place)
          return !spot.height || !!rulesFor(place, move).stacking?.supportOf(spot)
        },
      }),
  }
  return constraint
}
