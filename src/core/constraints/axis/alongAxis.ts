import { Vector3 } from 'three'
import { requireFinite } from '../../checks.js'
import { roundOff } from '../../math/roundOff.js'
import { direction, vector, type OptionTable, type Settings } from '../../options.js'
import type { Vec } from '../../math/vec.js'
import type { Constraint } from '../../drag/constraint.js'
import { buildConstraint } from '../buildConstraint.js'
import { FORESHORTENED, KEY_PIXELS, onScreen } from '../../screen/screenMotion.js'
import { snapOnScreen } from '../snapOnScreen.js'
import { limitOptions, Stops, type Limits } from '../Stops.js'

export interface AlongAxisOptions extends Limits {
  /** A point on the line, in the parent's space. It does not move the children. */
  origin?: Vec
  /** In the parent's space, of any length. */
  direction: Vec
}

const axisOptions = {
  ...limitOptions,
  origin: vector(new Vector3()),
  direction: { ...direction(new Vector3(1, 0, 0)), required: true },
} satisfies OptionTable<AlongAxisOptions>

/** Slides a handle along a line. The value is the distance from where its children were authored. */
export function alongAxis(options: AlongAxisOptions): Constraint<number> {
  return buildConstraint(axisOptions, options, build)
}

function build({ origin, direction, ...limits }: Settings<typeof axisOptions>): Constraint<number> {
  const stops = new Stops(limits)
  const offset = (distance: number) => direction.clone().multiplyScalar(distance)

  return {
    initial: 0,
    range: { min: stops.min, max: stops.max, step: limits.step },
    clamp: (distance) => stops.clamp(requireFinite('value', distance)),
    pose: (distance) => ({ position: offset(distance) }),
    moveTo: (_, position) => roundOff(position.dot(direction)),

    drag({ pixel, view }, { point, start }) {
      if (!view.isAhead(point)) return undefined
      const shown = onScreen(view, point, direction)
      const size = shown.length()
      const unit = view.pixelSizeAt(point)
      // As the axis comes to point at the camera, its direction on screen means less and less, and the handle slows.
      const pixels = pixel.clone().sub(view.project(point)).dot(shown) / Math.max(size, FORESHORTENED)
      const receding = (unit * (view.depthAt(offset(1).add(point)) - view.depthAt(point))) / view.depthAt(point)
      // The inverse of the perspective, but capped, so that the vanishing point is not at infinity.
      const rate = Math.max(size - pixels * receding, FORESHORTENED)
      return snapOnScreen(stops, start + (pixels * unit) / rate, view, (distance) =>
        offset(distance - start).add(point),
      )
    },

    step(distance, { right, up, view }) {
      const span = stops.max - stops.min
      return stops.move(
        distance,
        right + up,
        span < Infinity ? span / 100 : KEY_PIXELS * view.pixelSizeAt(offset(distance).add(origin)),
      )
    },
  }
}
