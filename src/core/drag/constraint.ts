import type { Object3D, Quaternion, Ray, Vector2, Vector3 } from 'three'
import type { Vec } from '../math/vec.js'
import type { Pickable } from '../pick/pickVisible.js'
import type { ScreenView } from '../screen/ScreenView.js'

/** Where the pointer is. */
export interface PointerSample {
  /** In the parent's space. */
  ray: Ray
  /** CSS pixels from the top left of the viewport. */
  pixel: Vector2
  /** The pixels that have been added to `pixel` in a drag, to make up for a camera that moved of its own accord. */
  allowance?: Vector2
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

/** An item of a group, where it stands. */
export interface Item {
  id: string
  object: Object3D
  constraint: Constraint<unknown, unknown>
  value: unknown
  /** Another gesture is moving it. It is then listed where that began as well, since Escape would put it back there. */
  isHeld?: boolean
}

/** The room that an item, or a part of one, takes. Lengths are in the parent's units. */
export interface ItemPart {
  /**
   * `[width, depth]` about the item's origin, or the corners of a convex polygon along the item's own axes.
   * @default the box round the handle's children
   */
  footprint?: readonly number[] | readonly Vec[]
  /**
   * `[low, high]` above the item's origin. Items block each other only where their spans overlap.
   * @default up to the top of the children's box, from 0 on a floor and from the bottom of that box on a wall
   */
  span?: readonly number[]
}

/** Each is `[width, height, depth]`, in the parent's units. */
export interface SizeLimits {
  min: readonly number[]
  max: readonly number[]
}

/** The plane that a handle slides on, and what it meets there. The fields mean what `onFloor`'s options do. */
export interface SlidePlane extends ItemPart {
  origin: Vec
  normal: Vec
  grid?: number
  outline?: readonly Vec[]
  obstacles?: readonly (readonly Vec[])[]
  parts?: readonly ItemPart[]
  top?: boolean | number
  stacks?: boolean
  resize?: SizeLimits
  /** `[min, max]`, for an item that hangs on a wall. */
  elevation?: readonly number[]
  /** Whether solid items keep clear of this one. Left out, they do not. */
  solid?: boolean
}

/** What a handle's group tells it as it moves. */
export interface Company {
  /** The items that stand still. Within a gesture, it is the same array until one of them changes. */
  others: readonly Item[]
  /** Whether other selected items move with it, so that it cannot be turned on its own. */
  together?: boolean
  /** The items that stand on it and go with it, where they were when its value was `start`. */
  load?: { start: unknown; riders: readonly Item[] }
  /** Whether it stands on an item that moves too. */
  isRiding?: boolean
}

/** One move of a handle, for its limits to judge. They get the same object each time that a modifier asks too. */
export interface Move<Value> extends Company {
  /** Where it is now. One that has been picked up comes from nowhere. */
  from?: Value
  handle: Object3D
  /** No hand is moving it: the group is finding it a place, after the room has changed. */
  isSettling?: boolean
}

/** How an item is resized. Its value then has a `size`. */
export interface Resizing<Value> {
  /**
   * The sides that can be pulled, along the item's own axes: the unit vector out of each, a point on it to pull it by,
   * and how far it is from the opposite side.
   */
  sidesOf(value: Value, handle: Object3D): { outwards: Vector3; point: Vector3; length: number }[]
  /** A value with its size filled in. */
  withSize(value: Value, handle: Object3D): Value
  /** A value `withSize`, after the side that faces `outwards` has gone as much of a distance as it can. */
  pull(start: Value, outwards: Vector3, distance: number, move: Move<Value>): Value
  /** Where the item would have to go, at its old size, to take what stands on it to where a pull does. */
  carried(start: Value, pulled: Value): Value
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
  drag(pointer: PointerSample, grab: Grab<Value, Memory>, move?: Move<Value>): Value | undefined
  /** The value after a key, or undefined to stay put. */
  step(value: Value, key: KeyStep, move?: Move<Value>): Value | undefined
  /** Brings a value from outside within the limits. */
  clamp?(value: Value): Value
  /** For limits that depend on the way there: as near to `value` as the handle can get, or undefined for nowhere. */
  limit?(value: Value, move: Move<Value>): Value | undefined
  /** The value nearest to a position, and turned on from `value`, with no stops. It lets the handle follow a selection. Undefined refuses the turn. */
  moveTo?(value: Value, position: Vector3, turn?: Turn): Value | undefined
  /** Lets a gizmo in the handle's group resize it. */
  resize?: Resizing<Value>
  /** Lets the handle snap to items and walls, and lets other items snap to it and be blocked by it. */
  plane?: SlidePlane
  /** Lets a handle whose value is a `SurfacePlace` snap to the corners of what it stands on. */
  surface?: Pickable | null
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
  /** Called on each render, for the constraint to use. The handle holds on to `kept`, as a place for last good options. */
  recover?(kept: Record<string, unknown>): Constraint<Value, Detail, Memory>
}

/** As near to a value as a handle can get. It is undefined if the handle fits nowhere. */
export function withinLimits<Value>(constraint: Constraint<Value, unknown>, value: Value, move: Move<Value>) {
  return constraint.limit ? constraint.limit(value, move) : (constraint.clamp?.(value) ?? value)
}
