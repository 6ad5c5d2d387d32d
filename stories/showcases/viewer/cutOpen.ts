import {
  BackSide,
  DecrementWrapStencilOp,
  FrontSide,
  IncrementWrapStencilOp,
  Mesh,
  MeshBasicMaterial,
  Vector3,
  type BufferGeometry,
  type Object3D,
  type Plane,
} from 'three'
import { materialsOf, partsOf, trianglesOf } from './model.js'

/** Whether a surface encloses a solid. The faces of one that does, as vectors, add up to nothing. */
function isClosed(geometry: BufferGeometry): boolean {
  const sum = new Vector3()
  const normal = new Vector3()
  let area = 0
  for (const triangle of trianglesOf(geometry)) {
    sum.addScaledVector(triangle.getNormal(normal), triangle.getArea())
    area += triangle.getArea()
  }
  return sum.length() < 1e-5 * area
}

const isSolid = (part: Mesh) =>
  part.type === 'Mesh' &&
  !('isInstancedMesh' in part) &&
  materialsOf(part).every(({ transparent }) => !transparent) &&
  isClosed(part.geometry)

/**
 * Clips a model by a plane, and returns a function that undoes this. It also fills `counters` with meshes that leave the
 * stencil buffer above zero where the plane is inside a solid: there a pixel has more back faces than front faces.
 */
export function cutOpen(model: Object3D, plane: Plane, counters: Object3D): () => void {
  const unseen = { colorWrite: false, depthWrite: false, depthTest: false, stencilWrite: true }
  const counts = [
    new MeshBasicMaterial({ ...unseen, side: BackSide, stencilZPass: IncrementWrapStencilOp }),
    new MeshBasicMaterial({ ...unseen, side: FrontSide, stencilZPass: DecrementWrapStencilOp }),
  ]
  const parts = partsOf(model)
  const materials = [...counts, ...parts.flatMap(materialsOf)]
  for (const material of materials) material.setValues({ clippingPlanes: [plane], clipShadows: true })

  for (const part of parts.filter(isSolid)) {
    for (const material of counts) {
      const counter = new Mesh(part.geometry, material)
      // With one matrix between them, it follows a door that swings.
      counter.matrixWorld = part.matrixWorld
      counter.matrixWorldAutoUpdate = false
      counter.raycast = () => {}
      counters.add(counter)
    }
  }

  return () => {
    for (const material of materials) material.clippingPlanes = null
    for (const material of counts) material.dispose()
    counters.clear()
  }
}
