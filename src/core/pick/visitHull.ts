import { Vector3, type Box3, type Mesh } from 'three'
import { cornersOf } from '../math/cornersOf.js'
import { boxOf, drawsItsVertices, updateSkin } from './boxOf.js'
import { cutHull, isInRegion, keptRegions, type Clipping } from './clipping.js'
import { runBoxesOf } from './RunBoxes.js'
import { isPoints } from './visibility.js'

/** A geometry with more vertices than this is taken as boxes. */
const MANY = 250_000

/**
 * Visits points in the world that enclose what clipping leaves of one object: its vertices if `exact`, and otherwise
 * the corners of its box. `visit` may change a point, and must not keep it.
 */
export function visitHull(object: Mesh, renderer: Clipping, exact: boolean, visit: (point: Vector3) => void): void {
  const { geometry, matrixWorld } = object
  const { index, attributes } = geometry
  const { position } = attributes
  const regions = keptRegions({ object }, renderer)
  const visited = new Vector3()

  function emit(point: Vector3): void {
    if (Number.isFinite(point.lengthSq())) visit(visited.copy(point))
  }

  function emitKept(hull: Vector3[]): void {
    for (const region of regions) cutHull(hull, region).forEach(emit)
  }

  function vertexAt(i: number, point = new Vector3()): Vector3 {
    if (object.isMesh) object.getVertexPosition(i, point)
    else point.fromBufferAttribute(position, i)
    return point.applyMatrix4(matrixWorld)
  }

  const inWorld = (box: Box3) => (box.isEmpty() ? [] : cornersOf(box).map((corner) => corner.applyMatrix4(matrixWorld)))
  if (!exact || !drawsItsVertices(object) || !position.array) return emitKept(inWorld(boxOf(object)))
  if (position.count > MANY) {
    const boxes = runBoxesOf(object)
    if (!boxes) return emitKept(inWorld(boxOf(object)))
    for (let run = 0; run < boxes.count; run++) emitKept(inWorld(boxes.boxOf(run)))
    return
  }

  updateSkin(object)
  const point = new Vector3()
  const kept = new Uint8Array(position.count)
  for (let i = 0; i < position.count; i++) {
    vertexAt(i, point)
    kept[i] = Number(regions.some((region) => isInRegion(point, region)))
    if (kept[i]) emit(point)
  }
  if (isPoints(object) || !kept.includes(0)) return

  // What is left of a triangle or a segment reaches beyond the vertices that are kept, as far as the planes.
  const size = object.isMesh ? 3 : 2
  const step = object.isMesh || 'isLineSegments' in object ? size : 1
  for (let first = 0; first + size <= (index ?? position).count; first += step) {
    const vertices = Array.from({ length: size }, (_, i) => index?.getX(first + i) ?? first + i)
    if (!vertices.every((vertex) => kept[vertex])) emitKept(vertices.map((vertex) => vertexAt(vertex)))
  }
}
