import { Vector3, type Object3D, type Quaternion } from 'three'
import { copyVec, type Vec } from '../math/vec.js'

const position = /* @__PURE__ */ new Vector3()

/** The objects that are, or have been, handles. One that is inside another is no part of its shape. */
export const posedObjects = /* @__PURE__ */ new WeakSet<Object3D>()

/** An object that a constraint's pose places, and that can be handed back as it was. */
export class PosedObject {
  #hidden = false
  /** The object's own rotation, while a pose overrides it. */
  #rotation?: Quaternion

  constructor(readonly object: Object3D) {
    posedObjects.add(object)
  }

  /** Puts the object in a pose, or hides it if there is none. It is true if anything changed. */
  place(pose?: { position: Vec; quaternion?: Quaternion }): boolean {
    const { object } = this
    const toggles = pose ? this.#hidden : object.visible
    if (toggles) {
      this.#hidden = !pose
      object.visible = !!pose
    }
    if (!pose || !copyVec(pose.position, position)) return toggles

    const rotation = pose.quaternion ?? this.#rotation
    this.#rotation = pose.quaternion && (this.#rotation ?? object.quaternion.clone())
    if (position.equals(object.position) && (!rotation || rotation.equals(object.quaternion))) return toggles
    object.position.copy(position)
    if (rotation && Number.isFinite(rotation.lengthSq())) object.quaternion.copy(rotation)
    object.updateMatrix()
    return true
  }

  /** Shows the object again, with its own rotation. */
  release(): void {
    this.place({ position: this.object.position })
  }
}
