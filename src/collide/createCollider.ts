import type { Box3, Intersection, Mesh, Object3D, Ray } from 'three'
import type { Collider } from '../core/camera/collider.js'
import { failValue } from '../core/checks.js'
import { deref, type MaybeRef } from '../core/ref.js'
import { raycast } from './raycast.js'
import { SceneIndex } from './SceneIndex.js'
import { ColliderArmRoom } from './ColliderArmRoom.js'
import { ColliderBody } from './ColliderBody.js'
import { shownToCamera } from './shownSurface.js'

export interface ColliderOptions {
  /** Return false to leave a mesh out. Without it every mesh is solid, even one that is not visible. */
  filter?: (mesh: Mesh) => boolean
}

export interface SceneCollider extends Collider {
  /**
   * The nearest hit along a ray in the world, as three would report it. It may be no further than `far`, in world units
   * and Infinity by default, and `accept` can turn it down. Meshes that are hidden or clipped are hit too.
   */
  raycast(ray: Ray, far?: number, accept?: (hit: Intersection) => boolean): Intersection | undefined
  /** The box round everything solid, in the world. */
  getBounds(): Box3
  /** Reads the whole scene again, and asks `filter` again. Moving, adding and removing meshes need no refresh. */
  refresh(): void
  /** Frees its memory. It is empty until the next `refresh`. */
  dispose(): void
}

const scenes = /* @__PURE__ */ new WeakMap<SceneCollider, SceneIndex>()

export function checkArguments(root: MaybeRef<Object3D> | null | undefined, filter: unknown): void {
  const object = typeof root === 'object' ? deref(root) : root
  if (object && !object.isObject3D)
    failValue("The collider's object", object, 'an Object3D or a ref to one. Of a loaded glTF, give its `scene`')
  if (filter && typeof filter !== 'function') failValue('filter', filter, 'a function that takes a mesh')
}

/** Makes the meshes under an object solid for a `FlyController`. It follows them, and never changes them. */
export function createCollider(root: MaybeRef<Object3D> | null, { filter }: ColliderOptions = {}): SceneCollider {
  let disposed = false
  checkArguments(root, filter)
  const scene = new SceneIndex(
    () => (disposed ? null : deref(root)),
    (mesh) => filter?.(mesh) ?? true,
  )
  scene.refresh()
  const collider: SceneCollider = {
    createBody: () => new ColliderBody(scene),
    createArmRoom: () => new ColliderArmRoom(scene),
    isSolid: (mesh) => scene.isSolid(mesh),
    shownBySection: (camera, clipping) => shownToCamera(scene, camera, clipping),
    raycast: (ray, far = Infinity, accept = () => true) => raycast(scene, ray, far, accept),
    getBounds() {
      scene.update([], true)
      return scene.bounds()
    },
    refresh() {
      disposed = false
      scene.refresh()
    },
    dispose() {
      disposed = true
      scene.refresh()
    },
  }
  scenes.set(collider, scene)
  return collider
}

export function sceneOf(collider: SceneCollider): SceneIndex {
  return scenes.get(collider) ?? failValue('collider', collider, 'one from createCollider or useCollider')
}
