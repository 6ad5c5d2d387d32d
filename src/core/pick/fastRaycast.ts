import { InstancedMesh, Matrix4, Mesh, Points, Vector3, type Intersection, type Object3D, type Raycaster } from 'three'
import { runBoxesOf, type RunBoxes } from './RunBoxes.js'
import { standInFor } from './standIn.js'
import { isPoints } from './visibility.js'

/** Is given some hits, in no order. It may shorten the raycaster's `far`, to spare the search what lies beyond. */
type Offer = (hits: Intersection[]) => void

/** The boxes that speed up an object's raycast. One with a `raycast` or a three-mesh-bvh tree of its own has none. */
export function raycastBoxesOf(object: Object3D): RunBoxes | undefined {
  const { prototype } = isPoints(object) ? Points : 'isInstancedMesh' in object ? InstancedMesh : Mesh
  const isPlain =
    object.raycast === prototype.raycast && !(object as { geometry?: { boundsTree?: unknown } }).geometry?.boundsTree
  return isPlain ? runBoxesOf(object) : undefined
}

/** Finds the hits that `object.raycast` would. As there, false means that the object has answered for its children. */
export function fastRaycast(object: Object3D, raycaster: Raycaster, offer: Offer): false | void {
  const boxes = raycastBoxesOf(object)
  if (!boxes) {
    const hits: Intersection[] = []
    const answer = object.raycast?.(raycaster, hits)
    if (hits.length) offer(hits)
    return answer
  }
  const mesh = object as Mesh | InstancedMesh
  const offerAs = (source: Partial<Intersection>) => (hits: Intersection[]) =>
    offer(hits.map((hit) => Object.assign(hit, source)))
  if (!('isInstancedMesh' in mesh)) return castAtRuns(mesh, mesh.matrixWorld, boxes, raycaster, offerAs({ object }))
  const matrix = new Matrix4()
  for (let instanceId = 0; instanceId < mesh.count; instanceId++) {
    mesh.getMatrixAt(instanceId, matrix)
    castAtRuns(mesh, matrix.premultiply(mesh.matrixWorld), boxes, raycaster, offerAs({ object, instanceId }))
  }
}

function castAtRuns(object: Mesh, toWorld: Matrix4, boxes: RunBoxes, raycaster: Raycaster, offer: Offer): void {
  const ray = raycaster.ray.clone().applyMatrix4(toWorld.clone().invert())
  const margin = isPoints(object) ? raycaster.params.Points.threshold / toWorld.getMaxScaleOnAxis() : 0
  if (!ray.intersectsBox(boxes.bounds.clone().expandByScalar(margin))) return
  /** The length in the world of a unit along the ray. */
  const stretch = ray.at(1, new Vector3()).applyMatrix4(toWorld).distanceTo(raycaster.ray.origin)
  const { start, count } = object.geometry.drawRange
  const standIn = standInFor(object, toWorld)
  for (const { run, distance } of boxes.along(ray, margin)) {
    if (distance * stretch > raycaster.far) return
    const first = Math.max(start, run * boxes.runLength)
    standIn.geometry.setDrawRange(first, Math.min(start + count, (run + 1) * boxes.runLength) - first)
    const hits: Intersection[] = []
    standIn.raycast(raycaster, hits)
    if (hits.length) offer(hits)
  }
}
