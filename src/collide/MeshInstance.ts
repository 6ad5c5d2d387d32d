import {
  Box3,
  Matrix4,
  type BatchedMesh,
  type BufferGeometry,
  type InstancedMesh,
  type Mesh,
  type SkinnedMesh,
  type Triangle,
} from 'three'
import type { MeshBVH } from 'three-mesh-bvh'
import { posedGeometry, watchGeometry, type GeometryTrees } from './GeometryTrees.js'

const matrix = /* @__PURE__ */ new Matrix4()
const local = /* @__PURE__ */ new Box3()

/** `Box3.applyMatrix4` by centre and extent, which takes a third of the time of its eight corners. */
export function transformBox({ min, max }: Box3, { elements: e }: Matrix4, target: Box3): Box3 {
  // prettier-ignore
  const x = (min.x + max.x) / 2, y = (min.y + max.y) / 2, z = (min.z + max.z) / 2,
    u = max.x - x, v = max.y - y, w = max.z - z,
    cx = e[0] * x + e[4] * y + e[8] * z + e[12], hx = Math.abs(e[0]) * u + Math.abs(e[4]) * v + Math.abs(e[8]) * w,
    cy = e[1] * x + e[5] * y + e[9] * z + e[13], hy = Math.abs(e[1]) * u + Math.abs(e[5]) * v + Math.abs(e[9]) * w,
    cz = e[2] * x + e[6] * y + e[10] * z + e[14], hz = Math.abs(e[2]) * u + Math.abs(e[6]) * v + Math.abs(e[10]) * w
  target.min.set(cx - hx, cy - hy, cz - hz)
  target.max.set(cx + hx, cy + hy, cz + hz)
  return target
}

function isSame(a: number[], b: number[]): boolean {
  for (let i = 0; i < 15; i++) if (a[i] !== b[i]) return false
  return true
}

const isInstanced = (mesh: Mesh): mesh is InstancedMesh => !!(mesh as InstancedMesh).isInstancedMesh
const isBatched = (mesh: Mesh): mesh is BatchedMesh => !!(mesh as BatchedMesh).isBatchedMesh
const isSkinned = (mesh: Mesh): mesh is SkinnedMesh => !!(mesh as SkinnedMesh).skeleton
const countOf = (mesh: Mesh) => (isInstanced(mesh) ? mesh.count : isBatched(mesh) ? mesh.instanceCount : 1)

/** A mesh, or one instance of it, where it was last seen. */
export class MeshInstance {
  readonly matrix = new Matrix4()
  readonly box = new Box3()
  /** Its place in the scene's list. */
  index = 0
  /** The two matrices' numbers. Reaching them through the mesh would be most of the cost of `follow`. */
  readonly #seen = this.matrix.elements
  readonly #live: number[]
  readonly #geometry: BufferGeometry
  readonly #geometryHasChanged: () => boolean
  readonly #count: number

  constructor(
    readonly mesh: Mesh,
    readonly tree: MeshBVH | undefined,
    /** -1 for a plain mesh. */
    readonly instanceId = -1,
    /** In a batch. */
    readonly geometryId = -1,
  ) {
    this.#live = mesh.matrixWorld.elements
    this.#geometry = mesh.geometry
    this.#geometryHasChanged = watchGeometry(mesh.geometry)
    this.#count = countOf(mesh)
    this.matrix.elements[0] = NaN
    this.follow()
  }

  /** Whether the mesh now has other triangles or instances than this was made from. */
  get stale(): boolean {
    const { mesh } = this
    return (
      mesh.geometry !== this.#geometry || this.#geometryHasChanged() || countOf(mesh) !== this.#count || this.#replaced
    )
  }

  get #replaced(): boolean {
    return this.geometryId >= 0 && geometryIdAt(this.mesh as BatchedMesh, this.instanceId) !== this.geometryId
  }

  /** One of the tree's triangles, in the world. */
  triangle(place: number, target: Triangle): Triangle {
    const tree = this.tree!
    const { index, attributes } = tree.geometry
    const at = 3 * tree.resolveTriangleIndex(place)
    target.setFromAttributeAndIndices(attributes.position, index!.getX(at), index!.getX(at + 1), index!.getX(at + 2))
    target.a.applyMatrix4(this.matrix)
    target.b.applyMatrix4(this.matrix)
    target.c.applyMatrix4(this.matrix)
    return target
  }

  /** The number that the mesh has for one of the tree's triangles, or undefined if its index has been reordered since. */
  faceIndex(place: number): number | undefined {
    const { mesh, tree, geometryId } = this
    const { index, drawRange } = mesh.geometry
    const { start } = geometryId >= 0 ? (mesh as BatchedMesh).getGeometryRangeAt(geometryId)! : drawRange
    const at = 3 * tree!.resolveTriangleIndex(place)
    const isSameCorner = (corner: number) =>
      index!.getX(start + at + corner) === tree!.geometry.index!.getX(at + corner)
    return !index || [0, 1, 2].every(isSameCorner) ? (start + at) / 3 : undefined
  }

  /** Catches up with the mesh. It is true if that had moved. */
  follow(): boolean {
    const { mesh, instanceId, tree } = this
    if (instanceId < 0 && isSame(this.#live, this.#seen)) return false
    if (!tree) return false
    let now = mesh.matrixWorld
    if (instanceId >= 0) {
      if (this.#replaced) return false
      ;(mesh as InstancedMesh).getMatrixAt(instanceId, matrix)
      now = matrix.premultiply(now)
    }
    if (now.equals(this.matrix)) return false
    transformBox(tree.getBoundingBox(local), this.matrix.copy(now), this.box)
    if (!Number.isFinite(this.box.min.lengthSq())) this.box.makeEmpty()
    return true
  }
}

/** The id of a batch instance's geometry, or -1 if there is no such instance: three has no way to list them. */
function geometryIdAt(mesh: BatchedMesh, instanceId: number): number {
  try {
    return mesh.getGeometryIdAt(instanceId)
  } catch {
    return -1
  }
}

export function instancesOf(mesh: Mesh, trees: GeometryTrees): MeshInstance[] {
  const instances: MeshInstance[] = []
  if (isBatched(mesh)) {
    for (let id = 0; id < mesh.maxInstanceCount && instances.length < mesh.instanceCount; id++) {
      const geometryId = geometryIdAt(mesh, id)
      if (geometryId < 0) continue
      const tree = trees.get(mesh.geometry, mesh.getGeometryRangeAt(geometryId)!)
      instances.push(new MeshInstance(mesh, tree, id, geometryId))
    }
  } else if (isInstanced(mesh)) {
    const count = Math.min(mesh.count, mesh.instanceMatrix.count)
    for (let id = 0; id < count; id++) instances.push(new MeshInstance(mesh, trees.get(mesh.geometry), id))
  } else instances.push(new MeshInstance(mesh, trees.get(isSkinned(mesh) ? posedGeometry(mesh) : mesh.geometry)))
  // A mesh with nothing in it yet is still watched.
  return instances.length ? instances : [new MeshInstance(mesh, undefined)]
}
