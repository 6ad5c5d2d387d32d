import { Box3, Matrix4, type InstancedMesh } from 'three'
import { BoxList } from './BoxList.js'
import { shapeBox } from './shapeBox.js'
import { Stamp } from './Stamp.js'

const known = /* @__PURE__ */ new WeakMap<InstancedMesh, { stamp: Stamp; shape: Box3; boxes: BoxList }>()

/** A box round each instance as it is now, in the mesh's own space. three's own bounds stay where the instances first were. */
export function instanceBoxesOf(mesh: InstancedMesh): BoxList {
  const shape = shapeBox(mesh)
  const count = Math.min(mesh.count, mesh.instanceMatrix.count)
  const last = known.get(mesh)
  if (last?.stamp.matches(mesh.instanceMatrix) && last.shape.equals(shape) && last.boxes.length === count)
    return last.boxes

  const [boxes, box, matrix] = [new BoxList(count), new Box3(), new Matrix4()]
  for (let i = 0; i < count; i++) {
    mesh.getMatrixAt(i, matrix)
    boxes.add(box.copy(shape).applyMatrix4(matrix))
  }
  known.set(mesh, { stamp: new Stamp(mesh.instanceMatrix), shape: shape.clone(), boxes })
  return boxes
}
