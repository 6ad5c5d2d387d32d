import type { Vector3 } from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import type { Stops } from './Stops.js'

/** Of the stops on either side of a value, the one that shows nearer to it. `pointAt` says where a value is. */
export function snapOnScreen(
  stops: Stops,
  value: number,
  view: ScreenView,
  pointAt: (value: number) => Vector3,
): number {
  const nearest = stops.snap(value)
  if (nearest === value || !view.isAhead(pointAt(value))) return nearest
  const other = stops.move(nearest, Math.sign(value - nearest), 0)
  const pixel = view.project(pointAt(value))
  const [toNearest, toOther] = [pointAt(nearest), pointAt(other)].map((point) =>
    view.isAhead(point) ? view.project(point).distanceTo(pixel) : Infinity,
  )
  // Stops that show in one place are told apart by their values.
  return toOther < toNearest - 1e-6 ? other : nearest
}
