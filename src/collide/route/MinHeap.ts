/** A binary heap, which gives back the item of least `priority` first. */
export class MinHeap<Item extends { readonly priority: number }> {
  readonly #items: Item[] = []

  push(item: Item): void {
    const items = this.#items
    let at = items.length
    while (at > 0 && items[(at - 1) >> 1].priority > item.priority) {
      items[at] = items[(at - 1) >> 1]
      at = (at - 1) >> 1
    }
    items[at] = item
  }

  pop(): Item | undefined {
    const items = this.#items
    const least = items.at(0)
    const last = items.pop()
    if (!last || !items.length) return least
    let at = 0
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && items[child + 1].priority < items[child].priority) child++
      if (items[child].priority >= last.priority) break
      items[at] = items[child]
      at = child
    }
    items[at] = last
    return least
  }
}
