import { Vector2, Vector3 } from 'three'
import type { ModifierContext } from '../drag/modifier.js'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { posePosition } from '../drag/poseMatrix.js'
import { onScreen } from '../screen/screenMotion.js'

/** A direction that points away from the camera counts as showing at least this share of its length. */
const FORESHORTENED = 0.25

/** What an input asks of a handle on a plane, in the plane's coordinates. */
export class PlaneAim<Value> {
  /** Where the value would put the handle. */
  readonly proposed: Vector2
  /** The same without the grid, since reach is measured from the pointer. What a modifier has changed stays changed. */
  readonly wanted: Vector2
  readonly latest: Vector2

  constructor(
    readonly plane: PlaneSpace,
    value: Value,
    private readonly context: ModifierContext<Value>,
  ) {
    const { pointer, grab } = context
    this.proposed = this.positionOf(value)
    this.latest = this.positionOf(context.latest)
    const pointed = (pointer && grab && plane.under(pointer, grab)) ?? this.proposed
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
    return this.context.constraint.moveTo!(value, this.pointAt(position))
  }

  pointAt(position: Vector2): Vector3 {
    return new Vector3(...this.plane.lift(position))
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
