import type { OrbitSettings } from '../../core/orbit/orbitOptions.js'
import { isOnScene } from '../overlays.js'
import { pixelOf, type DeviceHost, type DomDevice } from './device.js'

/** A double-click on the scene, but not on a handle. */
export class DoubleClick implements DomDevice {
  readonly engaged = false

  constructor(host: DeviceHost<OrbitSettings>) {
    const { element, viewport, owner, scope } = host
    const document = element.ownerDocument
    let onHandle = false
    // On the window, so that it comes before the handle lets go of the pointer.
    scope.on(
      document.defaultView ?? document,
      'pointerup',
      (event) => (onHandle = owner.claims.has(event.pointerId)),
      true,
    )
    scope.on(element, 'dblclick', (event) => {
      const { focusOnDoubleClick } = host.settings()
      if (!focusOnDoubleClick || onHandle || event.defaultPrevented || !isOnScene(event, element, viewport)) return
      const at = pixelOf(event, viewport)
      host.intent.drags.push({ gesture: { action: 'focus' }, from: at, to: at })
      host.wake()
    })
  }
}
