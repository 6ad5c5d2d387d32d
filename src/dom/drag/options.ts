import type { Constraint } from '../../core/drag/constraint.js'
import type { Modifier } from '../../core/drag/modifier.js'
import { callback, checked, data, number, plain, type OptionTable, type Settings } from '../../core/options.js'
import { pickable } from '../../core/pick/pickable.js'
import type { Pickable } from '../../core/pick/pickVisible.js'
import type { MaybeRef } from '../../core/ref.js'
import type { Inferred } from '../../core/math/vec.js'

/** A native event, or React's wrapper round one. */
export type PickUpEvent = Event | { nativeEvent: Event }

/** Camera controls that a drag can pause. */
export interface Pausable {
  enabled: boolean
}

export interface HandleState {
  dragging: boolean
  hovered: boolean
  /** Whether the arrow keys would move it. */
  focused: boolean
  /** Whether its `<DragGroup>` has it selected. */
  selected: boolean
}

/** What every draggable takes, whatever its constraint. */
export interface HandleOptions<Value, Detail> {
  /** Makes the handle controlled: it shows only this. */
  value?: Value | Inferred<Value>
  /** Where an uncontrolled handle starts. */
  defaultValue?: Value | Inferred<Value>
  /** Each change, by any input. */
  onChange?: (value: Value, detail: Detail) => void
  /** Once for a drag, a press on the path or a key from down to up, as it ends, with the last value that `onChange` was given, unless that is the start. */
  onChangeEnd?: (value: Value, detail: Detail, startValue: Value) => void
  /** A press has moved 3 px, or 10 for a finger. */
  onDragStart?: () => void
  /** Always follows `onDragStart`. A cancelled drag has gone back to its start value. */
  onDragEnd?: (end: { cancelled: boolean }) => void
  /** Last of all, after any press or held key, even one that changed nothing. */
  onGestureEnd?: (end: { cancelled: boolean }) => void
  /** Functions `(value, context) => value`, run in order for pointers and keys. The constraint's limits come after them. */
  modifiers?: readonly Modifier<Value>[]
  /**
   * A `pointerdown` from anywhere in the page, such as a palette's button, for the handle to take over. A release over
   * the canvas commits, with no `startValue`, and one elsewhere cancels. Any other event, such as a `click`, puts the
   * handle down at once in the middle of the view.
   */
  pickUp?: PickUpEvent | null
  /** A `pickUp` has been put down in the scene, and was cancelled because there is no free place. */
  onNoRoom?: () => void
  /** Names the handle as an item of the `<DragGroup>` that it is in. */
  itemId?: string
  /**
   * A press within 12 px of the path brings the nearest handle.
   * @default false
   */
  clickToMove?: boolean
  /**
   * What blocks a press when it shows in front of the handle: objects, refs or a collider. `false` is nothing.
   * @default the scene
   */
  occlude?: Pickable | false
  /**
   * Of handles under one pointer, the highest priority starts; then one that is drawn on top; then the nearest.
   * @default 0
   */
  priority?: number
  /**
   * Camera controls, or a ref to them, to pause during a drag. `null` pauses none.
   * @default state.controls
   */
  controls?: MaybeRef<Pausable> | null
  /**
   * A disabled handle takes no presses and no keys.
   * @default true
   */
  enabled?: boolean
  /**
   * `false` leaves out the hidden slider that serves keyboards and screen readers.
   * @default true
   */
  keyboard?: boolean
  /**
   * Draws a ring round the handle while it has keyboard focus. Turn it off if you draw your own.
   * @default true
   */
  focusRing?: boolean
  /**
   * The slider's name for screen readers.
   * @default Handle
   */
  'aria-label'?: string
  /** A key has gone down while the handle has focus: Delete, say. `preventDefault()` keeps it from moving the handle. */
  onKeyDown?: (event: KeyboardEvent) => void
  /** What a screen reader says for a value. */
  getValueText?: (value: Value, detail: Detail) => string
}

export interface DragOptions<Value, Detail = undefined> extends HandleOptions<NoInfer<Value>, NoInfer<Detail>> {
  /** Where the handle may go. With `null` it is hidden and inert. */
  constraint: Constraint<Value, Detail> | null
}

export interface DragControllerOptions<Value, Detail = undefined> extends DragOptions<Value, Detail> {
  /** Hover, focus, selection or dragging has changed. */
  onStateChange?: (state: HandleState) => void
}

type Given = HandleOptions<never, never>

const isFunction = (given: unknown) => typeof given === 'function'

export const text = <T>(fallback: T) => checked<T | string>(fallback, (given) => typeof given === 'string', 'a string')

export const controlsOption = {
  ...checked<Given['controls']>(undefined, (given) => typeof given === 'object', 'an object, a ref or null'),
  nullable: true,
}

export const modifiersOption = checked(
  undefined,
  (given: unknown) => Array.isArray(given) && given.every(isFunction),
  'a list of functions',
)

export const gripOptions = {
  clickToMove: plain(false),
  occlude: pickable(),
  priority: number(0),
  controls: controlsOption,
  enabled: plain(true),
  keyboard: plain(true),
  focusRing: plain(true),
  'aria-label': text('Handle'),
  onKeyDown: callback<Given['onKeyDown']>(),
}

export const handleOptions = {
  ...gripOptions,
  value: data(undefined),
  defaultValue: data(undefined),
  onChange: callback(),
  onChangeEnd: callback(),
  onDragStart: callback(),
  onDragEnd: callback(),
  onGestureEnd: callback(),
  getValueText: callback(),
  modifiers: modifiersOption,
  pickUp: checked(undefined, (given: Event) => !given || given.type || 'nativeEvent' in Object(given), 'an event'),
  onNoRoom: callback(),
  itemId: text(undefined),
  constraint: checked<unknown>(
    undefined,
    ({ pose, drag, step }: Record<string, unknown>) => [pose, drag, step].every(isFunction),
    'a constraint, such as onPlane()',
  ),
  onStateChange: callback(),
} satisfies OptionTable<DragControllerOptions<never>>

export type HandleSettings<Value, Detail> = Settings<typeof gripOptions> &
  Omit<DragControllerOptions<Value, Detail>, 'value' | 'defaultValue'> & { value?: Value; defaultValue?: Value }

export interface GripSettings<Value> extends Settings<typeof gripOptions> {
  constraint: Constraint<Value, unknown> | null
  /** What a screen reader says for a value. */
  spell(value: Value): string
  /** What it says of the keys. */
  description?: string
  modifiers?: readonly Modifier<Value>[]
  /** The focus ring goes round the constraint's position, and not round the grip's object. */
  isPoint?: boolean
  /** Another grip, which takes the keys after a press on this one. */
  focusAfterPress?: { focus(): void }
  onNoRoom?: () => void
  onStateChange?: (state: HandleState) => void
}
