import type { Item } from '../drag/constraint.js'
import { isWithin } from '../pick/visibility.js'
import { itemOf, type GroupItem } from './Follower.js'

/** The items of a group that are neither among some that move, nor inside one of those. */
export function othersOf(all: Iterable<GroupItem>, moving: GroupItem[]): Item[] {
  const objects = new Set(moving.map(({ object }) => object))
  const isMoving = objects.has.bind(objects)
  const others: Item[] = []
  for (const member of all) {
    if (!member.drag.constraint || isWithin(member.object, isMoving)) continue
    const { gesture } = member.drag.value
    const item = itemOf(member)
    if (!gesture?.proposed) others.push(item)
    else
      others.push(
        { ...item, isHeld: true },
        ...(gesture.pickedUp ? [] : [{ ...item, value: gesture.start, isHeld: true }]),
      )
  }
  return others
}
