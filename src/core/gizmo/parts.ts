import type { Vector3 } from 'three'

export type GizmoMode = 'translate' | 'rotate' | 'scale'

/** One of a gizmo's grips. */
export interface Part {
  /** Different for each part of a gizmo. */
  id: string
  mode: GizmoMode
  /** The axes that it acts along, or about: `'x'`, `'xz'`, `'xyz'`, or `'view'` for the plane of the screen. */
  axes: string
  /** The index of its one axis, or of the normal of its plane. The centre and the outer ring have none. */
  axis?: number
  /** -1 for a scale grip on the negative side. */
  sign: number
  shape: 'arrow' | 'square' | 'ring' | 'cube' | 'centre'
  /** A cube that resizes an item of a group sits on the side that it pulls. Both are in the world. */
  side?: { point: Vector3; length: number }
}

/** The axes that each mode offers, such as `'xz'`. */
export type Offered = Record<GizmoMode, string>

const AXES = ['x', 'y', 'z']

function part(mode: GizmoMode, shape: Part['shape'], axes: string, axis?: number, sign = 1): Part {
  return { id: `${mode} ${sign < 0 ? '-' : ''}${axes}`, mode, shape, axes, axis, sign }
}

const indicesOf = (axes: string) => [0, 1, 2].filter((index) => axes.includes(AXES[index]))

export const cubeOf = (axis: number, sign: number) => part('scale', 'cube', AXES[axis], axis, sign)

function squares(axes: string): Part[] {
  return [1, 2, 0].flatMap((normal) => {
    const across = AXES.toSpliced(normal, 1)
    return across.every((name) => axes.includes(name)) ? [part('translate', 'square', across.join(''), normal)] : []
  })
}

/** The parts of a gizmo, in the order in which keys reach them. With `bothSides`, each axis has two scale grips. */
export function listParts({ translate, rotate, scale }: Offered, bothSides: boolean): Part[] {
  const scalesEvenly = scale.length === 3
  const signs = bothSides ? [1, -1] : [1]
  return [
    ...indicesOf(translate).map((axis) => part('translate', 'arrow', AXES[axis], axis)),
    ...squares(translate),
    ...(translate.length === 3 && !scalesEvenly ? [part('translate', 'centre', 'view')] : []),
    ...indicesOf(rotate).map((axis) => part('rotate', 'ring', AXES[axis], axis)),
    ...(rotate.length === 3 ? [part('rotate', 'ring', 'view')] : []),
    ...indicesOf(scale).flatMap((axis) => signs.map((sign) => cubeOf(axis, sign))),
    ...(scalesEvenly ? [part('scale', 'centre', 'xyz')] : []),
  ]
}
