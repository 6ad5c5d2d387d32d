import type { Vector3 } from 'three'
import { face } from '../camera/pose.js'
import type { RigHost } from '../camera/Rig.js'
import { HAND_OVER } from '../camera/Transition.js'
import type { View } from '../camera/View.js'
import type { OrbitSettings } from './orbitOptions.js'

/** Faces the `target` option, and the controller's `target` when other code moves that. */
export class Aiming {
  /** The option has a value that has not been faced yet. */
  due = false
  /** The transition under way leads to the last target. */
  #isEasing = false
  /** Seconds for which a target that has been changing still counts as on the move. */
  #trackingLeft = 0

  constructor(private readonly host: RigHost<OrbitSettings>) {}

  get tracking(): boolean {
    return this.#trackingLeft > 0
  }

  configure(isNew: boolean): void {
    const { settings, link } = this.host
    this.due = !!settings.target && (isNew || this.due)
    if (this.due && isNew && link.driver === this.host) link.dropMove()
  }

  /** The view has come from elsewhere, and is to be kept. */
  cancel(): void {
    this.due = this.#isEasing = false
    this.host.link.aimedAt.copy(this.host.link.target)
  }

  advance(seconds: number): void {
    this.#isEasing &&= !!this.host.destination
    this.#trackingLeft -= seconds
  }

  /** Faces a new value of the option, and is true if there was one. */
  faceOption(view: View): boolean {
    const { target } = this.host.settings
    if (!target || !this.due) return false
    this.due = false
    this.#face(view, target)
    return true
  }

  /**
   * Eases to the target that was just faced. A target that changes again before the easing is over is on the move, and
   * is cut to, because easing would trail it.
   */
  ease(): void {
    if (this.#isEasing) this.host.glide(0)
    if (this.#isEasing || this.tracking) this.#trackingLeft = HAND_OVER
    else this.host.glide(HAND_OVER, { givesWayToInput: true })
    this.#isEasing = !this.tracking
  }

  /** Code that was written for OrbitControls moves the controller's `target`. It is true if it has. */
  faceMoved(view: View): boolean {
    const { target, aimedAt } = this.host.link
    if (target.equals(aimedAt) || !Number.isFinite(target.lengthSq())) return false
    aimedAt.copy(target)
    this.#face(view, target)
    return true
  }

  #face(view: View, point: Vector3): void {
    face(view.quaternion, view.position, point, this.host.up)
    view.distance = point.distanceTo(view.position) || view.distance
  }
}
