import { Box3, Matrix4, type Object3D } from 'three'
import { boxOf } from '../pick/boxOf.js'
import { findContent } from '../pick/content.js'
import { posedObjects } from './PosedObject.js'

const matrix = /* @__PURE__ */ new Matrix4()
const part = /* @__PURE__ */ new Box3()
const withoutHandles = { ignore: (object: Object3D) => posedObjects.has(object) }

/**
 * The box round a handle's content, along its own axes and at its own scale. The handles inside it, such as a drawer
 * or a note, do not count. It is empty if nothing is left. `toSpace` takes it from the handle's own space to another
 * than that.
 */
export function ownBox(handle: Object3D, toSpace?: Matrix4): Box3 {
  const { x, y, z } = handle.scale
  function placeOf(object: Object3D): Matrix4 {
    if (object === handle) return toSpace ? matrix.copy(toSpace) : matrix.makeScale(x, y, z)
    if (object.matrixAutoUpdate) object.updateMatrix()
    return placeOf(object.parent!).multiply(object.matrix)
  }
  const box = new Box3()
  for (const object of findContent(handle, withoutHandles))
    box.union(part.copy(boxOf(object)).applyMatrix4(placeOf(object)))
  return box
}
