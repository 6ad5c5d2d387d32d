import { Box3, Ray, Vector3 } from 'three'
import { distanceToEnter } from '../core/math/distanceToEnter.js'
import { isOnBack } from './castRay.js'
import type { Triangles } from './TriangleSearch.js'

/** Radii. A surface this little above a subject's origin is the one that it stands on. */
const UNDERFOOT = 0.05
/** Radii. How deep an origin may be inside a floor, as that of a character who is eased up a stair is. */
const SUNK = 2

const point = /* @__PURE__ */ new Vector3()
const normal = /* @__PURE__ */ new Vector3()

/** The least and the greatest height above a subject's origin at which a camera has room: see `ArmRoom.headroom`. */
export function headroomAbove(
  nearby: Triangles,
  origin: Vector3,
  up: Vector3,
  height: number,
  radius: number,
): [least: number, most: number] {
  const ray = new Ray(origin.clone().addScaledVector(up, -radius), up)
  const far = Math.max(height, (SUNK + 1) * radius) + 1.5 * radius
  const surfaces: { at: number; isTop: boolean }[] = []
  nearby.search({
    box: new Box3().setFromPoints([ray.origin, ray.at(far, point)]),
    limit: far,
    score: (box) => distanceToEnter(ray, box),
    visit(triangle, instance) {
      if (!ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, point)) return
      const isTop = isOnBack({ fromBehind: triangle.getNormal(normal).dot(up) > 0, instance })
      surfaces.push({ at: point.sub(origin).dot(up), isTop })
    },
  })
  surfaces.sort((a, b) => a.at - b.at)

  // Where more tops than undersides have been passed on the way up, the origin was inside something.
  let floor = -Infinity
  let tops = 0
  for (const { at, isTop } of surfaces) {
    const isUnderfoot = at < UNDERFOOT * radius
    if (!isUnderfoot) tops += isTop ? 1 : -1
    if (isUnderfoot || (tops > 0 && at < SUNK * radius)) floor = at
  }
  const ceiling = surfaces.find(({ at }) => at > floor)?.at ?? Infinity
  const midway = (Math.max(floor, -radius) + ceiling) / 2
  return [floor + radius, Math.max(ceiling - radius / 2, midway)]
}
