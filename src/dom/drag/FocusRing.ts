import type { Vector2 } from 'three'
import { addOverlay } from '../overlays.js'
import type { Scope } from '../Scope.js'
import { share } from '../share.js'

/** In the page's client pixels. */
export interface Circle {
  centre: Vector2
  radius: number
}

/** The layer has a known width, which shows how much CSS has scaled it. */
const LAYER_WIDTH = 100

function addLayer(element: HTMLElement, scope: Scope): HTMLElement {
  const layer = addOverlay(element)
  layer.style.cssText = `position:absolute;width:${LAYER_WIDTH}px;height:0;z-index:1;pointer-events:none`
  scope.add(() => layer.remove())
  return layer
}

/** A box over the canvas that can draw a ring round something in the scene. */
export class FocusRing {
  readonly box: HTMLElement
  #frame = 0

  /** `locate` gives no circle where there should be no ring. */
  constructor(
    element: HTMLElement,
    scope: Scope,
    private readonly locate: () => Circle | undefined,
  ) {
    this.box = share(element, addLayer, scope).appendChild(element.ownerDocument.createElement('div'))
    this.hide()
    scope.add(() => {
      this.hide()
      this.box.remove()
    })
  }

  /** The camera can move with no word to the handle, so the ring looks again on each frame while it shows. */
  show = (): void => {
    this.hide()
    this.#frame = requestAnimationFrame(this.show)
    const circle = this.locate()
    if (!circle) return
    const { left, top, width } = this.box.parentElement!.getBoundingClientRect()
    const px = (length: number) => `${(length * LAYER_WIDTH) / width}px`
    const { centre, radius } = circle
    this.box.style.cssText = `position:absolute;left:${px(centre.x - radius - left)};top:${px(centre.y - radius - top)};width:${px(2 * radius)};height:${px(2 * radius)};border-radius:50%;outline:2px solid #000;box-shadow:0 0 0 4px #fff`
  }

  /** A browser scrolls to what Tab reaches before it says so. Fixed in the window, the box needs no scrolling to. */
  hide(): void {
    globalThis.cancelAnimationFrame?.(this.#frame)
    this.box.style.cssText = 'position:fixed;left:50%;top:50%'
  }
}
