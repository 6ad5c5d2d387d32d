import { Vector2 } from 'three'
import { Intent } from '../../core/camera/Intent.js'
import { Scope } from '../Scope.js'
import { share } from '../share.js'
import type { DeviceHost, DomDevice } from './device.js'
import { isUnderPointer } from './focus.js'

const DEAD_ZONE = 0.15
/** Milliseconds between looks at an idle pad. Pads send no events, and on demand there are no frames to poll in. */
const POLL = 50

/** The elements of a page whose cameras listen to the pads. */
const createRivals = (): HTMLElement[] => []

/** From 0 at the edge of the dead zone to 1 at full tilt. */
const live = (tilt: number) => Math.min(1, Math.max(0, tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) || 0

function readStick(x: number, y: number): Vector2 {
  const stick = new Vector2(x || 0, y || 0)
  return stick.setLength(live(stick.length()))
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads()
  } catch {
    // A permissions policy or an insecure page forbids it.
    return []
  }
}

/** Pads with the standard mapping: the left stick moves, the right looks, triggers go down and up, and A jumps. */
export class Gamepads implements DomDevice {
  readonly #listening = new Scope()
  /** Set while it listens. */
  #rivals?: HTMLElement[]
  #jumpWasDown = false

  constructor(private readonly host: DeviceHost) {
    host.scope.add(() => this.#listening.close())
  }

  configure(): void {
    const { element } = this.host
    if (!this.host.settings().gamepad) return this.#listening.close()
    if (this.#rivals) return
    const rivals = share(element.ownerDocument, createRivals, this.#listening)
    rivals.push(element)
    this.#rivals = rivals
    const timer = setInterval(() => {
      const intent = new Intent()
      this.report(intent, 0)
      if (intent.active) this.host.wake()
    }, POLL)
    this.#listening.add(() => {
      clearInterval(timer)
      rivals.splice(rivals.indexOf(element), 1)
      this.#rivals = undefined
    })
  }

  report(intent: Intent, seconds: number): void {
    const { element } = this.host
    const rivals = this.#rivals
    const owner = rivals?.find((each) => each.matches(':focus-within')) ?? rivals?.find(isUnderPointer) ?? rivals?.[0]
    if (owner !== element || element.ownerDocument.hidden) return
    let jumpIsDown = false
    for (const pad of connectedPads()) {
      // Wheels and pedals have other mappings, and axes that rest at full tilt.
      if (pad?.mapping !== 'standard') continue
      const { axes, buttons } = pad
      const [left, right] = [readStick(axes[0], axes[1]), readStick(axes[2], axes[3])]
      intent.move.add({ x: left.x, y: live(buttons[7]?.value) - live(buttons[6]?.value), z: -left.y })
      intent.turn.sub({ x: right.y, y: right.x, z: 0 })
      jumpIsDown ||= !!buttons[0]?.pressed
    }
    if (jumpIsDown && !this.#jumpWasDown) intent.presses.add('jump')
    intent.keyed ||= jumpIsDown
    // A frame of 0 seconds moves nothing, so a press is kept for the next.
    if (seconds > 0 || !jumpIsDown) this.#jumpWasDown = jumpIsDown
  }
}
