import { Vector2 } from 'three'
import type { CameraGesture, PointerMove } from '../../core/camera/Intent.js'
import type { OrbitSettings } from '../../core/orbit/orbitOptions.js'
import { isOnScene } from '../overlays.js'
import { pixelOf, type DeviceHost, type DomDevice } from './device.js'
import { notchesOf } from './Wheel.js'

/** A burst of the wheel ends after so many milliseconds of quiet, or once the pointer is so many pixels away. */
const QUIET = 500
const ASTRAY = 4
/** Pixels in each of the wheel's units: pixels, lines and pages. */
const PIXELS = [1, 33, 400]

/** Safari's own event for a pinch. */
type GestureEvent = MouseEvent & { scale: number }

/** The wheel and a trackpad's pinch, with the place that they point at. */
export class Zooming implements DomDevice {
  readonly engaged = false
  #burst?: { gesture: CameraGesture; at: Vector2; time: number }
  #controlIsDown = false
  #fingers = 0
  /** Of Safari's pinch, so far. */
  #scale = 1

  constructor(private readonly host: DeviceHost<OrbitSettings>) {
    const { element, scope } = host
    const document = element.ownerDocument
    scope.on(element, 'wheel', (event) => this.#wheel(event), { passive: false })
    scope.on(element, 'pointerdown', () => (this.#burst = undefined))
    for (const type of ['keydown', 'keyup'] as const) {
      scope.on(document, type, (event) => (this.#controlIsDown = event.ctrlKey), true)
    }
    scope.onAway(document, () => (this.#controlIsDown = false))
    for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) {
      scope.on(element, type, (event) => (this.#fingers = event.touches.length), { passive: true })
    }
    for (const type of ['gesturestart', 'gesturechange']) {
      scope.on(element, type as 'click', (event) => this.#safariPinch(event as unknown as GestureEvent))
    }
  }

  #wheel(event: WheelEvent): void {
    const { element, viewport, owner } = this.host
    const { deltaX, deltaY, deltaMode, shiftKey } = event
    if (!owner.claims.size && !isOnScene(event, element, viewport)) return
    if (this.#isPinch(event)) return this.#report(event, 'wheel', { gap: [1, Math.exp(-deltaY / 100)] })

    const withKey = event.ctrlKey || event.metaKey
    const notches = notchesOf(event)
    const { wheel, pan } = this.host.settings()
    if (!this.host.bindings().wheel(notches, withKey || owner.claims.size > 0)) return
    if (wheel !== 'pan' || withKey || !pan) return this.#report(event, 'wheel', { notches })
    const pixels = shiftKey && !deltaX ? new Vector2(deltaY, 0) : new Vector2(deltaX, deltaY)
    this.#report(event, 'scroll', { to: pixelOf(event, viewport).addScaledVector(pixels, -PIXELS[deltaMode]) })
  }

  /** Chrome and Firefox send a pinch as a wheel with `ctrlKey`, whose delta is -100 times the logarithm of its scale. */
  #isPinch({ ctrlKey, deltaMode, deltaY }: WheelEvent): boolean {
    // If the page did not have the keys when Control went down, a notch still shows by its big, round size.
    const isNotch = Math.abs(deltaY) >= 200 || (Math.abs(deltaY) >= 50 && Number.isInteger(deltaY))
    return ctrlKey && !this.#controlIsDown && deltaMode === 0 && !isNotch
  }

  #safariPinch(event: GestureEvent): void {
    const before = event.type === 'gesturestart' ? 1 : this.#scale
    this.#scale = event.scale || 1
    // Fingers on a screen have been reported already, or else they are the page's.
    if (this.#fingers || !isOnScene(event, this.host.element, this.host.viewport)) return
    this.#report(event, 'wheel', { gap: [before, this.#scale] })
  }

  #report(event: MouseEvent, action: string, move: Partial<PointerMove>): void {
    const at = pixelOf(event, this.host.viewport)
    const old = this.#burst
    const goesOn =
      old?.gesture.action === action && event.timeStamp - old.time < QUIET && at.distanceTo(old.at) < ASTRAY
    this.#burst = goesOn ? { ...old, time: event.timeStamp } : { gesture: { action }, at, time: event.timeStamp }
    event.preventDefault()
    this.host.intent.drags.push({ gesture: this.#burst.gesture, from: at, to: at, ...move })
    this.host.wake()
  }
}
