import { Matrix3, Matrix4, type InstancedMesh, type Intersection, type Object3D, type Ray, type Vector3 } from 'three'
import { pickVisible, type Pickable } from '../../pick/pickVisible.js'
import type { Triple } from '../../math/vec.js'
import type { ScreenView } from '../../screen/ScreenView.js'

/** In the space of the handle's parent. The normal is a unit vector on the side that was pointed at. */
export interface SurfacePlace {
  point: Triple
  normal: Triple
}

/** A face that a ray has met. Its vectors are in the view's space, on the side that was pointed at. */
export interface Face {
  hit: Intersection
  /** From the geometry that was hit to the view's space. */
  matrix: Matrix4
  point: Vector3
  /** The smooth normal, where the mesh has them. */
  normal: Vector3
  flatNormal: Vector3
}

/**
 * The face of a surface that shows along a ray, other than the handle's own. The ray and the face are in the view's
 * space. Glass counts where there is nothing behind it, so that a surface can be all glass, or hidden.
 */
export function faceUnder(
  surface: Pickable | null | undefined,
  ray: Ray,
  view: ScreenView,
  handle?: Object3D,
): Face | undefined {
  const inWorld = ray.clone().applyMatrix4(view.toWorld)
  const options = { ignore: (object: Object3D) => object === handle || 'isSprite' in object, beforeNear: true }
  const hit =
    pickVisible(surface, inWorld, view, options) ?? pickVisible(surface, inWorld, view, { ...options, unseen: true })
  if (!hit?.face) return undefined

  const matrix = new Matrix4()
  const instance = hit.instanceId ?? hit.batchId
  // drei's <Instance> has no matrices to give, and is itself where its instance is.
  if (instance !== undefined) (hit.object as Partial<InstancedMesh>).getMatrixAt?.(instance, matrix)
  matrix.premultiply(hit.object.matrixWorld).premultiply(view.toWorld.clone().invert())
  const normalMatrix = new Matrix3().getNormalMatrix(matrix)
  const flatNormal = hit.face.normal.clone().applyNormalMatrix(normalMatrix)
  if (flatNormal.dot(ray.direction) > 0) flatNormal.negate()
  const normal = hit.normal?.lengthSq() ? hit.normal.clone().applyNormalMatrix(normalMatrix) : flatNormal
  if (normal.dot(flatNormal) < 0) normal.negate()
  return { hit, matrix, point: view.fromWorld(hit.point.clone()), normal, flatNormal }
}

/** The place on a surface that shows along a ray, other than on the handle. Both are in the view's space. */
export function surfaceUnder(
  surface: Pickable | null | undefined,
  ray: Ray,
  view: ScreenView,
  handle?: Object3D,
): SurfacePlace | undefined {
  const face = faceUnder(surface, ray, view, handle)
  return face && { point: face.point.toArray(), normal: face.normal.toArray() }
}
