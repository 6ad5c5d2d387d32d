import { Vector2, type Camera, type Object3D } from 'three'
import type { PointerSample } from '../../core/drag/constraint.js'
import { ScreenView } from '../../core/drag/ScreenView.js'
import type { Clipping } from '../../core/pick/visibility.js'
import type { Pausable } from './options.js'

/** How a scene is shown in the page. */
export interface CanvasView {
  /** The camera that is drawn with now. */
  camera(): Camera
  /** Takes the input. */
  element: HTMLElement
  /** Shows the picture. */
  viewport: HTMLElement
  /** Where hits are reported from: `element`, or in drei's `<View>` an ancestor of it. */
  eventSource: HTMLElement
  renderer?: Clipping
  /** The controls to pause where a handle's options name none. */
  defaultControls?(): Pausable[]
}

/** How the canvas shows a space: that of an object, or with none the world. */
export function viewOf(canvas: CanvasView, space?: Object3D | null): ScreenView {
  const { width, height } = canvas.viewport.getBoundingClientRect()
  const camera = canvas.camera()
  camera.updateWorldMatrix(true, false)
  space?.updateWorldMatrix(true, false)
  return new ScreenView(camera, width, height, space?.matrixWorld, canvas.renderer)
}

/** From the page's client pixels to the viewport's. The page may scroll at any time, so it is measured anew. */
export function toViewport({ viewport }: CanvasView, { x, y }: Vector2): Vector2 {
  const { left, top } = viewport.getBoundingClientRect()
  return new Vector2(x - left, y - top)
}

/** Where an event points, in client pixels. A locked pointer is at the crosshair. */
export function aimOf({ viewport }: CanvasView, { clientX, clientY }: MouseEvent): Vector2 {
  return viewport.ownerDocument.pointerLockElement ? middleOf(viewport) : new Vector2(clientX, clientY)
}

/** In client pixels. */
export function middleOf(viewport: HTMLElement): Vector2 {
  const { left, top, width, height } = viewport.getBoundingClientRect()
  return new Vector2(left + width / 2, top + height / 2)
}

export const keysOf = (event?: MouseEvent | KeyboardEvent) => ({
  shift: !!event?.shiftKey,
  alt: !!event?.altKey,
  ctrl: !!event?.ctrlKey,
  meta: !!event?.metaKey,
})

/** The pointer of an event, or one at `client`. There is none while the space is flattened or the viewport is empty. */
export function sampleOf(
  canvas: CanvasView,
  space: Object3D | null,
  event: MouseEvent,
  client = aimOf(canvas, event),
): PointerSample | undefined {
  const view = viewOf(canvas, space)
  const pixel = toViewport(canvas, client)
  return view.usable ? { pixel, ray: view.rayThrough(pixel), view, keys: keysOf(event) } : undefined
}
