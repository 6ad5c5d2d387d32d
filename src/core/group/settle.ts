import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Item } from '../drag/constraint.js'
import { heightOf } from '../floor/places.js'
import { awaitsChildren } from '../floor/solidsOf.js'
import { isShown } from '../pick/visibility.js'
import { findPlaces } from './findPlaces.js'
import { Follower, itemOf, type GroupItem } from './Follower.js'
import { hasTop, supportOf } from './supports.js'

/** An item that is waiting for its place. Its `value` is where it would like to be. */
interface Waiting extends Item {
  member: GroupItem
}

/** Works out new values for the items that are out of place at `startOf`. Those that are held stay where they are. */
export function settle(
  members: GroupItem[],
  isHeld: (member: GroupItem) => boolean,
  startOf: (member: GroupItem) => unknown,
): { moved: Map<GroupItem, unknown>; unplaced: GroupItem[] } {
  const shown = members
    .filter(({ drag, object }) => drag.constraint?.plane && isShown(object))
    .map((member): Waiting => ({ ...itemOf(member, startOf(member)), member }))
  const loading = new Set(
    shown.filter(({ constraint, object, value }) => awaitsChildren(constraint.plane!, object, value)),
  )
  const items = shown.filter((item) => !loading.has(item))
  const byObject = new Map(items.map((item) => [item.object, item]))
  const supports = new Map(items.map((item) => [item, byObject.get(supportOf(item, items)!)]))

  // What seems to be in the air may be on a table whose model has not loaded.
  const isTopLoading = [...loading].some(({ member }) => hasTop(member))
  const isFixed = (item: Waiting) =>
    !item.constraint.limit || isHeld(item.member) || (isTopLoading && isRaised(item) && !supports.get(item))
  const placed: Item[] = items.filter(isFixed)
  const movable = items.filter((item) => !isFixed(item))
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

  for (const tier of tiersOf(movable, supports)) {
    for (const [item, value] of findPlaces(tier.map(carried), placed)) {
      if (value === undefined) unplaced.push(item.member)
      else if (value !== item.value) moved.set(item.member, value)
      placed.push({ ...item, value: value ?? item.value })
    }
  }
  return { moved, unplaced }
}

const isRaised = ({ constraint, value }: Item) =>
  !!constraint.plane!.stacks && heightOf(new PlaneSpace(constraint.plane!), constraint.pose(value).position) > 0

/** Things on walls have the least choice, so they go first. Then come those on the floor, and then each layer on those. */
function tiersOf(items: Waiting[], supports: Map<Waiting, Waiting | undefined>): Waiting[][] {
  const tiers: Waiting[][] = []
  for (const item of items) {
    let tier = item.constraint.plane!.elevation ? 0 : isRaised(item) ? 2 : 1
    for (let below = supports.get(item); below && tier < items.length + 2; below = supports.get(below)) tier++
    tiers[tier] ??= []
    tiers[tier].push(item)
  }
  return tiers.filter(Boolean)
}
