import type { Vector2 } from 'three'
import type { Gesture, Intent } from '../../core/camera/Intent.js'
import { isOnScene } from '../overlays.js'
import { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { guardContextMenu } from './contextMenu.js'
import type { DeviceHost, DomDevice } from './device.js'

const buttons = ['left', 'middle', 'right'] as const

/** Drags by a mouse, a pen, or one or two fingers. */
export class Pointers implements DomDevice {
  /** Each press, with its action and with where it was last reported to be, in the viewport. */
  readonly #contacts = new Map<Press, { action: string; at: Vector2 }>()
  readonly #touchMark = new Scope()
  #gesture?: Gesture

  constructor(private readonly host: DeviceHost) {
    // The guard comes first, so that it can tell whether a key was held before the press.
    guardContextMenu(host)
    host.scope.on(host.element, 'pointerdown', (event) => this.#press(event))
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

  configure(): void {
    const { swipes } = this.host.bindings()
    this.#touchMark.close()
    if (swipes !== 'none') this.host.owner.mark(swipes === 'all' ? 'touch' : 'sideways', this.#touchMark)
  }

  report(intent: Intent): void {
    intent.held ||= this.#contacts.size > 0 && this.engaged
  }

  #press(event: PointerEvent): void {
    const { element, viewport, owner } = this.host
    const button = event.pointerType === 'touch' ? 'touch' : buttons[event.button]
    const action = button && this.host.bindings().press(button)
    if (!action || element.ownerDocument.pointerLockElement || owner.claims.has(event.pointerId)) return
    if (!isOnScene(event, element, viewport)) return

    for (const old of this.#contacts.keys()) if (old.down.pointerId === event.pointerId) old.close()
    const press: Press = new Press(event, owner, {
      drag: (movement) => this.#drag(press, movement),
      end: () => {
        this.#contacts.delete(press)
        this.#gesture = undefined
        this.host.wake()
      },
    })
    const { left, top } = viewport.getBoundingClientRect()
    this.#contacts.set(press, { action, at: press.position.clone().sub({ x: left, y: top }) })
    this.#gesture = undefined
    if (this.engaged) this.host.wake()
  }

  #drag(press: Press, movement: Vector2): void {
    // A handle may hear of a press after the camera does.
    for (const each of this.#contacts.keys()) if (this.host.owner.claims.has(each.down.pointerId)) each.close()
    const contact = this.#contacts.get(press)
    if (!contact) return
    const other = [...this.#contacts.values()].find((each) => each !== contact)?.at
    // The browser reports the start of a vertical swipe before it takes it for scrolling.
    const isPagesSwipe = press.down.pointerType === 'touch' && this.host.bindings().swipes === 'sideways'
    const from = contact.at.clone()
    const to = contact.at.add({ x: movement.x, y: isPagesSwipe ? 0 : movement.y }).clone()
    const gap = other && ([other.distanceTo(from), other.distanceTo(to)] as const)
    if (other) for (const point of [from, to]) point.lerp(other, 0.5)
    this.#gesture ??= { action: contact.action }
    this.host.intent.drags.push({ gesture: this.#gesture, from, to, gap })
    this.host.wake()
  }
}
