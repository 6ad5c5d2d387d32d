import type { Box2 } from 'three'
import { addOverlay } from './overlays.js'
import type { Scope } from './Scope.js'
import { share } from './share.js'

/** The layer has a known width, which shows how much CSS has scaled it. */
const LAYER_WIDTH = 100

function addLayer(element: HTMLElement, scope: Scope): HTMLElement {
  const layer = addOverlay(element)
  layer.style.cssText = `position:absolute;width:${LAYER_WIDTH}px;height:0;z-index:1;pointer-events:none`
  scope.add(() => layer.remove())
  return layer
}

/** A box of HTML over the canvas, which takes no pointer events. It lasts until the scope closes. */
export class OverlayBox {
  readonly box: HTMLElement

  constructor(element: HTMLElement, scope: Scope) {
    this.box = share(element, addLayer, scope).appendChild(element.ownerDocument.createElement('div'))
    scope.add(() => this.box.remove())
  }

  /** Puts it over a rectangle of the page's client pixels. */
  place({ min, max }: Box2, style: string): void {
    const { left, top, width } = this.box.parentElement!.getBoundingClientRect()
    const px = (length: number) => `${(length * LAYER_WIDTH) / width}px`
    this.box.style.cssText = `position:absolute;left:${px(min.x - left)};top:${px(min.y - top)};width:${px(max.x - min.x)};height:${px(max.y - min.y)};${style}`
  }
}
