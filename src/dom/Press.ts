import { Vector2 } from 'three'
import type { ElementOwner } from './ElementOwner.js'
import { Scope } from './Scope.js'

/** Pixels that a press must move to become a drag. A finger rolls as it taps, and a pen slips. */
const slopOf = ({ pointerType }: PointerEvent) => (pointerType === 'touch' ? 10 : pointerType === 'pen' ? 5 : 3)

/** Milliseconds. A mouse's click comes before any timer, but a tap's can come later. */
const TAP_DELAY = 300

export interface PressListener {
  /**
   * Each move, from when the press becomes a drag, with the pixels since the last call or since the press. Without it
   * the press only waits for a click: it leaves the pointer to others, and is cancelled where it would become a drag.
   */
  drag?(movement: Vector2, event: PointerEvent): void
  /** Whether the press is still no drag at a client pixel, however far it has moved. */
  waitsAt?(position: Vector2): boolean
  /** Called once. */
  end(cancelled: boolean): void
}

/** Follows one pointer from `pointerdown` until it lifts or is lost, wherever it goes. */
export class Press {
  dragging = false
  /** It is dragging no handle in the scene just now, so it should not pan the view at an edge. */
  carriesNothing?: boolean
  /** In the page's client pixels. A locked pointer has no place, so there it moves on from where it went down. */
  readonly position: Vector2
  readonly #told: Vector2
  readonly #scope = new Scope()
  /** An event forgets its path once it has been dispatched. */
  readonly #path: Element[]
  #listener?: PressListener

  constructor(
    readonly down: PointerEvent,
    private readonly owner: ElementOwner,
    listener: PressListener,
    readonly slop = slopOf(down),
  ) {
    const document = owner.element.ownerDocument
    const scope = this.#scope
    const isOwn = ({ pointerId }: PointerEvent) => pointerId === down.pointerId
    this.position = new Vector2(down.clientX, down.clientY)
    this.#told = this.position.clone()
    this.#path = down.composedPath() as Element[]
    this.#listener = listener

    scope.on(document, 'pointermove', (event) => isOwn(event) && this.#move(event), true)
    scope.on(document, 'pointerup', (event) => isOwn(event) && this.lift(), true)
    scope.on(document, 'pointercancel', (event) => isOwn(event) && this.close(), true)
    // The browser's own drag, of selected text or of a link round the canvas, would cancel the pointer.
    for (const type of ['selectstart', 'dragstart'] as const) {
      scope.on(document, type, (event) => listener.drag && event.preventDefault(), true)
    }
    scope.onAway(document, () => this.close())
  }

  /** Makes it a drag, though the pointer may not have moved. */
  startDragging(): void {
    const isLocked = !!this.owner.element.ownerDocument.pointerLockElement
    if (!this.dragging && !isLocked && this.down.isTrusted) this.#capture()
    this.dragging = true
  }

  /** Cancels the press, but goes on keeping its moves and its click from everything else until it lifts. */
  abandon(): void {
    this.#end(true)
  }

  /** Cancels the press, and leaves no listener. */
  close(): void {
    this.#scope.close()
    this.#end(true)
  }

  #move(event: PointerEvent): void {
    const locked = !!this.owner.element.ownerDocument.pointerLockElement
    // A release that was missed, or one of two buttons, shows only as a move without the button. WebKit reports no
    // buttons under a lock.
    if (event.pointerType === 'mouse' && !locked && !(event.buttons & this.down.buttons)) return this.lift()
    // Controls that saw the press would leap if they were handed the rest of an abandoned drag.
    if (!this.#listener) return event.stopPropagation()

    if (locked) this.position.add({ x: event.movementX, y: event.movementY })
    else this.position.set(event.clientX, event.clientY)
    const movement = this.position.clone().sub(this.#told)
    if (!movement.length() || (!this.dragging && movement.length() < this.slop)) return
    if (!this.dragging && this.#listener.waitsAt?.(this.position)) return
    if (!this.#listener.drag) return this.close()
    this.startDragging()
    this.#told.copy(this.position)
    this.#listener.drag(movement, event)
  }

  /** Keeps the moves coming over frames and other windows, unless another library has seen to that. */
  #capture(): void {
    const { element } = this.owner
    const { pointerId } = this.down
    const isTaken = this.#path.some((node) => node.hasPointerCapture?.(pointerId))
    if (!isTaken && element.isConnected) element.setPointerCapture(pointerId)
  }

  /** Ends the press as a release does. */
  lift(): void {
    this.#scope.close()
    if (this.dragging) this.owner.swallowClick(this.down.pointerType === 'mouse' ? 0 : TAP_DELAY)
    this.#end(false)
  }

  #end(cancelled: boolean): void {
    const listener = this.#listener
    this.#listener = undefined
    listener?.end(cancelled)
  }
}
