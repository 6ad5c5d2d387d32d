import type { ColorRepresentation } from 'three'
import type { GizmoDetail } from '../../core/gizmo/detail.js'
import type { GizmoValueText } from '../../core/gizmo/Gizmo.js'
import type { GizmoInputs, GizmoOptions, GizmoTarget } from '../../core/gizmo/options.js'
import type { GizmoValue } from '../../core/gizmo/value.js'
import type { HandleOptions } from '../../dom/drag/options.js'

/** A list of objects or of values gives a list of values. */
type ValueFor<Target, Given> = Extract<Target | Given, readonly unknown[]> extends never ? GizmoValue : GizmoValue[]

export type Colors = Partial<Record<'x' | 'y' | 'z' | 'view', ColorRepresentation>>

type Shared =
  'onDragStart' | 'onDragEnd' | 'onGestureEnd' | 'controls' | 'enabled' | 'keyboard' | 'focusRing' | 'onKeyDown'

export interface TransformGizmoProps<Target extends GizmoTarget = GizmoTarget, Given extends GizmoInputs = GizmoInputs>
  extends GizmoOptions<Target, Given>, Pick<HandleOptions<never, never>, Shared> {
  /** Each change, by any input. On a group's selection, the group's callbacks run instead. */
  onChange?: (value: ValueFor<Target, Given>, detail: GizmoDetail) => void
  /** Once for a drag, or for a key from down to up, with the value that is then shown, if that has changed. */
  onChangeEnd?: (value: ValueFor<Target, Given>, detail: GizmoDetail, startValue: ValueFor<Target, Given>) => void
  /**
   * Shows the distance, angle or factor during a gesture. A function gives the text, such as one with your own units.
   * @default true
   */
  readout?: boolean | ((detail: GizmoDetail) => string)
  /**
   * The colours of the axes, and of the parts that have none.
   * @default red, green, blue and light grey
   */
  colors?: Colors
  /**
   * The gizmo's name for screen readers.
   * @default Transform
   */
  'aria-label'?: string
  /** What a screen reader says for the value, and for the `{ mode, axes }` of the grip that has the keys. */
  getValueText?: GizmoValueText<ValueFor<Target, Given>>
}
