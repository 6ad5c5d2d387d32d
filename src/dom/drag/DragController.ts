import { EventDispatcher, Raycaster, type Camera, type Object3D } from 'three'
import { copyValue } from '../../core/data.js'
import { sampleOf, type CanvasView } from '../CanvasView.js'
import type { OfferSource } from './GripChooser.js'
import { Handle } from './Handle.js'
import { offerByHit } from './offers.js'
import type { DragControllerOptions, HandleState } from './options.js'

export interface DragEvents {
  /** The handle has moved, or been hidden or shown. For apps that render on demand. */
  change: object
}

/** Makes a three object draggable within a constraint. Its element must already be in the page. */
export class DragController<Value, Detail = undefined> extends EventDispatcher<DragEvents> {
  readonly #handle = new Handle<Value, Detail>(() => this.dispatchEvent({ type: 'change' }))

  constructor(object: Object3D, camera: Camera, element: HTMLElement, options: DragControllerOptions<Value, Detail>) {
    super()
    const canvas: CanvasView = { camera: () => camera, element, viewport: element, eventSource: element }
    const { grip } = this.#handle
    // There is no fiber here to report the hits.
    const offerByRay: OfferSource = (event, overlay) => {
      const pointer = !overlay.length && grip.takesInput && sampleOf(canvas, null, event)
      if (!pointer) return undefined
      const raycaster = Object.assign(new Raycaster(), { ray: pointer.ray, camera, layers: camera.layers })
      object.updateWorldMatrix(true, true)
      const [hit] = raycaster.intersectObject(object)
      return hit && offerByHit(grip, event, hit)
    }
    this.#handle.setOptions(options)
    this.#handle.connect(object, canvas)
    grip.addSource('pointerdown', offerByRay)
    grip.addSource('pointermove', offerByRay)
    this.#handle.takePickUp()
  }

  /** The value that the handle shows. */
  get value(): Value | undefined {
    return copyValue(this.#handle.value.shown)
  }

  get state(): HandleState {
    return this.#handle.grip.state
  }

  /** Moves the handle, and calls `onChange` but not `onChangeEnd`. */
  setValue = this.#handle.setValue

  /** Replaces all the options. A gesture that is under way goes on. */
  setOptions(options: DragControllerOptions<Value, Detail>): void {
    this.#handle.setOptions(options)
    this.#handle.takePickUp()
  }

  /** Cancels any gesture, and lets go of the object and the element. */
  dispose(): void {
    this.#handle.disconnect()
  }
}
