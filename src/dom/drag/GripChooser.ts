import type { Object3D } from 'three'
import { ownerOf, type ElementOwner } from '../ElementOwner.js'
import { overlayUnder } from '../overlays.js'
import { Scope } from '../Scope.js'
import { share } from '../share.js'
import type { CanvasView } from '../CanvasView.js'
import { byRank, type Rank } from './rank.js'

/** A grip's offer to take a pointer. */
export interface Offer {
  object: Object3D
  rank: Rank
  /** Whether the scene hides it. The objects of its rivals do not count, since ranks settle those. */
  isBlocked(rivals: Object3D[]): boolean
  /** It has won a press. */
  take(): void
  /** The same function in each of a grip's offers. */
  setHovered: (hovered: boolean) => void
}

/** Makes an offer that no hit reports. `overlay` is the HTML over the scene that the pointer is on. */
export type OfferSource = (event: PointerEvent, overlay: Element[]) => Offer | undefined

/** Milliseconds of stillness, after which a hover is checked against the scene. On each move that would cost too much. */
const REST = 60

const create = (element: HTMLElement, scope: Scope) => new GripChooser(ownerOf(element, scope), scope)

/** Chooses which of the grips on an element gets a press, or is hovered. A thousand need one set of listeners. */
export class GripChooser {
  readonly sources = { pointerdown: new Set<OfferSource>(), pointermove: new Set<OfferSource>() }
  #canvas!: CanvasView
  #event?: PointerEvent
  #offers: Offer[] = []
  #hovered?: Offer['setHovered']
  /** The objects under the pointer that the scene hid, when the pointer last rested. */
  #blocked: Object3D[] = []
  #rest?: ReturnType<typeof setTimeout>
  readonly #cursor = new Scope()

  static of(canvas: CanvasView, user: Scope): GripChooser {
    const chooser = share(canvas.element, create, user)
    if (!chooser.#canvas) chooser.#listen(canvas)
    return chooser
  }

  constructor(
    readonly owner: ElementOwner,
    private readonly scope: Scope,
  ) {}

  /** Offers are gathered until whatever reports the hits has finished with the event. */
  offer(event: PointerEvent, offer: Offer): void {
    const offers = this.#offersFor(event)
    offers.push(offer)
    // @react-three/xr's `<PointerEvents>` reports a frame's events together, long after the page's listeners.
    if (!event.eventPhase) this.#choose(event)
    else if (offers.length === 1) queueMicrotask(() => event === this.#event && this.#choose(event))
  }

  /** A grip can no longer be hovered. */
  withdraw(setHovered: Offer['setHovered']): void {
    this.#offers = this.#offers.filter((offer) => offer.setHovered !== setHovered)
    if (this.#hovered === setHovered) this.#hover(undefined)
  }

  #listen(canvas: CanvasView): void {
    const { element, eventSource } = (this.#canvas = canvas)
    const { scope, owner } = this
    const leave = () => {
      clearTimeout(this.#rest)
      this.#event = undefined
      this.#hover(undefined)
    }
    for (const type of ['pointerdown', 'pointermove'] as const) {
      const choose = (event: PointerEvent) =>
        event.composedPath().includes(element) && this.#choose(event, this.sources[type])
      const stop = () => eventSource.removeEventListener(type, choose)
      // Listening anew as each event comes in puts this after fiber's listener, whenever that was added.
      const listenLast = () => {
        stop()
        eventSource.addEventListener(type, choose)
      }
      scope.on(eventSource, type, listenLast, true)
      scope.add(stop)
    }
    scope.on(element, 'pointerleave', leave)
    scope.add(leave)
    // `touch-action` would stop the page scrolling anywhere on the canvas. This stops it only for a finger on a
    // handle, and has to be listening before the finger lands.
    const isHeld = () => [...owner.claims.values()].some((press) => press?.down.pointerType === 'touch')
    scope.on(element, 'touchmove', (event) => event.cancelable && isHeld() && event.preventDefault(), {
      passive: false,
    })
  }

  #offersFor(event: PointerEvent): Offer[] {
    if (event !== this.#event) this.#offers = []
    this.#event = event
    return this.#offers
  }

  #choose(event: PointerEvent, sources: Iterable<OfferSource> = []): void {
    const isPress = event.type === 'pointerdown'
    clearTimeout(this.#rest)
    if (this.owner.claims.has(event.pointerId) || (isPress ? event.button !== 0 : event.pointerType === 'touch')) return
    const offers = this.#offersFor(event)
    const overlay = overlayUnder(event, this.#canvas.element, this.#canvas.viewport)
    if (overlay.length) offers.length = 0
    for (const source of sources) {
      const offer = source(event, overlay)
      if (offer) offers.push(offer)
    }
    offers.sort(byRank)

    if (isPress) {
      const winner = this.#firstInSight()
      this.#offers = []
      winner?.take()
    } else {
      this.#blocked = this.#blocked.filter((object) => offers.some((offer) => offer.object === object))
      this.#hover(offers.find(({ object }) => !this.#blocked.includes(object)))
      if (offers.length) this.#rest = setTimeout(() => this.#checkHover(), REST)
    }
  }

  #firstInSight(): Offer | undefined {
    const rivals = this.#offers.map(({ object }) => object)
    return this.#offers.find((offer) => !offer.isBlocked(rivals))
  }

  #checkHover(): void {
    const first = this.#firstInSight()
    const ahead = this.#offers.slice(0, first && this.#offers.indexOf(first))
    this.#blocked = ahead.map(({ object }) => object).filter((object) => object !== first?.object)
    this.#hover(first)
  }

  #hover(offer: Offer | undefined): void {
    if (offer?.setHovered === this.#hovered) return
    this.#cursor.close()
    this.#hovered?.(false)
    this.#hovered = offer?.setHovered
    if (offer) this.owner.mark('grab', this.#cursor)
    offer?.setHovered(true)
  }
}
