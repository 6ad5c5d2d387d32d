import { Vector3 } from 'three'
import type { PointerSample } from '../drag/constraint.js'

/** The sine of the flattest angle at which a ray is followed to a plane. Any flatter, and a pixel is worth too much. */
const GRAZING = 0.05

/** The cosine between `normal` and the line of sight to a point: 0 when their plane is seen edge-on. */
export function facing({ view }: Pick<PointerSample, 'view'>, point: Vector3, normal: Vector3): number {
  return view.rayThrough(view.project(point)).direction.dot(normal)
}

/**
 * Where the pointer is on the plane through `point`. It stays finite at and above the horizon, and where the plane is
 * seen edge-on it moves only sideways.
 */
export function planeHit(pointer: Pick<PointerSample, 'ray' | 'view'>, point: Vector3, normal: Vector3): Vector3 {
  const { ray } = pointer
  const toPoint = point.clone().sub(ray.origin)
  const cosine = facing(pointer, point, normal)
  const side = Math.sign(cosine)
  const distance =
    Math.abs(cosine) < GRAZING
      ? toPoint.dot(ray.direction)
      : (side * toPoint.dot(normal)) / Math.max(side * ray.direction.dot(normal), GRAZING)
  return ray.at(distance, new Vector3()).sub(point).projectOnPlane(normal).add(point)
}

/** Two unit vectors across a plane. For a normal along an axis, they are along the other two. */
export function planeAxes(normal: Vector3): [Vector3, Vector3] {
  const u = (Math.abs(normal.x) < 0.9 ? new Vector3(1, 0, 0) : new Vector3(0, 0, 1)).projectOnPlane(normal).normalize()
  return [u, normal.clone().cross(u)]
}
