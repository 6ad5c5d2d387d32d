import { Vector2, Vector3, type Matrix4, type Object3D } from 'three'
import { fail } from '../checks.js'
import { hasNonFinite, withoutNoise } from '../data.js'
import {
  withinLimits,
  type Company,
  type Constraint,
  type Grab,
  type Item,
  type KeyStep,
  type Move,
  type PointerSample,
} from './constraint.js'
import type { DragValue } from './DragValue.js'
import { showGuides } from './guides.js'
import type { DragInput, Guide, Modifier } from './modifier.js'
import { poseMatrix, posePosition } from './poseMatrix.js'
import { shiftPointer } from './shiftPointer.js'
import type { ScreenView } from '../screen/ScreenView.js'

/** A pointer's hold on a handle. */
interface HeldPoint<Value> {
  grab: Grab<Value>
  /** The grabbed point, in the space that the constraint's pose moves. */
  onHandle: Vector3
  /** The last sample, as the constraint got it. */
  pointer: PointerSample
  /** The camera's view and projection then. */
  camera: Matrix4
  /** Pixels from the real pointer to that one. They make up for what the camera has done of its own accord. */
  shift: Vector2
}

/** Takes a drag's proposals in place of its value, so as to move other things with it. */
export interface Mover<Value> {
  /** The handle is about to move. */
  begin(keys: PointerSample['keys']): Company
  propose(value: Value): void
  /** Takes a value that the app has set, which moves nothing else. */
  set(value: Value): void
  /** The gesture is ending. `pressedWith` is there if it was a press. */
  end(cancelled: boolean, pressedWith?: PointerSample['keys']): void
}

export const noKeys = { shift: false, alt: false, ctrl: false, meta: false }

const cameraOf = ({ camera }: ScreenView) => camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse)

/** Turns pointer samples and key steps into a value, through a constraint and modifiers. It knows nothing of the DOM. */
export class Drag<Value> {
  /** It may be replaced at any time, even in mid-drag. */
  constraint?: Constraint<Value, unknown> | null
  modifiers: readonly Modifier<Value>[] = []
  mover?: Mover<Value>
  #hold?: HeldPoint<Value>
  /** What is measured for a gesture is kept by its `others`, so each gesture has an array of its own. */
  #noOthers: Item[] = []
  /** Takes down the guides that are showing. */
  hideGuides?: () => void

  /** Several drags may share one value. */
  constructor(readonly value: DragValue<Value>) {}

  /** Takes hold of `handle` at a point in its parent's space. */
  begin(pointer: PointerSample, handle: Object3D, point: Vector3): void {
    const { value } = this.value.begin('pointer')
    this.#hold = {
      grab: this.#grab(value, point, pointer.view, handle),
      onHandle: point.clone().applyMatrix4(poseMatrix(this.constraint!, value).invert()),
      pointer,
      camera: cameraOf(pointer.view),
      shift: new Vector2(),
    }
  }

  /**
   * If the camera has moved since the last sample, the drag goes on from where the handle now shows, so that a camera
   * which follows the handle cannot make it run away. If the user `steered` the camera, the handle stays under the
   * pointer. The result is false if the handle has no place for this pointer.
   */
  move(sample: PointerSample, steered = false): boolean {
    if (!steered) this.allowForCamera(sample.view)
    this.value.startDragging()
    const hold = this.#hold
    const { gesture } = this.value
    if (!hold || !gesture || !this.constraint) return false

    const { view } = sample
    hold.pointer = { ...shiftPointer(sample, hold.shift), allowance: hold.shift.clone() }
    hold.camera = cameraOf(view)
    // The constraint's memory is of no use once `setValue` has put the handle somewhere else.
    if (hold.grab.value !== gesture.value) hold.grab = { ...hold.grab, value: gesture.value, memory: undefined }
    // A point that the camera has passed has no pixel, so the handle is grabbed again where it now is.
    if (!view.isAhead(hold.grab.point)) {
      hold.grab = this.#grab(gesture.value, this.#grabbedPoint(hold), view, hold.grab.handle)
    }
    const { pointer, grab } = hold
    const hasPlace = this.propose(this.constraint.drag(pointer, grab, this.#moveOf(grab.handle, pointer.keys)), {
      ...pointer,
      pointer,
      grab,
      handle: grab.handle,
    })
    grab.value = gesture.value
    return hasPlace
  }

  /** Shifts the pointer that the constraint gets by as much as the camera has moved what it was pointing at. */
  allowForCamera(view: ScreenView): void {
    const hold = this.#hold
    if (!hold || !this.constraint || this.value.gesture?.pickedUp || hold.camera.equals(cameraOf(view))) return
    const { ray, pixel } = hold.pointer
    const pointedAt = ray.closestPointToPoint(this.#grabbedPoint(hold), new Vector3())
    if (!view.isAhead(pointedAt)) return
    const now = view.project(pointedAt)
    hold.shift.add(now).sub(pixel)
    hold.pointer = { ...hold.pointer, pixel: now, ray: view.rayThrough(now), view }
    hold.camera = cameraOf(view)
  }

  /** How many pixels the camera has taken the grabbed point from where the pointer last was. */
  driftIn(view: ScreenView): number {
    const hold = this.#hold
    if (!hold || !this.constraint) return 0
    const point = this.#grabbedPoint(hold)
    return view.project(point).distanceTo(hold.pointer.view.project(point))
  }

  /** Moves by key. The gesture lasts until `end` or `cancel`. */
  step(key: KeyStep, keys = noKeys): void {
    const { view, handle } = key
    const { value } = this.value.begin('keys')
    this.propose(this.constraint?.step(value, key, this.#moveOf(handle, keys)), { view, handle, keys })
  }

  /** Takes a value through the modifiers and the limits, within a gesture. It is false if none comes out. */
  propose(asked: Value | undefined, input: DragInput<Value>): boolean {
    const { constraint } = this
    const { gesture } = this.value
    if (asked === undefined || !gesture || !constraint) return false
    // NaN is refused, unless the value already had such a number in one of the app's own fields.
    const isBad = (value: Value) => hasNonFinite(value) && !hasNonFinite(gesture.value)
    if (isBad(asked)) return false
    const { handle } = input
    const move = this.#moveOf(handle, input.keys)
    const { others, together = false } = move
    const limit = (value: Value) => withinLimits(constraint, value, move)
    const guides: Guide<Value>[] = []
    const values = { start: gesture.start, shown: this.value.shown!, latest: gesture.value }
    const context = { ...input, ...values, constraint, limit, guides, others, together }

    let value: Value | undefined = asked
    for (const modifier of this.modifiers) {
      value = modifier(value, context)
      if (typeof value === 'function') fail('modifiers gave a function. Call it, as in snapToItems().')
      if (value === undefined || isBad(value)) return false
    }
    value = limit(value)
    // A gesture that has come back is exactly at its start, and so commits nothing.
    if (value !== undefined) (this.mover ?? this.value).propose(withoutNoise(value, gesture.start))
    // The app may have cancelled the gesture by now.
    const holding = guides.filter((guide) => this.value.gesture && guide.holds?.(gesture.value) !== false)
    this.hideGuides?.()
    this.hideGuides = showGuides(handle, holding)
    return value !== undefined
  }

  end(): void {
    this.#letGo(false)
    this.value.end()
  }

  cancel(): void {
    this.#letGo(true)
    this.value.cancel()
  }

  #moveOf(handle: Object3D, keys: PointerSample['keys']): Move<Value> {
    const { pickedUp, value } = this.value.gesture!
    return { from: pickedUp ? undefined : value, handle, ...(this.mover?.begin(keys) ?? { others: this.#noOthers }) }
  }

  #letGo(cancelled: boolean): void {
    const keys = this.#hold?.pointer.keys
    this.#hold = undefined
    this.#noOthers = []
    this.hideGuides?.()
    this.mover?.end(cancelled, keys)
  }

  #grab(value: Value, point: Vector3, view: ScreenView, handle: Object3D): Grab<Value> {
    const origin = posePosition(this.constraint!, value)
    const shows = view.isAhead(origin) && view.isAhead(point)
    const pixelOffset = shows ? view.project(point).sub(view.project(origin)) : new Vector2()
    return { start: value, value, point, offset: point.clone().sub(origin), pixelOffset, handle }
  }

  /** Where the point that was grabbed is now. */
  #grabbedPoint({ onHandle, grab }: HeldPoint<Value>): Vector3 {
    return onHandle.clone().applyMatrix4(poseMatrix(this.constraint!, grab.value))
  }
}
