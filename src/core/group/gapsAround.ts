import { gapsOf, type Gap, type OnEachSide } from '../floor/gaps.js'
import { itemOf, type GroupItem } from './Follower.js'
import type { ItemGroup } from './ItemGroup.js'
import { othersOf } from './others.js'
import { carriersOf } from './supports.js'

/** The gaps from an item that has a `plane` to the walls and the other items. What stands on it does not count. */
export function gapsAround(group: ItemGroup, item: GroupItem): OnEachSide<Gap> {
  // An item that moves alone has had the others measured already.
  const company = group.moveOf(item)?.companyOf(item)
  const others =
    company && !company.together
      ? company.others
      : othersOf(group.items, [item, ...carriersOf([item], group.items).keys()])
  return gapsOf(itemOf(item), others)
}
