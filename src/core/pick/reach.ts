// Lines and points are hit within some pixels of a ray, but three's thresholds are in scene units.
import { Sphere, Vector3, type Intersection, type Mesh, type Object3D, type Ray, type Raycaster } from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import { boxOf } from './boxOf.js'
import { isPoints } from './visibility.js'

/** The width of a fat line, if that is in world units. */
function worldWidthOf(object: Object3D): number | undefined {
  const { material } = object as { material?: { worldUnits?: boolean; linewidth?: number } }
  return material?.worldUnits ? material.linewidth : undefined
}

/** Sets thresholds that are wide enough for the object's far side. `pixelsOff` then tells which hits are near enough. */
export function widenFor(object: Mesh, pixels: number, raycaster: Raycaster, world: ScreenView): void {
  const { matrixWorld, scale } = object
  const { center, radius } = boxOf(object).getBoundingSphere(new Sphere()).applyMatrix4(matrixWorld)
  const farSide = raycaster.ray.at(center.distanceTo(raycaster.ray.origin) + radius, new Vector3())
  // Some versions of three allow for the object's own scale, but not for its parents'.
  const shrink = Math.max(...scale) / matrixWorld.getMaxScaleOnAxis()
  const threshold = pixels * world.pixelSizeAt(farSide) * Math.max(1, shrink)
  const widening = 2 * (worldWidthOf(object) === undefined ? pixels : threshold)
  Object.assign(raycaster.params, { Line: { threshold }, Points: { threshold }, Line2: { threshold: widening } })
}

/** How many pixels from the ray a hit is drawn. It is 0 for a surface, and for a fat line that counts its own pixels. */
export function pixelsOff({ object, index, point, pointOnLine }: Intersection, ray: Ray, world: ScreenView): number {
  const { geometry, matrixWorld, isMesh } = object as Mesh
  const width = worldWidthOf(object)
  if (isMesh && width === undefined) return 0
  // three puts the hit of a point, or of a fat line, on the ray.
  const drawnAt =
    isPoints(object) && index !== undefined
      ? new Vector3().fromBufferAttribute(geometry.attributes.position, index).applyMatrix4(matrixWorld)
      : (pointOnLine ?? point)
  return (ray.distanceToPoint(drawnAt) - (width ?? 0) / 2) / world.pixelSizeAt(point)
}
