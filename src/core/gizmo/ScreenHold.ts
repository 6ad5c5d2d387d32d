import { Vector2, type Vector3 } from 'three'
import type { PointerSample } from '../drag/constraint.js'
import { shiftPointer } from '../drag/shiftPointer.js'
import type { ScreenView } from '../screen/ScreenView.js'
import { headOf, placesOfSquare } from './figures.js'
import { GizmoLayout } from './GizmoLayout.js'
import type { PartGrab } from './grabPart.js'

/** How often a move is worked out again from the look of its last result. Each round is several times as exact. */
const ROUNDS = 8

/**
 * Keeps the grabbed point of an arrow, a square or the centre under the pointer. The gizmo keeps its size on screen, so
 * that is no point of the world. It is some pixels from the centre, and those change with the way that the axes look.
 */
export class ScreenHold {
  /** Takes the place of the pointer's `allowance`, which is made for a point of the world. */
  readonly #allowance = new Vector2()
  #last: { centre: Vector3; pixel: Vector2; allowance: Vector2 }

  constructor(private readonly grab: PartGrab) {
    const { frame, view } = grab.layout
    this.#last = { centre: frame.centre, pixel: view.project(grab.point), allowance: new Vector2() }
  }

  /** Where the gizmo's centre goes from a place. `carry` takes it from there to a pointer, along the arrow or the plane. */
  follow(pointer: PointerSample, from: Vector3, carry: (pointer: PointerSample) => Vector3): Vector3 {
    const { view, allowance = new Vector2() } = pointer
    const last = this.#last
    const shown = allowance.equals(last.allowance) ? undefined : this.#offsetAt(last.centre, view)
    if (shown) this.#allowance.add(view.project(last.centre)).add(shown).sub(last.pixel)
    const pixel = pointer.pixel.clone().sub(allowance).add(this.#allowance)

    let centre = from
    for (let round = 0; round < ROUNDS; round++) {
      const offset = this.#offsetAt(centre, view)
      if (!offset) break
      centre = carry(shiftPointer({ ...pointer, pixel }, offset.negate()))
    }
    this.#last = { centre, pixel, allowance }
    return centre
  }

  /** The pixels from the centre to the grabbed point, for a gizmo at a place, if a view shows that. */
  #offsetAt(centre: Vector3, view: ScreenView): Vector2 | undefined {
    const { part, layout, point, quarter } = this.grab
    const now = GizmoLayout.of({ ...layout.frame, centre }, view, layout.size)
    const offset = layout.view.project(point).sub(layout.centre)
    if (!now || part.shape === 'centre') return now && offset
    const headIn = (each: GizmoLayout) =>
      quarter === undefined ? headOf(part, each) : placesOfSquare(part, each)[quarter]
    const head = headIn(layout)
    // A point on the shaft keeps its share of the way to the cone.
    const share = quarter === undefined ? Math.min(offset.dot(head) / head.lengthSq() || 0, 1) : 1
    return offset.addScaledVector(headIn(now).sub(head), share)
  }
}
