import { Box2, Vector2 } from 'three'
import type { Intent } from '../../core/camera/Intent.js'
import type { OrbitSettings } from '../../core/orbit/orbitOptions.js'
import type { Press } from '../Press.js'
import type { DeviceHost, DomDevice } from './device.js'

/** Pixels from an edge at which panning starts. It is at full speed that much further out. */
const MARGIN = 40

/** A handle that is dragged near the edge of the view, as a stick that is pushed that way. */
export class EdgePan implements DomDevice {
  /** For each drag that has been over the view, the box in client pixels within which it does not pan. */
  readonly #calm = new WeakMap<Press, Box2>()

  constructor(private readonly host: DeviceHost<OrbitSettings>) {
    host.scope.on(host.element.ownerDocument, 'pointermove', () => {
      if (this.#push().lengthSq()) host.wake()
    })
  }

  report(intent: Intent): void {
    const { x, y } = this.#push()
    intent.move.add({ x, y: -y, z: 0 })
  }

  #push(): Vector2 {
    const push = new Vector2()
    if (!this.host.settings().edgePan) return push
    for (const press of this.host.owner.claims.values()) {
      const calm = press?.dragging && this.#calmBoxOf(press)
      if (calm && !press.carriesNothing) push.add(press.position).sub(calm.clampPoint(press.position, new Vector2()))
    }
    return push.divideScalar(MARGIN).clampScalar(-1, 1)
  }

  /** A drag that starts or comes in near an edge pans only once it moves outward from the furthest in that it has been. */
  #calmBoxOf(press: Press): Box2 | undefined {
    const { left, top, right, bottom } = this.host.viewport.getBoundingClientRect()
    const view = new Box2(new Vector2(left, top), new Vector2(right, bottom))
    const inner = view.clone().expandByScalar(-Math.min(MARGIN, (right - left) / 4, (bottom - top) / 4))
    const here = inner.clone().expandByPoint(press.position)
    if (!this.#calm.has(press)) {
      const start = [new Vector2(press.down.clientX, press.down.clientY), press.position].find((at) =>
        view.containsPoint(at),
      )
      // A drag in another canvas of the page is none of this one's, unless it has been picked up from outside them all.
      const target = press.down.target as Element | null
      const isForeign = !this.host.element.contains(target) && !!target?.closest?.('canvas')
      if (!start || isForeign) return undefined
      this.#calm.set(press, inner.expandByPoint(start))
    }
    return this.#calm.get(press)!.intersect(here)
  }
}
