import {
  Box3,
  Matrix3,
  Matrix4,
  PerspectiveCamera,
  Quaternion,
  Ray,
  Vector3,
  type InstancedMesh,
  type Object3D,
  type Vector2,
} from 'three'
import { requireOneOf } from '../checks.js'
import { pickVisible, type Pickable } from '../pick/pickVisible.js'
import { deref } from '../ref.js'
import type { Triple } from '../vec.js'
import type { Constraint } from './constraint.js'
import { KEY_PIXELS } from './screenMotion.js'
import { ScreenView } from './ScreenView.js'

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

/**
 * The face of a surface that shows along a ray, other than the handle's own. The ray and the place are in the view's
 * space. Glass counts where there is nothing behind it, so that a surface can be all glass, or hidden.
 */
export function surfaceUnder(
  surface: Pickable | null | undefined,
  ray: Ray,
  view: ScreenView,
  handle?: Object3D,
): SurfacePlace | undefined {
  const inWorld = ray.clone().applyMatrix4(view.toWorld)
  const options = { ignore: (object: Object3D) => object === handle || 'isSprite' in object, beforeNear: true }
  const hit =
    pickVisible(surface, inWorld, view, options) ?? pickVisible(surface, inWorld, view, { ...options, unseen: true })
  if (!hit?.face) return undefined

  const matrix = new Matrix4()
  const instance = hit.instanceId ?? hit.batchId
  // drei's <Instance> has no matrices to give, and is itself where its instance is.
  if (instance !== undefined) (hit.object as Partial<InstancedMesh>).getMatrixAt?.(instance, matrix)
  matrix.premultiply(hit.object.matrixWorld).premultiply(view.toWorld.clone().invert())
  const normalMatrix = new Matrix3().getNormalMatrix(matrix)
  const face = hit.face.normal.clone().applyNormalMatrix(normalMatrix)
  if (face.dot(ray.direction) > 0) face.negate()
  // The smooth normal, where the mesh has them.
  const normal = hit.normal?.lengthSq() ? hit.normal.clone().applyNormalMatrix(normalMatrix) : face
  if (normal.dot(face) < 0) normal.negate()
  return { point: view.fromWorld(hit.point).toArray(), normal: normal.toArray() }
}

/** On top of the surface's middle, or failing that, in front of it or beside it. */
function startOn(surface: Pickable | null, handle?: Object3D): SurfacePlace {
  const box = new Box3()
  for (const object of [surface].flat().map((each) => deref(each))) {
    if (!object || !('isObject3D' in object)) continue
    object.updateWorldMatrix(true, false)
    box.expandByObject(object)
  }
  handle?.updateWorldMatrix(true, false)
  const anyCamera = new PerspectiveCamera()
  anyCamera.layers.enableAll()
  const view = new ScreenView(anyCamera, 1, 1, handle?.parent?.matrixWorld)
  const size = box.getSize(new Vector3()).length()
  for (const outward of size ? [Y, new Vector3(0, 0, 1), new Vector3(1, 0, 0)] : []) {
    const ray = new Ray(box.getCenter(new Vector3()).addScaledVector(outward, size), outward.clone().negate())
    const place = surfaceUnder(surface, ray.applyMatrix4(view.toWorld.clone().invert()), view, handle)
    if (place) return place
  }
  return { point: [0, 0, 0], normal: [0, 1, 0] }
}

/** Keeps a handle on the meshes of an object, a ref or a collider. Where the pointer misses them, it stays put. */
export function onSurface(
  surface: Pickable | null,
  { align = false }: OnSurfaceOptions = {},
): Constraint<SurfacePlace> {
  requireOneOf('align', align, [false, true, 'z'])
  const under = (pixel: Vector2, view: ScreenView, handle: Object3D) =>
    surfaceUnder(surface, view.rayThrough(pixel), view, handle)

  return {
    initial: (handle) => startOn(surface, handle),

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
