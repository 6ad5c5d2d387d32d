import { isOnScene } from '../overlays.js'
import type { Press } from '../Press.js'
import type { DeviceHost } from './device.js'

/**
 * Keeps the context menu shut while the right button works the camera. Windows asks for the menu on release, when it
 * is known whether the press was a drag. macOS and Linux ask on the press, so there the event is held back, and sent
 * again if the press turns out to be a click.
 */
export class ContextMenuGuard {
  /** The last press, if it was of the right button. It is `keyed` if the camera's keys were used during it. */
  #right?: { press: Press; isDown: boolean; keyed: boolean; menu?: MouseEvent }

  constructor(private readonly host: DeviceHost) {
    const document = host.element.ownerDocument
    host.scope.on(document, 'pointerdown', () => (this.#right = undefined), true)
    host.scope.on(document, 'keydown', ({ code }) => {
      if (this.#right?.isDown) this.#right.keyed ||= !!host.bindings().key(code)
      else this.#right = undefined
    })
    // On the window, so that it comes before the keyboard's listener, which lets go of the keys for a menu.
    host.scope.on(document.defaultView ?? document, 'contextmenu', (event) => this.#holdBack(event), true)
  }

  /** Call it before the press itself counts as engaging the camera. */
  begin(press: Press): void {
    if (press.down.button === 2) this.#right = { press, isDown: true, keyed: this.host.isEngaged() }
  }

  end(press: Press, cancelled: boolean): void {
    const right = this.#right
    if (right?.press !== press) return
    right.isDown = false
    const isClick = !cancelled && !right.keyed && !press.dragging
    if (right.menu && isClick) press.down.target?.dispatchEvent(new MouseEvent('contextmenu', right.menu))
  }

  #holdBack(event: MouseEvent): void {
    const { element, viewport } = this.host
    const right = this.#right
    const isSteering = this.host.settings().look === 'steer' && event.composedPath().includes(element)
    const isUsed = right && (right.isDown || right.keyed || right.press.dragging)
    if (!isUsed && !(isSteering && isOnScene(event, element, viewport))) return
    if (right) right.menu = event
    event.preventDefault()
    event.stopPropagation()
  }
}
