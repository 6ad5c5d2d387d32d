import { MathUtils } from 'three'
import { isOnScene } from '../overlays.js'
import type { DeviceHost, DomDevice } from './device.js'

/** One notch, in each of the wheel's units: pixels, lines and pages. */
const NOTCH = [100, 3, 1]

/** Counts the wheel's notches while the bindings take them. Otherwise the page scrolls. */
export class Wheel implements DomDevice {
  readonly engaged = false

  constructor(host: DeviceHost) {
    const onWheel = (event: WheelEvent) => {
      // Shift turns the wheel sideways on some systems.
      const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0)
      const notches = -MathUtils.clamp(delta / NOTCH[event.deltaMode], -4, 4)
      if (!host.settings().wheel || event.ctrlKey || !host.bindings().wheel(notches, host.isEngaged())) return
      if (!host.isEngaged() && !isOnScene(event, host.element, host.viewport)) return
      event.preventDefault()
      host.intent.wheel += notches
      host.wake()
    }
    host.scope.on(host.element, 'wheel', onWheel, { passive: false })
  }
}
