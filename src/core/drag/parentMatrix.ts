import { Matrix4, type Object3D } from 'three'

/** From the space of an object's parent to the world, as it is now. */
export function parentMatrix({ parent }: Object3D): Matrix4 {
  parent?.updateWorldMatrix(true, false)
  return parent?.matrixWorld.clone() ?? new Matrix4()
}

/** Under a scale of 0, nothing in the world can be brought back into an object's space. */
export const isFlattened = (object: Object3D) => parentMatrix(object).determinant() === 0
