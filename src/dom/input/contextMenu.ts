import { slopOf } from '../Press.js'
import { isOnWidget } from '../viewport.js'
import type { InputHost } from './source.js'

/**
 * Keeps the context menu shut while the right button works the camera. Windows asks for the menu on release, when it
 * is known whether the press was a drag. macOS and Linux ask on the press, so there the event is held back, and sent
 * again if the press turns out to be a click.
 */
export function guardContextMenu(host: InputHost, keysHeld: () => boolean): void {
  const { element, scope } = host
  const document = element.ownerDocument
  let press: { event: PointerEvent; used: boolean; down: boolean; menu?: MouseEvent } | undefined

  scope.on(document, 'pointerdown', () => (press = undefined), true)
  scope.on(element, 'pointerdown', (event) => {
    if (event.button !== 2 || isOnWidget(event, element) || host.settings().look !== 'right-drag') return
    press = { event, used: false, down: true }
  })
  scope.on(
    document,
    'pointermove',
    ({ clientX, clientY }) => {
      if (press?.down)
        press.used ||= Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY) >= slopOf(press.event)
    },
    true,
  )
  scope.on(document, 'keydown', () => {
    if (!press?.down) press = undefined
    else press.used ||= keysHeld()
  })
  scope.on(
    document,
    'pointerup',
    () => {
      if (!press?.down) return
      const { menu, event } = press
      press.down = false
      press.used ||= keysHeld()
      if (menu && !press.used) event.target?.dispatchEvent(new MouseEvent('contextmenu', menu))
    },
    true,
  )
  // On the window, so that it comes before the keyboard's listener, which lets go of the keys for a menu.
  scope.on(
    document.defaultView ?? document,
    'contextmenu',
    (event) => {
      const steers =
        host.settings().look === 'steer' && event.composedPath().includes(element) && !isOnWidget(event, element)
      if (!steers && !press?.down && !press?.used) return
      if (press) press.menu = event
      event.preventDefault()
      event.stopPropagation()
    },
    true,
  )
}
