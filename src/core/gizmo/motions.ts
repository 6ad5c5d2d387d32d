// What a pointer or a key makes of the part of a gizmo that is held.
import { Vector2, Vector3 } from 'three'
import { alongAxis } from '../constraints/axis/alongAxis.js'
import { Stops } from '../constraints/Stops.js'
import type { Grab, KeyStep, PointerSample } from '../drag/constraint.js'
import { shiftPointer } from '../drag/shiftPointer.js'
import { signedAngle } from '../math/angles.js'
import { roundOff } from '../math/roundOff.js'
import { planeHit } from '../screen/planeHit.js'
import { arrowsAlong, HUB, KEY_PIXELS } from '../screen/screenMotion.js'
import type { Edit } from './edit.js'
import { headOf } from './figures.js'
import { GizmoLayout } from './GizmoLayout.js'
import type { PartGrab } from './grabPart.js'
import type { GizmoSettings } from './options.js'
import { ScreenHold } from './ScreenHold.js'

/** One gesture on a part. Each edit counts from its start, and is undefined to stay put. */
export interface Motion {
  /** The edit that changes nothing. */
  none: Edit
  drag(pointer: PointerSample, grab: Grab<unknown>): Edit | undefined
  step(key: KeyStep): Edit
}

/** One drag leaves at least this share of the size, so that nothing is flattened or turned inside out. */
const LEAST_FACTOR = 0.01
/** The share of its size by which a key scales, where there is no step. */
const KEY_SHARE = 0.02
/** Pixels. The cube of a small gizmo acts as if it were at least this far out. */
const LEAST_REACH = 20
/** Pixels. An edit that is smaller than this on screen is the noise of the projections, and counts as none. */
const NOISE = 1e-4

/** How far the pointer has taken the grabbed point along a direction in the world. */
const distanceAlong = (direction: Vector3, pointer: PointerSample, grab: Grab<unknown>) =>
  alongAxis({ direction }).drag(pointer, { ...grab, start: 0, value: 0 }) ?? 0

/** The same in a layout's pixels, which are not those of an XR controller's own view. */
const pixelsAlong = (layout: GizmoLayout, direction: Vector2, pointer: PointerSample, grab: Grab<unknown>) =>
  distanceAlong(layout.across(direction), pointer, grab) / layout.unit

/** An XR controller has a view of its own, which does not show the gizmo, so it holds a point of the world. */
const isOnScreen = (pointer: PointerSample, layout: GizmoLayout) => pointer.view.camera === layout.view.camera

function moving(partGrab: PartGrab, stops: () => Stops): Motion {
  const { part, layout } = partGrab
  const { frame } = layout
  const hold = new ScreenHold(partGrab)
  const normal = layout.axisOf(part)
  const axes = part.shape === 'arrow' ? [normal] : layout.planeOf(part)
  let offset = new Vector3()
  const none: Edit = { mode: 'translate', offset }

  /** Changes an offset along each of some axes, by its distance from the grid's origin. */
  function along(directions: Vector3[], from: Vector3, change: (distance: number, index: number) => number): Vector3 {
    return directions.reduce((sum, axis, i) => {
      const start = frame.onGrid?.dot(axis) ?? 0
      return sum.addScaledVector(axis, change(start + from.dot(axis), i) - start)
    }, new Vector3())
  }

  function moveTo(free: Vector3): Edit {
    // The screen's plane cuts across the grid, so the centre goes to the nearest stop on all three axes.
    offset = along(part.shape === 'centre' ? frame.axes : axes, free, (distance) => stops().snap(distance))
    return offset.length() < NOISE * layout.unit ? none : { mode: 'translate', offset }
  }

  /** Where the pointer takes a point, along the arrow or across the plane. */
  function carry(point: Vector3, pointer: PointerSample, grab: Grab<unknown>): Vector3 {
    if (part.shape !== 'arrow') return planeHit(pointer, point, normal)
    return point.clone().addScaledVector(normal, distanceAlong(normal, pointer, { ...grab, point }))
  }

  return {
    none,
    drag(pointer, grab) {
      if (!pointer.view.isAhead(grab.point)) return undefined
      const from = grab.point.clone().sub(grab.offset)
      const centre = isOnScreen(pointer, layout)
        ? hold.follow(pointer, from, (aimed) => carry(from, aimed, grab))
        : carry(grab.point, pointer, grab).sub(grab.offset)
      return moveTo(centre.sub(frame.centre))
    },
    step(key) {
      const counts = axes.length > 1 ? [...arrowsAlong([axes[0], axes[1]], frame.centre, key)] : [key.right + key.up]
      return moveTo(along(axes, offset, (distance, i) => stops().move(distance, counts[i], KEY_PIXELS * layout.unit)))
    },
  }
}

function turning({ part, layout, arm, rollSign }: PartGrab, stops: () => Stops): Motion {
  const { frame, size } = layout
  const axis = layout.axisOf(part)
  const none: Edit = { mode: 'rotate', axis, arm, angle: 0 }
  const turnBy = (angle: number) => (Math.abs(angle) * size < NOISE ? none : { ...none, angle })
  let lastArm: Vector3 | undefined
  let angle = 0

  return {
    none,
    drag(pointer, grab) {
      const { view, pixel } = pointer
      const now = GizmoLayout.of(frame, view, size)
      if (!now) return undefined
      if (arm) {
        const next = planeHit({ view, ray: now.rayThrough(pixel) }, frame.centre, axis).sub(frame.centre)
        if (next.length() < HUB * now.unit) return undefined
        angle += signedAngle(lastArm ?? grab.point.clone().sub(frame.centre), next, axis)
        lastArm = next
      } else {
        // Seen edge-on it rolls like a thumbwheel, at one rate wherever it is grabbed.
        const rim = layout.show(axis.clone().cross(layout.nearSide(axis)))
        angle = (rollSign * pixelsAlong(layout, rim, pointer, grab)) / size
      }
      return turnBy(stops().snap(angle))
    },
    step({ right, up }) {
      angle = stops().move(angle, right + up, (2 * Math.PI) / 100)
      return turnBy(angle)
    },
  }
}

function scaling({ part, layout }: PartGrab, stops: () => Stops, { scaleFrom }: GizmoSettings): Motion {
  const from = scaleFrom === 'opposite' ? -part.sign : undefined
  const none: Edit = { mode: 'scale', axis: part.axis, from, factor: 1 }
  const scaleBy = (factor: number) => (Math.abs(factor - 1) * layout.size < NOISE ? none : { ...none, factor })
  const head = headOf(part, layout)
  let count = 0

  return {
    none,
    drag(pointer, grab) {
      if (!pointer.view.isAhead(grab.point)) return undefined
      // A cube stays under the pointer. The centre grows to the right and upwards, by the same share for each pixel.
      const growth =
        part.shape === 'centre'
          ? Math.expm1((Math.SQRT2 * pixelsAlong(layout, new Vector2(1, -1), pointer, grab)) / layout.size)
          : pixelsAlong(layout, head, pointer, grab) / Math.max(head.length(), LEAST_REACH)
      const least = stops().move(LEAST_FACTOR / 2 - 1, 1, LEAST_FACTOR / 2)
      return scaleBy(roundOff(1 + Math.max(stops().snap(growth), least), 12))
    },
    step({ right, up }) {
      if (Number.isFinite(right)) count += right + up
      return scaleBy((1 + stops().move(0, 1, KEY_SHARE)) ** count)
    },
  }
}

/** The side goes as far as the pointer does, and the steps are of the item's length. */
function resizing({ part, layout, point }: PartGrab, stops: () => Stops): Motion {
  const { length: start, point: side } = part.side!
  // The cube keeps its size on screen, so it is held some pixels from the side, and not by a point of the world.
  const toSide = layout.view.project(side).sub(layout.view.project(point))
  const none: Edit = { mode: 'scale', axis: part.axis, from: -part.sign, factor: 1 }
  let length = start

  return {
    none,
    drag(pointer, grab) {
      if (!pointer.view.isAhead(point)) return undefined
      const distance = isOnScreen(pointer, layout)
        ? distanceAlong(layout.axisOf(part), shiftPointer(pointer, toSide), { ...grab, point: side })
        : distanceAlong(layout.axisOf(part), pointer, { ...grab, point })
      return Math.abs(distance) < NOISE * layout.unit
        ? none
        : { ...none, factor: stops().snap(start + distance) / start }
    },
    step({ right, up }) {
      length = stops().move(length, right + up, KEY_PIXELS * layout.unit)
      return { ...none, factor: length / start }
    },
  }
}

const motions = { translate: moving, rotate: turning, scale: scaling }

/** `settings` is asked on each move, since an app may change the steps in mid-drag. */
export function motionOf(grab: PartGrab, settings: () => GizmoSettings): Motion {
  const { mode, side } = grab.part
  if (side) return resizing(grab, () => new Stops({ step: settings().step.translate }))
  return motions[mode](grab, () => new Stops({ step: settings().step[mode] }), settings())
}
