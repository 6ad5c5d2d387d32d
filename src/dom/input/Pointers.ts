import { Vector2, Vector3 } from 'three'
import type { Intent } from '../../core/camera/Intent.js'
import { isClaimed } from '../claims.js'
import { ownerOf } from '../ElementOwner.js'
import { mark } from '../marks.js'
import { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { isLocked, isOnWidget } from '../viewport.js'
import type { InputHost, Source } from './source.js'

/** Two fingers that move this many pixels are worth a second of travel. */
const PIXELS_A_SECOND = 200

interface Contact {
  press: Press
  at: Vector2
}

/** Dragging to look, with a mouse, a pen or a finger; and moving with two fingers. */
export class Pointers implements Source {
  held = false
  readonly #host: InputHost
  readonly #contacts = new Map<number, Contact>()
  readonly #look = new Vector3()
  readonly #shift = new Vector3()
  readonly #touchMark = new Scope()
  #touch = false
  #last?: Press

  constructor(host: InputHost) {
    this.#host = host
    host.scope.on(host.element, 'pointerdown', (event) => this.#press(event))
    host.scope.add(() => {
      for (const { press } of this.#contacts.values()) press.close()
      this.#last?.close()
      this.#touchMark.close()
    })
  }

  sync(): void {
    const { touch } = this.#host.settings()
    if (touch === this.#touch) return
    this.#touch = touch
    if (touch) this.#touchMark.add(mark(this.#host.element, 'touch'))
    else this.#touchMark.close()
  }

  read(intent: Intent): void {
    intent.look.add(this.#look)
    intent.shift.add(this.#shift)
    this.#look.set(0, 0, 0)
    this.#shift.set(0, 0, 0)
  }

  #press(event: PointerEvent): void {
    const { element } = this.#host
    const { look, touch } = this.#host.settings()
    const { pointerId, pointerType, button } = event
    const wanted =
      pointerType === 'touch'
        ? touch
        : look === 'right-drag'
          ? button === 2
          : button === 0 && (look === 'drag' || look === 'lock')
    if (!wanted || isLocked(element) || isOnWidget(event, element) || isClaimed(element, pointerId)) return

    this.#contacts.get(pointerId)?.press.close()
    const press: Press = (this.#last = new Press(event, ownerOf(element, this.#host.scope), {
      drag: ({ x, y }) => this.#drag(pointerId, x, y),
      end: () => {
        this.#contacts.delete(pointerId)
        this.held &&= this.#contacts.size > 0
        this.#host.wake()
      },
    }))
    this.#contacts.set(pointerId, { press, at: new Vector2(event.clientX, event.clientY) })
    // The right button does nothing else, so the wheel is the camera's from the press on.
    if (button !== 2) return
    this.held = true
    this.#host.wake()
  }

  #drag(pointerId: number, dx: number, dy: number): void {
    // A handle may hear of a press after the camera does.
    for (const [id, { press }] of this.#contacts) if (isClaimed(this.#host.element, id)) press.close()
    const contact = this.#contacts.get(pointerId)
    if (!contact) return
    const other = [...this.#contacts.values()].find((each) => each !== contact)
    const gap = other?.at.distanceTo(contact.at) ?? 0
    contact.at.add({ x: dx, y: dy })
    if (other)
      this.#shift.addScaledVector(
        new Vector3(-dx / 2, dy / 2, other.at.distanceTo(contact.at) - gap),
        1 / PIXELS_A_SECOND,
      )
    else if (this.#host.settings().look !== 'none') this.#look.add({ x: -dy, y: -dx, z: 0 })
    this.held = true
    this.#host.wake()
  }
}
