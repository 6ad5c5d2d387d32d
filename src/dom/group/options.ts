import type { ItemGroupOptions } from '../../core/group/ItemGroup.js'
import { callback, checked, plain, type OptionTable } from '../../core/options.js'
import { controlsOption, text, type HandleOptions } from '../drag/options.js'

/** The item that has the keys, for a screen reader. */
export interface ItemDescription {
  id: string
  /** The item's `aria-label`, or else its id. */
  label: string
  /** The item's value in words. */
  valueText: string
  selected: boolean
  /** From 0. */
  index: number
  count: number
}

export interface DragGroupOptions<Value = unknown>
  extends ItemGroupOptions<Value>, Pick<HandleOptions<never, never>, 'controls'> {
  /**
   * Shift and a drag from off every handle adds the items that its rectangle touches to the selection.
   * @default false
   */
  marquee?: boolean
  /**
   * The group's name for screen readers.
   * @default Items
   */
  'aria-label'?: string
  /**
   * What a screen reader says of the group's keys.
   * @default a sentence in English
   */
  'aria-description'?: string
  /**
   * What a screen reader says for the item that has the keys.
   * @default "Sofa, 2 of 9, selected, at 1, 0, 2"
   */
  getItemText?: (item: ItemDescription) => string
  /** A key has gone down while the group has focus: Delete, say. `preventDefault()` keeps the group from acting on it. */
  onKeyDown?: (event: KeyboardEvent) => void
}

const ids = () => checked(undefined, Array.isArray, 'a list of ids, such as ["sofa"]')

export const groupOptions = {
  selected: ids(),
  defaultSelected: ids(),
  onSelectedChange: callback(),
  onChange: callback(),
  onChangeEnd: callback(),
  additive: plain(false),
  marquee: plain(false),
  controls: controlsOption,
  'aria-label': text(undefined),
  'aria-description': text(undefined),
  getItemText: callback(),
  onKeyDown: callback(),
} satisfies OptionTable<DragGroupOptions>
