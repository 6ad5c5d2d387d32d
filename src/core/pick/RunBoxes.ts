import { Box3, Vector3, type BufferGeometry, type Mesh, type Object3D } from 'three'
import { BoxList } from './BoxList.js'
import { Stamp } from './Stamp.js'
import { isPoints } from './visibility.js'

/** How many consecutive triangles or points share a box. */
const RUN = 256
/** A geometry with fewer runs than this is quick enough as it is. So many also tell whether one is scattered. */
const FEW = 8

/**
 * A box round each run of consecutive triangles or points of a geometry, in its own space. Neighbours in a buffer are
 * nearly always neighbours in space, so a ray meets few of the boxes, and nothing has to be reordered as for a tree.
 */
export class RunBoxes {
  readonly count: number
  /** Whether the runs lie all over the geometry, as shuffled ones do, so that their boxes would be of no use. */
  readonly isScattered: boolean
  readonly #vertices: Stamp
  readonly #index: Stamp
  readonly #boxes: BoxList

  /** `runLength` is in vertices, or in entries of the index where there is one. */
  constructor(
    private readonly geometry: BufferGeometry,
    readonly runLength: number,
  ) {
    this.count = Math.ceil((geometry.index ?? geometry.attributes.position).count / runLength)
    this.#vertices = new Stamp(geometry.attributes.position)
    this.#index = new Stamp(geometry.index)
    this.#boxes = new BoxList(this.count)
    const samples = Array.from({ length: FEW }, (_, i) => this.#measureRun(Math.floor((i * this.count) / FEW)))
    const half = samples
      .reduce((all, box) => all.union(box), new Box3())
      .getSize(new Vector3())
      .divideScalar(2)
    this.isScattered = samples.every((box) => box.getSize(new Vector3()).min(half).equals(half))
  }

  get isStale(): boolean {
    return !this.#vertices.matches(this.geometry.attributes.position) || !this.#index.matches(this.geometry.index)
  }

  get isMeasured(): boolean {
    return this.#boxes.length === this.count
  }

  /** All the boxes. Any that are not ready are measured now. */
  get boxes(): BoxList {
    this.measure(Infinity)
    return this.#boxes
  }

  /** Measures up to so many more runs. */
  measure(most: number): void {
    const end = Math.min(this.count, this.#boxes.length + most)
    for (let run = this.#boxes.length; run < end; run++) this.#boxes.add(this.#measureRun(run))
  }

  /** Plain comparisons are quicker than `expandByPoint`, and pass over a vertex that is NaN, as in a scan with gaps. */
  #measureRun(run: number): Box3 {
    const { position } = this.geometry.attributes
    const index = this.geometry.index?.array
    const end = Math.min((run + 1) * this.runLength, index?.length ?? position.count)
    // prettier-ignore
    let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity
    for (let i = run * this.runLength; i < end; i++) {
      const vertex = index ? index[i] : i
      const x = position.getX(vertex)
      const y = position.getY(vertex)
      const z = position.getZ(vertex)
      if (x < minX) minX = x
      if (y < minY) minY = y
      if (z < minZ) minZ = z
      if (x > maxX) maxX = x
      if (y > maxY) maxY = y
      if (z > maxZ) maxZ = z
    }
    return new Box3(new Vector3(minX, minY, minZ), new Vector3(maxX, maxY, maxZ))
  }
}

/** One geometry may be drawn both as triangles and as points. */
const ofMeshes = /* @__PURE__ */ new WeakMap<BufferGeometry, RunBoxes>()
const ofClouds = /* @__PURE__ */ new WeakMap<BufferGeometry, RunBoxes>()

/**
 * The boxes of a big mesh or point cloud. There are none if it is scattered, or if bones, morph targets or a shader's
 * instances move its vertices.
 */
export function runBoxesOf(object: Object3D): RunBoxes | undefined {
  const { geometry, isMesh, morphTargetInfluences } = object as Mesh
  const position = geometry?.attributes?.position
  const [known, runLength] = isPoints(object) ? [ofClouds, RUN] : [ofMeshes, 3 * RUN]
  // A buffer that lives only on the GPU has no array.
  if (!position?.array || (geometry.index ?? position).count < FEW * runLength) return undefined
  const isMoved = 'isSkinnedMesh' in object || 'instanceCount' in geometry || morphTargetInfluences?.some(Boolean)
  if (isMoved || 'isBatchedMesh' in object || !(isMesh || isPoints(object))) return undefined
  let boxes = known.get(geometry)
  if (!boxes || boxes.isStale) known.set(geometry, (boxes = new RunBoxes(geometry, runLength)))
  return boxes.isScattered ? undefined : boxes
}
