import type { Box3, Mesh, Object3D } from 'three'
import { instancesOf, type MeshInstance } from './MeshInstance.js'
import { GeometryTrees } from './GeometryTrees.js'

/** Up to this many instances, all are looked at on every step. */
const FEW = 256
/** How many instances, beside those that are near or on the move, are looked at in one step. */
const PATROL = 32
/** For how many steps a instance that has moved is looked at on every one. */
const WATCH = 600

/** The solid meshes under an object, instance by instance, kept up with the scene. */
export class SceneIndex {
  #instances: MeshInstance[] = []
  /** A copy of the instances' boxes, side by side in memory. */
  #boxes = new Float64Array(0)
  /** Goes up when instances come or go. */
  generation = 0
  /** The instances that were seen to move in the last `update`, which was number `step`. */
  readonly moved: MeshInstance[] = []
  step = 0

  readonly #trees = new GeometryTrees()
  readonly #watched = new Map<MeshInstance, number>()
  #unfilled: MeshInstance[] = []
  #listened: Object3D[] = []
  #root?: Object3D
  #dirty = false
  #patrol = 0

  constructor(
    private readonly findRoot: () => Object3D | null | undefined,
    private readonly accepts: (mesh: Mesh) => boolean,
  ) {}

  /** Finds the meshes again. Trees are built only for geometries that are new or changed. */
  collect(): void {
    this.#forget()
    const root = (this.#root = this.findRoot() ?? undefined)
    root?.updateWorldMatrix(true, true)
    root?.traverse((object) => {
      object.addEventListener('childadded', this.#invalidate)
      object.addEventListener('childremoved', this.#invalidate)
      this.#listened.push(object)
      const mesh = object as Mesh
      // Fat lines and text are meshes too, but their shaders move their triangles.
      if (!mesh.isMesh || 'isInstancedBufferGeometry' in mesh.geometry || !this.accepts(mesh)) return
      for (const instance of instancesOf(mesh, this.#trees)) this.#instances.push(instance)
    })
    this.#unfilled = this.#instances.filter((instance) => !instance.tree)
    this.#boxes = new Float64Array(6 * this.#instances.length)
    this.#instances.forEach((instance, i) => {
      instance.index = i
      this.#record(instance)
    })
  }

  /** Lets go of the scene and the trees, until the next `collect`. */
  clear(): void {
    this.#forget()
    this.#trees.clear()
  }

  /**
   * Catches up with the scene. To look at every instance on every step would cost more than the step, so it looks at the
   * `near` ones, those that moved lately, and a few of the rest in turn. `thorough` looks at them all.
   */
  update(near: readonly MeshInstance[], thorough: boolean): void {
    const instances = this.#instances
    if (this.moved.length) this.moved.length = 0
    this.step++
    if (thorough) this.#root?.updateWorldMatrix(true, true)
    if (thorough || instances.length <= FEW) for (const instance of instances) this.#inspect(instance)
    else {
      for (const instance of near) this.#inspect(instance)
      for (const instance of this.#unfilled) this.#inspect(instance)
      this.#inspect(instances[this.step % instances.length])
      for (let i = 0; i < PATROL; i++) this.#follow(instances[(this.#patrol = (this.#patrol + 1) % instances.length)])
      this.#watched.forEach(this.#watch)
    }
    if (this.#dirty || (this.findRoot() ?? undefined) !== this.#root) this.collect()
  }

  instancesIn({ min, max }: Box3): MeshInstance[] {
    const found: MeshInstance[] = []
    const b = this.#boxes
    for (let i = 0, at = 0; i < this.#instances.length; i++, at += 6) {
      // One branch rather than six, because which way they go cannot be predicted.
      const apart =
        +(b[at] > max.x) |
        +(b[at + 1] > max.y) |
        +(b[at + 2] > max.z) |
        +(b[at + 3] < min.x) |
        +(b[at + 4] < min.y) |
        +(b[at + 5] < min.z)
      if (!apart) found.push(this.#instances[i])
    }
    return found
  }

  #record({ box, index }: MeshInstance): void {
    box.min.toArray(this.#boxes, 6 * index)
    box.max.toArray(this.#boxes, 6 * index + 3)
  }

  #inspect(instance: MeshInstance): void {
    this.#dirty ||= instance.stale
    this.#follow(instance)
  }

  #follow(instance: MeshInstance): void {
    if (this.#dirty || !instance.follow()) return
    this.#record(instance)
    this.moved.push(instance)
    this.#watched.set(instance, this.step + WATCH)
  }

  readonly #watch = (until: number, instance: MeshInstance) => {
    if (until < this.step) this.#watched.delete(instance)
    this.#follow(instance)
  }

  readonly #invalidate = () => {
    this.#dirty = true
  }

  #forget(): void {
    for (const object of this.#listened) {
      object.removeEventListener('childadded', this.#invalidate)
      object.removeEventListener('childremoved', this.#invalidate)
    }
    this.#listened = []
    this.#instances = []
    this.#watched.clear()
    this.#dirty = false
    this.generation++
  }
}
