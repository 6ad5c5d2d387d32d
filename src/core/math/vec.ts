import type { Vector3 } from 'three'
import { fail } from '../checks.js'

/** `[x, y]`, `[x, y, z]` or `{ x, y, z? }`. A missing z is 0, or 1 in a scale. */
export type Vec = readonly number[] | { readonly x: number; readonly y: number; readonly z?: number }

export type Triple = [x: number, y: number, z: number]

/** A value as TypeScript infers it from a literal: with `number[]` in place of each `Triple`. */
export type Inferred<T> = T extends Triple
  ? readonly number[]
  : T extends readonly (infer Item)[]
    ? readonly Inferred<Item>[]
    : T extends object
      ? { [Key in keyof T]: Inferred<T[Key]> }
      : T

/** Copies a `Vec` to `target`, and says whether it was a finite vector. */
export function copyVec(vec: Vec, target: Vector3, missingZ = 0): boolean {
  if (typeof vec !== 'object' || !vec) return false
  if ('x' in vec) target.set(vec.x, vec.y, vec.z ?? missingZ)
  else target.set(vec[0], vec[1], vec[2] ?? missingZ)
  return Number.isFinite(target.x) && Number.isFinite(target.y) && Number.isFinite(target.z)
}

export function readVec(name: string, vec: Vec, target: Vector3, missingZ = 0): Vector3 {
  return copyVec(vec, target, missingZ) ? target : failVec(name)
}

export function failVec(name: string): never {
  fail(`${name} is not a finite vector. Give numbers as [x, y], [x, y, z] or { x, y, z }.`)
}

/** Reads a `Vec` of any length but zero as a unit vector. */
export function readDirection(name: string, vec: Vec, target: Vector3): Vector3 {
  if (readVec(name, vec, target).lengthSq() === 0) fail(`${name} is zero. Give a direction, such as [0, 1, 0].`)
  return target.normalize()
}

/** Some unit vector square to a unit `direction`, and always the same one. */
export function squareTo(direction: Vector3, target: Vector3): Vector3 {
  const nearX = Math.abs(direction.x) >= 0.9
  return target
    .set(nearX ? 0 : 1, nearX ? 1 : 0, 0)
    .projectOnPlane(direction)
    .normalize()
}
