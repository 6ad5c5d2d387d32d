import { Ray, Vector2, Vector3 } from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import { squareTo } from '../math/vec.js'
import type { GizmoFrame } from './edit.js'
import type { Part } from './parts.js'

/**
 * How a frame shows in a view. A gizmo is laid out by what the perspective is at its centre, so it has the same size
 * in pixels anywhere in any view, and each axis still points the way that the object will go.
 */
export class GizmoLayout {
  /** In the viewport's pixels. */
  readonly centre: Vector2
  /** The unit vector from the centre towards the eye, in the world. */
  readonly toEye: Vector3
  /** The vectors in the world that are one pixel to the right and one down, at the depth of the centre. */
  readonly right: Vector3
  readonly down: Vector3
  /** The unit vector out of the screen. */
  readonly back: Vector3

  /** The layout, if the view shows the frame. */
  static of(frame: GizmoFrame | undefined, view: ScreenView | undefined, size: number): GizmoLayout | undefined {
    return frame && view?.usable && view.isAhead(frame.centre) ? new GizmoLayout(frame, view, size) : undefined
  }

  /** `view` is of the world, and `size` is the length of an arrow in pixels. */
  constructor(
    readonly frame: GizmoFrame,
    readonly view: ScreenView,
    readonly size: number,
  ) {
    this.centre = view.project(frame.centre)
    this.toEye = view.rayThrough(this.centre).direction.negate()
    const fromScreen = view.toScreen.clone().invert()
    const depth = view.depthAt(frame.centre)
    this.right = new Vector3().setFromMatrixColumn(fromScreen, 0).multiplyScalar(depth)
    this.down = new Vector3().setFromMatrixColumn(fromScreen, 1).multiplyScalar(depth)
    this.back = this.down.clone().cross(this.right).normalize()
  }

  /** Units of the world in a pixel. */
  get unit(): number {
    return this.down.length()
  }

  /** The direction of an arrow or a scale grip, or the normal of a square or a ring. */
  axisOf({ mode, axis, sign }: Part): Vector3 {
    const axes = { translate: this.frame.axes, rotate: this.frame.turnAxes, scale: this.frame.scaleAxes }[mode]
    return axis === undefined ? this.back : axes[axis].clone().multiplyScalar(sign)
  }

  /** Two unit vectors across a square, or across the screen. */
  planeOf({ axis }: Part): Vector3[] {
    return axis === undefined
      ? [this.right.clone().normalize(), this.down.clone().normalize().negate()]
      : this.frame.axes.toSpliced(axis, 1)
  }

  /** A unit direction on screen. It is 1 long when square to the line of sight, and 0 when along it. */
  show(direction: Vector3): Vector2 {
    return this.#pixelsOf(direction).setLength(direction.clone().cross(this.toEye).length())
  }

  /** The cosine between a normal and the line of sight: 0 when its plane is seen edge-on. */
  facing(normal: Vector3): number {
    return Math.abs(normal.dot(this.toEye))
  }

  /** The unit vector across a `normal` that comes most towards the eye. */
  nearSide(normal: Vector3): Vector3 {
    const near = this.toEye.clone().projectOnPlane(normal)
    return near.length() > 1e-6 ? near.normalize() : squareTo(normal, near)
  }

  /** A circle about `normal`, whose longest radius on screen is 1. It gives the point at an angle from a unit `start`. */
  circle(normal: Vector3, start: Vector3): (angle: number) => Vector2 {
    const [a, b] = [this.#pixelsOf(start), this.#pixelsOf(normal.clone().cross(start))]
    const [aa, bb] = [a.lengthSq(), b.lengthSq()]
    const longest = Math.sqrt((aa + bb) / 2 + Math.hypot((aa - bb) / 2, a.dot(b)))
    return (angle) =>
      a.clone().multiplyScalar(Math.cos(angle)).addScaledVector(b, Math.sin(angle)).divideScalar(longest)
  }

  /** The vector in the world that is square to the view, and so many pixels on screen. */
  across({ x, y }: Vector2): Vector3 {
    return this.right.clone().multiplyScalar(x).addScaledVector(this.down, y)
  }

  /** The ray that shows at a pixel in this layout. It is parallel to the line of sight, so no plane has a horizon. */
  rayThrough(pixel: Vector2): Ray {
    return new Ray(this.across(pixel.clone().sub(this.centre)).add(this.frame.centre), this.toEye.clone().negate())
  }

  /** How far a vector reaches on screen, by the derivative of the projection at the centre. */
  #pixelsOf({ x, y, z }: Vector3): Vector2 {
    const e = this.view.toScreen.elements
    const [across, down, , deeper] = [0, 1, 2, 3].map((row) => e[row] * x + e[row + 4] * y + e[row + 8] * z)
    return new Vector2(across, down)
      .addScaledVector(this.centre, -deeper)
      .divideScalar(this.view.depthAt(this.frame.centre))
  }
}
