import { Quaternion } from 'three'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Item } from '../drag/constraint.js'
import { posePosition } from '../drag/poseMatrix.js'
import { heightOf } from '../floor/places.js'
import { isShown } from '../pick/visibility.js'
import { Follower, itemOf, slackAt, type GroupItem } from './Follower.js'
import { supportOf } from './supports.js'

/** An item that is waiting for its place. Its `value` is where it would like to be. */
interface Waiting extends Item {
  member: GroupItem
}

/** Works out new values for the items that are out of place. Those that are `held` stay where they are. */
export function settle(
  members: GroupItem[],
  isHeld: (member: GroupItem) => boolean,
): { moved: Map<GroupItem, unknown>; unplaced: GroupItem[] } {
  const items = members
    .filter(({ drag, object }) => drag.constraint?.plane && isShown(object))
    .map((member): Waiting => ({ ...itemOf(member), member }))
  const byObject = new Map(items.map((item) => [item.object, item]))
  const supports = new Map(items.map((item) => [item, byObject.get(supportOf(item, items)!)]))
  const isFixed = (item: Waiting) => !item.constraint.limit || isHeld(item.member)
  const placed: Item[] = items.filter(isFixed)
  const moved = new Map<GroupItem, unknown>()
  const unplaced: GroupItem[] = []

  /** What has stood on an item that moved would like to have gone with it. */
  function carried(item: Waiting): Waiting {
    const support = supports.get(item)
    if (!support || !moved.has(support.member)) return item
    const [rider, carrier] = [item, support].map(({ member, value }) => new Follower(member, value))
    const value = rider.ridingOn(carrier, moved.get(support.member))
    moved.set(item.member, value)
    return { ...item, value }
  }

  for (const tier of tiersOf(
    items.filter((item) => !isFixed(item)),
    supports,
  )) {
    const { staying, leaving } = sortOut(tier.map(carried), placed)
    placed.push(...staying)
    for (const item of leaving) {
      const value = nearestFree(item, [...placed])
      if (value === undefined) unplaced.push(item.member)
      else if (distanceTo(item, value)) moved.set(item.member, value)
      placed.push({ ...item, value: moved.get(item.member) ?? item.value })
    }
  }
  return { moved, unplaced }
}

/** Things on walls have the least choice, so they go first. Then come those on the floor, and then each layer on those. */
function tiersOf(items: Waiting[], supports: Map<Waiting, Waiting | undefined>): Waiting[][] {
  const tiers: Waiting[][] = []
  for (const item of items) {
    const { plane } = item.constraint
    const isRaised = plane!.stacks && heightOf(new PlaneSpace(plane!), item.constraint.pose(item.value).position) > 0
    let tier = plane!.elevation ? 0 : isRaised ? 2 : 1
    for (let below = supports.get(item); below && tier < items.length + 2; below = supports.get(below)) tier++
    tiers[tier] ??= []
    tiers[tier].push(item)
  }
  return tiers.filter(Boolean)
}

/**
 * Parts the items that can stay from those that may have to go, which come in the order of their turns. Of two that
 * overlap, the first keeps its place. Then the one with furthest to go is first, so a row that a wall has pushed keeps its order.
 */
function sortOut(items: Waiting[], placed: Item[]): { staying: Waiting[]; leaving: Waiting[] } {
  const earlier = [...placed]
  const distances = new Map(items.map((item) => [item, distanceTo(item, nearestFree(item, earlier))]))
  const inPlace = items.filter((item) => !distances.get(item))
  const crowd = [...placed, ...inPlace]
  const overlapping = new Set(inPlace.filter((item) => distanceTo(item, nearestFree(item, crowd))))
  const displaced = items
    .filter((item) => distances.get(item))
    .sort((a, b) => distances.get(b)! - distances.get(a)! || 0)
  return { staying: inPlace.filter((item) => !overlapping.has(item)), leaving: [...overlapping, ...displaced] }
}

const nearestFree = ({ constraint, value, object }: Item, others: readonly Item[]) =>
  constraint.limit!(value, { handle: object, others })

/** How far a value is from an item's own, counting a radian as a unit. Rounding counts as 0, and no value as Infinity. */
function distanceTo({ constraint, value }: Item, other: unknown): number {
  if (other === undefined) return Infinity
  const [from, to] = [value, other].map((each) => posePosition(constraint, each))
  const [before, after] = [value, other].map((each) => constraint.pose(each).quaternion ?? new Quaternion())
  const distance = from.distanceTo(to) + (before.equals(after) ? 0 : before.angleTo(after))
  return distance > slackAt(from) ? distance : 0
}
