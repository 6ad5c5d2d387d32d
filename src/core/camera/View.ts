import { Quaternion, Vector3 } from 'three'

/** What a camera shows, in its parent's space. Rigs work on a view, and never on the camera. */
export class View {
  readonly position = new Vector3()
  readonly quaternion = new Quaternion()
  /** To the focus, which is straight ahead. */
  distance = 1
  /** Vertical, in degrees. */
  fov = 50

  getFocus(target: Vector3): Vector3 {
    return target.set(0, 0, -this.distance).applyQuaternion(this.quaternion).add(this.position)
  }

  copy(other: View): this {
    this.position.copy(other.position)
    this.quaternion.copy(other.quaternion)
    this.distance = other.distance
    this.fov = other.fov
    return this
  }

  /** Whether the two give the same picture. */
  looksLike(other: View): boolean {
    return this.position.equals(other.position) && this.quaternion.equals(other.quaternion) && this.fov === other.fov
  }
}
