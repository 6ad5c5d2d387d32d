import type { Box3 } from 'three'

/** Things with boxes, in no order. A copy of the boxes lies side by side in memory, where it is quick to search. */
export class BoxList<Item extends { readonly box: Box3; index: number }> {
  readonly items: Item[] = []
  readonly #numbers: number[] = []

  add(item: Item): void {
    item.index = this.items.push(item) - 1
    this.update(item)
  }

  /** The last item takes its place. */
  remove({ index }: Item): void {
    const last = this.items.pop()!
    if (index < this.items.length) {
      last.index = index
      this.items[index] = last
      this.update(last)
    }
    this.#numbers.length = 6 * this.items.length
  }

  /** Takes in an item's new box. */
  update({ box, index }: Item): void {
    box.min.toArray(this.#numbers, 6 * index)
    box.max.toArray(this.#numbers, 6 * index + 3)
  }

  itemsIn({ min, max }: Box3): Item[] {
    const found: Item[] = []
    const numbers = this.#numbers
    for (let i = 0, at = 0; i < this.items.length; i++, at += 6) {
      // One branch rather than six, because which way they go cannot be predicted.
      const apart =
        +(numbers[at] > max.x) |
        +(numbers[at + 1] > max.y) |
        +(numbers[at + 2] > max.z) |
        +(numbers[at + 3] < min.x) |
        +(numbers[at + 4] < min.y) |
        +(numbers[at + 5] < min.z)
      if (!apart) found.push(this.items[i])
    }
    return found
  }
}
