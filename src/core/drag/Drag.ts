import { Matrix4, Vector2, Vector3, type Object3D } from 'three'
import { readVec } from '../vec.js'
import type { Constraint, Grab, KeyStep, PointerSample } from './constraint.js'
import type { DragValue } from './DragValue.js'
import type { ScreenView } from './ScreenView.js'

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

const cameraOf = ({ camera }: ScreenView) => camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse)

/** Turns pointer samples and key steps into a value, through a constraint. It knows nothing of the DOM. */
export class Drag<Value> {
  /** It may be replaced at any time, even in mid-drag. */
  constraint?: Constraint<Value, unknown> | null
  #hold?: Hold<Value>

  /** Several drags may share one value. */
  constructor(readonly value: DragValue<Value>) {}

  /** Takes hold of `handle` at a point in its parent's space. */
  begin(pointer: PointerSample, handle: Object3D, point: Vector3): void {
    const { value } = this.value.begin('pointer')
    this.#hold = {
      grab: this.#grab(value, point, pointer.view, handle),
      onHandle: point.clone().applyMatrix4(this.#placeOf(value).invert()),
      pointer,
      camera: cameraOf(pointer.view),
      shift: new Vector2(),
    }
  }

  /**
   * If the camera has moved since the last sample, the drag goes on from where the handle now shows, so that a camera
   * which follows the handle cannot make it run away. If the user `steered` it, the handle stays under the pointer.
   */
  move(sample: PointerSample, steered = false): void {
    if (!steered) this.allowForCamera(sample.view)
    this.value.startDragging()
    const hold = this.#hold
    const { gesture } = this.value
    if (!hold || !gesture || !this.constraint) return

    const { view } = sample
    const pixel = sample.pixel.clone().add(hold.shift)
    hold.pointer = { ...sample, pixel, ray: view.rayThrough(pixel) }
    hold.camera = cameraOf(view)
    // The constraint's memory is of no use if the app has set another value, nor is a grab that the camera has passed.
    if (hold.grab.value !== gesture.value) hold.grab = { ...hold.grab, value: gesture.value, memory: undefined }
    if (!view.isAhead(hold.grab.point)) {
      hold.grab = this.#grab(gesture.value, this.#grabbedPoint(hold), view, hold.grab.handle)
    }
    this.#propose(this.constraint.drag(hold.pointer, hold.grab))
    hold.grab.value = gesture.value
  }

  /** Shifts the pointer that the constraint gets by as much as the camera has moved what it was pointing at. */
  allowForCamera(view: ScreenView): void {
    const hold = this.#hold
    if (!hold || !this.constraint || hold.camera.equals(cameraOf(view))) return
    const { ray, pixel } = hold.pointer
    const pointedAt = ray.closestPointToPoint(this.#grabbedPoint(hold), new Vector3())
    if (!view.isAhead(pointedAt)) return
    const now = view.project(pointedAt)
    hold.shift.add(now).sub(pixel)
    hold.pointer = { ...hold.pointer, pixel: now, ray: view.rayThrough(now), view }
    hold.camera = cameraOf(view)
  }

  /** Moves by key. The gesture lasts until `end` or `cancel`. */
  step(key: KeyStep): void {
    this.#propose(this.constraint?.step(this.value.begin('keys').value, key))
  }

  end(): void {
    this.#hold = undefined
    this.value.end()
  }

  cancel(): void {
    this.#hold = undefined
    this.value.cancel()
  }

  #propose(value: Value | undefined): void {
    this.value.propose(value)
  }

  #grab(value: Value, point: Vector3, view: ScreenView, handle: Object3D): Grab<Value> {
    const origin = new Vector3().setFromMatrixPosition(this.#placeOf(value))
    const shows = view.isAhead(origin) && view.isAhead(point)
    const pixelOffset = shows ? view.project(point).sub(view.project(origin)) : new Vector2()
    return { start: value, value, point, offset: point.clone().sub(origin), pixelOffset, handle }
  }

  /** Where the point that was grabbed is now. */
  #grabbedPoint({ onHandle, grab }: Hold<Value>): Vector3 {
    return onHandle.clone().applyMatrix4(this.#placeOf(grab.value))
  }

  #placeOf(value: Value): Matrix4 {
    const { position, quaternion } = this.constraint!.pose(value)
    const place = quaternion ? new Matrix4().makeRotationFromQuaternion(quaternion) : new Matrix4()
    return place.setPosition(readVec('position', position, new Vector3()))
  }
}
