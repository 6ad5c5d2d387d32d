import { MathUtils, type Vector3 } from 'three'
import { failValue } from '../checks.js'

/** Beyond a billion radians, a number is too coarse to tell one small turn from the next. */
export function requireAngle(name: string, angle: number): number {
  return Number.isFinite(angle) && Math.abs(angle) <= 1e9 ? angle : failValue(name, angle, 'radians, within ±1e9')
}

/** The same angle, from -π to π. */
export const wrapAngle = (angle: number) => MathUtils.euclideanModulo(angle + Math.PI, 2 * Math.PI) - Math.PI

/** The right-handed angle about a unit `axis`, from -π to π, between two vectors that are square to it. */
export function signedAngle(from: Vector3, to: Vector3, axis: Vector3): number {
  return Math.atan2(from.clone().cross(to).dot(axis), from.dot(to))
}
