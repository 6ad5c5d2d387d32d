import type { Box3, Object3D } from 'three'
import { failValue, isPositive } from '../checks.js'
import type { DragValueOptions } from '../drag/DragValue.js'
import type { EditContext } from '../drag/modifier.js'
import { fields } from '../fields.js'
import {
  callback,
  checked,
  data,
  number,
  oneOf,
  size,
  type Option,
  type OptionTable,
  type Settings,
} from '../options.js'
import type { MaybeRef } from '../ref.js'
import type { GizmoDetail } from './detail.js'
import type { GizmoSpace } from './edit.js'
import type { GizmoMode } from './parts.js'
import type { GizmoInput, GizmoValue } from './value.js'

type OneObject = MaybeRef<Object3D>
export type GizmoTarget = OneObject | readonly (OneObject | null | undefined)[] | null | undefined
export type GizmoInputs = GizmoInput | readonly GizmoInput[] | null | undefined

export type GizmoValues = GizmoValue | GizmoValue[]

/** Changes the transform that a gesture asks for, before it is written and before any callback. `undefined` refuses it. */
export type GizmoModifier<Value = GizmoValue> = (
  value: Value,
  context: EditContext<Value> & {
    detail: GizmoDetail
    /** Where the objects would be with a value: the box in the world round each one's `box`, or its origin if that is empty. */
    boxOf: (value: Value) => Box3
  },
) => Value | undefined

/** What a screen reader says for a value, and for the grip that has the keys. */
export type GizmoValueText<Value> = (value: Value, grip: Omit<GizmoDetail, 'amount'>) => string

type GizmoAxes = boolean | 'x' | 'y' | 'z' | 'xy' | 'xz' | 'yz' | 'xyz'

export interface GizmoOptions<Target = GizmoTarget, Given = GizmoInputs> {
  /**
   * An object, a ref, or a list of them, which turn and scale about the mean of their anchors. With `null` the gizmo is hidden.
   * @default the selection of the `<DragGroup>` that it is in
   */
  object?: Target
  /**
   * `{ position, quaternion, scale }`, or a list of them. With it, the gizmo writes nothing and only calls back. It is in
   * the space of the object's parent, or with no `object` in that of the gizmo's parent. With `null` the gizmo is hidden.
   */
  value?: Given
  /**
   * The axes to move along, such as `'xz'`. `true` is all three.
   * @default true
   */
  translate?: GizmoAxes
  /**
   * The axes to turn about.
   * @default true
   */
  rotate?: GizmoAxes
  /**
   * The axes to scale along. With all three, the centre scales evenly.
   * @default true
   */
  scale?: GizmoAxes
  /**
   * Whose axes the arrows and rings follow. Scaling is always along the object's own.
   * @default world
   */
  space?: GizmoSpace
  /**
   * Where the gizmo stands, and what it turns and scales about: each object's origin or pivot, or the centre of its `box`.
   * @default origin
   */
  anchor?: 'origin' | 'center'
  /**
   * The length of an arrow, in CSS pixels.
   * @default 100
   */
  size?: number
  /** The distance between stops: in units of the world, in radians, and as a share of the size when the drag began. */
  step?: Partial<Record<GizmoMode, number>>
  /**
   * With `'opposite'`, each axis has a scale grip on both sides, and the far side of the object's box stays in place.
   * @default origin
   */
  scaleFrom?: 'origin' | 'opposite'
  /**
   * The box for `anchor` and `scaleFrom`, in the object's own space.
   * @default the box round its meshes, or with no `object` a cube of side 1
   */
  box?: Box3
}

/** It is read as the letters of the axes, in order. */
const axes: Option<string> = {
  default: 'xyz',
  read(name, given: boolean | string) {
    if (typeof given === 'boolean') return given ? 'xyz' : ''
    if (typeof given !== 'string' || /[^xyz]/i.test(given)) failValue(name, given, 'true, false, or axes such as "xz"')
    return ['x', 'y', 'z'].filter((axis) => given.toLowerCase().includes(axis)).join('')
  },
}

const isObjectOrRef = (given: object | null | undefined) =>
  !given || (typeof given === 'object' && ('isObject3D' in given || 'current' in given))
const isTarget = (given: object) => [given].flat().every(isObjectOrRef)

type Callbacks = DragValueOptions<never>

export const gizmoOptions = {
  object: { ...checked<GizmoTarget>(undefined, isTarget, 'an Object3D, a ref, or a list of them'), nullable: true },
  value: { ...data<GizmoInputs>(undefined), nullable: true },
  translate: axes,
  rotate: axes,
  scale: axes,
  space: oneOf('world', ['world', 'local']),
  anchor: oneOf('origin', ['origin', 'center']),
  size: number(100, isPositive),
  step: fields({ translate: size(0), rotate: size(0), scale: size(0) }),
  scaleFrom: oneOf('origin', ['origin', 'opposite']),
  box: checked<Box3 | undefined>(undefined, (given: Box3) => given.isBox3, 'a Box3'),
  onChange: callback<(value: GizmoValues, detail: GizmoDetail) => void>(),
  onChangeEnd: callback<(value: GizmoValues, detail: GizmoDetail, startValue: GizmoValues) => void>(),
  onDragStart: callback<Callbacks['onDragStart']>(),
  onDragEnd: callback<Callbacks['onDragEnd']>(),
  onGestureEnd: callback<Callbacks['onGestureEnd']>(),
  getValueText: callback<GizmoValueText<GizmoValues>>(),
} satisfies OptionTable<GizmoOptions> & Record<string, Option>

export type GizmoSettings = Settings<typeof gizmoOptions>
