import { Line3, Vector3 } from 'three'
import { ContactPlanes } from './ContactPlanes.js'
import { nearestContact, type Contact } from './nearestContact.js'
import type { BodySpace } from './BodySpace.js'

/** The share of the radius by which a body may overlap, so that one at rest against a wall is not touching it. */
const SKIN = 1e-4
const MAX_CONTACTS = 12
/** Radii. How far a capsule that is stuck in something looks for room. */
const FURTHEST_ESCAPE = 12

export const NO_MOVE = /* @__PURE__ */ new Vector3()

/** An upright shape that moves without entering any mesh. It has no position: each method is given one. */
export class Capsule {
  /** `bottom` and `top` are the heights of its ends' centres above its position. Both are 0 for a sphere. */
  constructor(
    private readonly space: BodySpace,
    private readonly radius: number,
    private readonly bottom = 0,
    private readonly top = 0,
  ) {}

  fits(position: Vector3): boolean {
    return !this.contact(position)
  }

  /** The nearest triangle that it overlaps, or comes within `margin` of. */
  contact(position: Vector3, margin = 0): Contact | undefined {
    const axis = new Line3(this.space.above(position, this.top), this.space.above(position, this.bottom))
    return nearestContact(this.space.nearby, axis, this.radius * (1 - SKIN) + margin)
  }

  /**
   * Where a move ends, sliding along what it meets, or undefined if there is no room. `'level'` keeps its height. The
   * move must be no longer than half a radius, which is too short to carry the axis through anything.
   */
  slide(from: Vector3, move: Vector3, freedom: 'level' | 'any'): Vector3 | undefined {
    const { radius } = this
    const { up } = this.space
    const planes = new ContactPlanes()
    const position = from.clone().add(move)
    for (let i = 0; i < MAX_CONTACTS; i++) {
      const contact = this.contact(position)
      if (!contact) return position
      const { distance, normal } = contact
      let depth = radius - distance
      if (freedom === 'level') {
        const rise = distance * normal.dot(up)
        const flat = normal.projectOnPlane(up).length()
        if (flat < 1e-3) return undefined
        normal.divideScalar(flat)
        depth = Math.sqrt(radius ** 2 - rise ** 2) - distance * flat
      }
      if (!planes.add(normal, depth)) return undefined
      position.addVectors(move, planes.push)
      // A longer way than this could lead through a wall.
      if (position.length() > radius * 1.001) return undefined
      position.add(from)
    }
    return undefined
  }

  /** The nearest position with room that `accept` takes, for a capsule that may be in or against something. */
  nearestRoom(from: Vector3, freedom: 'level' | 'any', accept: (position: Vector3) => boolean): Vector3 | undefined {
    const { space, radius } = this
    const directions = space.levelDirections(16)
    if (freedom === 'any') directions.push(space.up, space.down)
    for (let distance = 0; distance < FURTHEST_ESCAPE * radius; distance += radius / 2) {
      const starts = distance ? directions.map((way) => from.clone().addScaledVector(way, distance)) : [from]
      const ends = starts.filter(accept).flatMap((start) => this.slide(start, NO_MOVE, freedom) ?? [])
      const nearest = ends.sort((a, b) => a.distanceTo(from) - b.distanceTo(from)).find(accept)
      if (nearest) return nearest
    }
    return undefined
  }
}
