import { Box3, type Mesh, type Object3D } from 'three'
import { isPartOf, isWidget, isWithin } from '../core/pick/visibility.js'
import { BoxList } from './BoxList.js'
import { GeometryTrees } from './GeometryTrees.js'
import { instancesOf, type MeshInstance } from './MeshInstance.js'

/** Up to this many instances, all are looked at on every step. */
const FEW_INSTANCES = 256
/** How many instances, beside those that are near or on the move, are looked at in one step. */
const CHECKS_PER_STEP = 32
/** For how many steps an instance that has moved is looked at on every one. */
const STEPS_WATCHED = 600

/** The solid meshes under an object, instance by instance, kept up with the scene. */
export class SceneIndex {
  /** Goes up when instances come or go. */
  generation = 0
  /** Goes up when all the meshes have gone, or have been swapped for others. */
  models = 0
  /** Goes up when an instance moves. */
  moves = 0
  /** The instances that came or moved in the last `update`, which was number `step`. */
  moved: MeshInstance[] = []
  step = 0

  readonly #list = new BoxList<MeshInstance>()
  readonly #trees = new GeometryTrees()
  /** Every object under the root, with its instances if it is solid. */
  readonly #tracked = new Map<Object3D, MeshInstance[]>()
  /** Objects to read again, with all that is under them. */
  readonly #outdated = new Set<Object3D>()
  /** Until which step each instance is looked at on every one. */
  readonly #watched = new Map<MeshInstance, number>()
  #root?: Object3D
  #hasWarned = false

  constructor(
    private readonly findRoot: () => Object3D | null | undefined,
    private readonly accepts: (mesh: Mesh) => boolean,
  ) {}

  get isEmpty(): boolean {
    return !this.#list.items.length
  }

  /** Reads everything again, and builds every tree again. */
  refresh(): void {
    this.#trees.clear()
    if (this.#root) this.#outdated.add(this.#root)
    this.update([], false)
  }

  /**
   * Catches up with the scene. To look at every instance on every step would cost more than the step, so it looks at
   * the `near` ones, those that moved lately, and a few of the rest in turn. `thorough` looks at them all.
   */
  update(near: readonly MeshInstance[], thorough: boolean): void {
    const all = this.#list.items
    this.moved = []
    this.step++
    if (thorough) this.#root?.updateWorldMatrix(true, true)
    if (thorough || all.length <= FEW_INSTANCES) for (const instance of all) this.#inspect(instance)
    else {
      for (const instance of near) this.#inspect(instance)
      for (let i = 0; i < CHECKS_PER_STEP; i++) this.#inspect(all[(this.step * CHECKS_PER_STEP + i) % all.length])
      for (const [instance, until] of this.#watched) {
        if (until < this.step) this.#watched.delete(instance)
        this.#inspect(instance)
      }
    }

    const root = this.findRoot() ?? undefined
    if (root !== this.#root) for (const object of [this.#root, root]) if (object) this.#outdated.add(object)
    this.#root = root
    if (this.#outdated.size) this.#readOutdated()
  }

  instancesIn(box: Box3): MeshInstance[] {
    return this.#list.itemsIn(box)
  }

  has(instance: MeshInstance): boolean {
    return this.#list.items[instance.index] === instance
  }

  isSolid(mesh: Mesh): boolean {
    return !!this.#tracked.get(mesh)?.length
  }

  /** The box round everything solid. */
  bounds(): Box3 {
    return this.#list.items.reduce((bounds, { box }) => bounds.union(box), new Box3())
  }

  #inspect(instance: MeshInstance): void {
    if (instance.stale) this.#outdated.add(instance.mesh)
    else if (instance.follow() && this.has(instance)) {
      this.#list.update(instance)
      this.moves++
      this.moved.push(instance)
      this.#watched.set(instance, this.step + STEPS_WATCHED)
    }
  }

  #readOutdated(): void {
    const outdated = [...this.#outdated]
    this.#outdated.clear()
    this.generation++
    const oldMesh = this.#list.items.at(0)?.mesh
    for (const object of outdated) object.traverse((each) => this.#untrack(each))
    const wasEmptied = this.isEmpty
    for (const object of outdated) {
      if (this.#tracked.has(object) || !isPartOf(object, this.#root)) continue
      object.updateWorldMatrix(true, true)
      object.traverse((each) => this.#track(each))
    }
    // A refresh empties the list too, but the same meshes come back.
    if (wasEmptied && !(oldMesh && this.#tracked.has(oldMesh))) this.models++
    if (this.isEmpty) this.#warnOfPoints()
  }

  #track(object: Object3D): void {
    if (this.#tracked.has(object)) return
    object.addEventListener('childadded', this.#onChild)
    object.addEventListener('childremoved', this.#onChild)
    const mesh = object as Mesh
    const isSolid = mesh.isMesh && !isDrawnByShader(mesh) && !isWithin(mesh, isWidget) && this.accepts(mesh)
    const instances = isSolid ? instancesOf(mesh, this.#trees) : []
    this.#tracked.set(object, instances)
    for (const instance of instances) {
      this.#list.add(instance)
      this.moved.push(instance)
      // A mesh with no triangles yet is nowhere, so it is never among the near ones.
      if (!instance.tree) this.#watched.set(instance, Infinity)
    }
  }

  #untrack(object: Object3D): void {
    object.removeEventListener('childadded', this.#onChild)
    object.removeEventListener('childremoved', this.#onChild)
    for (const instance of this.#tracked.get(object) ?? []) {
      this.#list.remove(instance)
      this.#watched.delete(instance)
    }
    this.#tracked.delete(object)
  }

  readonly #onChild = ({ child }: { child: Object3D }) => {
    this.#outdated.add(child)
  }

  #warnOfPoints(): void {
    const isCloud = (object: Object3D) =>
      'isPoints' in object || ('isMesh' in object && isDrawnByShader(object as Mesh))
    if (this.#hasWarned || ![...this.#tracked.keys()].some(isCloud)) return
    this.#hasWarned = true
    console.warn(
      'dollygrip: the collider is empty, because point clouds and splats have no triangles to stand on or bump into. ' +
        'Give it a mesh of the floors and walls, which may be invisible.',
    )
  }
}

/** Splats, fat lines and text are meshes too, but their shaders move their triangles. */
const isDrawnByShader = (mesh: Mesh) => 'isInstancedBufferGeometry' in mesh.geometry
