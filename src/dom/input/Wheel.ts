import { MathUtils } from 'three'
import { isOnScene } from '../overlays.js'
import type { DeviceHost, DomDevice } from './device.js'

/** One notch, in each of the wheel's units: pixels, lines and pages. */
const NOTCH = [100, 3, 1]
/** Pixels. On macOS a mouse's notch is this, or a multiple of it as the wheel speeds up. A trackpad sends whole numbers. */
const MAC_NOTCH = 4.000244140625

/** Positive away from the user. */
export function notchesOf({ deltaX, deltaY, deltaMode, shiftKey }: WheelEvent): number {
  // Shift turns the wheel sideways on some systems.
  const delta = deltaY || (shiftKey ? deltaX : 0)
  const least = delta % MAC_NOTCH === 0 ? 1 : 0
  return -Math.sign(delta) * MathUtils.clamp(Math.abs(delta) / NOTCH[deltaMode], least, 4)
}

/** Counts the wheel's notches while the bindings take them. Otherwise the page scrolls. */
export class Wheel implements DomDevice {
  readonly engaged = false

  constructor(host: DeviceHost) {
    const onWheel = (event: WheelEvent) => {
      const notches = notchesOf(event)
      if (!host.settings().wheel || event.ctrlKey || !host.bindings().wheel(notches, host.isEngaged())) return
      if (!host.isEngaged() && !isOnScene(event, host.element, host.viewport)) return
      event.preventDefault()
      host.intent.wheel += notches
      host.wake()
    }
    host.scope.on(host.element, 'wheel', onWheel, { passive: false })
  }
}
