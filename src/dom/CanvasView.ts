import { Vector2, Vector3, type Camera, type Object3D, type Ray } from 'three'
import type { PointerSample } from '../core/drag/constraint.js'
import { headsetSize, ScreenView } from '../core/screen/ScreenView.js'
import type { Clipping } from '../core/pick/clipping.js'
import type { Pausable } from './drag/options.js'
import { readTexel } from './pick/readTexel.js'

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
  /**
   * The ray in the world that hits are picked with at a client pixel, or null if the scene does not show there. Where
   * there is no such answer, the picture is taken to fill the viewport.
   */
  rayAt?(client: Vector2): Ray | null | undefined
  /** The controls to pause where a handle's options name none. */
  defaultControls?(): Pausable[]
}

/** In client pixels, but as it was before CSS turned it on its side. */
function sizeOf(viewport: HTMLElement): Vector2 {
  const { width, height } = viewport.getBoundingClientRect()
  const isTurned = (width - height) * (viewport.offsetWidth - viewport.offsetHeight) < 0
  return isTurned ? new Vector2(height, width) : new Vector2(width, height)
}

/** How the canvas shows a space: that of an object, or with none the world. */
export function viewOf(canvas: CanvasView, space?: Object3D | null): ScreenView {
  const camera = canvas.camera()
  const { width, height } = headsetSize(camera) ?? sizeOf(canvas.viewport)
  camera.updateWorldMatrix(true, false)
  space?.updateWorldMatrix(true, false)
  return new ScreenView(camera, width, height, space?.matrixWorld, canvas.renderer, readTexel)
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

/** Where a ray from the camera shows. Any point along it would do, but one that is far off loses the fewest digits. */
function pixelOf(ray: Ray, view: ScreenView): Vector2 {
  return view.project(view.fromWorld(ray.at(1 + ray.origin.length(), new Vector3())))
}

/**
 * The pointer of an event, or one at `client`. There is none while the space is flattened, the viewport is empty, or the
 * pointer is off a portal.
 */
export function sampleOf(
  canvas: CanvasView,
  space: Object3D | null,
  event: MouseEvent,
  client = aimOf(canvas, event),
): PointerSample | undefined {
  const view = viewOf(canvas, space)
  // A locked pointer is picked at the crosshair, however far it has gone from there.
  const ray = canvas.viewport.ownerDocument.pointerLockElement ? undefined : canvas.rayAt?.(client)
  if (!view.usable || ray === null) return undefined
  const pixel = ray ? pixelOf(ray, view) : toViewport(canvas, client)
  return { pixel, ray: view.rayThrough(pixel), view, keys: keysOf(event) }
}
