import type { Vector2 } from 'three'
import type { CameraGesture, Intent, PointerMove } from '../../core/camera/Intent.js'
import { wrapAngle } from '../../core/math/angles.js'
import { isOnScene } from '../overlays.js'
import { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { ContextMenuGuard } from './contextMenu.js'
import { pixelOf, type DeviceHost, type DomDevice } from './device.js'

const buttons = ['left', 'middle', 'right'] as const

interface HeldPointer {
  action: string
  /** Where it was last reported to be, in the viewport. */
  at: Vector2
  /** From client pixels to the viewport's. */
  toViewport: Vector2
  /** Whether the camera has its swipe, rather than the page. It is unset until the pointer has set off. */
  isTaken?: boolean
}

const marks = { all: 'touch', sideways: 'sideways', cooperative: 'scrolls' } as const

const isFinger = ({ pointerType }: PointerEvent) => pointerType === 'touch'

/** Drags by a mouse, a pen, or one or two fingers. */
export class Pointers implements DomDevice {
  readonly #contacts = new Map<Press, HeldPointer>()
  readonly #touchMark = new Scope()
  readonly #menu: ContextMenuGuard
  #swipes?: string
  #gesture?: CameraGesture

  constructor(private readonly host: DeviceHost) {
    this.#menu = new ContextMenuGuard(host)
    host.scope.on(host.element, 'pointerdown', (event) => this.#press(event))
    // The middle button would start the browser's own scrolling.
    host.scope.on(host.element, 'mousedown', (event) => event.button === 1 && this.#pressed && event.preventDefault())
    host.scope.add(() => {
      for (const press of this.#contacts.keys()) press.close()
      this.#touchMark.close()
    })
  }

  /** The right button does nothing else, so the wheel is the camera's from the press on. */
  get engaged(): boolean {
    for (const press of this.#contacts.keys()) if (press.dragging || press.down.button === 2) return true
    return false
  }

  get #pressed(): boolean {
    return this.#contacts.size > 0
  }

  configure(): void {
    const { swipes } = this.host.bindings()
    if (swipes === this.#swipes) return
    this.#swipes = swipes
    this.#touchMark.close()
    if (swipes !== 'none') this.host.owner.mark(marks[swipes], this.#touchMark)
    if (swipes !== 'cooperative') return
    // No `touch-action` lets one finger scroll and keeps two.
    const keepFromPage = (event: Event) => {
      const isTaken = this.#contacts.size > 1 || [...this.#contacts.values()].some((contact) => contact.isTaken)
      if (isTaken && event.cancelable) event.preventDefault()
    }
    for (const type of ['touchstart', 'touchmove'] as const) {
      this.#touchMark.on(this.host.element, type, keepFromPage, { passive: false })
    }
  }

  report(intent: Intent): void {
    intent.held ||= this.#pressed && this.engaged
    intent.pressed ||= this.#pressed || this.host.owner.claims.size > 0
  }

  #press(event: PointerEvent): void {
    const { element, viewport, owner } = this.host
    const button = isFinger(event) ? 'touch' : buttons[event.button]
    const action = button && this.host.bindings().press(button, event.shiftKey)
    if (!action || element.ownerDocument.pointerLockElement || owner.claims.has(event.pointerId)) return
    if (!isOnScene(event, element, viewport)) return

    // Only fingers work together. A touch beside a pen or a mouse is a resting hand, whichever landed first.
    const others = [...this.#contacts.keys()]
    if (isFinger(event) && others.some(({ down }) => !isFinger(down))) return
    for (const old of others) if (!isFinger(event) || old.down.pointerId === event.pointerId) old.close()
    const press: Press = new Press(event, owner, {
      drag: () => this.#drag(press),
      end: (cancelled) => {
        this.#menu.end(press, cancelled)
        this.#contacts.delete(press)
        this.#gesture = undefined
        this.host.wake()
      },
    })
    this.#menu.begin(press)
    const at = pixelOf(event, viewport)
    this.#contacts.set(press, { action, at, toViewport: at.clone().sub(press.position) })
    this.#gesture = undefined
    if (this.engaged) this.host.wake()
  }

  #drag(press: Press): void {
    // A handle may hear of a press after the camera does.
    for (const each of this.#contacts.keys()) if (this.host.owner.claims.has(each.down.pointerId)) each.close()
    const contact = this.#contacts.get(press)
    if (!contact) return
    const [other, otherContact] = [...this.#contacts].find(([each]) => each !== press) ?? []
    const swipes = isFinger(press.down) ? this.host.bindings().swipes : 'all'
    const from = this.#catchUp(press, contact)
    const to = contact.at.clone()
    if (other && otherContact) {
      const otherFrom = this.#catchUp(other, otherContact)
      const gap = [from.distanceTo(otherFrom), to.distanceTo(otherContact.at)] as const
      const twist = wrapAngle(to.clone().sub(otherContact.at).angle() - from.clone().sub(otherFrom).angle())
      contact.isTaken = otherContact.isTaken = true
      return this.#report(contact, { from: from.lerp(otherFrom, 0.5), to: to.lerp(otherContact.at, 0.5), gap, twist })
    }
    // The browser reports the start of a swipe before it takes it for scrolling.
    if (swipes === 'sideways') to.y = from.y
    contact.isTaken ??= swipes !== 'cooperative' || Math.abs(to.x - from.x) > Math.abs(to.y - from.y)
    if (contact.isTaken && contact.action !== 'none') this.#report(contact, { from, to })
  }

  /** Brings a contact to where its pointer is, and returns where it was. */
  #catchUp({ position }: Press, contact: HeldPointer): Vector2 {
    const was = contact.at.clone()
    contact.at.addVectors(position, contact.toViewport)
    return was
  }

  #report({ action }: HeldPointer, move: Omit<PointerMove, 'gesture'>): void {
    this.#gesture ??= { action }
    this.host.intent.drags.push({ gesture: this.#gesture, ...move })
    this.host.wake()
  }
}
