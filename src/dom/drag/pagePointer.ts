// What the page can tell of a press that a handle did not see begin, such as one on a palette.
import type { Vector2 } from 'three'
import type { CanvasView } from '../CanvasView.js'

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

/** Whether a client pixel is still on the button that a press began on. */
export function isOnButton({ target }: PointerEvent, { x, y }: Vector2): boolean {
  const pressed = target as Element | null
  const button = pressed?.closest?.('button, a, [role=button]') ?? pressed
  return !!button?.contains?.(button.ownerDocument.elementFromPoint(x, y))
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
