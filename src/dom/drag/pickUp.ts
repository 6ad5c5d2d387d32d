// A press that began somewhere else in the page, such as on a palette, and that a handle takes over.
import type { Vector2 } from 'three'
import type { CanvasView } from '../CanvasView.js'

/** A native event, or React's wrapper round one. */
export type PickUpEvent = Event | { nativeEvent: Event }

/** Whether a pointer is still down. Only such a pointer can be captured, and there is no other way to ask. */
export function isStillDown({ pointerId, isTrusted }: PointerEvent, element: HTMLElement): boolean {
  try {
    element.setPointerCapture(pointerId)
  } catch {
    return !isTrusted
  }
  const isDown = element.hasPointerCapture(pointerId)
  // If the press comes to nothing, its click is the palette's.
  element.releasePointerCapture(pointerId)
  return isDown || !isTrusted
}

/** Whether a client pixel shows the scene, and not a panel over it or the page beside it. */
export function isOverScene(
  { element, viewport }: CanvasView,
  { x, y }: Vector2,
  palette: EventTarget | null,
): boolean {
  const { left, top, right, bottom } = viewport.getBoundingClientRect()
  const shown = (element.getRootNode() as Document).elementFromPoint(x, y)
  const isInside = x >= left && x < right && y >= top && y < bottom
  return isInside && element.contains(shown) && !(palette as Node | null)?.contains(shown)
}
