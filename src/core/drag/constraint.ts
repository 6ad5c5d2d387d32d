import type { Object3D, Quaternion, Ray, Vector2, Vector3 } from 'three'
import type { Floor } from '../floor/onFloor.js'
import { readOptions, type Option, type OptionReader, type Settings } from '../options.js'
import type { Vec } from '../math/vec.js'
import type { Drag } from './Drag.js'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { ScreenView } from '../screen/ScreenView.js'

/** Where the pointer is. */
export interface PointerSample {
  /** In the parent's space. */
  ray: Ray
  /** CSS pixels from the top left of the viewport. */
  pixel: Vector2
  /** Converts between the parent's space and pixels. */
  view: ScreenView
  /** The modifier keys that are down. */
  keys: { shift: boolean; alt: boolean; ctrl: boolean; meta: boolean }
}

/** One drag. The handle keeps it, so that a constraint can be made anew on every render. */
export interface Grab<Value, Memory = unknown> {
  /** The value when the handle was grabbed. */
  start: Value
  /** The latest value that the drag has proposed. */
  value: Value
  /** The point that was grabbed, where it was then, in the parent's space. */
  point: Vector3
  /** From the handle's origin to `point`. */
  offset: Vector3
  /** The same on screen, in pixels. */
  pixelOffset: Vector2
  handle: Object3D
  /** The constraint's to use. It starts undefined. */
  memory?: Memory
}

/**
 * Steps to take: ±1 for an arrow, and ±10 with Shift or a Page key. `right` is ±Infinity for End and Home, and any
 * number when assistive technology sets a value.
 */
export interface KeyStep {
  right: number
  up: number
  view: ScreenView
  handle: Object3D
}

/** A handle in a group. */
export interface Item {
  readonly id: string
  readonly object: Object3D
  /** It has the item's `constraint` and `value`. */
  readonly drag: Drag<unknown>
  readonly enabled: boolean
}

/** One move of a handle, for its limits to judge. */
export interface Move<Value> {
  /** Where it is now. One that has been picked up comes from nowhere. */
  from?: Value
  handle: Object3D
  /** The items of its group that stand still. Within a gesture, it is the same array until one of them changes. */
  others: readonly Item[]
}

/** Radians, right-handed about a unit vector. */
export interface Turn {
  axis: Vector3
  angle: number
}

/** Where a handle may go. All of it is in the space of the handle's parent. */
export interface Constraint<Value, Detail = undefined, Memory = unknown> {
  /** The value to start from when none is given. A function gets the handle, once there is one. */
  initial: Value | ((handle?: Object3D) => Value)
  /** Where a value puts the handle. Without a `quaternion`, its rotation is left alone. */
  pose(value: Value): { position: Vec; quaternion?: Quaternion }
  /** The value for a pointer during a drag, or undefined to stay put. */
  drag(pointer: PointerSample, grab: Grab<Value, Memory>): Value | undefined
  /** The value after a key, or undefined to stay put. */
  step(value: Value, key: KeyStep): Value | undefined
  /** Brings a value from outside within the limits. */
  clamp?(value: Value): Value
  /** For limits that depend on the way there: as near to `value` as the handle can get, or undefined for nowhere. */
  limit?(value: Value, move: Move<Value>): Value | undefined
  /** The value nearest to a position, and turned on from `value`, with no stops. It lets the handle follow a selection. */
  moveTo?(value: Value, position: Vector3, turn?: Turn): Value
  /** The plane that the handle slides on, for `snapToItems`. */
  plane?: PlaneSpace
  /** Set by `onFloor`. */
  floor?: Floor
  /** For screen readers: the limits of a value that is a number, and how far a key moves it if that is not 1% of them. */
  range?: { min: number; max: number; step?: number }
  /** The second argument of `onChange` and `onChangeEnd`. */
  describe?(value: Value): Detail
  /** For `clickToMove`: the value within `reach` pixels of the pointer, and how far it is from `value`. */
  pick?(
    pointer: PointerSample,
    reach: number,
    value: Value,
  ): { value: Value; pixels: number; travel: number } | undefined
  /** Does slow work, such as building an index, ahead of a drag. It is called when the page is idle, and on a hover. */
  prepare?(): void
  /** The same constraint, but with the handle's last good value in place of any half-typed option. */
  recover?(reader: OptionReader): Constraint<Value, Detail, Memory>
}

/**
 * Builds a constraint from its options. Constraints are written inline, in the app's own render, where a half-typed
 * number must not throw and there is no last good value to hand. So its default stands in, until a handle `recover`s.
 */
export function buildConstraint<Table extends Record<string, Option>, Value, Detail, Memory>(
  table: Table,
  options: object,
  build: (settings: Settings<Table>) => Constraint<Value, Detail, Memory>,
): Constraint<Value, Detail, Memory> {
  const { settings, warnings } = readOptions(table, options)
  const built = build(settings)
  return {
    ...built,
    recover(reader) {
      if (!warnings.length) {
        reader.lastGood = settings
        return this
      }
      // An app may have spread the constraint, and put members of its own over it.
      const own = Object.entries(this).filter(([name, member]) => member !== built[name as keyof typeof built])
      return { ...build(reader.read(table, options)), ...Object.fromEntries(own) }
    },
  }
}
