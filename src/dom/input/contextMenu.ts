import { isOnScene } from '../overlays.js'
import { slopOf } from '../Press.js'
import type { DeviceHost } from './device.js'

/**
 * Keeps the context menu shut while the right button works the camera. Windows asks for the menu on release, when it
 * is known whether the press was a drag. macOS and Linux ask on the press, so there the event is held back, and sent
 * again if the press turns out to be a click.
 */
export function guardContextMenu(host: DeviceHost): void {
  const { element, viewport, scope } = host
  const document = element.ownerDocument
  let press: { event: PointerEvent; used: boolean; down: boolean; menu?: MouseEvent } | undefined

  function onMove({ clientX, clientY }: PointerEvent): void {
    if (!press?.down) return
    press.used ||= Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY) >= slopOf(press.event)
  }

  function onRelease(): void {
    if (!press?.down) return
    press.down = false
    if (press.menu && !press.used) press.event.target?.dispatchEvent(new MouseEvent('contextmenu', press.menu))
  }

  function onMenu(event: MouseEvent): void {
    const isSteering = host.settings().look === 'steer' && event.composedPath().includes(element)
    if (!press?.down && !press?.used && !(isSteering && isOnScene(event, element, viewport))) return
    if (press) press.menu = event
    event.preventDefault()
    event.stopPropagation()
  }

  scope.on(document, 'pointerdown', () => (press = undefined), true)
  scope.on(element, 'pointerdown', (event) => {
    if (event.button !== 2 || !host.bindings().press('right', event.shiftKey) || !isOnScene(event, element, viewport))
      return
    press = { event, used: host.isEngaged(), down: true }
  })
  scope.on(document, 'keydown', ({ code }) => {
    if (!press?.down) press = undefined
    else press.used ||= !!host.bindings().key(code)
  })
  scope.on(document, 'pointermove', onMove, true)
  scope.on(document, 'pointerup', onRelease, true)
  // On the window, so that it comes before the keyboard's listener, which lets go of the keys for a menu.
  scope.on(document.defaultView ?? document, 'contextmenu', onMenu, true)
}
