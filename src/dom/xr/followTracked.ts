import type { Intersection, Object3D, Ray } from 'three'
import type { PointerSample } from '../../core/drag/constraint.js'
import { cameraOnHand, cameraOnRay } from '../../core/xr/pointerCameras.js'
import { Scope } from '../Scope.js'
import { viewOf } from '../CanvasView.js'
import type { Grip, HeldPress } from '../drag/Grip.js'

interface Capturing extends Object3D {
  setPointerCapture(pointerId: number): void
  hasPointerCapture(pointerId: number): boolean
}

/** What @react-three/xr gives an object's handlers for a controller or a hand. Everything is in the world. */
export interface TrackedEvent {
  type: string
  pointerId: number
  timeStamp: number
  /** It starts at the controller or the fingertip. */
  ray: Ray
  /** A pointer that touches, rather than points, is a `'sphere'`. */
  intersection: Intersection & { details: { type: string } }
  target: Capturing
  currentTarget: Capturing
}

export interface TrackedPress extends HeldPress {
  /** Samples the press itself, from which the slop is measured. */
  start: () => PointerSample
  /** Acts on an event. The result is false if it is from another pointer, or if the press is over. */
  hear(event: TrackedEvent): boolean
}

/** Pixels that make a press a drag: a degree, or a centimetre of a hand's travel. Pulling a trigger shakes the aim. */
const SLOP = 10

export const isTouching = ({ intersection }: TrackedEvent) => intersection.details.type === 'sphere'

/** Feeds a drag with the moves of an XR controller or hand, and ends or cancels it. */
export function followTracked<Value>(down: TrackedEvent, grip: Grip<Value>): TrackedPress {
  const { drag } = grip
  const { object, canvas, chooser } = grip.connection!
  const { pointerId, intersection } = down
  const { point } = intersection
  const camera = isTouching(down) ? cameraOnHand(point, down.ray.origin, drag, object) : cameraOnRay(point)
  const sampleOf = ({ ray }: TrackedEvent) => camera(ray, viewOf(canvas, object.parent))
  const scope = new Scope()
  let captor = down.target
  let first: PointerSample
  let isDown = true

  function move(event: TrackedEvent): void {
    const sample = sampleOf(event)
    if (!drag.value.gesture?.dragged) {
      if (sample.pixel.distanceTo(first.pixel) < SLOP) return
      // The mesh that was hit may not outlast the drag. This also keeps the release from being a click on that mesh.
      captor = down.currentTarget
      captor.setPointerCapture(pointerId)
      grip.setState({ dragging: true })
    }
    drag.move(sample, true)
  }

  function end(cancelled: boolean): void {
    if (!isDown) return
    isDown = false
    scope.close()
    grip.release(cancelled)
  }

  captor.setPointerCapture(pointerId)
  chooser.owner.claim(pointerId, scope)
  return {
    start: () => (first = sampleOf(down)),
    hear(event) {
      if (!isDown || event.pointerId !== pointerId) return false
      // A pointer that is switched off, as when the session ends, only loses its capture and goes out.
      if (!captor.hasPointerCapture(pointerId)) end(event.type === 'pointerout')
      else if (event.type === 'pointermove') move(event)
      return isDown
    },
    abandon: () => end(true),
    close: () => end(true),
  }
}
