import { isSameValue } from '../../core/data.js'
import type { Layout } from '../../core/gizmo/Layout.js'
import { drawGizmo, type Picture } from './drawGizmo.js'
import { FlatMesh } from './FlatMesh.js'

/** A gizmo's drawing. Its few thousand vertices are made and uploaded again only when it would look different. */
export class GizmoMesh extends FlatMesh {
  /** All that the last drawing went by. There is none for a drag, whose hold changes in place. */
  #drawn?: object

  draw(layout: Layout | undefined, picture: Picture): void {
    const inputs = layout && !picture.dragged ? [layout.view.toScreen, layout.frame, layout.size, picture] : undefined
    if (inputs && isSameValue(inputs, this.#drawn)) return
    this.#drawn = inputs
    drawGizmo(this, layout, picture)
  }
}
