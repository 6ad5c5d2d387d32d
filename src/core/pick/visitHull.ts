import { Vector3, type Box3, type InstancedMesh, type Mesh } from 'three'
import { cornersOf } from '../math/cornersOf.js'
import { boxOf, drawsItsVertices, updateSkin } from './boxOf.js'
import { cutHull, keptRegions, type Clipping, type Region } from './clipping.js'
import { instanceBoxesOf } from './instanceBoxes.js'
import { runBoxesOf } from './RunBoxes.js'
import { isPoints } from './visibility.js'

/** A geometry with more vertices than this is taken as boxes. */
const MANY = 250_000

/**
 * Visits points in the world that enclose what clipping leaves of one object: its vertices if `exact`, and otherwise
 * the corners of its box. `visit` may change a point, and must not keep it.
 */
export function visitHull(object: Mesh, renderer: Clipping, exact: boolean, visit: (point: Vector3) => void): void {
  const { position } = object.geometry.attributes
  const visited = new Vector3()
  function emit(point: Vector3): void {
    if (Number.isFinite(point.lengthSq())) visit(visited.copy(point))
  }
  const readsVertices = exact && drawsItsVertices(object) && !!position.array
  for (const region of keptRegions({ object }, renderer)) {
    if (readsVertices && position.count <= MANY) visitVertices(object, region, emit)
    else {
      for (const box of boxesOf(object, exact)) {
        const corners = box.isEmpty() ? [] : cornersOf(box).map((corner) => corner.applyMatrix4(object.matrixWorld))
        cutHull(corners, region).forEach(emit)
      }
    }
  }
}

/** One box round an object, or if `exact` and it has them, one round each of its runs or instances. */
function boxesOf(object: Mesh, exact: boolean): Box3[] {
  const list =
    exact && ('isInstancedMesh' in object ? instanceBoxesOf(object as InstancedMesh) : runBoxesOf(object)?.boxes)
  return list && 8 * list.length <= MANY ? Array.from({ length: list.length }, (_, i) => list.at(i)) : [boxOf(object)]
}

function visitVertices(object: Mesh, region: Region, visit: (point: Vector3) => void): void {
  const { index, attributes, drawRange } = object.geometry
  const { position } = attributes
  updateSkin(object)

  function vertexAt(i: number, point = new Vector3()): Vector3 {
    if (object.isMesh) object.getVertexPosition(i, point)
    else point.fromBufferAttribute(position, i)
    return point.applyMatrix4(object.matrixWorld)
  }

  const at = (i: number) => index?.getX(i) ?? i
  const start = drawRange.start
  const end = Math.min(start + drawRange.count, (index ?? position).count)
  // A buffer may have room to spare, or be shared with other meshes.
  const isDrawn = new Uint8Array(position.count)
  for (let i = start; i < end; i++) isDrawn[at(i)] = 1

  /** For each vertex, a bit for each plane that it is behind. */
  const behind = new Uint32Array(position.count)
  const point = new Vector3()
  for (let i = 0; i < position.count; i++) {
    if (!isDrawn[i]) continue
    vertexAt(i, point)
    for (let bit = 0; bit < region.length; bit++) if (region[bit].distanceToPoint(point) < 0) behind[i] |= 1 << bit
    if (!behind[i]) visit(point)
  }
  if (isPoints(object) || !region.length) return

  // A triangle or a segment that crosses a plane shows as far as that plane, beyond the vertices that are kept.
  const size = object.isMesh ? 3 : 2
  const step = object.isMesh || 'isLineSegments' in object ? size : 1
  for (let first = start; first + size <= end; first += step) {
    const [a, b, c] = [at(first), at(first + 1), at(first + size - 1)]
    const mayCross = (behind[a] | behind[b] | behind[c]) !== 0 && (behind[a] & behind[b] & behind[c]) === 0
    if (mayCross) cutHull([vertexAt(a), vertexAt(b), vertexAt(c)], region).forEach(visit)
  }
}
