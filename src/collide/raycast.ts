import { Box3, Raycaster, Vector3, type Intersection, type Ray } from 'three'
import { standInFor } from '../core/pick/standIn.js'
import type { MeshInstance } from './MeshInstance.js'
import type { SceneIndex } from './SceneIndex.js'
import { FAR } from './BodySpace.js'
import { searchTriangles } from './TriangleSearch.js'
import { distanceToEnter } from '../core/math/distanceToEnter.js'

type Accept = (hit: Intersection) => boolean

const point = /* @__PURE__ */ new Vector3()

/** The nearest hit that `accept` takes. The trees find the triangles, and three itself describes them. */
export function raycast(
  scene: SceneIndex,
  ray: Ray,
  far: number,
  accept: Accept,
  retry = true,
): Intersection | undefined {
  scene.update([], true)
  const limit = Math.min(far, FAR)
  const box = new Box3().setFromPoints([ray.origin, ray.at(limit, new Vector3())])
  let nearest: Intersection | undefined
  let isReordered = false
  searchTriangles(scene.instancesIn(box), {
    box,
    limit,
    score: (bounds) => distanceToEnter(ray, bounds),
    visit({ a, b, c }, instance, place) {
      if (!ray.intersectTriangle(a, b, c, false, point) || point.distanceTo(ray.origin) > this.limit) return
      const faceIndex = instance.faceIndex(place)
      isReordered ||= faceIndex === undefined
      const hit = faceIndex === undefined ? undefined : intersectFace(instance, faceIndex, ray)
      if (!hit || !accept(hit)) return
      nearest = hit
      this.limit = hit.distance
    },
  })
  if (!isReordered || !retry) return nearest
  // Another library has sorted an index, so the trees no longer know its faces by their numbers.
  scene.refresh()
  return raycast(scene, ray, far, accept, false)
}

/** Has three raycast a stand-in for the mesh, which draws just one of its faces. */
function intersectFace({ mesh, tree, matrix, instanceId, geometryId }: MeshInstance, faceIndex: number, ray: Ray) {
  const standIn = standInFor(mesh, matrix)
  // A rigged mesh's tree has its posed positions.
  standIn.geometry.attributes = { ...mesh.geometry.attributes, ...tree!.geometry.attributes }
  standIn.geometry.setDrawRange(3 * faceIndex, 3)
  const hits: Intersection[] = []
  standIn.raycast(new Raycaster(ray.origin, ray.direction), hits)
  const hit = hits.at(0)
  if (!hit) return undefined
  hit.object = mesh
  if (instanceId >= 0) hit[geometryId >= 0 ? 'batchId' : 'instanceId'] = instanceId
  return hit
}
