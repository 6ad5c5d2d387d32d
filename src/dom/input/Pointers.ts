import type { Vector2 } from 'three'
import type { CameraGesture, Intent, PointerMove } from '../../core/camera/Intent.js'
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
}

const marks = { all: 'touch', sideways: 'sideways', 'two-finger': 'scrolls' } as const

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
    if (swipes !== 'two-finger') return
    // No `touch-action` lets one finger scroll and keeps two.
    const keepTwo = (event: Event) => this.#contacts.size > 1 && event.cancelable && event.preventDefault()
    for (const type of ['touchstart', 'touchmove'] as const) {
      this.#touchMark.on(this.host.element, type, keepTwo, { passive: false })
    }
  }

  report(intent: Intent): void {
    intent.held ||= this.#pressed && this.engaged
    intent.pressed ||= this.#pressed || this.host.owner.claims.size > 0
  }

  #press(event: PointerEvent): void {
    const { element, viewport, owner } = this.host
    const button = event.pointerType === 'touch' ? 'touch' : buttons[event.button]
    const action = button && this.host.bindings().press(button, event.shiftKey)
    if (!action || element.ownerDocument.pointerLockElement || owner.claims.has(event.pointerId)) return
    if (!isOnScene(event, element, viewport)) return

    for (const old of this.#contacts.keys()) if (old.down.pointerId === event.pointerId) old.close()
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
    const swipes = press.down.pointerType === 'touch' ? this.host.bindings().swipes : 'all'
    const from = this.#catchUp(press, contact)
    const to = contact.at.clone()
    if (other && otherContact) {
      const otherFrom = this.#catchUp(other, otherContact)
      const gap = [from.distanceTo(otherFrom), to.distanceTo(otherContact.at)] as const
      return this.#report(contact, { from: from.lerp(otherFrom, 0.5), to: to.lerp(otherContact.at, 0.5), gap })
    }
    // The browser reports the start of a swipe before it takes it for scrolling.
    if (swipes === 'sideways') to.y = from.y
    if (swipes !== 'two-finger' && contact.action !== 'none') this.#report(contact, { from, to })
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
