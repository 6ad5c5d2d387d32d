import type { Box3, Object3D } from 'three'
import { fail } from '../checks.js'
import { hasNumber } from '../data.js'
import { data, number, oneOf, plain, type Option, type OptionTable, type Settings } from '../options.js'
import type { MaybeRef } from '../ref.js'
import type { GizmoSpace } from './edit.js'
import type { GizmoMode } from './parts.js'
import type { GizmoInput } from './value.js'

type OneObject = MaybeRef<Object3D>
export type GizmoTarget = OneObject | readonly (OneObject | null | undefined)[] | null | undefined
export type GizmoInputs = GizmoInput | readonly GizmoInput[] | null | undefined

export type GizmoAxes = boolean | 'x' | 'y' | 'z' | 'xy' | 'xz' | 'yz' | 'xyz'

export interface GizmoOptions<Target = GizmoTarget, Given = GizmoInputs> {
  /**
   * An object, a ref, or a list of them, which turn and scale about the mean of their origins. With `null` the gizmo is hidden.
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
   * That box, in the object's own space.
   * @default the box round its meshes, or with no `object` a cube of side 1
   */
  box?: Box3
}

/** It is read as the letters of the axes, in order. */
const axes: Option<string> = {
  default: 'xyz',
  read(name, given: boolean | string) {
    if (typeof given === 'boolean') return given ? 'xyz' : ''
    if (!/^[xyz]*$/i.test(given)) fail(`${name} is "${given}". Give true, false, or axes such as "xz".`)
    return ['x', 'y', 'z'].filter((axis) => given.toLowerCase().includes(axis)).join('')
  },
}

const step: Option<NonNullable<GizmoOptions['step']>> = {
  default: {},
  isHalfTyped: (given) => hasNumber(given, (number) => !(number >= 0 && number < Infinity)),
  read: (name, given: object) =>
    typeof given === 'object' ? given : fail(`${name} is not an object. Give { translate, rotate, scale }.`),
}

export const gizmoOptions = {
  object: { ...plain<GizmoTarget>(undefined), nullable: true },
  value: { ...data<GizmoInputs>(undefined), nullable: true },
  translate: axes,
  rotate: axes,
  scale: axes,
  space: oneOf('world', ['world', 'local']),
  size: { ...number(100), isHalfTyped: (given: number) => !(given > 0 && given < Infinity) },
  step,
  scaleFrom: oneOf('origin', ['origin', 'opposite']),
  box: plain<Box3 | undefined>(undefined),
} satisfies OptionTable<GizmoOptions>

export type GizmoSettings = Settings<typeof gizmoOptions>
