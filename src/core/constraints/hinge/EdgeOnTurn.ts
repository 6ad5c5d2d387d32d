import { MathUtils, Vector3, type Ray, type Vector2 } from 'three'
import { signedAngle, wrapAngle } from '../../math/angles.js'
import type { PointerSample } from '../../drag/constraint.js'

export interface Hinge {
  axis: Vector3
  /** The point of the axis that is level with the grabbed point. */
  centre: Vector3
  /** How far it may turn from where it was grabbed, downwards (0 or less) and upwards. */
  least: number
  most: number
}

/** A pixel, and how far to the side of the axis it points, in radii. */
interface Pointing {
  pixel: Vector2
  offset: number
}

/** Radians. A hinge that swings further than this is a dial. */
export const DOOR_SWING = 3.4

/** Radians. Within this of an end of the circle as it shows, the hand could mean either half. */
const NEAR_END = 0.35
/** Pixels from an end at which the pointer has come to it. */
const AT_END = 3
/** Radians a pixel. To follow the pointer exactly at an end would take an infinite rate. */
const FASTEST = 0.04
/** Pixels. A smaller circle turns as if it were this big. */
const LEAST_RADIUS = 30

const isNearEnd = (angle: number) => Math.abs(Math.cos(angle)) < Math.sin(NEAR_END)
const near = (angle: number, centre: number, reach: number) => MathUtils.clamp(angle, centre - reach, centre + reach)

/**
 * Turns a hinge whose circle shows as little more than a line. The grabbed point keeps level with the pointer along
 * that line, on the near or the far half of the circle, and can change halves only at an end. A dial that was grabbed
 * by its middle rolls on there instead, as a thumbwheel does. Angles count from the middle of the near half.
 */
export class EdgeOnTurn {
  /** Radians since the grab. */
  turned = 0
  #angle: number
  /** The way that it was turning when the pointer came to an end, until it has left that end. Otherwise 0. */
  #onwards = 0
  /** From the axis towards the eye, when the pointer was last between the ends. */
  #toEye: Vector3
  #last: Pointing
  readonly #first: Pointing & { angle: number }
  readonly #arm: Vector3
  readonly #radius: number
  readonly #pixelsPerRadius: number
  /** In radii. It makes up for a circle that counts as bigger than it is. */
  readonly #bias: number
  readonly #rolls: boolean

  constructor(
    private readonly hinge: Hinge,
    point: Vector3,
    { view }: PointerSample,
  ) {
    const pixel = view.project(point)
    const ray = view.rayThrough(pixel)
    const unit = view.pixelSizeAt(point)
    this.#arm = point.clone().sub(hinge.centre)
    this.#radius = Math.max(this.#arm.length(), LEAST_RADIUS * unit)
    this.#pixelsPerRadius = this.#radius / unit
    this.#toEye = this.#towardsEye(ray)
    this.#angle = this.#arm.length() < unit ? 0 : signedAngle(this.#toEye, this.#arm, hinge.axis)
    this.#first = { pixel, offset: Math.sin(this.#angle), angle: this.#angle }
    this.#last = this.#first
    // Grabbed at an end, it takes the way that has more room, so that a door opens.
    if (this.#isAtEnd(this.#first)) this.#onwards = Math.sign(hinge.most + hinge.least) || 0
    this.#bias = this.#first.offset - this.#offsetOf(ray)
    this.#rolls = hinge.most - hinge.least >= DOOR_SWING && Math.abs(Math.cos(this.#angle)) > 0.5
  }

  move(pointer: PointerSample): void {
    const now = { pixel: pointer.pixel, offset: this.#offsetOf(pointer.ray) + this.#bias }
    if (Math.abs(now.offset) <= 1) {
      const toEye = this.#towardsEye(pointer.ray)
      this.turned += signedAngle(this.#toEye, toEye, this.hinge.axis)
      this.#toEye = toEye
    }
    const first = this.#first.angle
    let goal = this.#rolls ? this.#rolledTo(now.offset) : this.#swungTo(now.offset, pointer)
    // Near an end it cannot keep up, so it strays only as far as it can come back from on the pointer's way to the press.
    if (this.#isOnFirstHalf(goal) || this.#isOnFirstHalf(this.#angle))
      goal = near(goal, first, this.#mostTurn(this.#first, now))
    const turn = this.#allowed(near(goal - this.#angle, 0, this.#mostTurn(this.#last, now)))

    this.turned += turn
    this.#angle += turn
    this.#last = now
    if (this.#isAtEnd(now)) this.#onwards ||= Math.sign(turn)
    else if (!isNearEnd(this.#angle)) this.#onwards = 0
  }

  #rolledTo(offset: number): number {
    const inside = MathUtils.clamp(offset, -1, 1)
    const swing = Math.asin(inside) + offset - inside
    const { angle } = this.#first
    return Math.cos(angle) > 0 ? swing : Math.sign(angle) * Math.PI - swing
  }

  /** Of the two angles that are level with the pointer, the one to go to. */
  #swungTo(offset: number, { view, pixel }: PointerSample): number {
    const { axis, centre, least, most } = this.hinge
    const swing = Math.asin(MathUtils.clamp(offset, -1, 1))
    const turns = [swing, Math.PI - swing].map((angle) => wrapAngle(angle - this.#angle))
    const [own, other] = Math.cos(this.#angle) > 0 ? turns : turns.reverse()
    // A pointer that has gone past an end shuts a door whose stop is just round that end.
    const stop = [least, most].find((limit) => Math.abs(limit - this.turned - own) < NEAR_END)
    if (stop !== undefined && Math.abs(offset) > 1) return this.#angle + stop - this.turned
    if (!isNearEnd(this.#angle) && !isNearEnd(this.#angle + own)) return this.#angle + own

    // The half that shows nearer to the pointer wins. Where they show as one line, it goes on as a crank does.
    const cost = (turn: number) => {
      const allowed = this.#allowed(turn)
      const point = this.#arm
        .clone()
        .applyAxisAngle(axis, this.turned + allowed)
        .add(centre)
      const pixels = view.isAhead(point) ? view.project(point).distanceTo(pixel) : Infinity
      const pastLimit = Math.abs(turn - allowed) * this.#pixelsPerRadius
      return pixels + pastLimit + Math.abs(turn) + Number(turn * this.#onwards < 0)
    }
    return this.#angle + (cost(other) < cost(own) ? other : own)
  }

  /** As much of a turn as the limits leave. */
  #allowed(turn: number): number {
    return MathUtils.clamp(turn, this.hinge.least - this.turned, this.hinge.most - this.turned)
  }

  /** One that was grabbed at an end was on both. */
  #isOnFirstHalf(angle: number): boolean {
    const first = this.#first
    const isSameHalf = this.#isAtEnd(first) || Math.cos(angle) * Math.cos(first.angle) > 0
    return isSameHalf && Math.abs(angle - first.angle) < Math.PI / 2
  }

  #isAtEnd({ offset }: Pointing): boolean {
    return (1 - Math.abs(offset)) * this.#pixelsPerRadius < AT_END
  }

  /** The most that it may turn between two samples. The offset also changes when the camera moves. */
  #mostTurn(from: Pointing, to: Pointing): number {
    return (
      FASTEST * Math.max(from.pixel.distanceTo(to.pixel), Math.abs(to.offset - from.offset) * this.#pixelsPerRadius)
    )
  }

  #towardsEye({ direction }: Ray): Vector3 {
    return direction.clone().projectOnPlane(this.hinge.axis).normalize().negate()
  }

  /** How far to the side of the axis a ray passes, in radii. */
  #offsetOf(ray: Ray): number {
    const sideways = this.hinge.axis.clone().cross(this.#towardsEye(ray))
    return ray.origin.clone().sub(this.hinge.centre).dot(sideways) / this.#radius
  }
}
