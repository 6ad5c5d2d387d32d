import { Box3, Vector3, type InstancedMesh, type Mesh, type Object3D, type SkinnedMesh } from 'three'
import { runBoxesOf } from './RunBoxes.js'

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

/** The box round what one object draws now, without its children, in its own space. It is not to be changed. */
export function boxOf(object: Mesh): Box3 {
  if ('isSkinnedMesh' in object) return posedBox(object)
  if ('boundingBox' in object) {
    const holder = object as InstancedMesh
    // Instances may have moved since the box was made. Splats cannot.
    if (!holder.boundingBox || !('isGaussianSplat' in holder)) holder.computeBoundingBox()
    return holder.boundingBox!
  }
  return shapeBox(object)
}

/** The box round an object's geometry, before any instances or bones. It is not to be changed. */
export function shapeBox(object: Mesh): Box3 {
  const { geometry } = object
  const boxes = runBoxesOf(object)
  if (!boxes && !geometry.boundingBox) geometry.computeBoundingBox()
  return boxes?.bounds ?? geometry.boundingBox ?? new Box3()
}

/** The mesh's own `computeBoundingBox` would leave a box on it, outside which later poses could not be raycast. */
function posedBox(mesh: Mesh): Box3 {
  updateSkin(mesh)
  const [box, point] = [new Box3(), new Vector3()]
  for (let i = 0; i < mesh.geometry.attributes.position.count; i++) box.expandByPoint(mesh.getVertexPosition(i, point))
  return box
}
