import { Box3, Triangle } from 'three'
import { BVH } from 'three-mesh-bvh'
import { transformBox, type MeshInstance } from './MeshInstance.js'
import type { SceneIndex } from './SceneIndex.js'

/** A search among triangles, all in world space. */
export interface TriangleSearch {
  /** Holds everything that could matter. */
  readonly box: Box3
  /** Boxes that score this much or more are passed over. It falls as the query finds things. */
  limit: number
  score(box: Box3): number
  visit(triangle: Triangle, instance: MeshInstance): void
}

const worldBox = /* @__PURE__ */ new Box3()
const triangle = /* @__PURE__ */ new Triangle()

/** The instances round one body, so that its queries need not look at the rest. */
export class NearbyMeshes {
  /** A wide region, which is gathered again from all the instances only when the body leaves it. */
  readonly #region = new Box3()
  #inRegion: MeshInstance[] = []
  /** Just what the body can reach in this step. */
  readonly #reach = new Box3()
  readonly #inReach: MeshInstance[] = []
  #generation = -1
  #step = -1

  constructor(private readonly scene: SceneIndex) {}

  /** Catches up with the scene. It is true if instances have come or gone. */
  update(thorough: boolean): boolean {
    const { scene } = this
    const missedSteps = scene.step !== this.#step
    scene.update(this.#inRegion, thorough)
    this.#step = scene.step
    this.#reach.makeEmpty()
    const changed = scene.generation !== this.#generation
    this.#generation = scene.generation
    if (changed || missedSteps) {
      this.#region.makeEmpty()
      this.#inRegion = []
    }
    for (const instance of scene.moved) {
      if (instance.box.intersectsBox(this.#region) && !this.#inRegion.includes(instance)) this.#inRegion.push(instance)
    }
    return changed
  }

  /** Readies for queries within `box`. Queries beyond it still work, but slowly. */
  focus(box: Box3): void {
    if (!this.#region.containsBox(box)) {
      const region = this.#region.copy(box).expandByScalar(box.min.distanceTo(box.max) / 2)
      this.#inRegion = this.scene.instancesIn(region)
    }
    this.#reach.copy(box)
    this.#inReach.length = 0
    for (const instance of this.#inRegion) if (instance.box.intersectsBox(box)) this.#inReach.push(instance)
  }

  search(query: TriangleSearch): void {
    const { box } = query
    const instances = this.#reach.containsBox(box)
      ? this.#inReach
      : this.#region.containsBox(box)
        ? this.#inRegion
        : this.scene.instancesIn(box)
    for (const instance of instances) {
      if (!instance.box.intersectsBox(box) || !(query.score(instance.box) < query.limit)) continue
      // Boxes and triangles are brought to the world, rather than the query to the mesh, where a sphere would be bent.
      const callbacks = {
        boundsTraverseOrder: (local: Box3) => query.score(transformBox(local, instance.matrix, worldBox)),
        intersectsBounds: (_local: Box3, _isLeaf: boolean, score = 0) => score < query.limit,
        intersectsRange(offset: number, count: number) {
          for (let i = offset; i < offset + count; i++) query.visit(instance.triangle(i, triangle), instance)
          return false
        },
      }
      // MeshBVH's own `shapecast` copies the callbacks on each call, which costs more than a whole short query.
      BVH.prototype.shapecast.call(instance.tree, callbacks)
    }
  }
}
