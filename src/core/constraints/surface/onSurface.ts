import { Box3, Matrix4, PerspectiveCamera, Quaternion, Ray, Vector3, type Object3D, type Vector2 } from 'three'
import { readVec } from '../../math/vec.js'
import { oneOf, readOptions } from '../../options.js'
import { pickable } from '../../pick/pickable.js'
import type { Pickable } from '../../pick/pickVisible.js'
import { deref } from '../../ref.js'
import type { Constraint } from '../../drag/constraint.js'
import { heldPointOf } from '../../drag/poseMatrix.js'
import { placeUnderHand } from './placeUnderHand.js'
import { KEY_PIXELS } from '../../screen/screenMotion.js'
import { ScreenView } from '../../screen/ScreenView.js'
import { surfaceUnder, type SurfacePlace } from './surfaceUnder.js'

export interface OnSurfaceOptions {
  /**
   * `true` stands the handle on the surface, with its +Y along the normal; `'z'` faces its +Z that way, as a label.
   * @default false
   */
  align?: boolean | 'z'
}

const surfaceOptions = { surface: pickable(), align: oneOf(false, [false, true, 'z']) }

const Y = /* @__PURE__ */ new Vector3(0, 1, 0)

/** On top of the surface's middle, or failing that, in front of it or beside it. */
function startOn(surface: Pickable | null, handle?: Object3D): SurfacePlace {
  const box = new Box3()
  for (const object of [surface].flat().map((each) => deref(each))) {
    if (!object) continue
    if ('isObject3D' in object) {
      object.updateWorldMatrix(true, false)
      box.expandByObject(object)
    } else box.union(object.getBounds?.() ?? box)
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

/** Keeps a handle on the meshes of an object, a ref or a collider. Where the pointer is well clear of them, it stays put. */
export function onSurface(
  surface: Pickable | null,
  options: OnSurfaceOptions = {},
): Constraint<SurfacePlace, undefined, SurfacePlace> {
  const { align } = readOptions(surfaceOptions, { ...options, surface }).settings
  const under = (pixel: Vector2, view: ScreenView, handle: Object3D) =>
    surfaceUnder(surface, view.rayThrough(pixel), view, handle)

  const constraint: Constraint<SurfacePlace, undefined, SurfacePlace> = {
    initial: (handle) => startOn(surface, handle),
    surface,

    clamp(place) {
      readVec('value.point', place.point, new Vector3())
      readVec('value.normal', place.normal, new Vector3())
      return place
    },

    pose({ point, normal }) {
      if (!align) return { position: point }
      const direction = new Vector3(...normal).normalize()
      const quaternion = new Quaternion()
      if (align === 'z') quaternion.setFromRotationMatrix(new Matrix4().lookAt(direction, new Vector3(), Y))
      else quaternion.setFromUnitVectors(Y, direction)
      return { position: point, quaternion }
    },

    drag(pointer, grab) {
      const { view } = pointer
      const found = placeUnderHand(
        { start: grab.start, last: grab.memory ?? grab.value },
        pointer,
        (pixel) => under(pixel, view, grab.handle),
        heldPointOf(constraint, grab),
      )
      // A miss still gives the last place, so that modifiers run, and a corner can be snapped to from outside.
      return (grab.memory = found ?? grab.memory)
    },

    step({ point }, { right, up, view, handle }) {
      if (!Number.isFinite(right)) return undefined
      return under(
        view.project(new Vector3(...point)).add({ x: right * KEY_PIXELS, y: -up * KEY_PIXELS }),
        view,
        handle,
      )
    },
  }
  return constraint
}
