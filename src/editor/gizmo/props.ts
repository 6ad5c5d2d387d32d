import type { ColorRepresentation } from 'three'
import { fields } from '../../core/fields.js'
import type { GizmoDetail } from '../../core/gizmo/detail.js'
import { gizmoOptions, type GizmoValues } from '../../core/gizmo/options.js'
import type { GizmoInputs, GizmoModifier, GizmoOptions, GizmoTarget, GizmoValueText } from '../../core/gizmo/options.js'
import type { GizmoValue } from '../../core/gizmo/value.js'
import { callback, checked, plain, type Option } from '../../core/options.js'
import { modifiersOption, type HandleOptions } from '../../dom/drag/options.js'
import { color } from '../widget/options.js'

/** A list of objects or of values gives a list of values. */
type ValueFor<Target, Given> = Extract<Target | Given, readonly unknown[]> extends never ? GizmoValue : GizmoValue[]

type Colors = Partial<Record<'x' | 'y' | 'z' | 'view', ColorRepresentation>>

type Shared =
  'onDragStart' | 'onDragEnd' | 'onGestureEnd' | 'controls' | 'enabled' | 'keyboard' | 'focusRing' | 'onKeyDown'

export interface TransformGizmoProps<Target extends GizmoTarget = GizmoTarget, Given extends GizmoInputs = GizmoInputs>
  extends GizmoOptions<Target, Given>, Pick<HandleOptions<never, never>, Shared> {
  /** Each change, by any input. On a group's selection, the group's callbacks run instead. */
  onChange?: (value: ValueFor<Target, Given>, detail: GizmoDetail) => void
  /** Once for a drag, or for a key from down to up, if the value has changed. */
  onChangeEnd?: (value: ValueFor<Target, Given>, detail: GizmoDetail, startValue: ValueFor<Target, Given>) => void
  /** Functions `(value, context) => value` that round, cap or refuse a change, in order. A group's selection skips them. */
  modifiers?: readonly GizmoModifier<ValueFor<Target, Given>>[]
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

const colorOptions = { x: color('#f5364f'), y: color('#6fc21a'), z: color('#2f86f6'), view: color('#d5dbe3') }

export const componentOptions = {
  ...gizmoOptions,
  modifiers: modifiersOption as Option<readonly GizmoModifier<GizmoValues>[] | undefined>,
  colors: fields(colorOptions),
  readout: checked<TransformGizmoProps['readout']>(
    true,
    (given) => /boolean|function/.test(typeof given),
    'true, false or a function',
  ),
  enabled: plain(true),
  onKeyDown: callback<TransformGizmoProps['onKeyDown']>(),
}
