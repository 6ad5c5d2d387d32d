import { Raycaster, type Box3, type Intersection, type Mesh, type Object3D, type Ray } from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import { deref, type MaybeRef } from '../ref.js'
import { updateSkin } from './boxOf.js'
import { fastRaycast } from './fastRaycast.js'
import { pickRules, type PickOptions } from './pickRules.js'
import { passingNear, widenFor } from './reach.js'

/** Something that finds hits faster than three does, such as a collider. */
export interface RayTarget {
  /** The nearest hit within `far` that `accept` takes, as three would report it. The ray is in the world. */
  raycast(ray: Ray, far: number, accept: (hit: Intersection) => boolean): Intersection | undefined
  /** The box round it, in the world. */
  getBounds?(): Box3
}

/** An object, a collider, a ref to either, or a list of them. */
export type Pickable = MaybeRef<Object3D | RayTarget> | readonly MaybeRef<Object3D | RayTarget>[]

/** What shows under a ray in the world. `view` says how it is drawn, and may be of any space. */
export function pickVisible(
  among: Pickable | null | undefined,
  ray: Ray,
  view: ScreenView,
  options?: PickOptions,
): Intersection | undefined {
  return pickFirst(among, [ray], view, options)?.hit
}

/** The first of some rays under which something shows, with its hit. It walks the scene once for them all. */
export function pickFirst(
  among: Pickable | null | undefined,
  rays: Ray[],
  view: ScreenView,
  options: PickOptions = {},
): { ray: Ray; hit: Intersection } | undefined {
  const targets = [among].flat().flatMap((each) => deref(each) ?? [])
  const world = view.of()
  const { isLeftOut, reachOf, shows } = pickRules(targets, world, options)
  const all = rays.map(({ origin, direction }) => new Raycaster(origin, direction, 0, options.far))
  for (const raycaster of all) raycaster.camera = view.camera
  /** The rays that may yet be the first. One that hits something puts an end to those after it. */
  const open = new Set(all)
  let found: { ray: Ray; hit: Intersection } | undefined

  function take(hit: Intersection | undefined, raycaster: Raycaster): void {
    if (!hit) return
    const index = all.indexOf(raycaster)
    found = { ray: rays[index], hit }
    raycaster.far = hit.distance
    for (const later of all.slice(index + 1)) open.delete(later)
  }

  /** As for `object.raycast`, false means that the object has answered for its children. */
  function cast(object: Object3D, reach: number, raycaster: Raycaster): false | void {
    if (reach > 0) widenFor(object as Mesh, reach, raycaster, world)
    return fastRaycast(object, raycaster, (hits) => {
      hits.sort((a, b) => a.distance - b.distance)
      const nearest = hits.find((hit) => hit.distance <= raycaster.far && shows(hit, raycaster.ray))
      take(nearest, raycaster)
    })
  }

  function search(object: Object3D, raycasters: Raycaster[]): void {
    if (isLeftOut(object) || !raycasters.length) return
    const reach = reachOf(object)
    if (reach !== undefined) {
      updateSkin(object)
      for (const raycaster of open.size > 1 ? passingNear(object, reach, raycasters, world) : raycasters) {
        if (!open.has(raycaster)) break
        const hasAnswered = cast(object, reach, raycaster) === false
        if (hasAnswered) raycasters = raycasters.filter((other) => other !== raycaster)
      }
    }
    for (const child of object.children) if (child.visible) search(child, raycasters)
  }

  for (const target of targets) {
    if ('isObject3D' in target) {
      target.updateWorldMatrix(true, true)
      search(target, all)
      continue
    }
    for (const raycaster of open) {
      const { ray, far } = raycaster
      const hit = target.raycast(ray, far, (each) => shows(each, ray))
      take(hit, raycaster)
    }
  }
  return found
}
