import type { Box3, Object3D } from 'three'
import type { ClipRange } from './ClipPlanes.js'
import type { Collider } from './collider.js'
import { drawnDepths } from './drawnDepths.js'
import type { RigHost } from './Rig.js'

/** Seconds of motion between measurements of the collider, each of which visits every mesh. */
const REMEASURE = 2

/** What `autoClip` keeps in sight for a camera that flies or walks in a collider: the nearest wall, and the whole model. */
export class ColliderClipRange implements ClipRange {
  nearest?: number
  box?: Box3
  measureDrawn?: ClipRange['measureDrawn']
  #collider?: Collider | null
  #age = 0

  update(
    { settings, camera, link }: RigHost<{ autoClip: boolean; collider: Collider | null; radius: number }>,
    scene: Object3D | undefined,
    seconds: number,
  ): void {
    const collider = settings.autoClip ? settings.collider : null
    this.nearest = collider ? settings.radius / (camera.parent?.matrixWorld.getMaxScaleOnAxis() || 1) : undefined
    // The camera is often inside the box of a solid mesh, but the collider keeps it `nearest` from the mesh itself.
    this.measureDrawn = scene && (() => drawnDepths(scene, link, collider?.isSolid))
    this.#age += seconds
    if (collider === this.#collider && this.box && this.#age < REMEASURE) return
    this.#collider = collider
    this.#age = 0
    const box = collider?.getBounds?.()
    this.box = box?.isEmpty() ? undefined : box
    if (camera.parent) this.box?.applyMatrix4(camera.parent.matrixWorld.clone().invert())
  }
}
