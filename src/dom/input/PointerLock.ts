import { Vector2 } from 'three'
import type { Intent } from '../../core/camera/Intent.js'
import { isOnScene } from '../overlays.js'
import { Scope } from '../Scope.js'
import type { DeviceHost, DomDevice } from './device.js'
import { isLocked } from './focus.js'
import { SpikeFilter } from './SpikeFilter.js'

/** Seconds of stillness that end a look. A locked mouse has no release to end it. */
const PAUSE = 0.1
const gesture = { action: 'look' }

/** Safari before 18.4 returns no promise, and answers only with an event. */
async function requestLock(element: HTMLElement, options?: PointerLockOptions): Promise<void> {
  const request: Promise<void> | undefined = element.requestPointerLock(options)
  if (request) return request
  const scope = new Scope()
  await new Promise((resolve, reject) => {
    scope.on(element.ownerDocument, 'pointerlockchange', resolve)
    scope.on(element.ownerDocument, 'pointerlockerror', () => reject(new Error('The pointer lock was refused.')))
  }).finally(() => scope.close())
}

/** Looking with a locked mouse. */
export class PointerLock implements DomDevice {
  /** Whether the pointer is locked. */
  engaged = false
  #spikes = new SpikeFilter()
  #pause = 0
  #style?: string
  #closed = false

  constructor(private readonly host: DeviceHost) {
    const { element, viewport, owner, scope } = host
    let touched = false
    scope.on(element, 'pointerdown', (event) => (touched = event.pointerType === 'touch'))
    scope.on(element, 'click', (event) => {
      if (host.settings().look === 'lock' && !touched && isOnScene(event, element, viewport)) void this.lock()
    })
    scope.on(element.ownerDocument, 'pointerlockchange', () => this.#setLocked(isLocked(element)))
    scope.on(element, 'pointermove', (event) => {
      if (!this.engaged || event.pointerType === 'touch' || owner.claims.has(event.pointerId)) return
      if (!event.movementX && !event.movementY) return
      host.intent.drags.push({
        gesture,
        from: new Vector2(),
        to: this.#spikes.filter(event.movementX, event.movementY),
      })
      this.#pause = PAUSE
      host.wake()
    })
    scope.add(() => {
      this.#closed = true
      this.unlock()
      this.#setLocked(false)
    })
  }

  configure(): void {
    const { look } = this.host.settings()
    if (this.#style === 'lock' && look !== 'lock') this.unlock()
    this.#style = look
  }

  report(intent: Intent, seconds: number): void {
    if (this.#pause <= 0) return
    intent.held = true
    this.#pause -= seconds
    this.host.wake()
  }

  async lock(): Promise<boolean> {
    const { element } = this.host
    if (isLocked(element)) return true
    try {
      // Raw input is refused on some systems, where a plain request still works.
      await requestLock(element, { unadjustedMovement: true }).catch(() => requestLock(element))
    } catch (error) {
      if (!this.#closed) this.host.lockChanged(false, error as Error)
      return false
    }
    if (this.#closed) this.unlock()
    return !this.#closed
  }

  unlock(): void {
    const { element } = this.host
    if (isLocked(element)) element.ownerDocument.exitPointerLock()
  }

  #setLocked(locked: boolean): void {
    if (locked === this.engaged) return
    this.engaged = locked
    this.#spikes = new SpikeFilter()
    this.host.lockChanged(locked)
  }
}
