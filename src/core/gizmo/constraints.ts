// Each part of a gizmo is one of the kit's own constraints, on one field of the amount that all the parts share.
import { Matrix4, Vector2, Vector3 } from 'three'
import { alongAxis } from '../constraints/axis/alongAxis.js'
import { aroundAxis } from '../constraints/hinge/aroundAxis.js'
import type { Constraint } from '../drag/constraint.js'
import { onPart, type ValuePart } from '../drag/onPart.js'
import { onPlane } from '../constraints/plane/onPlane.js'
import { Stops } from '../constraints/Stops.js'
import { roundOff } from '../math/roundOff.js'
import type { Triple } from '../math/vec.js'
import type { Edit } from './edit.js'
import { headOf } from './figures.js'
import type { PartGrab } from './grabPart.js'
import { inSpace } from './inSpace.js'
import { GizmoLayout } from './GizmoLayout.js'
import type { GizmoSettings } from './options.js'

/** How far a gesture has gone. */
export interface Amount {
  /** Along an arrow, in units of the world. */
  distance: number
  /** Along the two sides of a square. The third number is 0. */
  across: Triple
  /** Radians, whole turns included. */
  angle: number
  factor: number
}

export const NO_AMOUNT: Amount = { distance: 0, across: [0, 0, 0], angle: 0, factor: 1 }

/** One drag leaves at least this share of the size, so that nothing is flattened or turned inside out. */
const LEAST_FACTOR = 0.01
/** The share of its size by which a key scales, where there is no step. */
const KEY_SHARE = 0.02
/** Pixels. A foreshortened scale grip acts as if it were at least this far out. */
const LEAST_REACH = 40
/** Pixels. A ring is dragged as a hinge with an arm this short, since the layout has the perspective of the centre. */
const ARM = 12

/** Where the grid is along a direction, counted from where the gesture began. */
const gridShift = ({ frame }: GizmoLayout, direction: Vector3) => -(frame.onGrid?.dot(direction) ?? 0)

/** The pixels that the pointer has moved along a direction on screen. */
function pixelsAlong(layout: GizmoLayout, direction: Vector2): Constraint<number>['drag'] {
  const line = alongAxis({ direction: layout.across(direction) })
  return (pointer, grab) => {
    const distance = line.drag(pointer, { ...grab, start: 0 })
    return distance && distance / layout.unit
  }
}

function arrow({ part, layout }: PartGrab, step: number, amount: Amount): ValuePart<Amount, number> {
  const direction = layout.axisOf(part)
  const shift = step && gridShift(layout, direction)
  const origin = layout.frame.centre.clone().addScaledVector(direction, shift)
  return {
    constraint: alongAxis({ origin, direction, step }),
    value: amount.distance - shift,
    with: (distance) => ({ ...amount, distance: distance + shift }),
  }
}

function square({ part, layout }: PartGrab, step: number, amount: Amount): ValuePart<Amount, Triple> {
  const [u, v] = layout.planeOf(part)
  const toWorld = new Matrix4().makeBasis(u, v, u.clone().cross(v)).setPosition(layout.frame.centre)
  const isCentre = part.axis === undefined
  const origin = step && !isCentre ? [gridShift(layout, u), gridShift(layout, v)] : [0, 0]
  const plane = (grid: number) => inSpace(toWorld, onPlane({ origin, normal: [0, 0, 1], grid }))
  // The screen's plane cuts across the grid, so the centre is brought onto it afterwards.
  const constraint: Constraint<Triple> = isCentre
    ? { ...plane(step), drag: (...given) => plane(0).drag(...given) }
    : plane(step)
  return { constraint, value: amount.across, with: (across) => ({ ...amount, across }) }
}

/** The offset that is nearest to a given one, of those that end on the grid. */
function toGrid(layout: GizmoLayout, offset: Vector3, step: number): Vector3 {
  const stops = new Stops({ step })
  return layout.frame.axes.reduce((sum, axis) => {
    const shift = gridShift(layout, axis)
    return sum.addScaledVector(axis, stops.snap(offset.dot(axis) - shift) + shift)
  }, new Vector3())
}

function ring({ part, layout, arm, rollSign }: PartGrab, step: number, amount: Amount): ValuePart<Amount, number> {
  const { frame, size } = layout
  const axis = layout.axisOf(part)
  const hinge = aroundAxis({ origin: frame.centre, axis, step })

  const circle: typeof hinge.drag = (pointer, grab) => {
    const now = new GizmoLayout(frame, pointer.view, size)
    const nearArm = grab.point
      .clone()
      .sub(frame.centre)
      .setLength(ARM * now.unit)
    const nearGrab = { ...grab, point: nearArm.add(frame.centre) }
    const angle = hinge.drag({ ...pointer, ray: now.rayThrough(pointer.pixel) }, nearGrab)
    grab.memory = nearGrab.memory
    return angle
  }
  // Seen edge-on it rolls like a thumbwheel, at one rate wherever it is grabbed.
  const roll: typeof hinge.drag = (pointer, grab) => {
    const rim = layout.show(axis.clone().cross(layout.nearSide(axis)))
    const pixels = pixelsAlong(layout, rim)(pointer, grab)
    return pixels && new Stops({ step }).snap((rollSign * pixels) / size)
  }
  return {
    constraint: { ...hinge, drag: arm ? circle : roll },
    value: amount.angle,
    with: (angle) => ({ ...amount, angle }),
  }
}

function scaleGrip({ part, layout }: PartGrab, step: number, amount: Amount): ValuePart<Amount, number> {
  const stops = new Stops({ step })
  const least = step ? roundOff(1 + stops.move(LEAST_FACTOR / 2 - 1, 1, 0)) : LEAST_FACTOR

  /** A cube stays under the pointer. The centre grows to the right and upwards, by the same share for each pixel. */
  const factorAt: Constraint<number>['drag'] = (pointer, grab) => {
    if (part.shape === 'centre') {
      const pixels = pixelsAlong(layout, new Vector2(1, -1))(pointer, grab) ?? NaN
      return Math.exp((Math.SQRT2 * pixels) / layout.size)
    }
    const reach = headOf(part, layout)
    return 1 + (pixelsAlong(layout, reach)(pointer, grab) ?? NaN) / Math.max(reach.length(), LEAST_REACH)
  }

  const constraint: Constraint<number> = {
    initial: 1,
    pose: () => ({ position: layout.frame.centre }),
    drag: (pointer, grab) => Math.max(roundOff(1 + stops.snap(factorAt(pointer, grab)! - 1)), least),
    step: (factor, { right, up }) =>
      Number.isFinite(right) ? factor * (1 + (step || KEY_SHARE)) ** (right + up) : undefined,
  }
  return { constraint, value: amount.factor, with: (factor) => ({ ...amount, factor }) }
}

/** The constraint of a part that is being held. */
export function constraintOf(grab: PartGrab, steps: GizmoSettings['step']): Constraint<Amount> {
  const { mode, shape } = grab.part
  const step = steps[mode]
  if (mode === 'rotate') return onPart(NO_AMOUNT, (amount) => ring(grab, step, amount))
  if (mode === 'scale') return onPart(NO_AMOUNT, (amount) => scaleGrip(grab, step, amount))
  if (shape === 'arrow') return onPart(NO_AMOUNT, (amount) => arrow(grab, step, amount))
  return onPart(NO_AMOUNT, (amount) => square(grab, step, amount))
}

/** What an amount of a part means in the world. */
export function editOf({ part, layout, arm }: PartGrab, amount: Amount, { scaleFrom, step }: GizmoSettings): Edit {
  const { mode, shape, axis, sign } = part
  const { distance, across, angle, factor } = amount
  if (mode === 'scale') return { mode, factor, axis, from: scaleFrom === 'opposite' ? -sign : undefined }
  if (mode === 'rotate') return { mode, angle, arm, axis: layout.axisOf(part) }
  if (shape === 'arrow') return { mode, offset: layout.axisOf(part).multiplyScalar(distance) }
  const [u, v] = layout.planeOf(part)
  const offset = new Vector3().addScaledVector(u, across[0]).addScaledVector(v, across[1])
  const grid = shape === 'centre' && offset.length() > 0 && step.translate
  return { mode, offset: grid ? toGrid(layout, offset, grid) : offset }
}
