import { Box3, Line3, Vector3 } from 'three'
import { squareTo } from '../core/vec.js'
import { castRay, isFromInside, type RayHit } from './castRay.js'
import type { NearbyMeshes } from './NearbyMeshes.js'
import { nearestContact, type Contact } from './nearestContact.js'
import { ContactPlanes } from './ContactPlanes.js'

/** The share of the radius by which a body may overlap, so that one at rest against a wall is not touching it. */
const SKIN = 1e-4
const MAX_CONTACTS = 12
/** Radii. A solid that is thinner than this is taken for a wall; a wider one may be a room made from a box. */
const THICKEST_WALL = 5
/** Stands for Infinity, which has no box. */
const FAR = 1e9

const goal = /* @__PURE__ */ new Vector3()
const trial = /* @__PURE__ */ new Vector3()
const direction = /* @__PURE__ */ new Vector3()
const box = /* @__PURE__ */ new Box3()

/** A shape round the eye that moves without entering the scene. */
export class Capsule {
  radius = 0.3
  /** The heights of its ends' centres above the eye. Both are 0 for a sphere. */
  top = 0
  bottom = 0
  readonly up = new Vector3(0, 1, 0)
  /** Two level directions, square to each other. */
  readonly sides = [new Vector3(1, 0, 0), new Vector3(0, 0, 1)]

  constructor(private readonly nearby: NearbyMeshes) {}

  /** The longest move that `slide` may be given: too short to carry the axis through anything. */
  get stride(): number {
    return this.radius / 2
  }

  setUp(up: Vector3): void {
    if (up.equals(this.up)) return
    const [a, b] = this.sides
    b.crossVectors(this.up.copy(up), squareTo(up, a))
  }

  setShape(radius: number, top = 0, bottom = 0): this {
    this.radius = radius
    this.top = top
    this.bottom = Math.min(bottom, top)
    return this
  }

  /** Readies for a stride from `eye`, and for rays to `depth` below it. */
  focus(eye: Vector3, depth = 0): void {
    box.set(eye, eye).expandByPoint(trial.copy(eye).addScaledVector(this.up, -depth))
    this.nearby.focus(box.expandByScalar(this.radius + 2 * this.stride))
  }

  /** How far the capsule at `eye` is from the scene, up to `most`. It is negative if they overlap. */
  clearance(eye: Vector3, most = 0): number {
    const contact = this.#contact(eye, most)
    return contact ? contact.distance - this.radius * (1 - SKIN) : most
  }

  #contact(eye: Vector3, margin = 0): Contact | undefined {
    const axis = new Line3().set(eye, eye)
    axis.start.addScaledVector(this.up, this.top)
    axis.end.addScaledVector(this.up, this.bottom)
    return nearestContact(this.nearby, axis, this.radius * (1 - SKIN) + margin)
  }

  /** The first thing straight below a point. */
  below(point: Vector3, far = FAR): RayHit | undefined {
    return castRay(this.nearby, point, this.up.clone().negate(), far)
  }

  /**
   * Moves by at most a stride, sliding along what it meets; `level` keeps its height. If there is no room it stays
   * where it is, and returns false.
   */
  slide(eye: Vector3, move: Vector3, level: boolean): boolean {
    const walls = new ContactPlanes()
    goal.addVectors(eye, move)
    for (let i = 0; i < MAX_CONTACTS; i++) {
      const contact = this.#contact(trial.addVectors(goal, walls.push))
      if (!contact) {
        eye.copy(trial)
        return true
      }
      const { distance, normal } = contact
      let depth = this.radius - distance
      if (level) {
        const rise = distance * normal.dot(this.up)
        const flat = normal.projectOnPlane(this.up).length()
        if (flat < 1e-3) return false
        normal.divideScalar(flat)
        depth = Math.sqrt(this.radius ** 2 - rise ** 2) - distance * flat
      }
      // A longer way than this could lead through a wall.
      if (!walls.add(normal, depth) || trial.addVectors(move, walls.push).length() > this.radius * 1.001) return false
    }
    return false
  }

  /** Moves to the nearest place with room, if it is in or against something. */
  free(eye: Vector3, level: boolean): void {
    const settles = (at: Vector3) => !this.isBuried(at) && this.slide(at, direction.set(0, 0, 0), level)
    if (settles(eye)) return
    const [a, b] = this.sides
    const place = new Vector3()
    for (let distance = this.stride; distance < 12 * this.radius; distance += this.stride) {
      for (let i = 0; i < (level ? 16 : 18); i++) {
        if (i < 16)
          place
            .copy(a)
            .multiplyScalar(Math.cos((i * Math.PI) / 8))
            .addScaledVector(b, Math.sin((i * Math.PI) / 8))
        else place.copy(this.up).multiplyScalar(i === 16 ? 1 : -1)
        if (settles(place.multiplyScalar(distance).add(eye))) return void eye.copy(place)
      }
    }
  }

  /** Whether the eye is inside a solid wall, where it may touch nothing at all. */
  isBuried(eye: Vector3): boolean {
    const reach = THICKEST_WALL * this.radius
    return [...this.sides, this.up].some((side) => {
      const ahead = castRay(this.nearby, eye, side, reach)
      if (!ahead || !isFromInside(ahead)) return false
      const behind = castRay(this.nearby, eye, side.clone().negate(), reach - ahead.distance)
      return behind?.instance === ahead.instance && isFromInside(behind)
    })
  }
}
