import type { ScreenView } from '../../core/drag/ScreenView.js'
import { detailOf, spellDetail } from '../../core/gizmo/detail.js'
import type { Gizmo } from '../../core/gizmo/Gizmo.js'
import type { TransformGizmoProps } from './props.js'
import type { Reading } from './useReadout.js'

/** The distance, angle or factor of the gesture that is under way. It goes above the rings, clear of a finger. */
export function readingOf(
  gizmo: Gizmo,
  view: ScreenView | undefined,
  readout: TransformGizmoProps['readout'],
): Reading | undefined {
  const { held, amount } = gizmo
  const layout = held && amount.gesture?.proposed && gizmo.layoutIn(view)
  if (!layout || !readout) return undefined
  const detail = detailOf(held, held.made)
  const centre = detail.mode === 'translate' ? layout.centre : layout.view.project(held.layout.frame.centre)
  return {
    text: readout === true ? spellDetail(detail, layout.unit) : readout(detail),
    pixel: centre.clone().sub({ x: 0, y: 1.16 * layout.size + 22 }),
  }
}
