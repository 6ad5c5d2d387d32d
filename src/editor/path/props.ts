import { Vector3, type ColorRepresentation } from 'three'
import type { CSSProperties, Ref } from 'react'
import { failValue } from '../../core/checks.js'
import { hasNonFinite } from '../../core/data.js'
import { pickable } from '../../core/pick/pickable.js'
import type { Vec } from '../../core/math/vec.js'
import { callback, checked, direction, plain, size, type Option } from '../../core/options.js'
import type { Pickable } from '../../core/pick/pickVisible.js'
import { modifiersOption, text, type HandleOptions } from '../../dom/drag/options.js'
import { color } from '../widget/options.js'
import type { EditCallbacks, PathEditorApi, PathModifier } from './Editing.js'
import type { PathShape, ShapeInput } from './shape.js'

export interface PathEditorProps<Shape extends ShapeInput = PathShape>
  extends EditCallbacks<Shape>, Pick<HandleOptions<never, never>, 'controls' | 'occlude' | 'priority'> {
  /** `{ points, closed?, smooth? }`, in the parent's space. The editor shows only this. */
  value: Shape
  /**
   * Points are dragged on the plane across this direction, and lifted along it.
   * @default [0, 1, 0]
   */
  up?: Vec
  /**
   * Shows an arrow that lifts the selected point. Turn it off for a flat plan.
   * @default true, unless there is a surface
   */
  lift?: boolean
  /** An object, a ref or a collider. Points are dragged on its meshes instead of on a plane. */
  surface?: Pickable | null
  /** The distance between stops, on the plane and along `up`. */
  grid?: number
  /**
   * A disabled editor draws only the line.
   * @default true
   */
  enabled?: boolean
  /**
   * The buttons at the top right. A style moves or restyles them; `false` leaves them to you and `apiRef`.
   * @default true
   */
  toolbar?: boolean | CSSProperties
  /** @default #2563eb */
  color?: ColorRepresentation
  /**
   * The path's name for screen readers.
   * @default Path
   */
  'aria-label'?: string
  apiRef?: Ref<PathEditorApi>
}

const isPoint = (point: unknown) =>
  Array.isArray(point) && point.length > 1 && point.every((each) => typeof each === 'number')

const shape: Option<PathShape> = {
  default: { points: [] },
  required: true,
  isHalfTyped: (given?: PathShape) => hasNonFinite(given?.points),
  read(name, given?: PathShape) {
    if (!Array.isArray(given?.points)) failValue(name, given, '{ points: [[x, y, z], …] }')
    const index = given.points.findIndex((point) => !isPoint(point))
    return index < 0 ? given : failValue(`${name}.points[${index}]`, given.points[index], '[x, y, z]')
  },
}

type Given = PathEditorProps

export const pathEditorOptions = {
  value: shape,
  up: direction(new Vector3(0, 1, 0)),
  surface: pickable(),
  grid: size(0),
  enabled: plain(true),
  toolbar: checked<boolean | CSSProperties>(
    true,
    (given) => /boolean|object/.test(typeof given),
    'true, false or a style',
  ),
  color: color('#2563eb'),
  'aria-label': text('Path'),
  apiRef: checked<Given['apiRef']>(undefined, (given) => /function|object/.test(typeof given), 'a ref'),
  modifiers: modifiersOption as Option<readonly PathModifier[] | undefined>,
  onChange: callback<Given['onChange']>(),
  onChangeEnd: callback<Given['onChangeEnd']>(),
  onSelect: callback<Given['onSelect']>(),
}
