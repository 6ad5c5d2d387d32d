import { Box3, Matrix4, Vector3, type InstancedMesh, type Object3D } from 'three'
import { isWidget } from '../pick/visibility.js'
import { posedObjects } from './PosedObject.js'

/**
 * The box round what a handle shows, along its own axes and at its own scale. Hidden children, widgets and the handles
 * inside it, such as a drawer or a note, do not count. It is empty if nothing is left. `toSpace` takes it from
 * the handle's own space to another than that.
 */
export function ownBox(handle: Object3D, toSpace = new Matrix4().scale(handle.scale)): Box3 {
  const box = new Box3()
  function add(object: Object3D, toHandle: Matrix4): void {
    const own = boxOf(object)
    if (own) box.union(own.clone().applyMatrix4(toHandle))
    for (const child of object.children) {
      if (!child.visible || isWidget(child) || posedObjects.has(child)) continue
      if (child.matrixAutoUpdate) child.updateMatrix()
      add(child, toHandle.clone().multiply(child.matrix))
    }
  }
  add(handle, toSpace)
  return box
}

/** Instanced and skinned meshes have a box of their own. Other things have their geometry's. */
function boxOf(object: Partial<InstancedMesh> | Object3D): Box3 | null | undefined {
  const holder = 'boundingBox' in object ? object : (object as Partial<InstancedMesh>).geometry
  if (holder && !holder.boundingBox) holder.computeBoundingBox!()
  return holder?.boundingBox
}

/** The eight corners of a box. An empty one counts as the origin. */
export function cornersOf(box: Box3): Vector3[] {
  if (box.isEmpty()) return [new Vector3()]
  const { min, max } = box
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))))
}
