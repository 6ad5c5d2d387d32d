import { Triangle, Vector3, type BatchedMesh, type Ray } from 'three'
import type { Face } from '../../constraints/surface/surfaceUnder.js'
import { runBoxesOf } from '../../pick/RunBoxes.js'
import { drawnMeshOf } from '../../pick/visibility.js'

/** The cosine of 20°. Faces, or edges, that bend by less than that count as one. */
export const SMOOTH = 0.94

export interface Edge {
  ends: [Vector3, Vector3]
  /** Its nearest point to the ray. */
  nearest: Vector3
}

/** The stretches of a mesh's index, or of its vertices, whose triangles may be within `margin` of a ray. */
function stretchesNear(face: Face, ray: Ray, margin: number): { start: number; end: number }[] {
  const mesh = drawnMeshOf(face.hit.object)
  const { drawRange, index, attributes } = mesh.geometry
  const { batchId } = face.hit
  const batch = mesh as BatchedMesh
  const { start, count } = batchId === undefined ? drawRange : batch.getGeometryRangeAt(batch.getGeometryIdAt(batchId))!
  const end = Math.min(start + count, (index ?? attributes.position).count)
  const runs = runBoxesOf(mesh)
  if (!runs) return [{ start, end }]
  const toMesh = face.matrix.clone().invert()
  return runs.boxes
    .along(ray.clone().applyMatrix4(toMesh), margin * toMesh.getMaxScaleOnAxis())
    .map(({ index: run }) => ({
      start: Math.max(start, run * runs.runLength),
      end: Math.min(end, (run + 1) * runs.runLength),
    }))
}

/** Calls `visit` with one triangle, changed for each of those that may be near a ray. */
function visitTriangles(face: Face, ray: Ray, margin: number, visit: (triangle: Triangle) => void): void {
  const mesh = drawnMeshOf(face.hit.object)
  const { index } = mesh.geometry
  const triangle = new Triangle()
  const read = (at: number, target: Vector3) =>
    mesh.getVertexPosition(index?.getX(at) ?? at, target).applyMatrix4(face.matrix)
  for (const { start, end } of stretchesNear(face, ray, margin)) {
    for (let at = start; at + 2 < end; at += 3) {
      visit(triangle.set(read(at, triangle.a), read(at + 1, triangle.b), read(at + 2, triangle.c)))
    }
  }
}

interface WingedEdge extends Edge {
  /** The way that each triangle leads off from it. */
  wings: Vector3[]
}

/** A scan has thousands of edges within reach, and spelling their ends as text would be most of a move's cost. */
const hashOf = ({ x, y, z }: Vector3) => x + Math.E * y + Math.PI * z

/**
 * The rims and creases of a face's mesh that pass within `margin` of a ray, hidden ones too. Triangles are joined by where
 * their corners are, and not by their index. All that meet at an edge are as near as it is, so nothing is built ahead.
 */
export function sharpEdges(face: Face, ray: Ray, margin: number): Edge[] {
  const edges = new Map<number, WingedEdge[]>()
  const nearest = new Vector3()

  function add(from: Vector3, to: Vector3, opposite: Vector3): void {
    if (!(ray.distanceSqToSegment(from, to, undefined, nearest) <= margin ** 2)) return
    const wing = opposite.clone().sub(from).projectOnPlane(to.clone().sub(from)).normalize()
    const hash = hashOf(from) + hashOf(to)
    const alike = edges.get(hash) ?? []
    const known = alike.find(({ ends }) => ends.every((end) => end.equals(from) || end.equals(to)))
    if (known) known.wings.push(wing)
    else edges.set(hash, [...alike, { ends: [from.clone(), to.clone()], nearest: nearest.clone(), wings: [wing] }])
  }

  visitTriangles(face, ray, margin, (triangle) => {
    const { a, b, c } = triangle
    const size = Math.sqrt(Math.max(a.distanceToSquared(b), a.distanceToSquared(c)))
    if (ray.distanceToPoint(a) > margin + size || !triangle.getArea()) return
    add(a, b, c)
    add(b, c, a)
    add(c, a, b)
  })
  return [...edges.values()].flat().filter(({ wings }) => {
    const cosines = wings.map((wing) => wing.dot(wings[0]))
    return !(cosines.some((cosine) => cosine < 0) && cosines.every((cosine) => Math.abs(cosine) > SMOOTH))
  })
}
