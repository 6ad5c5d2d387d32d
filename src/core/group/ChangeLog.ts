import { isSameValue } from '../data.js'
import type { Item } from '../drag/constraint.js'
import type { Gesture } from '../drag/DragValue.js'

export interface ItemChange<Value = unknown> {
  id: string
  value: Value
  /** The value when the gesture began. An item that has been picked up has none. */
  startValue?: Value
}

/** Gathers what happens to a group's items, so that the app hears once for a move, and once for a gesture. */
export class ChangeLog {
  /** The items whose gestures have not closed. One that has ended stays open until the app has answered. */
  readonly #open = new Set<Item>()
  readonly #committed = new Map<Item, ItemChange>()

  constructor(
    private readonly onChange: (changes: ItemChange[]) => void,
    private readonly onChangeEnd: (changes: ItemChange[]) => void,
  ) {}

  /** Begins a gesture on each item. Keys that come faster than the app renders join the gesture before them. */
  begin(items: Item[], input: Gesture<unknown>['input']): void {
    if (input !== 'keys') for (const { drag } of this.#open) drag.value.settle()
    for (const item of items) {
      const gesture = item.drag.value.begin(input)
      gesture.onClose = () => this.#close(item, gesture)
      this.#open.add(item)
    }
  }

  propose(items: Item[], values: unknown[]): void {
    const changes = this.#changesFor(items, values)
    for (const [i, { drag }] of items.entries()) drag.value.propose(values[i])
    if (changes.length) this.onChange(changes)
  }

  cancel(items: Item[]): void {
    const starts = items.map(({ drag: { value } }) => value.gesture?.start ?? value.latest)
    try {
      this.propose(items, starts)
    } finally {
      for (const { drag } of items) drag.value.cancel()
    }
  }

  #changesFor(items: Item[], values: unknown[]): ItemChange[] {
    return items.flatMap(({ id, drag: { value } }, i) => {
      const startValue = value.gesture ? startOf(value.gesture) : value.shown
      return isSameValue(values[i], value.latest) ? [] : [{ id, value: values[i], startValue }]
    })
  }

  #close(item: Item, gesture: Gesture<unknown>): void {
    const { committed } = gesture
    const { startValue } = this.#committed.get(item) ?? { startValue: startOf(gesture) }
    if (committed !== undefined) this.#committed.set(item, { id: item.id, value: committed, startValue })
    this.#open.delete(item)
    if (this.#open.size || !this.#committed.size) return
    const changes = [...this.#committed.values()]
    this.#committed.clear()
    this.onChangeEnd(changes)
  }
}

const startOf = ({ start, pickedUp }: Gesture<unknown>) => (pickedUp ? undefined : start)
