import { MathUtils, Vector3, type Ray } from 'three'
import { signedAngle } from '../../math/angles.js'
import type { PointerSample } from '../../drag/constraint.js'

export interface Hinge {
  axis: Vector3
  /** The point of the axis that is level with the grabbed point. */
  centre: Vector3
  /** How far it may turn from where it was grabbed, downwards (0 or less) and upwards. */
  least: number
  most: number
}

/** Radians. A hinge that swings further than this is a dial. */
export const DOOR_SWING = 3.4

const QUARTER = Math.PI / 2
/** Radians. Within this of an end of the circle as it shows, the hand could mean either half. */
const NEAR_END = 0.26
/** Radians a pixel. To follow the pointer exactly at an end would take an infinite rate. */
const FASTEST = 0.04
/** Pixels. A smaller circle turns as if it were this big. */
const LEAST_RADIUS = 30
/** Pixels by which the pointer must be nearer the other half of the circle to go over to it. */
const CLEARLY = 12

/**
 * Turns a hinge whose circle shows as little more than a line. The grabbed point keeps level with the pointer along
 * that line, on the near or the far half of the circle. At an end of the line it goes over to the other half, as a
 * crank does. A dial that was grabbed by its middle rolls on there instead, as a thumbwheel does.
 */
export class EdgeOnTurn {
  /** Radians since the grab. */
  turned = 0
  /** 1 on the near half, and -1 on the far. */
  #half: number
  /** The angle from the middle of that half, towards the side that the near half turns to. */
  #swing: number
  /** From the axis towards the eye, at the last sample. */
  #toEye: Vector3
  #mayCross = true
  readonly #arm: Vector3
  readonly #radius: number
  /** The greatest swing for one radius of pointer travel. */
  readonly #steepest: number
  readonly #widest: number
  /** In radii. It makes the swing at the grab come out as it is. */
  readonly #bias: number

  constructor(
    private readonly hinge: Hinge,
    point: Vector3,
    { view }: PointerSample,
  ) {
    const ray = view.rayThrough(view.project(point))
    const unit = view.pixelSizeAt(point)
    this.#arm = point.clone().sub(hinge.centre)
    this.#radius = Math.max(this.#arm.length(), LEAST_RADIUS * unit)
    this.#steepest = (FASTEST * this.#radius) / unit
    this.#toEye = this.#towardsEye(ray)

    const angle = this.#arm.length() < unit ? 0 : signedAngle(this.#toEye, this.#arm, hinge.axis)
    const side = angle < 0 ? -1 : 1
    this.#half = Math.abs(angle) > QUARTER ? -1 : 1
    // A shut door that faces the viewer must open, whichever half its edge happens to be on.
    const isAtEnd = Math.abs(Math.abs(angle) - QUARTER) < NEAR_END
    if (isAtEnd && this.#room(-this.#half * side) < NEAR_END) this.#half *= -1
    this.#swing = this.#half > 0 ? angle : side * Math.PI - angle

    const rolls = hinge.most - hinge.least >= DOOR_SWING && Math.abs(this.#swing) < 1
    this.#widest = rolls ? Infinity : Math.max(QUARTER, Math.abs(this.#swing))
    this.#bias = this.#offsetFor(this.#swing) - this.#offsetOf(ray)
  }

  move(pointer: PointerSample): void {
    const pointedAt = this.#offsetOf(pointer.ray) + this.#bias
    const end = this.#offsetFor(this.#widest)
    const offset = MathUtils.clamp(pointedAt, -end, end)
    const swing = offset === pointedAt ? this.#swingFor(offset) : Math.sign(offset) * this.#widest
    // Of a move that goes past an end, only the part up to it counts.
    const share = offset === pointedAt ? 1 : MathUtils.inverseLerp(this.#offsetFor(this.#swing), pointedAt, offset)
    const toEye = this.#toEye.clone().lerp(this.#towardsEye(pointer.ray), share).normalize()
    this.turned += signedAngle(this.#toEye, toEye, this.hinge.axis) + this.#half * (swing - this.#swing)
    this.#toEye = toEye
    this.#swing = swing

    const onwards = this.#half * Math.sign(swing)
    const toOtherHalf = 2 * onwards * (QUARTER - Math.abs(swing))
    this.#mayCross ||= Math.abs(toOtherHalf) > 2 * NEAR_END
    const crossesEnd = !toOtherHalf && this.#mayCross && this.#room(onwards) > NEAR_END
    const isNearerOtherHalf =
      Math.abs(swing) < QUARTER &&
      this.#room(onwards) >= Math.abs(toOtherHalf) &&
      this.#pixelsTo(this.turned + toOtherHalf, pointer) < this.#pixelsTo(this.turned, pointer) - CLEARLY
    if (!crossesEnd && !isNearerOtherHalf) return
    this.turned += toOtherHalf
    this.#half *= -1
    this.#mayCross = false
  }

  /** How much further it may turn, upwards (1) or downwards (-1). */
  #room(direction: number): number {
    return direction > 0 ? this.hinge.most - this.turned : this.turned - this.hinge.least
  }

  #pixelsTo(turned: number, { view, pixel }: PointerSample): number {
    const point = this.#arm.clone().applyAxisAngle(this.hinge.axis, turned).add(this.hinge.centre)
    return view.isAhead(point) ? view.project(point).distanceTo(pixel) : Infinity
  }

  #towardsEye({ direction }: Ray): Vector3 {
    return direction.clone().projectOnPlane(this.hinge.axis).normalize().negate()
  }

  /** How far to the side of the axis a ray passes, in radii. */
  #offsetOf(ray: Ray): number {
    const sideways = this.hinge.axis.clone().cross(this.#towardsEye(ray))
    return ray.origin.clone().sub(this.hinge.centre).dot(sideways) / this.#radius
  }

  /** The offset at which the arcsine reaches its greatest allowed slope. */
  get #knee(): number {
    return Math.sqrt(1 - 1 / this.#steepest ** 2)
  }

  /** The arcsine of an offset, but straight from the knee on. Past the end, a thumbwheel rolls at its usual rate. */
  #swingFor(offset: number): number {
    const size = Math.abs(offset)
    const end = this.#offsetFor(QUARTER)
    if (size > end && this.#widest === Infinity) return Math.sign(offset) * (QUARTER + size - end)
    return Math.sign(offset) * (Math.asin(Math.min(size, this.#knee)) + Math.max(0, size - this.#knee) * this.#steepest)
  }

  #offsetFor(swing: number): number {
    const [size, knee] = [Math.abs(swing), Math.asin(this.#knee)]
    return Math.sign(swing) * (Math.sin(Math.min(size, knee)) + Math.max(0, size - knee) / this.#steepest)
  }
}
