import {
  Box3,
  Vector3,
  type BufferAttribute,
  type BufferGeometry,
  type InterleavedBufferAttribute,
  type Mesh,
  type Object3D,
  type Ray,
} from 'three'
import { distanceToEnter } from '../math/distanceToEnter.js'
import { isPoints } from './visibility.js'

/** How many consecutive triangles or points share a box. */
const RUN = 256
/** How many consecutive runs share a bigger one. */
const BLOCK = 64
/** A geometry with fewer runs than this is quick enough as it is. So many also tell whether one is scattered. */
const FEW = 8

type Attribute = BufferAttribute | InterleavedBufferAttribute

/** All that differs once the app has replaced the vertices or the index, or has set `needsUpdate` on either. */
function stampOf({ attributes, index }: BufferGeometry): unknown[] {
  const versionOf = (attribute: Attribute) => ('data' in attribute ? attribute.data : attribute).version
  return [attributes.position, index].flatMap((each) => (each ? [each, each.count, versionOf(each)] : [0, 0, 0]))
}

/**
 * A box round each run of consecutive triangles or points of a geometry, in its own space. Neighbours in a buffer are
 * nearly always neighbours in space, so a ray meets few of the boxes, and nothing has to be reordered as for a tree.
 */
export class RunBoxes {
  readonly count: number
  /** Whether the runs lie all over the geometry, as shuffled ones do, so that their boxes would be of no use. */
  readonly isScattered: boolean
  readonly #stamp: unknown[]
  /** For each run, the least x, y and z and then the greatest. */
  readonly #edges: Float64Array
  /** A box round each block of runs, so that a ray need not be tested against them all. */
  readonly #blocks: Box3[] = []
  readonly #bounds = new Box3()
  #measured = 0

  /** `runLength` is in vertices, or in entries of the index where there is one. */
  constructor(
    private readonly geometry: BufferGeometry,
    readonly runLength: number,
  ) {
    this.count = Math.ceil((geometry.index ?? geometry.attributes.position).count / runLength)
    this.#stamp = stampOf(geometry)
    this.#edges = new Float64Array(6 * this.count)
    const samples = Array.from({ length: FEW }, (_, i) => this.#measureRun(Math.floor((i * this.count) / FEW)))
    const half = samples
      .reduce((all, box) => all.union(box), new Box3())
      .getSize(new Vector3())
      .divideScalar(2)
    this.isScattered = samples.every((box) => box.getSize(new Vector3()).min(half).equals(half))
  }

  get isStale(): boolean {
    return stampOf(this.geometry).some((each, i) => each !== this.#stamp[i])
  }

  /** The box round the whole geometry. */
  get bounds(): Box3 {
    this.measure()
    return this.#bounds
  }

  /** Measures up to so many more runs, and returns whether any are left. */
  measure(most = Infinity): boolean {
    const end = Math.min(this.count, this.#measured + most)
    for (; this.#measured < end; this.#measured++) {
      const box = this.#measureRun(this.#measured)
      this.#edges.set([...box.min.toArray(), ...box.max.toArray()], 6 * this.#measured)
      if (this.#measured % BLOCK === 0) this.#blocks.push(new Box3())
      this.#blocks.at(-1)!.union(box)
      this.#bounds.union(box)
    }
    return end < this.count
  }

  boxOf(run: number, box = new Box3()): Box3 {
    this.measure()
    box.min.fromArray(this.#edges, 6 * run)
    box.max.fromArray(this.#edges, 6 * run + 3)
    return box
  }

  /** The runs whose boxes a ray passes within `margin` of, nearest first, each with the distance to its box. */
  along(ray: Ray, margin: number): { run: number; distance: number }[] {
    // Rounding must not let a ray slip between two boxes that touch.
    margin += 1e-9 * (this.bounds.min.distanceTo(ray.origin) + this.bounds.max.distanceTo(ray.origin))
    const box = new Box3()
    const met = []
    for (const [i, block] of this.#blocks.entries()) {
      if (!ray.intersectsBox(box.copy(block).expandByScalar(margin))) continue
      for (let run = i * BLOCK; run < Math.min((i + 1) * BLOCK, this.count); run++) {
        const distance = distanceToEnter(ray, this.boxOf(run, box).expandByScalar(margin))
        if (distance < Infinity) met.push({ run, distance })
      }
    }
    return met.sort((a, b) => a.distance - b.distance)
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
