// What happens to several items, gathered so that the app hears of it once.
import { isSameValue } from '../data.js'
import { DragValue } from '../drag/DragValue.js'
import type { GroupItem } from './Follower.js'

export interface ItemChange<Value = unknown> {
  id: string
  value: Value
  /** The value when the gesture began. An item that has been picked up has none. */
  startValue?: Value
}

export interface ChangeCallbacks<Value = unknown> {
  /** Once for a move, with each item that it moved. The items' own callbacks run too. */
  onChange?(changes: ItemChange<Value>[]): void
  /** Once for a gesture, with each item that it changed: one undo entry. */
  onChangeEnd?(changes: ItemChange<Value>[]): void
}

export function proposeAll(items: GroupItem[], values: unknown[], app: ChangeCallbacks): void {
  const changes = items.flatMap(({ id, drag }, i) => {
    const { gesture, latest } = drag.value
    const startValue = gesture?.pickedUp ? undefined : (gesture?.start ?? latest)
    return isSameValue(values[i], latest) ? [] : { id, value: values[i], startValue }
  })
  for (const [i, { drag }] of items.entries()) drag.value.propose(values[i])
  if (changes.length) app.onChange?.(changes)
}

/** What some items would commit if their gestures ended now. */
export const changesOf = (items: GroupItem[]): ItemChange[] =>
  items.flatMap(({ id, drag }) => (drag.value.change ? { id, ...drag.value.change } : []))

export function endAll(items: GroupItem[], app: ChangeCallbacks): void {
  const changes = changesOf(items)
  const values = items.map(({ drag }) => drag.value)
  DragValue.endAll(values, () => changes.length && app.onChangeEnd?.(changes))
}

export function cancelAll(items: GroupItem[], app: ChangeCallbacks): void {
  const starts = items.map(({ drag: { value } }) => value.gesture?.start ?? value.latest)
  try {
    proposeAll(items, starts, app)
  } finally {
    for (const { drag } of items) drag.value.cancel()
  }
}
