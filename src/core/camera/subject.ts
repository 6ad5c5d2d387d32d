import { Matrix4, type Box3, type Camera, type Object3D, type Vector3 } from 'three'
import { failValue } from '../checks.js'
import { cornersOf } from '../math/cornersOf.js'
import type { Clipping } from '../pick/clipping.js'
import { contentOf } from '../pick/content.js'
import { visitHull } from '../pick/visitHull.js'
import { deref, type MaybeRef } from '../ref.js'

/** An object, a ref to one, a box in the world, or a list of them. */
export type FitSubject = MaybeRef<Object3D> | Box3 | readonly (MaybeRef<Object3D> | Box3 | null | undefined)[]

/** The objects and boxes of a subject. Empty refs are left out. */
export function partsOf(name: string, subject: FitSubject): (Object3D | Box3)[] {
  const parts = [subject].flat().flatMap((each) => deref<Object3D | Box3>(each) || [])
  const wrong = parts.find((part) => !(part as Object3D).isObject3D && !(part as Box3).isBox3)
  return wrong ? failValue(name, wrong, 'an Object3D, a ref or a Box3. Of a loaded glTF, give its `scene`') : parts
}

/**
 * Visits points that enclose what shows of a subject, in the camera's parent's space: its vertices if `exact`, and
 * otherwise the corners of a box round each object. `visit` may change a point, and must not keep it.
 */
export function visitPoints(
  subject: FitSubject,
  camera: Camera,
  { exact = false, renderer = {} }: { exact?: boolean; renderer?: Clipping },
  visit: (point: Vector3) => void,
): void {
  camera.parent?.updateWorldMatrix(true, false)
  const fromWorld = camera.parent?.matrixWorld.clone().invert() ?? new Matrix4()

  function emit(point: Vector3): void {
    if (Number.isFinite(point.applyMatrix4(fromWorld).lengthSq())) visit(point)
  }

  for (const part of partsOf('the subject of fit', subject)) {
    if ('isBox3' in part) {
      if (!part.isEmpty()) cornersOf(part).forEach(emit)
      continue
    }
    for (const object of contentOf(part, { camera })) visitHull(object, renderer, exact, emit)
  }
}
