import { Vector2, Vector3, type Matrix4, type Object3D } from 'three'
import { hasNonFinite } from '../data.js'
import type { Constraint, Grab, Item, KeyStep, PointerSample } from './constraint.js'
import type { DragValue } from './DragValue.js'
import { showGuides } from './guides.js'
import type { DragInput, Guide, Modifier } from './modifier.js'
import { poseMatrix, posePosition } from './poseMatrix.js'
import type { ScreenView } from '../screen/ScreenView.js'

/** A pointer's hold on a handle. */
interface Hold<Value> {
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

/** What a drag needs of the group that its handle is in. */
export interface Membership<Value> {
  /** The handle is about to move. The same gesture always gets the same answer. */
  lead(keys: PointerSample['keys']): { others: readonly Item[]; together: boolean; propose(value: Value): void }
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
  group?: Membership<Value>
  #hold?: Hold<Value>
  /** The `others` of a handle that is in no group. Each gesture has an array of its own. */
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
   * which follows the handle cannot make it run away. If the user `steered` it, the handle stays under the pointer.
   * It is false if the handle has no place for this pointer.
   */
  move(sample: PointerSample, steered = false): boolean {
    if (!steered) this.allowForCamera(sample.view)
    this.value.startDragging()
    const hold = this.#hold
    const { gesture } = this.value
    if (!hold || !gesture || !this.constraint) return false

    const { view } = sample
    const pixel = sample.pixel.clone().add(hold.shift)
    hold.pointer = { ...sample, pixel, ray: view.rayThrough(pixel) }
    hold.camera = cameraOf(view)
    // The constraint's memory is of no use if the app has set another value, nor is a grab that the camera has passed.
    if (hold.grab.value !== gesture.value) hold.grab = { ...hold.grab, value: gesture.value, memory: undefined }
    if (!view.isAhead(hold.grab.point)) {
      hold.grab = this.#grab(gesture.value, this.#grabbedPoint(hold), view, hold.grab.handle)
    }
    const { pointer, grab } = hold
    const hasPlace = this.propose(this.constraint.drag(pointer, grab), {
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
    this.propose(this.constraint?.step(this.value.begin('keys').value, key), { view, handle, keys })
  }

  /** Takes a value through the modifiers and the limits, within a gesture. It is false if none comes out. */
  propose(asked: Value | undefined, input: DragInput<Value>): boolean {
    const { constraint } = this
    const { gesture } = this.value
    if (asked === undefined || !gesture || !constraint) return false
    // An app's own fields in a value may hold anything.
    const isBad = (value: Value) => hasNonFinite(value) && !hasNonFinite(gesture.value)
    if (isBad(asked)) return false
    const { handle } = input
    const mover = this.group?.lead(input.keys)
    const move = { from: gesture.pickedUp ? undefined : gesture.value, handle, others: mover?.others ?? this.#noOthers }
    const limit = (value: Value) =>
      constraint.limit ? constraint.limit(value, move) : (constraint.clamp?.(value) ?? value)
    const guides: Guide<Value>[] = []
    const values = { start: gesture.start, shown: this.value.shown!, latest: gesture.value }
    const context = { ...input, ...values, constraint, limit, guides, others: move.others, together: !!mover?.together }

    let value: Value | undefined = asked
    for (const modifier of this.modifiers) {
      value = modifier(value, context)
      if (value === undefined || isBad(value)) return false
    }
    value = limit(value)
    if (value !== undefined) (mover ?? this.value).propose(value)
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

  #letGo(cancelled: boolean): void {
    const keys = this.#hold?.pointer.keys
    this.#hold = undefined
    this.#noOthers = []
    this.hideGuides?.()
    this.group?.end(cancelled, keys)
  }

  #grab(value: Value, point: Vector3, view: ScreenView, handle: Object3D): Grab<Value> {
    const origin = posePosition(this.constraint!, value)
    const shows = view.isAhead(origin) && view.isAhead(point)
    const pixelOffset = shows ? view.project(point).sub(view.project(origin)) : new Vector2()
    return { start: value, value, point, offset: point.clone().sub(origin), pixelOffset, handle }
  }

  /** Where the point that was grabbed is now. */
  #grabbedPoint({ onHandle, grab }: Hold<Value>): Vector3 {
    return onHandle.clone().applyMatrix4(poseMatrix(this.constraint!, grab.value))
  }
}
