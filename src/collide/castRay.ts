import { Box3, FrontSide, Ray, Vector3, type Side } from 'three'
import type { MeshInstance } from './MeshInstance.js'
import { distanceToEnter } from '../core/math/distanceToEnter.js'
import type { Triangles } from './TriangleSearch.js'

export interface RayHit {
  distance: number
  point: Vector3
  /** Faces the ray. */
  normal: Vector3
  instance: MeshInstance
  /** Whether the ray met the back of the triangle. */
  fromBehind: boolean
}

const point = /* @__PURE__ */ new Vector3()

/** The first triangle along a ray, from either side. */
export function castRay(nearby: Triangles, origin: Vector3, direction: Vector3, far: number): RayHit | undefined {
  const ray = new Ray(origin, direction)
  let hit: RayHit | undefined
  nearby.search({
    box: new Box3().set(origin, origin).expandByPoint(ray.at(far, point)),
    limit: far,
    score: (box) => distanceToEnter(ray, box),
    visit(triangle, instance) {
      if (!ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, point)) return
      const distance = point.distanceTo(origin)
      if (!(distance < this.limit)) return
      const normal = triangle.getNormal(new Vector3())
      const fromBehind = normal.dot(direction) > 0
      hit = { distance, point: point.clone(), normal: fromBehind ? normal.negate() : normal, instance, fromBehind }
      this.limit = distance
    },
  })
  return hit
}

/** Whether a hit was on what three takes for the back of a face. A mirrored mesh has its triangles wound the other way. */
export function isOnBack({ fromBehind, instance }: Pick<RayHit, 'fromBehind' | 'instance'>): boolean {
  return fromBehind !== instance.matrix.determinant() < 0
}

/** Whether every material of the mesh that was hit has this `side`. */
export function isDrawnOn(side: Side, { instance }: RayHit): boolean {
  return [instance.mesh.material].flat().every((material) => material.side === side)
}

/** Whether a hit was on a side that is not drawn, as it is from inside a solid. */
export function isFromInside(hit: RayHit): boolean {
  return isOnBack(hit) && isDrawnOn(FrontSide, hit)
}
