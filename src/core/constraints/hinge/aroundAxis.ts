import { Quaternion, Vector3 } from 'three'
import { requireFinite } from '../../checks.js'
import { direction, vector, type OptionTable, type Settings } from '../../options.js'
import { signedAngle } from '../../math/angles.js'
import type { Vec } from '../../math/vec.js'
import type { Constraint, PointerSample } from '../../drag/constraint.js'
import { buildConstraint } from '../buildConstraint.js'
import { DOOR_SWING, EdgeOnTurn, type Hinge } from './EdgeOnTurn.js'
import { facing, planeHit } from '../../screen/planeHit.js'
import { HUB } from '../../screen/screenMotion.js'
import { limitOptions, Stops, type Limits } from '../Stops.js'

export interface AroundAxisOptions extends Limits {
  /** A point on the hinge, in the parent's space. It does not move the children. */
  origin?: Vec
  /** In the parent's space, of any length. The angle is right-handed about it. */
  axis: Vec
}

const hingeOptions = {
  ...limitOptions,
  origin: vector(new Vector3()),
  axis: { ...direction(new Vector3(0, 1, 0)), required: true },
} satisfies OptionTable<AroundAxisOptions>

/** What follows the pointer round the hinge. */
interface TurnTracker {
  /** Radians since the grab, whole turns included, before any limit. */
  readonly turned: number
  move(pointer: PointerSample): void
}

/** The cosines below which a circle is so thin on screen that a hand pulls across it, rather than going round. */
const EDGE_ON = { dial: 0.28, door: 0.45 }

/** Turns by the angle that the pointer sweeps about the axis. */
class FaceOnTurn implements TurnTracker {
  turned = 0
  #arm: Vector3

  constructor(
    private readonly hinge: Hinge,
    private readonly point: Vector3,
  ) {
    this.#arm = point.clone().sub(hinge.centre)
  }

  move(pointer: PointerSample): void {
    const { axis, centre } = this.hinge
    const hub = HUB * pointer.view.pixelSizeAt(this.point)
    const arm = planeHit(pointer, this.point, axis).sub(centre)
    if (arm.length() < hub) return
    if (this.#arm.length() >= hub) this.turned += signedAngle(this.#arm, arm, axis)
    this.#arm = arm
  }
}

/** Turns a handle about a hinge. The value is the angle in radians from how its children were authored. */
export function aroundAxis(options: AroundAxisOptions): Constraint<number, undefined, TurnTracker> {
  return buildConstraint(hingeOptions, options, build)
}

function build({ origin, axis, ...limits }: Settings<typeof hingeOptions>): Constraint<number, undefined, TurnTracker> {
  const stops = new Stops(limits)
  const stride = Math.min(stops.max - stops.min, 2 * Math.PI) / 100
  const isDoor = stops.max - stops.min < DOOR_SWING

  return {
    initial: 0,
    range: { min: stops.min, max: stops.max, step: limits.step || stride },
    clamp: (angle) => stops.clamp(requireFinite('value', angle)),

    pose(angle) {
      const quaternion = new Quaternion().setFromAxisAngle(axis, angle)
      return { position: origin.clone().sub(origin.clone().applyQuaternion(quaternion)), quaternion }
    },

    drag(pointer, grab) {
      const { point, start } = grab
      if (!pointer.view.isAhead(point)) return undefined
      const centre = point.clone().sub(origin).projectOnVector(axis).add(origin)
      const hinge = { axis, centre, least: stops.min - start, most: stops.max - start }
      const isEdgeOn = Math.abs(facing(pointer, point, axis)) < (isDoor ? EDGE_ON.door : EDGE_ON.dial)
      grab.memory ??= isEdgeOn ? new EdgeOnTurn(hinge, point, pointer) : new FaceOnTurn(hinge, point)
      grab.memory.move(pointer)
      return stops.snap(start + grab.memory.turned)
    },

    step: (angle, { right, up }) => stops.move(angle, right + up, stride),
  }
}
