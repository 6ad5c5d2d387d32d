import type { ItemGroup } from '../../core/group/ItemGroup.js'
import { OptionReader } from '../../core/options.js'
import { isShown } from '../../core/pick/visibility.js'
import type { CanvasView } from '../CanvasView.js'
import { GripKeys } from '../keys/GripKeys.js'
import { navigate } from '../keys/navigate.js'
import { gripOptions } from '../drag/options.js'
import type { Member } from './Member.js'
import type { DragGroupOptions, ItemDescription } from './options.js'

const HELP = 'Page Down and Page Up go from item to item, Space selects, and the arrow keys move the selection.'

const describe = ({ label, index, count, selected, valueText }: ItemDescription) =>
  `${label}, ${index + 1} of ${count}, ${selected ? 'selected' : 'not selected'}, at ${valueText}`

const isSelectable = ({ enabled, object }: Member) => enabled && isShown(object)
const takesKeys = (item: Member) => isSelectable(item) && item.settings!.keyboard

/** A group's one tab stop: a single slider, which stands in for one item at a time. */
export class GroupKeys {
  #keys?: GripKeys<unknown>
  #element?: HTMLElement
  #current?: Member
  #focused = false
  /** The items in order, as of the last time that they were needed. */
  #order: Member[] = []
  #isStale = false
  readonly #warnings = new OptionReader()

  constructor(
    private readonly group: ItemGroup<Member>,
    private readonly options: () => DragGroupOptions,
  ) {}

  connect(canvas: CanvasView): void {
    this.#element = canvas.element
    this.#keys = new GripKeys(canvas, (focused) => {
      this.#focused = focused
      this.#current?.grip.setState({ focused })
    })
    this.itemsChanged()
  }

  disconnect(): void {
    this.#keys?.close()
    this.#keys = undefined
  }

  /** Items come and go by the thousand in one render, so the slider waits for the last of them. */
  itemsChanged(gone?: Member): void {
    if (gone && gone === this.#current) this.#keys?.cancel()
    if (!this.#isStale) queueMicrotask(() => this.refresh())
    this.#isStale = true
  }

  /** Takes the keys for an item, or else for the selection. */
  focus(item = this.#order.find(({ id }) => this.group.selected.has(id))): void {
    this.#goTo(item && takesKeys(item) ? item : this.#current)
    this.refresh()
    this.#keys?.focus()
  }

  /** Brings the slider up to date. If only one item has changed, give it. */
  refresh(changed?: Member): void {
    if (changed && (this.#isStale || (this.#current && changed !== this.#current))) return
    if (changed && !this.#current) return this.itemsChanged()
    const place = this.#current ? this.#order.indexOf(this.#current) : 0
    if (this.#isStale) this.#listItems()
    const isUsable = this.#current && this.group.items.has(this.#current) && takesKeys(this.#current)
    if (!isUsable) this.#goTo(this.#nextFrom(Math.max(place, 0) - 1, 1))
    this.#show()
  }

  /** This waits for the end of a render, since two items that swap ids share one in the middle of it. */
  #listItems(): void {
    this.#order = [...this.group.items]
    this.#isStale = false
    const ids = new Set<string>()
    for (const { id } of this.#order) {
      if (ids.has(id)) this.#warnings.warn(`itemId "${id}" is used twice in one DragGroup. Give each item its own.`)
      ids.add(id)
    }
  }

  #show(): void {
    const item = this.#current
    if (!item) return this.#close()
    const { id, drag, object } = item
    const settings = item.settings!
    const { getItemText = describe, ...options } = this.options()
    const label = settings['aria-label'] === gripOptions['aria-label'].default ? id : settings['aria-label']
    const place = { index: this.#order.indexOf(item), count: this.#order.length }
    this.#keys?.show(drag, object, {
      ...settings,
      'aria-label': options['aria-label'] ?? 'Items',
      description: options['aria-description'] ?? HELP,
      spell: (value) =>
        getItemText({ id, label, ...place, selected: this.group.selected.has(id), valueText: settings.spell(value) }),
      onKeyDown: (event) => this.#press(event, item),
    })
  }

  /** The focus stays in the scene when the last item goes, so that an app's undo key is still heard. */
  #close(): void {
    const hadFocus = this.#focused
    this.#keys?.close()
    if (hadFocus) this.#element!.focus({ preventScroll: true })
  }

  #press(event: KeyboardEvent, item: Member): void {
    item.settings!.onKeyDown?.(event)
    this.options().onKeyDown?.(event)
    const { group } = this
    const isTaken = navigate(event, {
      goBy: (count) => this.#goTo(this.#nextFrom(this.#order.indexOf(item), count)),
      commands: {
        'Ctrl+a': () => group.select(this.#order.filter(isSelectable).map(({ id }) => id)),
        ' ': () => group.toggle(item.id),
        Enter: () => (event.shiftKey ? group.toggle(item.id) : group.select([item.id])),
        Escape: group.selected.size ? () => group.select([]) : undefined,
      },
    })
    if (!isTaken) return
    this.refresh()
    if (event.key !== 'Escape') this.#keys?.focus(true)
  }

  /** The next item after a place in the order that takes keys, going round at the ends. */
  #nextFrom(index: number, step: number): Member | undefined {
    const order = this.#order
    for (let i = 1; i <= order.length; i++) {
      const item = order.at((index + i * step) % order.length)!
      if (takesKeys(item)) return item
    }
    return undefined
  }

  #goTo(item: Member | undefined): void {
    if (item === this.#current) return
    this.#keys?.end()
    this.#current?.grip.setState({ focused: false })
    this.#current = item
    item?.grip.setState({ focused: this.#focused })
  }
}
