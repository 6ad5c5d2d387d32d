import { Box3, Triangle } from 'three'
import { BVH } from 'three-mesh-bvh'
import { transformBox, type MeshInstance } from './MeshInstance.js'

/** A search among triangles, all in world space. */
export interface TriangleSearch {
  /** Holds everything that could matter. */
  readonly box: Box3
  /** Boxes that score this much or more are passed over. It falls as the search finds things. */
  limit: number
  score(box: Box3): number
  /** `place` is the triangle's number in the instance's tree. */
  visit(triangle: Triangle, instance: MeshInstance, place: number): void
}

/** Something to search. */
export interface Triangles {
  /** Readies for searches within `box`. Those beyond it still work, but slowly. */
  narrowTo(box: Box3): void
  search(search: TriangleSearch): void
}

const worldBox = /* @__PURE__ */ new Box3()
const triangle = /* @__PURE__ */ new Triangle()

/** Boxes and triangles are brought to the world, rather than the search to the mesh, where a sphere would be bent. */
export function searchTriangles(instances: readonly MeshInstance[], search: TriangleSearch): void {
  for (const instance of instances) {
    if (!instance.box.intersectsBox(search.box) || !(search.score(instance.box) < search.limit)) continue
    const callbacks = {
      boundsTraverseOrder: (local: Box3) => search.score(transformBox(local, instance.matrix, worldBox)),
      intersectsBounds: (_local: Box3, _isLeaf: boolean, score = 0) => score < search.limit,
      intersectsRange(offset: number, count: number) {
        for (let i = offset; i < offset + count; i++) search.visit(instance.triangle(i, triangle), instance, i)
        return false
      },
    }
    // MeshBVH's own `shapecast` copies the callbacks on each call, which costs more than a whole short search.
    BVH.prototype.shapecast.call(instance.tree, callbacks)
  }
}
