import { Vector2, type Vector3 } from 'three'
import { fail } from '../checks.js'
import type { ModifierContext } from '../drag/modifier.js'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { posePosition } from '../drag/poseMatrix.js'
import { heightOf, pointAt } from '../floor/places.js'
import { underAt } from '../floor/pointing.js'
import { onScreen } from '../screen/screenMotion.js'

/** A direction that points away from the camera counts as showing at least this share of its length. */
const FORESHORTENED = 0.25

/** What an input asks of a handle on a plane, in the plane's coordinates. */
export class PlaneRequest<Value> {
  readonly plane: PlaneSpace
  /** Where the value would put the handle. */
  readonly proposed: Vector2
  /** The same before the grid rounded it, since reach is measured from the pointer. An earlier modifier's change stays. */
  readonly wanted: Vector2
  readonly latest: Vector2
  /** Of the handle above the plane, where it stands on another item or hangs. */
  readonly #height: number

  constructor(
    value: Value,
    private readonly context: ModifierContext<Value>,
  ) {
    const { pointer, grab, constraint } = context
    if (!constraint.plane || !constraint.moveTo) {
      fail(
        'modifiers snap to items or walls with no plane. Use onFloor, onPlane, or a constraint with plane and moveTo.',
      )
    }
    const plane = (this.plane = new PlaneSpace(constraint.plane))
    this.proposed = this.positionOf(value)
    this.latest = this.positionOf(context.latest)
    this.#height = heightOf(plane, posePosition(constraint, value))
    const slides = pointer && grab && !constraint.plane.elevation
    const pointed = (slides && underAt(plane, pointer, grab, this.#height)) || this.proposed
    const rounded = plane.round(pointed)
    const unround = (axis: 'x' | 'y') =>
      Math.abs(rounded[axis] - this.proposed[axis]) < 1e-6 * plane.grid ? pointed[axis] : this.proposed[axis]
    this.wanted = new Vector2(unround('x'), unround('y'))
  }

  positionOf(value: Value): Vector2 {
    return this.plane.flatten(posePosition(this.context.constraint, value))
  }

  /** A value with another position. */
  moved(value: Value, position: Vector2): Value {
    return this.context.constraint.moveTo!(value, this.pointAt(position))!
  }

  pointAt(position: Vector2): Vector3 {
    return pointAt(this.plane, position, this.#height)
  }

  /** How many pixels a move of one unit in a direction covers, at a position. */
  pixelsPerUnit(position: Vector2, { x, y }: Vector2): number {
    const { view } = this.context
    const [u, v] = this.plane.axes
    const point = this.pointAt(position)
    const shown = onScreen(view, point, u.clone().multiplyScalar(x).addScaledVector(v, y))
    return Math.max(shown.length() / view.pixelSizeAt(point), this.fewestPixelsPerUnit(position))
  }

  /** The least that can be, in any direction. */
  fewestPixelsPerUnit(position: Vector2): number {
    return FORESHORTENED / this.context.view.pixelSizeAt(this.pointAt(position))
  }
}
