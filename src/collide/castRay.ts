import { Box3, FrontSide, Ray, Vector3, type Side } from 'three'
import type { MeshInstance } from './MeshInstance.js'
import type { NearbyMeshes } from './NearbyMeshes.js'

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
export function castRay(nearby: NearbyMeshes, origin: Vector3, direction: Vector3, far: number): RayHit | undefined {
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
export function isOnBack({ fromBehind, instance }: RayHit): boolean {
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

/** How far along a ray a box starts: 0 from inside it, and Infinity if the ray misses. */
export function distanceToEnter({ origin, direction }: Ray, { min, max }: Box3): number {
  // A tiny slope in place of none keeps the slab test clear of 0 × Infinity.
  const x = 1 / (direction.x || 1e-30)
  const y = 1 / (direction.y || 1e-30)
  const z = 1 / (direction.z || 1e-30)
  const enter = Math.max(
    0,
    ((x > 0 ? min.x : max.x) - origin.x) * x,
    ((y > 0 ? min.y : max.y) - origin.y) * y,
    ((z > 0 ? min.z : max.z) - origin.z) * z,
  )
  const leave = Math.min(
    ((x > 0 ? max.x : min.x) - origin.x) * x,
    ((y > 0 ? max.y : min.y) - origin.y) * y,
    ((z > 0 ? max.z : min.z) - origin.z) * z,
  )
  return enter <= leave + 1e-9 ? enter : Infinity
}
