import { Box2 } from 'three'

const LEAF_SIZE = 8

/** A bounding volume hierarchy over things on the floor. A branch is split when a search first enters it. */
export class BoxTree<Entry extends { box: Box2 }> {
  readonly box = new Box2()
  #halves?: BoxTree<Entry>[]

  constructor(readonly entries: readonly Entry[]) {
    for (const { box } of entries) this.box.union(box)
  }

  /** The entries whose boxes meet `box`. They are added to `found`. */
  search(box: Box2, found: Entry[] = []): Entry[] {
    if (!this.box.intersectsBox(box)) return found
    if (this.entries.length > LEAF_SIZE) this.#halves ??= this.#split()
    if (this.#halves) for (const half of this.#halves) half.search(box, found)
    else for (const entry of this.entries) if (entry.box.intersectsBox(box)) found.push(entry)
    return found
  }

  /** Parts the entries at the middle of the longer side, or by count if they are all on one side of that. */
  #split(): BoxTree<Entry>[] {
    const { entries } = this
    const { min, max } = this.box
    const axis = max.x - min.x > max.y - min.y ? 'x' : 'y'
    const halves: Entry[][] = [[], []]
    for (const entry of entries)
      halves[Number(entry.box.min[axis] + entry.box.max[axis] > min[axis] + max[axis])].push(entry)
    const byCount = () => [entries.slice(0, entries.length >> 1), entries.slice(entries.length >> 1)]
    return (halves.every(({ length }) => length) ? halves : byCount()).map((half) => new BoxTree(half))
  }
}
