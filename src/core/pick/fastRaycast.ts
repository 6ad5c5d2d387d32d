import {
  InstancedMesh,
  Line,
  Matrix4,
  Mesh,
  Points,
  SkinnedMesh,
  Sphere,
  Vector3,
  type Intersection,
  type Object3D,
  type Raycaster,
} from 'three'
import type { BoxList } from './BoxList.js'
import { looseBoxOf } from './boxOf.js'
import { instanceBoxesOf } from './instanceBoxes.js'
import { runBoxesOf, type RunBoxes } from './RunBoxes.js'
import { hasVertices, wasEdited } from './shapeBox.js'
import { standInFor } from './standIn.js'
import { isPoints } from './visibility.js'

/** Is given some hits, in no order. It may shorten the raycaster's `far`, to spare the search what lies beyond. */
type Offer = (hits: Intersection[]) => void

const kinds = [Mesh, InstancedMesh, SkinnedMesh, Points, Line]

/** False for an object that has a `raycast`, or a three-mesh-bvh tree, of its own. */
function isPlain(mesh: Mesh): boolean {
  const isThrees = kinds.some((kind) => mesh.raycast === kind.prototype.raycast)
  return isThrees && !(mesh.geometry as { boundsTree?: unknown })?.boundsTree
}

/** The boxes that speed up an object's raycast, if it has any. */
export const raycastBoxesOf = (object: Object3D) => (isPlain(object as Mesh) ? runBoxesOf(object) : undefined)

/**
 * Finds the hits that `object.raycast` would, if its bounds were up to date. As there, false means that the object has
 * answered for its children.
 */
export function fastRaycast(object: Object3D, raycaster: Raycaster, offer: Offer): false | void {
  const mesh = object as Mesh
  if (!isPlain(mesh)) return cast(object, raycaster, offer)
  if (!hasVertices(mesh.geometry)) return
  if ('isInstancedMesh' in mesh) return castAtInstances(mesh as InstancedMesh, raycaster, offer)
  const runs = runBoxesOf(mesh)
  if (runs) return castAtRuns(mesh, mesh.matrixWorld, runs, raycaster, offerAs({ object }, offer))
  if ('isSkinnedMesh' in mesh || wasEdited(mesh.geometry)) return castWithNewBounds(mesh, raycaster, offer)
  cast(object, raycaster, offer)
}

function cast(object: Object3D, raycaster: Raycaster, offer: Offer): false | void {
  const hits: Intersection[] = []
  const answer = object.raycast?.(raycaster, hits)
  if (hits.length) offer(hits)
  return answer
}

/** Passes a stand-in's hits off as those of what it stands for. */
function offerAs(source: Partial<Intersection>, offer: Offer): Offer {
  return (hits) => offer(hits.map((hit) => Object.assign(hit, source)))
}

/** three measures bounds once, and would miss what bones or the app have since moved out of them. */
function castWithNewBounds(mesh: Mesh, raycaster: Raycaster, offer: Offer): void {
  const holder = 'isSkinnedMesh' in mesh ? (mesh as SkinnedMesh) : mesh.geometry
  const { boundingBox, boundingSphere } = holder
  const box = looseBoxOf(mesh)
  const hits: Intersection[] = []
  Object.assign(holder, { boundingBox: box, boundingSphere: box.getBoundingSphere(new Sphere()) })
  mesh.raycast(raycaster, hits)
  Object.assign(holder, { boundingBox, boundingSphere })
  if (hits.length) offer(hits)
}

/** The indices of the boxes that a ray meets, nearest first, for as long as they are within the raycaster's `far`. */
function* boxesMet(boxes: BoxList, toWorld: Matrix4, raycaster: Raycaster, margin = 0): Generator<number> {
  const ray = raycaster.ray.clone().applyMatrix4(toWorld.clone().invert())
  /** The length in the world of a unit along the ray. */
  const stretch = ray.at(1, new Vector3()).applyMatrix4(toWorld).distanceTo(raycaster.ray.origin)
  for (const { index, distance } of boxes.along(ray, margin)) {
    if (distance * stretch > raycaster.far) return
    yield index
  }
}

function castAtInstances(mesh: InstancedMesh, raycaster: Raycaster, offer: Offer): void {
  const runs = runBoxesOf(mesh)
  const toWorld = new Matrix4()
  for (const instanceId of boxesMet(instanceBoxesOf(mesh), mesh.matrixWorld, raycaster)) {
    mesh.getMatrixAt(instanceId, toWorld)
    toWorld.premultiply(mesh.matrixWorld)
    const offerInstance = offerAs({ object: mesh, instanceId }, offer)
    if (runs) castAtRuns(mesh, toWorld, runs, raycaster, offerInstance)
    else cast(standInFor(mesh, toWorld), raycaster, offerInstance)
  }
}

function castAtRuns(object: Mesh, toWorld: Matrix4, runs: RunBoxes, raycaster: Raycaster, offer: Offer): void {
  const margin = isPoints(object) ? raycaster.params.Points.threshold / toWorld.getMaxScaleOnAxis() : 0
  const { start, count } = object.geometry.drawRange
  let standIn: Mesh | Points | undefined
  for (const run of boxesMet(runs.boxes, toWorld, raycaster, margin)) {
    const first = Math.max(start, run * runs.runLength)
    standIn ??= standInFor(object, toWorld)
    standIn.geometry.setDrawRange(first, Math.min(start + count, (run + 1) * runs.runLength) - first)
    cast(standIn, raycaster, offer)
  }
}
