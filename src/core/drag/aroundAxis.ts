import { Quaternion, Vector3, type Vector2 } from 'three'
import { direction, vector, type OptionTable, type Settings } from '../options.js'
import type { Vec } from '../vec.js'
import { buildConstraint, type Constraint } from './constraint.js'
import { facing, planeHit } from './planeHit.js'
import { onScreen } from './screenMotion.js'
import { limitOptions, Stops, type Limits } from './Stops.js'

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

interface Memory {
  /** Radians since the grab, whole turns included, before any limit. */
  turned: number
  /** From the axis to where the pointer last was. */
  arm: Vector3
  pixel: Vector2
  edgeOn: boolean
}

/** The cosine below which the circle is too thin on screen to follow the pointer round. */
const EDGE_ON = 0.15
/** Pixels. Nearer the axis than this, the pointer's angle is mostly noise. */
const HUB = 6
/** Pixels. An edge-on dial turns as if it were at least this big. */
const LEAST_RADIUS = 30

/** Turns a handle about a hinge. The value is the angle in radians from how its children were authored. */
export function aroundAxis(options: AroundAxisOptions): Constraint<number, undefined, Memory> {
  return buildConstraint(hingeOptions, options, build)
}

function build({ origin, axis, ...limits }: Settings<typeof hingeOptions>): Constraint<number, undefined, Memory> {
  const stops = new Stops(limits)
  const armTo = (point: Vector3) => point.clone().sub(origin).projectOnPlane(axis)

  return {
    initial: 0,
    range: stops,
    clamp: (angle) => stops.clamp(angle),

    pose(angle) {
      const quaternion = new Quaternion().setFromAxisAngle(axis, angle)
      return { position: origin.clone().sub(origin.clone().applyQuaternion(quaternion)), quaternion }
    },

    drag(pointer, grab) {
      const { view, pixel } = pointer
      const { point } = grab
      if (!view.isAhead(point)) return undefined
      const unit = view.pixelSizeAt(point)
      const grabbed = armTo(point)
      const memory = (grab.memory ??= {
        turned: grab.value - grab.start,
        arm: grabbed,
        pixel: view.project(point),
        edgeOn: Math.abs(facing(pointer, point, axis)) < EDGE_ON,
      })

      if (memory.edgeOn) {
        // It rolls like a thumbwheel, by the side that was grabbed: the near one, unless clearly the far one.
        const near = view.rayThrough(view.project(point)).direction.projectOnPlane(axis).normalize().negate()
        const side = near.dot(grabbed) < -0.5 * grabbed.length() ? -1 : 1
        const rim = onScreen(view, point, axis.clone().cross(near)).normalize()
        memory.turned +=
          (side * pixel.clone().sub(memory.pixel).dot(rim)) / Math.max(grabbed.length() / unit, LEAST_RADIUS)
        memory.pixel = pixel
      } else {
        const arm = armTo(planeHit(pointer, point, axis))
        if (arm.length() < HUB * unit) return undefined
        if (memory.arm.length() >= HUB * unit)
          memory.turned += Math.atan2(memory.arm.clone().cross(arm).dot(axis), memory.arm.dot(arm))
        memory.arm = arm
      }
      return stops.snap(grab.start + memory.turned)
    },

    step: (angle, { right, up }) => stops.move(angle, right + up, Math.min(stops.max - stops.min, 2 * Math.PI) / 100),
  }
}
