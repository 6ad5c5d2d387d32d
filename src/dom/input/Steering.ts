import { MathUtils, Vector2 } from 'three'
import type { Intent } from '../../core/camera/Intent.js'
import { isOnScene } from '../overlays.js'
import type { DeviceHost, DomDevice } from './device.js'

/** Pixels around the centre in which the camera holds still. */
const REST = 1

/** The pointer's offset from the centre as a rate of turn. */
export class Steering implements DomDevice {
  readonly #offset = new Vector2()
  /** Set while the pointer steers. */
  #pointerId?: number
  #buttons = 0

  constructor(private readonly host: DeviceHost) {
    const { element, viewport, scope } = host
    const document = element.ownerDocument
    scope.on(element, 'pointerdown', (event) => this.#follow(event, isOnScene(event, element, viewport)))
    scope.on(element, 'pointermove', (event) => this.#buttons || this.#follow(event, false))
    scope.on(document, 'pointermove', (event) => this.#buttons && this.#follow(event, true), true)
    scope.on(document, 'pointerup', (event) => this.#buttons && this.#follow(event, true), true)
    scope.on(element, 'pointerleave', () => this.#buttons || this.#stop())
    scope.on(document, 'pointercancel', (event) => event.pointerId === this.#pointerId && this.#stop(), true)
    scope.onAway(document, () => this.#stop())
  }

  get engaged(): boolean {
    return this.#buttons > 0
  }

  configure(): void {
    const { look } = this.host.settings()
    if (look !== 'steer' && !(look === 'drag-steer' && this.#buttons)) this.#stop()
  }

  report(intent: Intent): void {
    if (this.#pointerId === undefined || this.host.owner.claims.has(this.#pointerId)) return
    intent.held ||= this.engaged
    intent.steer.x -= this.#offset.y
    intent.steer.y -= this.#offset.x
    if (this.host.settings().look === 'steer') intent.move.z += (this.#buttons & 1) - ((this.#buttons >> 1) & 1)
  }

  /** `pressed` says that the event's buttons went down on the canvas. */
  #follow(event: PointerEvent, pressed: boolean): void {
    const { element, viewport } = this.host
    const { look } = this.host.settings()
    if (event.pointerType === 'touch' || !look.endsWith('steer')) return
    const buttons = pressed ? event.buttons & (look === 'steer' ? 3 : 1) : 0
    const { left, top, width, height } = viewport.getBoundingClientRect()
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2]
    const hovers =
      look === 'steer' && Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2 && isOnScene(event, element, viewport)
    if (!buttons && !hovers) return this.#stop()

    const rate = (pixels: number, size: number) =>
      Math.abs(pixels) <= REST ? 0 : MathUtils.clamp((2 * pixels) / size, -1, 1)
    this.#offset.set(rate(x, width), rate(y, height))
    this.#pointerId = event.pointerId
    this.#buttons = buttons
    this.host.wake()
  }

  #stop(): void {
    if (this.#pointerId === undefined) return
    this.#pointerId = undefined
    this.#buttons = 0
    this.host.wake()
  }
}
