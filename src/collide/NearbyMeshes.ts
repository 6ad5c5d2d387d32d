import { Box3 } from 'three'
import type { MeshInstance } from './MeshInstance.js'
import type { SceneIndex } from './SceneIndex.js'
import { searchTriangles, type Triangles, type TriangleSearch } from './TriangleSearch.js'

/** When more instances than this have come or moved, the region is gathered again rather than mended. */
const MANY = 1000

/** The instances round one body, so that its queries need not look at the rest. */
export class NearbyMeshes implements Triangles {
  /** A wide region, which is gathered again from all the instances only when the body leaves it. */
  readonly #region = new Box3()
  #inRegion: MeshInstance[] = []
  /** Just what the body can reach in this step. */
  readonly #reach = new Box3()
  readonly #inReach: MeshInstance[] = []
  #generation = -1
  #step = -1

  constructor(private readonly scene: SceneIndex) {}

  /** Catches up with the scene. */
  update(thorough: boolean): void {
    const { scene } = this
    const missedSteps = scene.step !== this.#step
    scene.update(this.#inRegion, thorough)
    this.#step = scene.step
    this.#reach.makeEmpty()
    if (scene.generation !== this.#generation) this.#inRegion = this.#inRegion.filter((each) => scene.has(each))
    this.#generation = scene.generation
    if (missedSteps || scene.moved.length > MANY) {
      this.#region.makeEmpty()
      this.#inRegion = []
    }
    for (const instance of scene.moved) {
      const isNear = instance.box.intersectsBox(this.#region) && scene.has(instance)
      if (isNear && !this.#inRegion.includes(instance)) this.#inRegion.push(instance)
    }
  }

  /** Searches within `box` then see only the instances that `counts` takes. */
  narrowTo(box: Box3, counts?: (instance: MeshInstance) => boolean): void {
    if (!this.#region.containsBox(box)) {
      const region = this.#region.copy(box).expandByScalar(box.min.distanceTo(box.max) / 2)
      this.#inRegion = this.scene.instancesIn(region)
    }
    this.#reach.copy(box)
    this.#inReach.length = 0
    for (const instance of this.#inRegion)
      if (instance.box.intersectsBox(box) && (!counts || counts(instance))) this.#inReach.push(instance)
  }

  search(search: TriangleSearch): void {
    searchTriangles(this.#candidatesIn(search.box), search)
  }

  #candidatesIn(box: Box3): MeshInstance[] {
    if (this.#reach.containsBox(box)) return this.#inReach
    return this.#region.containsBox(box) ? this.#inRegion : this.scene.instancesIn(box)
  }
}
