import {
  Box3,
  Matrix4,
  Vector3,
  type BatchedMesh,
  type InstancedMesh,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
} from 'three'
import { instanceBoxesOf } from './instanceBoxes.js'
import { shapeBox } from './shapeBox.js'

/**
 * three renews a skinned mesh's bind matrix in `updateMatrixWorld`, but not in `updateWorldMatrix`. With a stale one,
 * the mesh's place in the world counts twice.
 */
export function updateSkin(object: Object3D): void {
  if (!('isSkinnedMesh' in object)) return
  for (const bone of (object as SkinnedMesh).skeleton?.bones ?? []) bone.updateWorldMatrix(true, false)
  object.updateWorldMatrix(true, false)
  object.updateMatrixWorld()
}

/** False for instances, splats, text and fat lines, whose geometry is one small shape that is drawn many times. */
export const drawsItsVertices = (object: Mesh) =>
  !('isInstancedMesh' in object || 'isBatchedMesh' in object || 'instanceCount' in object.geometry)

/** True of instanced, batched and skinned meshes, and of splats: their geometry does not say where they draw. */
export const hasOwnBounds = (object: Object3D) => 'boundingBox' in object

/** The box round what one object draws now, without its children, in its own space. It is not to be changed. */
export function boxOf(object: Mesh): Box3 {
  if (!hasOwnBounds(object)) return shapeBox(object)
  if ('isSkinnedMesh' in object) return posedBox(object)
  if ('isInstancedMesh' in object) return instanceBoxesOf(object as InstancedMesh).bounds
  const holder = object as BatchedMesh
  // A batch's parts may have moved since the box was made. Splats cannot.
  if (!holder.boundingBox || !('isGaussianSplat' in holder)) holder.computeBoundingBox()
  return holder.boundingBox!
}

/** As `boxOf`, but quick for a skinned mesh, where it holds the whole shape as each bone would carry it. */
export function looseBoxOf(object: Mesh): Box3 {
  const { skeleton, bindMatrix, bindMatrixInverse } = object as SkinnedMesh
  if (!skeleton) return boxOf(object)
  updateSkin(object)
  const shape = shapeBox(object)
  const [box, carried, matrix] = [new Box3(), new Box3(), new Matrix4()]
  skeleton.bones.forEach((bone, i) => {
    matrix.multiplyMatrices(bindMatrixInverse, bone.matrixWorld).multiply(skeleton.boneInverses[i]).multiply(bindMatrix)
    box.union(carried.copy(shape).applyMatrix4(matrix))
  })
  return box
}

/** The mesh's own `computeBoundingBox` would leave a box on it, outside which later poses could not be raycast. */
function posedBox(mesh: Mesh): Box3 {
  updateSkin(mesh)
  const [box, point] = [new Box3(), new Vector3()]
  for (let i = 0; i < mesh.geometry.attributes.position.count; i++) box.expandByPoint(mesh.getVertexPosition(i, point))
  return box
}
