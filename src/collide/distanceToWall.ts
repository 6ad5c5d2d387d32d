import { Vector3 } from 'three'
import { squareTo } from '../core/math/vec.js'
import { castRay } from './castRay.js'
import type { Triangles } from './TriangleSearch.js'

/** After so many narrow things, the next counts as a wall. */
const MAX_NARROW = 16

/** How far a line of sight goes before it meets something that is not narrower than `width`, if that is within `far`. */
export function distanceToWall(
  nearby: Triangles,
  origin: Vector3,
  direction: Vector3,
  up: Vector3,
  far: number,
  width: number,
): number {
  const at = (distance: number) => origin.clone().addScaledVector(direction, distance)
  const level = up.clone().cross(direction)
  const side = level.lengthSq() > 1e-6 ? level.normalize() : squareTo(direction, new Vector3())
  const sides = [side, side.clone().cross(direction)]

  /** Whether a stretch of the line can be passed on both sides, by two ways that are little more than `width` apart. */
  function isNarrow(from: number, to: number, across: Vector3): boolean {
    const stepsAside = (along: number, shift: number) =>
      !castRay(nearby, at(along), across.clone().multiplyScalar(Math.sign(shift)), Math.abs(shift))
    const isOpen = (shift: number) =>
      !castRay(nearby, at(from).addScaledVector(across, shift), direction, to - from) && stepsAside(from, shift)
    const [leftIsNear, rightIsNear] = [isOpen(-width / 2), isOpen(width / 2)]
    const [left, right] = [leftIsNear ? -width / 2 : -width, rightIsNear ? width / 2 : width]
    const isPassable = leftIsNear ? rightIsNear || isOpen(right) : rightIsNear && isOpen(left)
    if (!isPassable) return false
    // Unless a way leads back to the line, that is still inside something, such as a wall that it met end on.
    return stepsAside(to, left) || stepsAside(to, right)
  }

  let passed = 0
  for (let i = 0; i < MAX_NARROW; i++) {
    const hit = passed < far ? castRay(nearby, at(passed), direction, far - passed) : undefined
    if (!hit) return Infinity
    const distance = passed + hit.distance
    const from = Math.max(passed, distance - width)
    if (!sides.some((across) => isNarrow(from, distance + width, across))) return distance
    passed = distance + width
  }
  return passed
}
