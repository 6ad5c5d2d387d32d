import { BoxGeometry, ConeGeometry, Matrix3, Quaternion, TorusKnotGeometry, Vector3 } from 'three'
import { composeTransform, type Triple } from 'dollygrip'
import type { GizmoValue } from 'dollygrip/editor'
import type { Thing } from './Viewport.js'

type Transform = Thing['transform']

/** Every shape but the tray is one unit wide and tall. */
export const pivots: Record<string, Triple> = {
  centre: [0, 0, 0],
  base: [0, -0.5, 0],
  edge: [-0.5, 0, 0],
  corner: [-0.5, -0.5, 0.5],
}

function placed(position: Triple, turn: number, scale: Triple, pivot = pivots.centre): Transform {
  const quaternion = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), turn).toArray() as GizmoValue['quaternion']
  return { order: 'scale-rotate-translate', position, quaternion, scale, pivot }
}

const cube = new BoxGeometry()

export const firstThings: Thing[] = [
  { name: 'Crate', geometry: cube, color: '#b9a58a', transform: placed([0, 0.75, 0], 0, [1.5, 1.5, 1.5]) },
  {
    name: 'Door',
    geometry: cube,
    color: '#8fa9c4',
    transform: placed([-5, 1.5, -1], 0.5, [1.6, 3, 0.15], pivots.edge),
  },
  {
    name: 'Knot',
    geometry: new TorusKnotGeometry(0.28, 0.09, 96, 12),
    color: '#b39ad1',
    transform: placed([3, 1, -2], 0.5, [2, 2, 2]),
  },
  // The tray is turned and stretched, and so is what stands on it.
  {
    name: 'Tray',
    geometry: new BoxGeometry(2.2, 0.2, 1.6),
    color: '#8b959f',
    transform: placed([-1.5, 0.1, 3.5], -0.4, [1.5, 1, 1]),
  },
  {
    name: 'Cone',
    parent: 'Tray',
    geometry: new ConeGeometry(0.5, 1, 32),
    color: '#d69a8c',
    transform: placed([0, 0.6, 0], 0, [1, 1.4, 1], pivots.base),
  },
]

/** Another order or pivot, with the position that keeps the thing's middle where it is. */
export function rearranged(transform: Transform, change: Partial<Pick<Transform, 'order' | 'pivot'>>): Transform {
  const next = { ...transform, ...change }
  const middleOf = (each: Transform) => new Vector3().setFromMatrixPosition(composeTransform(each))
  // What comes after the translation turns and scales it.
  const later = next.order.split('translate')[1]
  const quaternion = later.includes('rotate') ? next.quaternion : undefined
  const afterwards = composeTransform({
    order: next.order,
    quaternion,
    scale: later.includes('scale') ? next.scale : 1,
  })
  const shift = middleOf(transform).sub(middleOf(next)).applyMatrix3(new Matrix3().setFromMatrix4(afterwards).invert())
  return { ...next, position: shift.add(new Vector3(...next.position)).toArray() }
}
