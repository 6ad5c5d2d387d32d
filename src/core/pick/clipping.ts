// What the renderer's clipping planes leave of an object.
import { Box3, type Intersection, type Material, type Object3D, type Plane, type Vector3 } from 'three'
import { cornersOf } from '../math/cornersOf.js'
import { checked } from '../options.js'
import { materialAt } from './visibility.js'

/** The renderer's part in clipping. A `WebGLRenderer` is one, and so is a `WebGPURenderer`. */
export interface Clipping {
  clippingPlanes?: readonly Plane[]
  localClippingEnabled?: boolean
  isWebGLRenderer?: boolean
  isWebGPURenderer?: boolean
}

export const rendererOption = /* @__PURE__ */ checked<Clipping | undefined>(
  undefined,
  (given: Clipping & { render?: unknown }) => given.render ?? given.clippingPlanes,
  'a renderer',
)

/** The part of the world that is in front of all these planes. */
export type Region = readonly Plane[]

/** A material or a `ClippingGroup`. */
type Clipper = Partial<Pick<Material, 'clippingPlanes' | 'clipIntersection'>>

/** A cut hull with more points than this is taken as its box, because each cut can square their number. */
const MOST_POINTS = 32

/** Only WebGLRenderer heeds a material's planes, and only WebGPURenderer heeds a `ClippingGroup`. */
function clippersOf(drawn: Pick<Intersection, 'object' | 'face'>, renderer: Clipping): Clipper[] {
  const clippers: Clipper[] = []
  if (!renderer.isWebGPURenderer && renderer.localClippingEnabled !== false) clippers.push(materialAt(drawn) ?? {})
  if (renderer.isWebGLRenderer) return clippers
  for (let each: Object3D | null = drawn.object; each; each = each.parent) {
    if ('isClippingGroup' in each && 'enabled' in each && each.enabled) clippers.push(each as Clipper)
  }
  return clippers
}

/** An object is drawn wherever it is in one of these regions. With no clipping there is one, which has no planes. */
export function keptRegions(drawn: Pick<Intersection, 'object' | 'face'>, renderer: Clipping): Region[] {
  let regions: Region[] = [renderer.clippingPlanes ?? []]
  for (const { clippingPlanes: planes, clipIntersection } of clippersOf(drawn, renderer)) {
    if (!planes?.length) continue
    const choices = clipIntersection ? planes.map((plane) => [plane]) : [planes]
    regions = regions.flatMap((region) => choices.map((choice) => [...region, ...choice]))
  }
  return regions
}

const isInRegion = (point: Vector3, region: Region) => region.every((plane) => plane.distanceToPoint(point) >= 0)

export const isClipped = (hit: Intersection, renderer: Clipping) =>
  !keptRegions(hit, renderer).some((region) => isInRegion(hit.point, region))

/** Points that enclose what a region keeps of the convex hull of some points, such as a triangle's or a box's. */
export function cutHull(hull: Vector3[], region: Region): Vector3[] {
  for (const plane of region) {
    if (hull.length > MOST_POINTS) hull = cornersOf(new Box3().setFromPoints(hull))
    const behind = hull.filter((point) => plane.distanceToPoint(point) < 0)
    hull = hull.flatMap((point) => {
      const height = plane.distanceToPoint(point)
      if (height < 0) return []
      const crossingTo = (other: Vector3) => point.clone().lerp(other, height / (height - plane.distanceToPoint(other)))
      return [point, ...behind.map(crossingTo)]
    })
  }
  return hull
}
