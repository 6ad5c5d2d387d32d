import { Vector2, type Vector3 } from 'three'
import type { KeyStep } from '../drag/constraint.js'
import type { ScreenView } from './ScreenView.js'

/** How far a key moves a handle that has neither stops nor limits. */
export const KEY_PIXELS = 8

/** A handle moves at most 1 / FORESHORTENED times as fast as it would square to the view. */
export const FORESHORTENED = 0.1

/** Pixels. Nearer than this to the axis of a hinge or a ring, the pointer's angle is mostly noise. */
export const HUB = 6

/** How a direction shows at a point: a unit vector if it is square to the view, and shorter as it points away. */
export function onScreen(view: ScreenView, point: Vector3, direction: Vector3): Vector2 {
  const nudged = point.clone().addScaledVector(direction, view.pixelSizeAt(point) / 100)
  return view.project(nudged).sub(view.project(point)).multiplyScalar(100)
}

/**
 * The steps along two axes that some arrow keys ask for. The axis that lies more across the screen takes left and
 * right, and the other takes up and down.
 */
export function arrowsAlong([u, v]: [Vector3, Vector3], point: Vector3, { right, up, view }: KeyStep): Vector2 {
  const [a, b] = [onScreen(view, point, u).normalize(), onScreen(view, point, v).normalize()]
  const towards = (part: number) => (part < 0 ? -1 : 1)
  return Math.abs(a.x) >= Math.abs(b.x)
    ? new Vector2(right * towards(a.x), up * towards(-b.y))
    : new Vector2(up * towards(-a.y), right * towards(b.x))
}
