import { detailOf, spellDetail } from '../../core/gizmo/detail.js'
import type { Gizmo } from '../../core/gizmo/Gizmo.js'
import type { GizmoLayout } from '../../core/gizmo/GizmoLayout.js'
import type { Part } from '../../core/gizmo/parts.js'
import type { TransformGizmoProps } from './props.js'
import type { Reading } from '../widget/useReadout.js'

/** Pixels from the top of a grip to the middle of the text. */
const CLEARANCE = 36

/** How far a part may reach above the centre, in pixels. */
function heightOf(part: Part, layout: GizmoLayout): number {
  const { y } = layout.show(layout.axisOf(part))
  const isFlat = part.shape === 'ring' || part.shape === 'square'
  const share = isFlat ? Math.sqrt(Math.max(1 - y * y, 0)) : Math.max(-y, 0.5)
  return share * layout.size
}

/** The distance, angle or factor of the gesture that is under way. It goes above the grip, clear of a finger. */
export function readingOf(gizmo: Gizmo, readout: TransformGizmoProps['readout']): Reading[] {
  const { held } = gizmo
  const { gesture } = gizmo.value
  const layout = held && (gesture?.dragged || gesture?.input === 'keys') && gizmo.layout(gizmo.watchFrame())
  if (!layout || !readout) return []
  const detail = detailOf(held, held.made)
  const { side } = held.part
  // The length of an item says more than the factor by which it has grown.
  const shown = side ? { ...detail, mode: 'translate' as const, amount: side.length * detail.amount } : detail
  const centre = detail.mode === 'translate' ? layout.centre : layout.view.project(held.layout.frame.centre)
  return [
    {
      text: readout === true ? spellDetail(shown, layout.unit) : readout(detail),
      pixel: centre.clone().sub({ x: 0, y: heightOf(held.part, layout) + CLEARANCE }),
    },
  ]
}
