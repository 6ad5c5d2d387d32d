import { Matrix4, Vector3, type Box3, type InstancedMesh, type Material, type Mesh, type Object3D } from 'three'
import { failValue } from '../checks.js'
import { isWidget } from '../pick/visibility.js'
import { deref, type MaybeRef } from '../ref.js'

/** An object, a ref to one, a box in the world, or a list of them. */
export type FitSubject = MaybeRef<Object3D> | Box3 | readonly (MaybeRef<Object3D> | Box3 | null | undefined)[]

/** The objects and boxes of a subject. Empty refs are left out. */
export function partsOf(name: string, subject: FitSubject): (Object3D | Box3)[] {
  const parts = [subject].flat().flatMap((each) => deref<Object3D | Box3>(each) || [])
  const wrong = parts.find((part) => !(part as Object3D).isObject3D && !(part as Box3).isBox3)
  return wrong ? failValue(name, wrong, 'an Object3D, a ref or a Box3. Of a loaded glTF, give its `scene`') : parts
}

/** A geometry with more vertices than this is taken as its box. */
const MANY = 250_000

const point = /* @__PURE__ */ new Vector3()
const matrix = /* @__PURE__ */ new Matrix4()

/** Skies, drei's `<Grid>` and shadow catchers. Glass is lit, and so is none of these. */
const isBackdrop = (material: Material) =>
  !('emissive' in material) && (!material.depthWrite || (material.transparent && /Shader|Shadow/.test(material.type)))

function showsShape(object: Partial<Mesh>, withBackdrops: boolean): boolean {
  const counts = (material?: Material) =>
    material?.visible && (withBackdrops || !object.isMesh || !isBackdrop(material))
  return !!object.geometry?.attributes.position && [object.material].flat().some(counts)
}

/**
 * Visits points that enclose what shows of a subject, in the camera's parent's space: its vertices if `exact`, and
 * otherwise the corners of a box round each object.
 */
export function visitPoints(
  subject: FitSubject,
  camera: Object3D,
  exact: boolean,
  visit: (point: Vector3) => void,
): void {
  camera.parent?.updateWorldMatrix(true, false)
  const fromWorld = camera.parent?.matrixWorld.clone().invert() ?? new Matrix4()
  let found = false

  function emit(): void {
    if (!Number.isFinite(point.applyMatrix4(matrix).lengthSq())) return
    found = true
    visit(point)
  }

  function emitCorners({ min, max }: Box3): void {
    for (let i = 0; i < 8; i++) {
      point.set(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z)
      emit()
    }
  }

  function emitShape(object: Mesh): void {
    const { geometry } = object
    const { position } = geometry.attributes
    const hasInstances = 'isInstancedMesh' in object || 'isBatchedMesh' in object
    matrix.multiplyMatrices(fromWorld, object.matrixWorld)
    if (!exact || hasInstances || 'instanceCount' in geometry || position.count > MANY) {
      const holder = hasInstances ? (object as InstancedMesh) : geometry
      if (hasInstances || !holder.boundingBox) holder.computeBoundingBox()
      return emitCorners(holder.boundingBox!)
    }
    for (let i = 0; i < position.count; i++) {
      if (object.isMesh) object.getVertexPosition(i, point)
      else point.fromBufferAttribute(position, i)
      emit()
    }
  }

  function search(object: Object3D, withBackdrops: boolean): void {
    if (showsShape(object as Mesh, withBackdrops)) emitShape(object as Mesh)
    for (const child of object.children) {
      if (child.visible && !isWidget(child) && !('isCamera' in child)) search(child, withBackdrops)
    }
  }

  for (const part of partsOf('the subject of fit', subject)) {
    if ('isBox3' in part) {
      matrix.copy(fromWorld)
      emitCorners(part)
      continue
    }
    part.updateWorldMatrix(true, true)
    found = false
    search(part, false)
    if (!found && !('isScene' in part)) search(part, true)
  }
}
