import { EventDispatcher } from 'three'
import { isSameValue } from '../data.js'
import type { PointerSample } from '../drag/constraint.js'
import type { Mover } from '../drag/Drag.js'
import type { Gesture } from '../drag/DragValue.js'
import { isFlattened } from '../drag/parentMatrix.js'
import { isShown, isWithin } from '../pick/visibility.js'
import { changesOf, endAll, proposeAll, type ChangeCallbacks, type ItemChange } from './changes.js'
import type { GroupItem } from './Follower.js'
import { GroupMove } from './GroupMove.js'
import { settle } from './settle.js'
import { carriersOf } from './supports.js'

export interface ItemGroupOptions<Value = unknown> extends ChangeCallbacks<Value> {
  /** The ids of the selected items. It makes the selection controlled. */
  selected?: readonly string[]
  /** What is selected at first, if the selection is not controlled. */
  defaultSelected?: readonly string[]
  onSelectedChange?: (selected: string[]) => void
  /**
   * Presses act as if Shift were down. A toolbar can set it where there is no keyboard.
   * @default false
   */
  additive?: boolean
}

/** Items, which of them are selected, and the gestures that move them together. It knows nothing of the DOM. */
export class ItemGroup<Member extends GroupItem = GroupItem> extends EventDispatcher<{
  /** The selection has changed, or one of its items has come, gone or moved. */
  change: object
}> {
  /** In the order in which they came. */
  readonly items = new Set<Member>()
  /** It goes up whenever an item has come, gone or moved, or may have changed its shape. */
  version = 0
  #options: ItemGroupOptions = {}
  #selected: ReadonlySet<string> = new Set()
  /** The selection while the app does not control it. */
  #ownSelection?: readonly string[]
  /** The moves that may still be under way. There are two when two fingers drag two items. */
  #moves: GroupMove[] = []
  /** The last `settle` had to leave out an item that was being dragged. */
  #owesSettle = false
  /** The gestures of the items that `settle` has moved, and has yet to commit. */
  readonly #uncommitted = new Map<GroupItem, Gesture<unknown>>()

  setOptions(options: ItemGroupOptions): void {
    const { selected, defaultSelected = [] } = options
    this.#options = options
    this.#ownSelection = selected ? undefined : (this.#ownSelection ?? defaultSelected)
    this.#showSelection()
  }

  /** The selected ids. It is another set after each change. */
  get selected(): ReadonlySet<string> {
    return this.#selected
  }

  select(ids: Iterable<string>): void {
    const next = [...new Set(ids)]
    if (isSameValue(next, [...this.#selected])) return
    this.#ownSelection &&= next
    this.#options.onSelectedChange?.([...next])
    this.#showSelection()
  }

  toggle(id: string): void {
    const ids = [...this.#selected]
    this.select(this.#selected.has(id) ? ids.filter((other) => other !== id) : [...ids, id])
  }

  /** Whether a press with these keys adds to the selection, and does not replace it. */
  adds({ shift, ctrl, meta }: PointerSample['keys']): boolean {
    return shift || ctrl || meta || !!this.#options.additive
  }

  /** The selected items that can be moved together. One that is inside another is left to ride on it. */
  movable(ids = this.#selected): Member[] {
    const items = [...this.items].filter((item) => ids.has(item.id) && canFollow(item))
    const objects = new Set(items.map(({ object }) => object))
    return items.filter(({ object }) => !isWithin(object.parent, (each) => objects.has(each)))
  }

  /** Begins a gesture on the selection. Items that a pointer is already holding stay out of it. */
  beginMove(input: Gesture<unknown>['input'], items = this.movable().filter((item) => !isHeld(item))): GroupMove {
    for (const item of items) this.moveOf(item)?.end()
    const carriers = carriersOf(items, this.items)
    // An item cannot be taken from under one that another finger holds.
    const isHeldStill = [...carriers.keys()].some((rider) => isHeld(rider) && !items.includes(rider as Member))
    if (isHeldStill) carriers.clear()
    for (const rider of carriers.keys()) this.moveOf(rider)?.end()
    const host = { all: this.items, app: this.#options, onClose: () => this.#onMoveClosed() }
    const move = new GroupMove(items, carriers, input, host, isHeldStill)
    for (const item of move.items) this.#uncommitted.delete(item)
    this.#moves = [...this.#moves.filter((other) => other.items.length), move]
    return move
  }

  /** The gesture that moves an item, if one is under way. */
  moveOf(item: GroupItem): GroupMove | undefined {
    return this.#moves.find((move) => move.has(item))
  }

  /** What the gestures that are under way have changed, but for the one that moves the item with an id. */
  changesBeside(id: string): ItemChange[] {
    return this.#moves
      .filter(({ items }) => !items.some((item) => item.id === id))
      .flatMap(({ items }) => changesOf(items.filter(({ drag }) => drag.value.gesture?.proposed)))
  }

  /** The items that gestures are moving, without those that only ride. */
  moving(): GroupItem[] {
    return this.#moves.flatMap((move) => move.items.filter((item) => !move.rides(item)))
  }

  /** An item is about to be dragged. If it is not selected, it becomes so; and the selection goes with it. */
  #beginMoveLedBy(item: Member, keys: PointerSample['keys']): GroupMove {
    const { input, pickedUp } = item.drag.value.gesture!
    const keepsSelection = this.#selected.has(item.id) || (input === 'pointer' && this.adds(keys))
    const ids = new Set(keepsSelection ? [...this.#selected, item.id] : [item.id])
    const items = this.movable(ids).filter((other) => other === item || !isHeld(other))
    const move = this.beginMove(input, items.includes(item) && !pickedUp ? items : [item])
    if (!pickedUp) this.select(ids)
    return move
  }

  /** What an item's drag proposes to, in place of its own value. */
  moverOf(item: Member): Mover<unknown> {
    return {
      begin: (keys) => {
        const move = this.moveOf(item) ?? this.#beginMoveLedBy(item, keys)
        // The app may have removed the item on hearing that it is selected.
        return move.has(item) ? move.companyOf(item) : { others: [] }
      },
      propose: (value) => this.moveOf(item)?.lead(item, value),
      set: (value) => proposeAll([item], [value], this.#options),
      end: (cancelled, pressedWith) => {
        const { gesture } = item.drag.value
        const move = this.moveOf(item)
        if (cancelled) return move?.cancel()
        const isClick = pressedWith && !move && !gesture?.dragged
        if (isClick && this.adds(pressedWith)) this.toggle(item.id)
        else if (isClick || gesture?.pickedUp) this.select([item.id])
        move?.end()
      },
    }
  }

  add(item: Member): void {
    this.items.add(item)
    this.changed(item)
  }

  remove(item: Member): void {
    this.moveOf(item)?.release(item)
    this.items.delete(item)
    this.#uncommitted.delete(item)
    this.changed(item)
  }

  /** An item has moved, or been hidden or shown. */
  changed(item: GroupItem): void {
    this.version++
    this.#forgetOthers(item)
    if (this.#selected.has(item.id)) this.dispatchEvent({ type: 'change' })
  }

  /**
   * Moves each item that is out of place to its nearest free one, as one gesture. It returns the ids that found none.
   * An item that is being dragged has its turn when that drag ends. Without `commit`, the next call goes on with the
   * same gesture, and counts from its start.
   */
  settle({ commit = true } = {}): string[] {
    this.#owesSettle = false
    for (const item of this.items) if (!isHeld(item)) this.moveOf(item)?.end()
    this.#owesSettle = commit && this.moving().some(({ drag }) => drag.constraint?.plane)
    const earlier = new Map([...this.#uncommitted].filter(([item]) => !isHeld(item)))
    for (const item of earlier.keys()) this.#uncommitted.delete(item)
    const startOf = (item: GroupItem) => earlier.get(item)?.start ?? item.drag.value.latest
    const { moved, unplaced } = settle([...this.items], isHeld, startOf)
    const items = [...new Set([...moved.keys(), ...earlier.keys()])]
    const values = items.map((item) => moved.get(item) ?? startOf(item))
    for (const [{ drag }, gesture] of earlier) drag.value.resume(gesture)
    for (const { drag } of items) drag.value.begin('command')
    try {
      proposeAll(items, values, this.#options)
    } finally {
      if (commit) endAll(items, this.#options)
      else for (const item of items) this.#suspend(item)
    }
    return unplaced.map(({ id }) => id)
  }

  #suspend(item: GroupItem): void {
    const gesture = item.drag.value.suspend()
    if (gesture) this.#uncommitted.set(item, gesture)
  }

  #onMoveClosed(): void {
    this.#forgetOthers()
    // The app has yet to hear of this move. And it may be closing because all the items are leaving, one by one.
    if (this.#owesSettle) queueMicrotask(() => this.settle())
  }

  #forgetOthers(changed?: GroupItem): void {
    for (const move of this.#moves) if (!changed || !move.has(changed)) move.forgetOthers()
  }

  #showSelection(): void {
    const ids = new Set(this.#options.selected ?? this.#ownSelection)
    if (isSameValue([...ids], [...this.#selected])) return
    this.#selected = ids
    this.dispatchEvent({ type: 'change' })
  }
}

const isHeld = ({ drag }: GroupItem) => drag.value.gesture?.input === 'pointer'
const canFollow = ({ drag, object, enabled }: GroupItem) =>
  enabled && !!drag.constraint?.moveTo && isShown(object) && !isFlattened(object)
