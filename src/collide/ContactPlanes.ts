import { Plane, Vector3 } from 'three'

const TOLERANCE = 1e-12

const line = /* @__PURE__ */ new Vector3()
const across = /* @__PURE__ */ new Vector3()

/**
 * The planes that a body has met in one move, and the smallest push that clears them all. Solving them together is
 * what lets it rest in a sharp corner, where pushing out of one wall at a time would shiver.
 */
export class ContactPlanes {
  readonly push = new Vector3()
  readonly #planes: Plane[] = []

  /** Adds a plane that the pushed body is `depth` behind. It is false if no push clears them all. */
  add(normal: Vector3, depth: number): boolean {
    const { push } = this
    const planes = this.#planes
    const added = new Plane(normal, -(push.dot(normal) + depth))
    const count = planes.push(added) - 1

    // The best push lies on the new plane. If that breaks an older one it lies on both, and so on to a corner of three.
    added.coplanarPoint(push)
    for (let i = 0; i < count; i++) {
      if (planes[i].distanceToPoint(push) >= -TOLERANCE) continue
      added.coplanarPoint(push)
      if (!this.#moveOnto(planes[i], across.copy(planes[i].normal).projectOnPlane(normal))) return false
      line.crossVectors(normal, planes[i].normal).normalize()
      for (let k = 0; k < i; k++) {
        if (planes[k].distanceToPoint(push) < -TOLERANCE && !this.#moveOnto(planes[k], line)) return false
      }
    }
    return true
  }

  #moveOnto(plane: Plane, direction: Vector3): boolean {
    const rate = plane.normal.dot(direction)
    if (Math.abs(rate) < 1e-9) return false
    this.push.addScaledVector(direction, -plane.distanceToPoint(this.push) / rate)
    return true
  }
}
