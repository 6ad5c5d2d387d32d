import { Vector2, Vector3, type Box3, type Plane, type Ray } from 'three'
import type { View } from '../camera/View.js'
import { cornersOf } from '../math/cornersOf.js'
import { cutHull } from '../pick/clipping.js'
import type { DepthHit, DepthProbe } from './DepthProbe.js'

/** The radii of the rings of rays round a pixel, in heights of the picture. */
const RINGS = [0.02, 0.05, 0.1, 0.17, 0.26, 0.38, 0.55, 0.8, 1.2]
const RAYS_A_RING = 8

function ringsRound(pixel: Vector2, height: number): Vector2[] {
  return RINGS.flatMap((radius, ring) =>
    Array.from({ length: RAYS_A_RING }, (_, i) => {
      // Every other ring is turned by half a step, to look between the rays of the last.
      const angle = (2 * Math.PI * (i + ring / 2)) / RAYS_A_RING
      return new Vector2(Math.cos(angle), Math.sin(angle)).multiplyScalar(radius * height).add(pixel)
    }),
  )
}

/** The middle of whatever is in view of a box's edges. */
function middleInView(box: Box3, sides: Plane[]): Vector3 | undefined {
  const corners = cornersOf(box)
  const ends = corners.flatMap((corner, i) =>
    [1, 2, 4].flatMap((axis) => (i & axis ? [] : cutHull([corner, corners[i | axis]], sides))),
  )
  return ends.length ? ends.reduce((sum, end) => sum.add(end), new Vector3()).divideScalar(ends.length) : undefined
}

/** The vertex of the content that is in view and nearest to a ray. It is slow. */
function vertexNear(ray: Ray, sides: Plane[], probe: DepthProbe): Vector3 | undefined {
  let nearest: Vector3 | undefined
  probe.visitContent({ exact: true }, (point) => {
    if (sides.some((side) => side.distanceToPoint(point) < 0)) return
    if (!nearest || ray.distanceSqToPoint(point) < ray.distanceSqToPoint(nearest)) nearest = point.clone()
  })
  return nearest
}

/**
 * Finds content for a gesture on the background, with a fixed pattern of rays that goes outward from a pixel. Those may
 * miss what is thin or small, so it then tries the middle of the content's box, as far as that is in view.
 */
export function pickNear(probe: DepthProbe, view: View, start: Vector2): DepthHit | undefined {
  const box = probe.contentBox()
  for (const pixel of [start, ...ringsRound(start, probe.height)]) {
    // Each pick walks the whole scene, so a ray that cannot meet anything is not cast.
    if (!probe.isInPicture(view, pixel) || (box && !probe.rayThrough(view, pixel).intersectsBox(box))) continue
    const hit = probe.pick(view, pixel)
    if (hit) return hit
  }
  const sides = probe.sidesOf(view)
  const middle = box && middleInView(box, sides)
  if (!middle) return undefined
  // The middle of a ring is a hole, and a zoom into that would end on an empty picture.
  const hit = probe.pick(view, probe.pixelOf(view, middle))
  return hit ?? { point: vertexNear(probe.rayThrough(view, start), sides, probe) ?? middle, box }
}
