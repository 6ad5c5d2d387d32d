// Where a path runs nearly along the line of sight, a pixel covers a great length of it. There the handle slows, as it
// does on an axis that points at the camera.
import type { Polyline } from '../../path/Polyline.js'
import { FORESHORTENED, onScreen } from '../../screen/screenMotion.js'
import type { ScreenPath } from './ScreenPath.js'

/** From one place to another, the shorter way round if the seam can be crossed. */
export function travelBetween({ length }: Polyline, from: number, to: number, wraps: boolean): number {
  const travel = to - from
  return wraps ? travel - length * Math.round(travel / length) : travel
}

/**
 * How far a handle gets from `anchor` towards `along`, the place under the pointer. It is undefined if the path shows
 * well enough there for the handle to stay under the pointer.
 */
export function slowedAlong({ path, pointer, range }: ScreenPath, anchor: number, along: number): number | undefined {
  const { view, pixel } = pointer
  const from = path.pointAt(anchor)
  const to = path.pointAt(along)
  if (!view.isAhead(from) || onScreen(view, to, path.tangentAt(along)).length() >= FORESHORTENED) return undefined
  const travel = travelBetween(path, anchor, along, range.wraps)
  // A place that is reached by a detour is on another branch, not further down this one.
  if (Math.abs(travel) > 2 * from.distanceTo(to)) return undefined

  const start = view.project(from)
  const shown = view.project(to).sub(start)
  const pixels = Math.max(shown.length(), pixel.clone().sub(start).dot(shown.normalize()))
  const allowed = (pixels * view.pixelSizeAt(from)) / FORESHORTENED
  return allowed < Math.abs(travel) ? path.clamp(anchor + Math.sign(travel) * allowed) : along
}
