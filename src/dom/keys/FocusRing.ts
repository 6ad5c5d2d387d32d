import { Box2, type Vector2 } from 'three'
import type { Scope } from '../Scope.js'
import { OverlayBox } from '../OverlayBox.js'

/** In the page's client pixels. */
export interface Circle {
  centre: Vector2
  radius: number
}

const STYLE = 'border-radius:50%;outline:2px solid #000;box-shadow:0 0 0 4px #fff'

/** A box over the canvas that can draw a ring round something in the scene. */
export class FocusRing extends OverlayBox {
  #frame = 0

  /** `locate` gives no circle where there should be no ring. */
  constructor(
    element: HTMLElement,
    scope: Scope,
    private readonly locate: () => Circle | undefined,
  ) {
    super(element, scope)
    this.hide()
    scope.add(() => this.hide())
  }

  /** The camera can move with no word to the handle, so the ring looks again on each frame while it shows. */
  show = (): void => {
    this.hide()
    this.#frame = requestAnimationFrame(this.show)
    const circle = this.locate()
    if (!circle) return
    const { centre, radius } = circle
    this.place(new Box2().expandByPoint(centre).expandByScalar(radius), STYLE)
  }

  /** A browser scrolls to what Tab reaches before it says so. Fixed in the window, the box needs no scrolling to. */
  hide(): void {
    globalThis.cancelAnimationFrame?.(this.#frame)
    this.box.style.cssText = 'position:fixed;left:50%;top:50%'
  }
}
