import { Matrix4, Vector3 } from 'three'
import { axesOf, basisOf, normalsOf, squared, type Axes } from './axes.js'
import type { Placement } from './Placement.js'
import type { GizmoValue } from './value.js'

export type GizmoSpace = 'world' | 'local'

/** Where a gizmo stands, in the world. */
export interface GizmoFrame {
  centre: Vector3
  /** For the arrows and squares. They are square to each other. */
  axes: Axes
  /** For the rings. In local space, a turn about one is a turn about one of the object's own axes, even under shear. */
  turnAxes: Axes
  scaleAxes: Axes
  /** In the world's space, the point that steps bring onto the grid. In local space they count from the start. */
  onGrid?: Vector3
}

/** What a gesture has done so far, in the world. */
export type Edit =
  | { mode: 'translate'; offset: Vector3 }
  | { mode: 'rotate'; axis: Vector3; angle: number; arm?: Vector3 }
  /** With no `axis` it is even. With `from`, the boxes' side at that end of the axis, -1 or 1, stays in place. */
  | { mode: 'scale'; factor: number; axis?: number; from?: number }

/** The frame at the mean of some origins. The first placement gives it its axes. */
export function frameOf(placements: Placement[], space: GizmoSpace): GizmoFrame {
  const [first] = placements
  const centre = placements.reduce((sum, { origin }) => sum.add(origin), new Vector3()).divideScalar(placements.length)
  const { scaleAxes } = first
  if (space === 'local') return { centre, scaleAxes, axes: squared(first.axes), turnAxes: normalsOf(first.axes) }
  const axes = axesOf(new Matrix4())
  return { centre, scaleAxes, axes, turnAxes: axes, onGrid: first.origin }
}

/**
 * The value of each placement after an edit about the frame's centre. `corners` are those of all their boxes, in the
 * world.
 */
export function applyEdit(
  placements: Placement[],
  frame: GizmoFrame,
  edit: Edit,
  corners: () => Vector3[],
): GizmoValue[] {
  const { centre, scaleAxes } = frame
  const armOf = ({ origin }: Placement) => origin.clone().sub(centre)
  if (edit.mode === 'translate') return placements.map((each) => each.movedTo(each.origin.clone().add(edit.offset)))

  if (edit.mode === 'rotate') {
    const { axis, angle, arm } = edit
    if (!angle) return placements.map(({ value }) => value)
    return placements.map((each) =>
      each.turnedTo(armOf(each).applyAxisAngle(axis, angle).add(centre), axis, angle, arm),
    )
  }

  const { factor, axis, from } = edit
  if (axis === undefined)
    return placements.map((each) => each.scaledTo(armOf(each).multiplyScalar(factor).add(centre), factor))

  const direction = scaleAxes[axis]
  const toAxes = basisOf(scaleAxes).invert()
  const along = (point: Vector3) => point.clone().sub(centre).applyMatrix4(toAxes).getComponent(axis)
  const fixed = from ? from * corners().reduce((most, corner) => Math.max(most, from * along(corner)), -Infinity) : 0
  return placements.map((each) => {
    const origin = each.origin.clone().addScaledVector(direction, (factor - 1) * (along(each.origin) - fixed))
    return each.scaledTo(origin, factor, direction)
  })
}
