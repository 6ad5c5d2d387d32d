import { BoxGeometry, ConeGeometry, Matrix3, Quaternion, TorusKnotGeometry, Vector3, type BufferGeometry } from 'three'
import { composeTransform, type Triple } from 'dollygrip'
import type { GizmoValue } from 'dollygrip/editor'
import type { Thing } from './Viewport.js'

type Transform = Thing['transform']

/** Where each pivot is in a shape's box, as shares of its width, height and depth. */
export const pivots: Record<string, Triple> = {
  centre: [0.5, 0.5, 0.5],
  base: [0.5, 0, 0.5],
  edge: [0, 0.5, 0.5],
  corner: [0, 0, 1],
}

export function pivotOf(geometry: BufferGeometry, name: string): Triple {
  if (!geometry.boundingBox) geometry.computeBoundingBox()
  const box = geometry.boundingBox!
  return box
    .getSize(new Vector3())
    .multiply(new Vector3(...pivots[name]))
    .add(box.min)
    .toArray()
}

export const pivotNameOf = ({ geometry, transform }: Thing) =>
  Object.keys(pivots).find((name) => pivotOf(geometry, name).every((length, i) => length === transform.pivot[i]))

function shaped(geometry: BufferGeometry, position: Triple, turn: number, scale: Triple, pivot = 'centre') {
  const quaternion = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), turn).toArray() as GizmoValue['quaternion']
  const transform: Transform = {
    order: 'scale-rotate-translate',
    position,
    quaternion,
    scale,
    pivot: pivotOf(geometry, pivot),
  }
  return { geometry, transform }
}

const cube = new BoxGeometry()

export const firstThings: Thing[] = [
  { name: 'Crate', color: '#b9a58a', ...shaped(cube, [0, 0.75, 0], 0, [1.5, 1.5, 1.5]) },
  { name: 'Door', color: '#8fa9c4', ...shaped(cube, [-5, 1.5, -1], 0.5, [1.6, 3, 0.15], 'edge') },
  {
    name: 'Knot',
    color: '#b39ad1',
    ...shaped(new TorusKnotGeometry(0.28, 0.09, 96, 12).center(), [3, 1, -2], 0.5, [2, 2, 2]),
  },
  // The tray is turned and stretched, and so is what stands on it.
  { name: 'Tray', color: '#8b959f', ...shaped(new BoxGeometry(2.2, 0.2, 1.6), [-1.5, 0.1, 3.5], -0.4, [1.5, 1, 1]) },
  {
    name: 'Cone',
    parent: 'Tray',
    color: '#d69a8c',
    ...shaped(new ConeGeometry(0.5, 1, 32), [0, 0.6, 0], 0, [1, 1.4, 1], 'base'),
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
