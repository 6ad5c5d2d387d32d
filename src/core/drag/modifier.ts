import type { Object3D } from 'three'
import type { Vec } from '../math/vec.js'
import type { Constraint, Grab, Item, PointerSample } from './constraint.js'
import type { ScreenView } from '../screen/ScreenView.js'

/** Something that is being snapped to, for `<Guides>` to draw. */
export interface Guide<Value = unknown> {
  /** In the parent's space. One point is drawn as a mark, and more as a line through them. */
  points: readonly Vec[]
  /** Whether the guide is still true of the value that comes out in the end. If not, it is not drawn. */
  holds?(value: Value): boolean
}

/** The input that has asked for a value. */
export interface DragInput<Value> {
  handle: Object3D
  /** Converts between the parent's space and pixels. */
  view: ScreenView
  /** The modifier keys that are down. */
  keys: PointerSample['keys']
  /** There is no `pointer` and no `grab` for a key. */
  pointer?: PointerSample
  grab?: Grab<Value>
}

export interface ModifierContext<Value> extends DragInput<Value> {
  constraint: Constraint<Value, unknown>
  /** The value when the gesture began. */
  start: Value
  /** The value that the handle shows. */
  shown: Value
  /** The gesture's last value. A controlled handle shows it a render later. */
  latest: Value
  /** The items of the handle's group that are not moving with it. */
  others: readonly Item[]
  /** Whether other items move with it, so that it cannot be turned. */
  together: boolean
  /** What the constraint's limits would make of a value. It is undefined if the handle fits nowhere. */
  limit(value: Value): Value | undefined
  /** Add to it what the value has been snapped to. */
  guides: Guide<Value>[]
}

/** Changes what a pointer or a key asks for, before the constraint's limits and any callback. `undefined` refuses it. */
export type Modifier<Value> = (value: Value, context: ModifierContext<Value>) => Value | undefined

/** What a modifier of the gizmo or the path editor is told. Not all their edits come from a pointer or a key. */
export interface EditContext<Value> extends Pick<ModifierContext<Value>, 'start' | 'latest' | 'keys'> {
  guides: Pick<Guide, 'points'>[]
}
