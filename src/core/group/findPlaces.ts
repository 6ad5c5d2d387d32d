import type { Item } from '../drag/constraint.js'
import { posePosition, poseQuaternion } from '../drag/poseMatrix.js'
import { slackAt } from './Follower.js'

/** How often, in all, items may have to give their new places up. It bounds the work where a whole crowd must move. */
const MOST_RETRIES = 100

/**
 * For each of some items, the free value nearest to its own, among the `fixed` items and each other. That is the very
 * same value for one that can stay, and undefined for one that has no room.
 */
export function findPlaces<Each extends Item>(items: Each[], fixed: Item[]): Map<Each, unknown> {
  const { staying, leaving } = sortOut(items, fixed)
  const found = new Map<Each, unknown>()
  const hasGivenWay = new Map(leaving.map((item) => [item, new Set<Each>()]))
  let retries = 0
  while (leaving.length) {
    const item = leaving.shift()!
    const taken = [...found].map(([other, value]) => ({ ...other, value: value ?? other.value }))
    const value = nearestFree(item, [...fixed, ...staying, ...taken])
    // A row keeps its order. If the item would have to pass others that are moving too, it goes first and they go again.
    const passed = passedBy(item, value, found).filter((other) => !hasGivenWay.get(item)!.has(other))
    retries += passed.length
    if (!passed.length || retries > MOST_RETRIES) {
      found.set(item, value)
      continue
    }
    for (const other of passed) {
      hasGivenWay.get(other)!.add(item)
      found.delete(other)
    }
    leaving.unshift(item, ...passed)
  }
  return new Map([...staying.map((item) => [item, item.value] as const), ...found])
}

/** Parts the items that can stay from those that may have to go. Of two that overlap, the first keeps its place. */
function sortOut<Each extends Item>(items: Each[], fixed: Item[]): { staying: Each[]; leaving: Each[] } {
  const fitsAmong = (others: Item[]) => (item: Each) => nearestFree(item, others) === item.value
  // Measurements are kept by the array, and the caller goes on to add to its own.
  const inPlace = new Set(items.filter(fitsAmong([...fixed])))
  const staying = new Set([...inPlace].filter(fitsAmong([...fixed, ...inPlace])))
  const overlapping = [...inPlace].filter((item) => !staying.has(item))
  return { staying: [...staying], leaving: [...overlapping, ...items.filter((item) => !inPlace.has(item))] }
}

/** Of the items that have moved, those that would be on the other side of one that went to a value. The nearest is first. */
function passedBy<Each extends Item>(item: Each, value: unknown, found: Map<Each, unknown>): Each[] {
  if (value === undefined) return []
  const [from, to] = [item.value, value].map((each) => posePosition(item.constraint, each))
  return [...found]
    .filter(([other, now]) => now !== undefined && now !== other.value && other.object.parent === item.object.parent)
    .map(([other, now]) => ({
      other,
      before: posePosition(other.constraint, other.value).sub(from),
      after: posePosition(other.constraint, now).sub(to),
    }))
    .filter(({ before, after }) => before.dot(after) < 0)
    .sort((a, b) => a.before.length() - b.before.length())
    .map(({ other }) => other)
}

/** It gives the item's own value for one that differs from that only by rounding. */
function nearestFree({ constraint, value, object }: Item, others: readonly Item[]): unknown {
  const free = constraint.limit!(value, { handle: object, others, isSettling: true })
  if (free === undefined) return undefined
  const [from, to] = [value, free].map((each) => posePosition(constraint, each))
  const [before, after] = [value, free].map((each) => poseQuaternion(constraint, each))
  return from.distanceTo(to) <= slackAt(from) && before.equals(after) ? value : free
}
