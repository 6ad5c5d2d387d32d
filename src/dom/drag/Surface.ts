import type { Vector3 } from 'three'
import { isClaimed } from '../claims.js'
import { ownerOf } from '../ElementOwner.js'
import { mark } from '../marks.js'
import { Scope } from '../Scope.js'
import { addOverlay, isOnWidget } from '../viewport.js'

/** What a surface needs of each handle on it. */
export interface SurfaceHandle {
  /** False where something else, such as React Three Fiber, finds hits and calls `press` and `hover`. */
  readonly picksItself: boolean
  readonly takesPathPresses: boolean
  hitTest(event: PointerEvent): { point: Vector3; distance: number; depth: number } | undefined
  /** A press near the handle's path: how near, how far the handle would come, and the way to bring it. */
  pathTest(event: PointerEvent): { pixels: number; travel: number; take(): void } | undefined
  press(event: PointerEvent, point: Vector3): void
  hover(event: PointerEvent, point: Vector3): void
  setHovered(hovered: boolean): void
}

const surfaces = /* @__PURE__ */ new WeakMap<HTMLElement, Surface>()

/** What the handles on one element share, so that a thousand of them need one set of listeners. */
export class Surface {
  readonly #handles = new Set<SurfaceHandle>()
  readonly #scope = new Scope()
  readonly #cursor = new Scope()
  #sliders?: HTMLElement
  #hovered?: SurfaceHandle
  #hoverEvent?: PointerEvent
  #pickers = 0

  static join(element: HTMLElement, handle: SurfaceHandle, scope: Scope): Surface {
    const surface = surfaces.get(element) ?? new Surface(element)
    surface.#handles.add(handle)
    surface.#pickers += Number(handle.picksItself)
    scope.add(() => {
      surface.leave(handle)
      surface.#handles.delete(handle)
      surface.#pickers -= Number(handle.picksItself)
      if (!surface.#handles.size) surface.#scope.close()
    })
    return surface
  }

  private constructor(readonly element: HTMLElement) {
    const scope = this.#scope
    let pointerId = -1
    surfaces.set(element, this)
    scope.add(() => surfaces.delete(element))

    ownerOf(element, scope)
    scope.on(element, 'pointerdown', (event) => {
      pointerId = event.pointerId
      this.#press(event)
    })
    scope.on(element, 'pointermove', (event) => this.#pickers && this.#move(event))
    scope.on(element, 'pointerleave', () => this.leave(this.#hovered))
    // `touch-action` would stop the page scrolling anywhere on the canvas. This stops it only for a finger on a
    // handle, and has to be listening before the finger lands.
    const held = new Set<number>()
    scope.on(element, 'touchstart', () => held.add(pointerId), { passive: true })
    const holdPage = (event: TouchEvent) => {
      for (const id of held) if (!isClaimed(element, id)) held.delete(id)
      if (held.size && event.cancelable) event.preventDefault()
    }
    scope.on(element, 'touchmove', holdPage, { passive: false })
  }

  /** Holds the handles' sliders, at the element's top left. */
  get sliders(): HTMLElement {
    if (this.#sliders) return this.#sliders
    const container = addOverlay(this.element)
    container.style.cssText = 'position:absolute;width:100px;height:0;z-index:1;pointer-events:none'
    this.#scope.add(() => container.remove())
    return (this.#sliders = container)
  }

  /** Hits are reported nearest first, so the first handle to hear of an event is the one that is hovered. */
  enter(handle: SurfaceHandle, event: PointerEvent): void {
    if (event === this.#hoverEvent && this.#hovered) return
    this.#hoverEvent = event
    if (handle === this.#hovered) return
    this.leave(this.#hovered)
    this.#hovered = handle
    this.#cursor.add(mark(this.element, 'grab'))
    handle.setHovered(true)
  }

  leave(handle?: SurfaceHandle): void {
    if (!handle || handle !== this.#hovered) return
    this.#hovered = undefined
    this.#cursor.close()
    handle.setHovered(false)
  }

  /** Of nested handles that share a hit, the innermost wins. */
  #nearestHit(event: PointerEvent) {
    const hits = [...this.#handles].flatMap((handle) => {
      const hit = handle.hitTest(event)
      return hit ? [{ ...hit, handle }] : []
    })
    return hits.sort((a, b) => a.distance - b.distance || b.depth - a.depth).at(0)
  }

  #move(event: PointerEvent): void {
    if (isClaimed(this.element, event.pointerId)) return
    const hit = this.#nearestHit(event)
    if (!hit) this.leave(this.#hovered)
    else if (hit.handle.picksItself) hit.handle.hover(event, hit.point)
  }

  #press(event: PointerEvent): void {
    const onPaths = [...this.#handles].filter((handle) => handle.takesPathPresses)
    if ((!this.#pickers && !onPaths.length) || isOnWidget(event, this.element)) return
    const hit = this.#nearestHit(event)
    if (hit?.handle.picksItself) hit.handle.press(event, hit.point)
    if (hit) return
    // The nearest path wins; of handles that are on it, to within a pixel, the one with the shortest way to come.
    const offers = onPaths.flatMap((handle) => handle.pathTest(event) ?? [])
    const nearest = Math.min(...offers.map(({ pixels }) => pixels))
    offers
      .filter(({ pixels }) => pixels <= nearest + 1)
      .sort((a, b) => a.travel - b.travel)
      .at(0)
      ?.take()
  }
}
