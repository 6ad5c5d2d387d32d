// Which items stand on which. It goes by where they are, so nothing is stored and nothing is reparented.
import { Box2, type Object3D } from 'three'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Item } from '../drag/constraint.js'
import { heightOf } from '../floor/places.js'
import { standsOn } from '../floor/standing.js'
import { StillItems } from '../floor/StillItems.js'
import { itemOf, type GroupItem } from './Follower.js'

export const hasTop = ({ drag }: GroupItem) => (drag.constraint?.plane?.top ?? false) !== false
const stacks = ({ drag }: GroupItem) => !!drag.constraint?.plane?.stacks && !!drag.constraint.moveTo

/** The object of the one of some items that an item stands on. */
export function supportOf({ constraint, value, object }: Item, among: readonly Item[]): Object3D | undefined {
  const plane = new PlaneSpace(constraint.plane!)
  const origin = constraint.pose(value).position
  const spot = { position: plane.flatten(origin), height: heightOf(plane, origin) }
  if (!constraint.plane!.stacks || spot.height <= 0) return undefined
  const box = new Box2().setFromPoints([spot.position]).expandByScalar(1e-9 * spot.height)
  const parts = StillItems.of(among, plane, object).around(object).search(box)
  return parts.find((part) => standsOn(part, spot))?.object
}

/**
 * For each of `all` that stands on one of the `movers`, at any remove, the lowest mover that it is on. An item that a
 * gesture has taken off its support counts too, since Escape would put it back.
 */
export function carriersOf(movers: GroupItem[], all: Iterable<GroupItem>): Map<GroupItem, GroupItem> {
  const carriers = new Map<GroupItem, GroupItem>()
  if (!movers.some(hasTop)) return carriers
  const stackers = [...all].filter(stacks)
  const byObject = new Map([...movers, ...stackers].map((item) => [item.object, item]))
  const among = [...byObject.values()].filter(hasTop).map((item) => itemOf(item))
  const supports = new Map(
    stackers.map((item) => {
      const { latest, gesture } = item.drag.value
      const support =
        supportOf(itemOf(item, latest), among) ?? (gesture && supportOf(itemOf(item, gesture.start), among))
      return [item, support && byObject.get(support)]
    }),
  )
  const moving = new Set(movers)
  for (const item of stackers) {
    let below = supports.get(item)
    for (let i = 0; below && i < stackers.length; i++, below = supports.get(below)) {
      if (moving.has(below)) carriers.set(item, below)
    }
  }
  return carriers
}
