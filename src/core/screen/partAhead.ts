import type { Vector3 } from 'three'
import type { ScreenView } from './ScreenView.js'

/** The ends of the part of a segment that is beyond the near plane, if any is. An end that is not cut is not copied. */
export function partAhead(view: ScreenView, from: Vector3, to: Vector3): [Vector3, Vector3] | undefined {
  const a = view.aheadBy(from)
  const b = view.aheadBy(to)
  if (a <= 0 && b <= 0) return undefined
  return [a < 0 ? from.clone().lerp(to, a / (a - b)) : from, b < 0 ? to.clone().lerp(from, b / (b - a)) : to]
}
