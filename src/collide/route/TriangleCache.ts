import { Box3, type Triangle } from 'three'
import type { MeshInstance } from '../MeshInstance.js'
import type { Triangles, TriangleSearch } from '../TriangleSearch.js'

/** Where there are more triangles than this, the trees are quicker than a list. */
const MOST = 200

interface CachedTriangle {
  triangle: Triangle
  box: Box3
  instance: MeshInstance
  place: number
}

/**
 * A list of the triangles round a searching walker, in the world. A stride makes from eight to fifty queries of the same
 * few triangles, so this saves most of the descents of the trees.
 */
export class TriangleCache implements Triangles {
  readonly #box = new Box3()
  #list?: CachedTriangle[]

  constructor(private readonly source: Triangles) {}

  narrowTo(box: Box3): void {
    if (this.#box.containsBox(box)) return
    const wider = this.#box.copy(box).expandByScalar(box.min.distanceTo(box.max) / 8)
    const list: CachedTriangle[] = []
    this.source.narrowTo(wider)
    this.source.search({
      box: wider,
      limit: 1,
      score: (bounds) => (bounds.intersectsBox(wider) ? 0 : 1),
      visit(triangle, instance, place) {
        const bounds = new Box3().setFromPoints([triangle.a, triangle.b, triangle.c])
        if (bounds.intersectsBox(wider)) list.push({ triangle: triangle.clone(), box: bounds, instance, place })
        if (list.length > MOST) this.limit = 0
      },
    })
    this.#list = list.length > MOST ? undefined : list
  }

  search(search: TriangleSearch): void {
    if (!this.#list || !this.#box.containsBox(search.box)) return this.source.search(search)
    for (const { triangle, box, instance, place } of this.#list) {
      if (box.intersectsBox(search.box)) search.visit(triangle, instance, place)
    }
  }
}
