import { Box3, Matrix4, type Object3D } from 'three'
import { boxOf } from '../pick/boxOf.js'
import { contentOf } from '../pick/content.js'
import { posedObjects } from './PosedObject.js'

/**
 * The box round a handle's content, along its own axes and at its own scale. The handles inside it, such as a drawer
 * or a note, do not count. It is empty if nothing is left. `toSpace` takes it from the handle's own space to another
 * than that.
 */
export function ownBox(handle: Object3D, toSpace = new Matrix4().scale(handle.scale)): Box3 {
  const placeOf = (object: Object3D): Matrix4 =>
    object === handle ? toSpace.clone() : placeOf(object.parent!).multiply(object.matrix)
  const box = new Box3()
  for (const object of contentOf(handle, { ignore: (each) => posedObjects.has(each) })) {
    box.union(boxOf(object).clone().applyMatrix4(placeOf(object)))
  }
  return box
}
