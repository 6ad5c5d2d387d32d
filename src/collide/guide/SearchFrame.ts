import { Box3, Matrix4, type Vector3 } from 'three'
import type { Confine } from '../../core/camera/collider.js'
import type { Carrier } from '../../core/camera/guide.js'
import { transformBox } from '../MeshInstance.js'
import type { NearbyMeshes } from '../NearbyMeshes.js'
import type { Triangles, TriangleSearch } from '../TriangleSearch.js'

const movedBox = /* @__PURE__ */ new Box3()

/**
 * The world as it was when a search began. If the camera's parent moves, as a ship does, this carries the collider back
 * by as much, so that what one frame of the search has found is still in place in the next.
 */
export class SearchFrame implements Triangles {
  readonly #toWorld: Matrix4
  readonly #fromWorld: Matrix4
  /** From this frame to the world as it is now, and back. It is unset until the parent has moved. */
  #motion?: { toNow: Matrix4; fromNow: Matrix4 }

  constructor(
    private readonly nearby: NearbyMeshes,
    private readonly carrier: Carrier,
  ) {
    this.#toWorld = carrier.toWorld.clone()
    this.#fromWorld = carrier.fromWorld.clone()
    nearby.update(true)
  }

  /** Call it before each slice of the search. */
  catchUp(): void {
    const { toWorld } = this.carrier
    if (!this.#motion && toWorld.equals(this.#toWorld)) return
    const toNow = new Matrix4().multiplyMatrices(toWorld, this.#fromWorld)
    this.#motion = { toNow, fromNow: toNow.clone().invert() }
    this.nearby.update(true)
  }

  fromParent(point: Vector3): Vector3 {
    return point.clone().applyMatrix4(this.#toWorld)
  }

  toParent(point: Vector3): Vector3 {
    return point.clone().applyMatrix4(this.#fromWorld)
  }

  readonly confine: Confine = (point) => {
    const { confine } = this.carrier
    if (!this.#motion) return confine(point)
    return confine(point.clone().applyMatrix4(this.#motion.toNow)).applyMatrix4(this.#motion.fromNow)
  }

  narrowTo(box: Box3): void {
    this.nearby.narrowTo(this.#motion ? transformBox(box, this.#motion.toNow, movedBox) : box)
  }

  search(search: TriangleSearch): void {
    if (!this.#motion) return this.nearby.search(search)
    const { toNow, fromNow } = this.#motion
    this.nearby.search({
      box: transformBox(search.box, toNow, new Box3()),
      get limit() {
        return search.limit
      },
      score: (box) => search.score(transformBox(box, fromNow, movedBox)),
      visit(triangle, instance, place) {
        for (const corner of [triangle.a, triangle.b, triangle.c]) corner.applyMatrix4(fromNow)
        search.visit(triangle, instance, place)
      },
    })
  }
}
