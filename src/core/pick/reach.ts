// Lines and points are hit within some pixels of a ray, but three's thresholds are in scene units.
import { Sphere, Vector3, type Intersection, type Mesh, type Object3D, type Ray, type Raycaster } from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import { looseBoxOf } from './boxOf.js'
import { isLine, isPoints } from './visibility.js'

/** The width of a fat line, if that is in world units. */
function worldWidthOf(object: Object3D): number | undefined {
  const { material } = object as { material?: { worldUnits?: boolean; linewidth?: number } }
  return material?.worldUnits ? material.linewidth : undefined
}

/** A sphere in the world round what an object draws. */
export function sphereOf(object: Mesh): Sphere {
  return looseBoxOf(object).getBoundingSphere(new Sphere()).applyMatrix4(object.matrixWorld)
}

/** How long so many pixels are at the far side of a sphere. */
function lengthBehind({ center, radius }: Sphere, pixels: number, ray: Ray, world: ScreenView): number {
  return pixels && pixels * world.pixelSizeAt(ray.at(center.distanceTo(ray.origin) + radius, new Vector3()))
}

/** Those of many rays that come within so many pixels of an object's sphere. With no geometry to go by, it is all of them. */
export function passingNear(object: Object3D, pixels: number, raycasters: Raycaster[], world: ScreenView): Raycaster[] {
  const mesh = object as Mesh
  if (!mesh.geometry?.attributes?.position) return raycasters
  const sphere = sphereOf(mesh)
  const within = sphere.radius + lengthBehind(sphere, pixels, raycasters[0].ray, world)
  return raycasters.filter(({ ray }) => !(ray.distanceSqToPoint(sphere.center) > within ** 2))
}

/** Sets thresholds that are wide enough for the object's far side. `pixelsOff` then tells which hits are near enough. */
export function widenFor(object: Mesh, pixels: number, raycaster: Raycaster, world: ScreenView): void {
  const { matrixWorld, scale } = object
  // Some versions of three allow for the object's own scale, but not for its parents'.
  const shrink = Math.max(...scale) / matrixWorld.getMaxScaleOnAxis()
  const threshold = lengthBehind(sphereOf(object), pixels, raycaster.ray, world) * Math.max(1, shrink)
  const widening = 2 * (worldWidthOf(object) === undefined ? pixels : threshold)
  Object.assign(raycaster.params, { Line: { threshold }, Points: { threshold }, Line2: { threshold: widening } })
}

/** How many pixels from the ray a hit is drawn. It is 0 for a surface, and for a fat line that counts its own pixels. */
export function pixelsOff({ object, index, point, pointOnLine }: Intersection, ray: Ray, world: ScreenView): number {
  const { geometry, matrixWorld, isMesh } = object as Mesh
  const width = worldWidthOf(object)
  if (!(isLine(object) || isPoints(object)) || (isMesh && width === undefined)) return 0
  // three puts the hit of a point, or of a fat line, on the ray.
  const drawnAt =
    isPoints(object) && index !== undefined
      ? new Vector3().fromBufferAttribute(geometry.attributes.position, index).applyMatrix4(matrixWorld)
      : (pointOnLine ?? point)
  return (ray.distanceToPoint(drawnAt) - (width ?? 0) / 2) / world.pixelSizeAt(point)
}
