import { Box2, Vector2 } from 'three'

const LEAF_SIZE = 6

/** A bounding volume hierarchy over things on the floor. It is built once, and never changed. */
export class BoxTree<Entry extends { box: Box2 }> {
  readonly box = new Box2()
  readonly #entries: readonly Entry[] = []
  readonly #halves: BoxTree<Entry>[] = []

  constructor(entries: readonly Entry[]) {
    for (const { box } of entries) this.box.union(box)
    if (entries.length <= LEAF_SIZE) {
      this.#entries = entries
      return
    }
    const size = this.box.getSize(new Vector2())
    const axis = size.x > size.y ? 'x' : 'y'
    const sorted = entries.toSorted((a, b) => a.box.min[axis] - b.box.min[axis])
    const middle = sorted.length >> 1
    this.#halves = [new BoxTree(sorted.slice(0, middle)), new BoxTree(sorted.slice(middle))]
  }

  /** The entries whose boxes meet `box`. They are added to `found`. */
  search(box: Box2, found: Entry[] = []): Entry[] {
    if (!this.box.intersectsBox(box)) return found
    for (const entry of this.#entries) if (entry.box.intersectsBox(box)) found.push(entry)
    for (const half of this.#halves) half.search(box, found)
    return found
  }
}
