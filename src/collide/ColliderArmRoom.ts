import { Line3, Vector3, type Box3, type Object3D } from 'three'
import type { ArmRoom } from '../core/camera/collider.js'
import { isPartOf } from '../core/pick/visibility.js'
import { distanceToWall } from './distanceToWall.js'
import { headroomAbove } from './headroomAbove.js'
import { NearbyMeshes } from './NearbyMeshes.js'
import { nearestContact } from './nearestContact.js'
import type { SceneIndex } from './SceneIndex.js'

/** The share of the clearance by which the camera may overlap, so that one at rest against a wall is not touching it. */
const SKIN = 1e-4
/** Radii. The least that is kept between the camera and a surface, however near the arm's root is to it. */
const LEAST_CLEARANCE = 0.05
const MAX_RETREATS = 64

/** The meshes round one follow camera's arm. */
export class ColliderArmRoom implements ArmRoom {
  readonly #nearby: NearbyMeshes
  readonly #up = new Vector3()

  constructor(scene: SceneIndex) {
    this.#nearby = new NearbyMeshes(scene)
  }

  update(box: Box3, up: Vector3, subject: Object3D, thorough: boolean): void {
    this.#up.copy(up)
    this.#nearby.update(thorough)
    this.#nearby.narrowTo(box, ({ mesh }) => !isPartOf(mesh, subject))
  }

  headroom(origin: Vector3, height: number, radius: number): [number, number] {
    return headroomAbove(this.#nearby, origin, this.#up, height, radius)
  }

  reach(root: Vector3, way: Vector3, heldShare: number, radius: number): { share: number; clearance: number } {
    // A subject may stand nearer to a wall than `radius`, and then so may the camera.
    const clearance = Math.max(this.#contact(root, radius)?.distance ?? radius, LEAST_CLEARANCE * radius)
    const whole = way.length()
    if (!whole) return { share: 1, clearance }
    const direction = way.clone().divideScalar(whole)
    const held = heldShare * whole
    const end = new Vector3()
    let length = Math.min(whole, distanceToWall(this.#nearby, root, direction, this.#up, whole, clearance) - clearance)
    for (let i = 0; i < MAX_RETREATS && length > 0; i++) {
      const contact = this.#contact(end.copy(root).addScaledVector(direction, length), clearance * (1 - SKIN))
      if (!contact) return { share: length / whole, clearance }
      // This clears a flat surface exactly. An edge that is only grazed ends sooner, so it goes a little at a time.
      const slope = Math.max(0, -contact.normal.dot(direction))
      const next =
        length - Math.min((clearance - contact.distance) / slope, Math.max(radius / 2, whole / (MAX_RETREATS / 2)))
      // It stops at the length that the arm has, if that is still clear, so that an arm at rest does not tremble.
      length = length > held && next < held + SKIN * radius ? held : next
    }
    return { share: 0, clearance }
  }

  #contact(point: Vector3, within: number) {
    return nearestContact(this.#nearby, new Line3(point, point), within)
  }
}
