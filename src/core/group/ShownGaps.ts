import type { Box3, Object3D } from 'three'
import { ownBox } from '../drag/ownBox.js'
import type { Gap } from '../floor/gaps.js'
import { isShown } from '../pick/visibility.js'
import type { GroupItem } from './Follower.js'
import { gapsAround } from './gapsAround.js'
import type { ItemGroup } from './ItemGroup.js'

/** The gaps round the item that is moving or selected alone. They are read in every frame, and measured after a change. */
export class ShownGaps {
  #last?: { item: GroupItem; version: number; box: Box3; gaps: Gap[] }

  read(group: ItemGroup): { object: Object3D; gaps: Gap[] } | undefined {
    const item = loneItemOf(group)
    if (!item) return undefined
    const { version } = group
    // A model can load without its handle being rendered again.
    const box = ownBox(item.object)
    if (this.#last?.item !== item || this.#last.version !== version || !this.#last.box.equals(box)) {
      this.#last = { item, version, box, gaps: Object.values(gapsAround(group, item)) }
    }
    return { object: item.object, gaps: this.#last.gaps }
  }
}

function loneItemOf(group: ItemGroup): GroupItem | undefined {
  const moving = group.moving()
  const items = moving.length ? moving : [...group.items].filter(({ id }) => group.selected.has(id))
  const [item] = items
  return items.length === 1 && item.drag.constraint?.plane && isShown(item.object) ? item : undefined
}
