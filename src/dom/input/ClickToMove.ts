import { Vector2 } from 'three'
import type { FlySettings } from '../../core/fly/flyOptions.js'
import { isOnScene } from '../overlays.js'
import { Press } from '../Press.js'
import { pixelOf, type DeviceHost, type DomDevice } from './device.js'
import { isLocked } from './focus.js'

/** A click or a tap on the scene, but not on a handle, and not at the end of a drag. */
export class ClickToMove implements DomDevice {
  constructor(host: DeviceHost<FlySettings>) {
    const { element, viewport, owner, scope } = host
    let press: Press | undefined
    let isClick = false
    scope.add(() => press?.close())

    scope.on(element, 'pointerdown', (event) => {
      // A second finger makes it a pinch.
      press?.close()
      isClick = false
      const { clickToMove, look } = host.settings()
      const takesLock = look === 'lock' && event.pointerType !== 'touch' && !isLocked(element)
      if (!clickToMove || takesLock || !event.isPrimary || !isOnScene(event, element, viewport)) return
      press = new Press(event, owner, { end: (cancelled) => (isClick = !cancelled) })
    })

    // On the window, so that it comes before a handle lets go of the pointer.
    const document = element.ownerDocument
    scope.on(
      document.defaultView ?? document,
      'pointerup',
      (event) => owner.claims.has(event.pointerId) && press?.close(),
      true,
    )

    // On the document, so that the app's own handlers have had their turn to prevent it.
    scope.on(document, 'click', (event) => {
      const walks = isClick && !event.defaultPrevented
      isClick = false
      if (!walks) return
      const { width, height } = viewport.getBoundingClientRect()
      const { x, y } = pixelOf(event, viewport)
      host.intent.click = isLocked(element) ? new Vector2() : new Vector2((2 * x) / width - 1, 1 - (2 * y) / height)
      host.wake()
    })
  }
}
