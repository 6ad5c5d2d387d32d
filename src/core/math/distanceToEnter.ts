import type { Box3, Ray } from 'three'

/** How far along a ray a box starts: 0 from inside it, and Infinity if the ray misses. */
export function distanceToEnter({ origin, direction }: Ray, { min, max }: Box3): number {
  // A tiny slope in place of none keeps the slab test clear of 0 × Infinity.
  const x = 1 / (direction.x || 1e-30)
  const y = 1 / (direction.y || 1e-30)
  const z = 1 / (direction.z || 1e-30)
  const enter = Math.max(
    0,
    ((x > 0 ? min.x : max.x) - origin.x) * x,
    ((y > 0 ? min.y : max.y) - origin.y) * y,
    ((z > 0 ? min.z : max.z) - origin.z) * z,
  )
  const leave = Math.min(
    ((x > 0 ? max.x : min.x) - origin.x) * x,
    ((y > 0 ? max.y : min.y) - origin.y) * y,
    ((z > 0 ? max.z : min.z) - origin.z) * z,
  )
  return enter <= leave + 1e-9 ? enter : Infinity
}
