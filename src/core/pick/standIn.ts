import { Mesh, Points, Sphere, Vector3, type BufferGeometry, type Matrix4 } from 'three'
import { isPoints } from './visibility.js'

/**
 * A copy of a mesh or a point cloud, at a place in the world, that shares its buffers but has its own draw range. With
 * one, three can raycast a part of a geometry while the app's geometry stays as it is.
 */
export function standInFor(object: Mesh | Points, matrixWorld: Matrix4): Mesh | Points {
  const { attributes, index, groups, drawRange } = object.geometry
  const standIn: Mesh | Points = isPoints(object)
    ? new Points<BufferGeometry>(undefined, object.material)
    : new Mesh(undefined, object.material)
  Object.assign(standIn.geometry, { attributes, index, groups, boundingSphere: new Sphere(new Vector3(), Infinity) })
  standIn.geometry.setDrawRange(drawRange.start, drawRange.count)
  standIn.matrixWorld = matrixWorld
  // Some versions of three divide a point's threshold by this.
  standIn.scale.setFromMatrixScale(matrixWorld)
  return standIn
}
