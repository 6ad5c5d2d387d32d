import {
  Box3,
  Matrix3,
  Matrix4,
  Quaternion,
  Ray,
  Raycaster,
  Vector3,
  type InstancedMesh,
  type Object3D,
  type Vector2,
} from 'three'
import { requireOneOf } from '../checks.js'
import { deref, type MaybeRef } from '../ref.js'
import type { Triple } from '../vec.js'
import { isShown } from '../pick/visibility.js'
import type { Constraint } from './constraint.js'
import { KEY_PIXELS } from './screenMotion.js'
import type { ScreenView } from './ScreenView.js'

/** In the space of the handle's parent. The normal is a unit vector on the side that was pointed at. */
export interface SurfacePlace {
  point: Triple
  normal: Triple
}

export interface OnSurfaceOptions {
  /**
   * `true` stands the handle on the surface, with its +Y along the normal; `'z'` faces its +Z that way, as a label.
   * @default false
   */
  align?: boolean | 'z'
}

const Y = /* @__PURE__ */ new Vector3(0, 1, 0)

/** The first visible face of `surface` along a ray in the world, other than those of `handle`. */
function cast(
  surface: Object3D,
  ray: Ray,
  toWorld: Matrix4,
  handle?: Object3D,
  view?: ScreenView,
): SurfacePlace | undefined {
  const raycaster = new Raycaster(ray.origin, ray.direction)
  const meshes: Object3D[] = []
  if (view) raycaster.layers.mask = view.camera.layers.mask
  surface.updateWorldMatrix(true, true)
  surface.traverse((object) => 'isMesh' in object && !('isLineSegments2' in object) && meshes.push(object))
  const hit = raycaster
    .intersectObjects(meshes, false)
    .find(({ object, face }) => face && (object === surface || isShown(object)) && !handle?.getObjectById(object.id))
  if (!hit) return undefined

  const matrix = new Matrix4()
  const instance = hit.instanceId ?? hit.batchId
  if (instance !== undefined) (hit.object as InstancedMesh).getMatrixAt(instance, matrix)
  const fromWorld = toWorld.clone().invert()
  matrix.premultiply(hit.object.matrixWorld).premultiply(fromWorld)
  const normalMatrix = new Matrix3().getNormalMatrix(matrix)
  const face = hit.face!.normal.clone().applyNormalMatrix(normalMatrix)
  if (face.dot(ray.direction.clone().transformDirection(fromWorld)) > 0) face.negate()
  // The smooth normal, where the mesh has them.
  const normal = hit.normal?.lengthSq() ? hit.normal.clone().applyNormalMatrix(normalMatrix) : face
  if (normal.dot(face) < 0) normal.negate()
  return { point: hit.point.applyMatrix4(fromWorld).toArray(), normal: normal.toArray() }
}

/** Keeps a handle on the meshes under an object, or a ref to one. Where the pointer misses them, it stays put. */
export function onSurface(
  object: MaybeRef<Object3D> | null,
  { align = false }: OnSurfaceOptions = {},
): Constraint<SurfacePlace> {
  requireOneOf('align', align, [false, true, 'z'])

  function under(pixel: Vector2, view: ScreenView, handle: Object3D): SurfacePlace | undefined {
    const surface = deref(object)
    return surface && cast(surface, view.rayThrough(pixel).applyMatrix4(view.toWorld), view.toWorld, handle, view)
  }

  return {
    /** On top of the surface's middle, or failing that, in front of it or beside it. */
    initial(handle) {
      const surface = deref(object)
      handle?.updateWorldMatrix(true, false)
      surface?.updateWorldMatrix(true, false)
      const toWorld = handle?.parent?.matrixWorld ?? new Matrix4()
      const box = surface ? new Box3().setFromObject(surface) : new Box3()
      const size = box.getSize(new Vector3()).length()
      for (const outward of size ? [Y, new Vector3(0, 0, 1), new Vector3(1, 0, 0)] : []) {
        const ray = new Ray(box.getCenter(new Vector3()).addScaledVector(outward, size), outward.clone().negate())
        const place = cast(surface!, ray, toWorld, handle)
        if (place) return place
      }
      return { point: [0, 0, 0], normal: [0, 1, 0] }
    },

    pose({ point, normal }) {
      if (!align) return { position: point }
      const direction = new Vector3(...normal).normalize()
      const quaternion = new Quaternion()
      if (align === 'z') quaternion.setFromRotationMatrix(new Matrix4().lookAt(direction, new Vector3(), Y))
      else quaternion.setFromUnitVectors(Y, direction)
      return { position: point, quaternion }
    },

    drag: ({ pixel, view }, { pixelOffset, handle }) => under(pixel.clone().sub(pixelOffset), view, handle),

    step({ point }, { right, up, view, handle }) {
      if (!Number.isFinite(right)) return undefined
      return under(
        view.project(new Vector3(...point)).add({ x: right * KEY_PIXELS, y: -up * KEY_PIXELS }),
        view,
        handle,
      )
    },
  }
}
