import { Box3, type Ray } from 'three'
import { distanceToEnter } from '../math/distanceToEnter.js'

/** How many consecutive boxes share a bigger one. */
const BLOCK = 64

/** Many boxes in little memory, and the ones that a ray meets. */
export class BoxList {
  /** The box round them all. */
  readonly bounds = new Box3()
  length = 0
  /** For each box, the least x, y and z and then the greatest. */
  readonly #edges: Float64Array
  /** A box round each block, so that a ray need not be tested against them all. */
  readonly #blocks: Box3[] = []

  constructor(capacity: number) {
    this.#edges = new Float64Array(6 * capacity)
  }

  add(box: Box3): void {
    const i = this.length++
    box.min.toArray(this.#edges, 6 * i)
    box.max.toArray(this.#edges, 6 * i + 3)
    if (i % BLOCK === 0) this.#blocks.push(new Box3())
    if (!Number.isFinite(box.min.distanceToSquared(box.max))) return
    this.#blocks.at(-1)!.union(box)
    this.bounds.union(box)
  }

  at(i: number, box = new Box3()): Box3 {
    box.min.fromArray(this.#edges, 6 * i)
    box.max.fromArray(this.#edges, 6 * i + 3)
    return box
  }

  /** The boxes that a ray passes within `margin` of, nearest first. */
  along(ray: Ray, margin: number): { index: number; distance: number }[] {
    // Rounding must not let a ray slip between two boxes that touch.
    margin += 1e-9 * (this.bounds.min.distanceTo(ray.origin) + this.bounds.max.distanceTo(ray.origin))
    const box = new Box3()
    const met = []
    for (let block = 0; block < this.#blocks.length; block++) {
      if (distanceToEnter(ray, box.copy(this.#blocks[block]).expandByScalar(margin)) === Infinity) continue
      for (let index = block * BLOCK; index < Math.min((block + 1) * BLOCK, this.length); index++) {
        const distance = distanceToEnter(ray, this.at(index, box).expandByScalar(margin))
        if (distance < Infinity) met.push({ index, distance })
      }
    }
    return met.sort((a, b) => a.distance - b.distance)
  }
}
