import {
  Raycaster,
  Vector3,
  type Box3,
  type Camera,
  type Intersection,
  type Mesh,
  type Object3D,
  type Ray,
} from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import { deref, type MaybeRef } from '../ref.js'
import { isBackdrop } from './backdrop.js'
import { updateSkin } from './boxOf.js'
import { fastRaycast } from './fastRaycast.js'
import { isClipped } from './clipping.js'
import { isSolidAt } from './opacity.js'
import { pixelsOff, widenFor } from './reach.js'
import { isLine, isPoints, isShown, isWidget, isWithin, materialAt } from './visibility.js'

/** Something that finds hits faster than three does, such as a collider. */
export interface RayTarget {
  /** The nearest hit within `far` that `accept` takes, as three would report it. The ray is in the world. */
  raycast(ray: Ray, far: number, accept: (hit: Intersection) => boolean): Intersection | undefined
  /** The box round it, in the world. */
  getBounds?(): Box3
}

/** An object, a collider, a ref to either, or a list of them. */
export type Pickable = MaybeRef<Object3D | RayTarget> | readonly MaybeRef<Object3D | RayTarget>[]

export interface PickOptions {
  /** The greatest distance along the ray. */
  far?: number
  /** Leaves out an object, and all that is under it. */
  ignore?: (object: Object3D) => boolean
  /** Within how many pixels a line is hit. Without it, lines are passed over. */
  lineReach?: number
  /** The same for a point. */
  pointReach?: number
  /** Also takes what is see-through, what is given by name but hidden, and backdrops unless it looks in a whole scene. */
  unseen?: boolean
  /** Takes only what is sure to hide what is behind it. */
  hiding?: boolean
  /** Also takes what the camera's near plane cuts off. */
  beforeNear?: boolean
  /** The same for its far plane. */
  beyondFar?: boolean
}

function isBeyondFar(point: Vector3, camera: Camera): boolean {
  const depth = point.clone().project(camera).z
  return camera.reversedDepth ? depth < 0 : depth > 1
}

/** What shows under a ray in the world. `view` says how it is drawn, and may be of any space. */
export function pickVisible(
  among: Pickable | null | undefined,
  ray: Ray,
  view: ScreenView,
  { far = Infinity, ignore, lineReach, pointReach, unseen, hiding, beforeNear, beyondFar }: PickOptions = {},
): Intersection | undefined {
  const targets = [among].flat().flatMap((each) => deref(each) ?? [])
  const { camera } = view
  const world = view.of()
  const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld)
  const raycaster = new Raycaster(ray.origin, ray.direction, 0, far)
  raycaster.camera = camera
  const isLeftOut = (object: Object3D) => isWidget(object) || !!ignore?.(object)
  const reachOf = (object: Object3D) => (isLine(object) ? lineReach : isPoints(object) ? pointReach : Infinity)
  const takesBackdrops = unseen && !targets.some((target) => 'isScene' in target)
  let nearest: Intersection | undefined

  function isInPicture(hit: Intersection): boolean {
    const { object, point } = hit
    return (
      pixelsOff(hit, ray, world) <= (reachOf(object) ?? -1) &&
      object.layers.test(camera.layers) &&
      (world.isAhead(point) ? beyondFar || !isBeyondFar(point, camera) : !!beforeNear) &&
      !isClipped(hit, view.clipping)
    )
  }

  function shows(hit: Intersection): boolean {
    const { object } = hit
    const material = materialAt(hit)
    if (!material || !isInPicture(hit) || isWithin(object, isLeftOut)) return false
    const isNamed = targets.includes(object)
    if (!isShown(object) && !(unseen && isNamed)) return false
    if (!isNamed && !takesBackdrops && isBackdrop(object, eye) === true) return false
    const solid = unseen || isSolidAt(hit, material, view.readTexel)
    return solid === 'perhaps' ? !hiding : solid
  }

  function take(hit: Intersection | undefined): void {
    if (!hit) return
    nearest = hit
    raycaster.far = hit.distance
  }

  function takeNearest(hits: Intersection[]): void {
    take(hits.sort((a, b) => a.distance - b.distance).find((hit) => hit.distance <= raycaster.far && shows(hit)))
  }

  function search(object: Object3D): void {
    if (isLeftOut(object)) return
    const reach = reachOf(object)
    if (reach !== undefined) {
      if (reach < Infinity) widenFor(object as Mesh, reach, raycaster, world)
      updateSkin(object)
      if (fastRaycast(object, raycaster, takeNearest) === false) return
    }
    for (const child of object.children) if (child.visible) search(child)
  }

  for (const target of targets) {
    if ('isObject3D' in target) {
      target.updateWorldMatrix(true, true)
      search(target)
    } else take(target.raycast(ray, raycaster.far, shows))
  }
  return nearest
}
