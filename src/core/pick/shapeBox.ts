import { Box3, type BufferGeometry, type Mesh } from 'three'
import { runBoxesOf } from './RunBoxes.js'
import { Stamp, versionOf } from './Stamp.js'

const measured = /* @__PURE__ */ new WeakMap<BufferGeometry, { stamp: Stamp; box: Box3 }>()

/** Whether a geometry has vertices that can be read. Some live only on the GPU. */
export const hasVertices = (geometry?: BufferGeometry) => !!geometry?.attributes?.position?.array

/** Whether the vertices have changed since they were made, and so perhaps since three measured them. */
export const wasEdited = (geometry: BufferGeometry) =>
  hasVertices(geometry) && !('instanceCount' in geometry) && versionOf(geometry.attributes.position) > 0

/** The box round an object's geometry, before any instances or bones. It is not to be changed. */
export function shapeBox(object: Mesh): Box3 {
  const { geometry } = object
  const runs = runBoxesOf(object)
  if (runs) return runs.boxes.bounds
  if (geometry.boundingBox && !wasEdited(geometry)) return geometry.boundingBox
  if (!hasVertices(geometry)) return geometry.boundingSphere?.getBoundingBox(new Box3()) ?? new Box3()
  const { position } = geometry.attributes
  const last = measured.get(geometry)
  if (last?.stamp.matches(position)) return last.box
  const box = measure(geometry)
  measured.set(geometry, { stamp: new Stamp(position), box })
  return box
}

/** A box that was left on the geometry would make three's own raycasts miss once the app had moved the vertices. */
function measure(geometry: BufferGeometry): Box3 {
  const own = geometry.boundingBox
  geometry.boundingBox = null
  geometry.computeBoundingBox()
  const box = geometry.boundingBox ?? new Box3()
  geometry.boundingBox = own
  return box
}
