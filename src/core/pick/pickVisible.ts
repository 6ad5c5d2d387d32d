import { Raycaster, Sphere, Vector3, type Box3, type Intersection, type Object3D, type Points, type Ray } from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import { deref, type MaybeRef } from '../ref.js'
import { isClipped, isSeeThrough, isShown, isWidget, isWithin, materialAt } from './visibility.js'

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
  /** Also takes what is see-through, and what is given by name but hidden. */
  unseen?: boolean
  /** Also takes what the camera's near plane cuts off. */
  beforeNear?: boolean
}

const isLine = (object: Object3D) => 'isLine' in object || 'isLineSegments2' in object
const isPoints = (object: Object3D) => 'isPoints' in object

/** three puts the hit of a point on the ray, and not at the point. */
function drawnAt({ object, index, point }: Intersection): Vector3 {
  if (!isPoints(object) || index === undefined) return point
  const { geometry, matrixWorld } = object as Points
  return new Vector3().fromBufferAttribute(geometry.attributes.position, index).applyMatrix4(matrixWorld)
}

/** What shows under a ray in the world. `view` says how it is drawn, and may be of any space. */
export function pickVisible(
  among: Pickable | null | undefined,
  ray: Ray,
  view: ScreenView,
  { far = Infinity, ignore, lineReach, pointReach, unseen, beforeNear }: PickOptions = {},
): Intersection | undefined {
  const targets = [among].flat().flatMap((each) => deref(each) ?? [])
  const world = view.of()
  const raycaster = new Raycaster(ray.origin, ray.direction, 0, far)
  raycaster.camera = view.camera
  const isLeftOut = (object: Object3D) => isWidget(object) || !!ignore?.(object)
  const reachOf = (object: Object3D) => (isLine(object) ? lineReach : isPoints(object) ? pointReach : Infinity)
  let nearest: Intersection | undefined

  function shows(hit: Intersection): boolean {
    const { object, point } = hit
    const material = materialAt(hit)
    // A fat line measures its own pixels.
    const pixels = 'isMesh' in object ? 0 : ray.distanceToPoint(drawnAt(hit)) / world.pixelSizeAt(point)
    return (
      !!material &&
      pixels <= (reachOf(object) ?? -1) &&
      object.layers.test(view.camera.layers) &&
      (isShown(object) || (!!unseen && targets.includes(object))) &&
      (unseen || !isSeeThrough(material, reachOf(object) === Infinity)) &&
      (beforeNear || world.isAhead(point)) &&
      !isClipped(hit, view.clipping) &&
      !isWithin(object, isLeftOut)
    )
  }

  function take(hit: Intersection | undefined): void {
    if (!hit) return
    nearest = hit
    raycaster.far = hit.distance
  }

  function search(object: Object3D): void {
    if (isLeftOut(object)) return
    const reach = reachOf(object)
    const hits: Intersection[] = []
    if (reach !== undefined) {
      if (reach < Infinity) widenFor(object as Points, reach, raycaster, world)
      object.raycast?.(raycaster, hits)
    }
    take(hits.sort((a, b) => a.distance - b.distance).find((hit) => hit.distance <= raycaster.far && shows(hit)))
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

/** three's thresholds are in scene units. These are wide enough for the object's far side, and `shows` narrows them. */
function widenFor(
  { geometry, matrixWorld, scale }: Points,
  pixels: number,
  raycaster: Raycaster,
  view: ScreenView,
): void {
  if (!geometry.boundingSphere) geometry.computeBoundingSphere()
  const { center, radius } = new Sphere().copy(geometry.boundingSphere!).applyMatrix4(matrixWorld)
  const farSide = raycaster.ray.at(center.distanceTo(raycaster.ray.origin) + radius, new Vector3())
  // Some versions of three allow for the object's own scale, but not for its parents'.
  const shrink = Math.max(...scale) / matrixWorld.getMaxScaleOnAxis()
  const threshold = pixels * view.pixelSizeAt(farSide) * Math.max(1, shrink)
  Object.assign(raycaster.params, { Line: { threshold }, Points: { threshold }, Line2: { threshold: 2 * pixels } })
}
