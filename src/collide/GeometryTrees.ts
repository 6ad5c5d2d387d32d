import { BufferAttribute, BufferGeometry, Vector3, type InterleavedBufferAttribute, type SkinnedMesh } from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { updateSkin } from '../core/pick/boxOf.js'

const versionOf = (attribute?: BufferAttribute | InterleavedBufferAttribute | null) =>
  attribute && 'data' in attribute ? attribute.data.version : attribute?.version

/** Returns a test of whether a geometry has been given other triangles since this call. */
export function watchGeometry(geometry: BufferGeometry): () => boolean {
  const { index } = geometry
  const { position } = geometry.attributes
  const { start, count } = geometry.drawRange
  const indexVersion = versionOf(index)
  const positionVersion = versionOf(position)
  return () =>
    geometry.index !== index ||
    geometry.attributes.position !== position ||
    versionOf(index) !== indexVersion ||
    versionOf(position) !== positionVersion ||
    geometry.drawRange.start !== start ||
    geometry.drawRange.count !== count
}

/** A rigged mesh's triangles where its bones have them now. Its own geometry may be in other units altogether. */
export function posedGeometry(mesh: SkinnedMesh): BufferGeometry {
  const { attributes, index, drawRange } = mesh.geometry
  updateSkin(mesh)
  const points = Array.from({ length: attributes.position?.count ?? 0 }, (_, i) =>
    mesh.getVertexPosition(i, new Vector3()),
  )
  return Object.assign(new BufferGeometry().setFromPoints(points), { index, drawRange })
}

/** One tree for each geometry, or each range of a batch's geometry, however many meshes share it. */
export class GeometryTrees {
  #known = new WeakMap<BufferGeometry, { hasChanged: () => boolean; byStart: Map<number, MeshBVH> }>()

  /** Undefined if the range holds no triangle. */
  get(geometry: BufferGeometry, { start, count } = geometry.drawRange): MeshBVH | undefined {
    const { position } = geometry.attributes
    const total = position ? (geometry.index ?? position).count : 0
    const corners = 3 * Math.floor(Math.min(count, total - start) / 3)
    if (corners < 3) return undefined

    let known = this.#known.get(geometry)
    if (!known || known.hasChanged()) known = { hasChanged: watchGeometry(geometry), byStart: new Map() }
    this.#known.set(geometry, known)
    if (!known.byStart.has(start)) known.byStart.set(start, buildTree(geometry, start, corners))
    return known.byStart.get(start)
  }

  clear(): void {
    this.#known = new WeakMap()
  }
}

/** The tree has an index of its own, because other trees, such as drei's, reorder the geometry's without a sign. */
function buildTree({ index, attributes: { position } }: BufferGeometry, start: number, count: number): MeshBVH {
  const corners = position.count > 0xffff ? new Uint32Array(count) : new Uint16Array(count)
  for (let i = 0; i < count; i++) corners[i] = index ? index.getX(start + i) : start + i
  const copy = new BufferGeometry().setAttribute('position', position).setIndex(new BufferAttribute(corners, 1))
  return new MeshBVH(copy, { indirect: true, targetLeafSize: 4, setBoundingBox: false, verbose: false })
}
