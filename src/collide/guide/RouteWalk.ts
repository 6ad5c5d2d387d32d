import { MathUtils, Vector3 } from 'three'
import { Gaze } from './Gaze.js'
import { LevelRoute } from './LevelRoute.js'

/** Seconds from rest to full speed, and back. */
const START_TIME = 0.7
/** Seconds from full speed to rest, for a walk that is given up. */
const HALT_TIME = 0.25
/** How many routes to one goal may turn out to be blocked before it is given up. */
export const MAX_ROUTES = 8

/** The body that a walk leads. All of it is in one space. */
export interface Pedestrian {
  readonly eye: Vector3
  readonly up: Vector3
  /** The body's radius. */
  readonly radius: number
  /** Where the view is, with any looking around by the user. A body that has no view yet starts by facing its way. */
  facing(): Vector3 | undefined
  /** Moves the eye on foot by a level `travel`, as far as it can go. */
  move(travel: Vector3, seconds: number): void
}

export interface WalkPlan {
  /** From where the body is. Their heights do not count. */
  waypoints: Vector3[]
  /** Where the eye is to end. */
  goal: Vector3
  /** Units a second. */
  speed: number
  /** The direction of view to end with. */
  lastLook?: Vector3
}

/**
 * Leads a body along a route as a person walks it. The body makes each move by its own rules, so it cannot pass through
 * anything, and where it is held up the walk is blocked.
 */
export class RouteWalk {
  state: 'walking' | 'arrived' | 'blocked' = 'walking'
  readonly gaze: Gaze
  /** Units a second, on the level. */
  readonly velocity: Vector3
  readonly #route: LevelRoute
  /** The waypoint that it is making for. */
  #next = 1
  /** Travel since the last waypoint that has brought the next no nearer. */
  #wasted = 0
  #isTurningToLast = false

  /** It keeps as much of the body's `velocity` as goes its way. */
  constructor(
    private readonly body: Pedestrian,
    private readonly plan: WalkPlan,
    velocity = new Vector3(),
  ) {
    this.#route = new LevelRoute(plan.waypoints, body.up, plan.speed, plan.speed / START_TIME)
    this.gaze = new Gaze(body.up)
    this.gaze.set(this.#wayAhead(this.#route.length))
    this.gaze.set(body.facing() ?? this.gaze.heading)
    const way = this.#toNext().normalize()
    this.velocity = way.multiplyScalar(Math.max(0, velocity.dot(way)))
  }

  get isMoving(): boolean {
    return !this.#isAtEnd && this.velocity.lengthSq() > 0
  }

  /** Walks and turns for a short time, such as a frame at 60 Hz. */
  advance(seconds: number): void {
    const { body, gaze, plan } = this
    const left = this.#isAtEnd ? 0 : this.#route.leftBefore(this.#next, this.#toNext().length())
    const way = this.#wayAhead(left)
    const lastLook = left <= this.#lookAhead ? plan.lastLook : undefined
    if (lastLook && !this.#isTurningToLast) gaze.set(body.facing() ?? gaze.direction)
    this.#isTurningToLast = !!lastLook
    const hasTurned = gaze.turnTo(lastLook ?? way, seconds)

    // It waits for its gaze, so it turns before it sets off. In a tight bend it looks across its own steps, and slows.
    const cosineTo = (direction: Vector3) => Math.cos(gaze.heading.angleTo(direction))
    const alignment =
      lastLook || this.#isAtEnd ? 1 : Math.max(0, cosineTo(way)) * Math.max(0.6, cosineTo(this.#toNext()))
    const speed = this.velocity.length()
    const most = (plan.speed / START_TIME) * seconds
    this.#travel(speed + MathUtils.clamp(plan.speed * alignment ** 2 - speed, -most, most), seconds)

    const isOnAnotherFloor = this.#isAtEnd && body.eye.distanceTo(plan.goal) > this.#lookAhead
    if (this.#wasted > this.#lookAhead || isOnAnotherFloor) this.state = 'blocked'
    else if (this.#isAtEnd && hasTurned) this.state = 'arrived'
  }

  /** Slows down along the route, in place of `advance`. */
  brake(seconds: number): void {
    this.#travel(Math.max(0, this.velocity.length() - (this.plan.speed / HALT_TIME) * seconds), seconds)
  }

  /** Turns the gaze to how it would end, for a walk that is cut to its goal. */
  skip(): void {
    this.gaze.turnTo(this.plan.lastLook ?? this.#wayAhead(0), Infinity)
    this.state = 'arrived'
  }

  /** A metre, for the default body. */
  get #lookAhead(): number {
    return 4 * this.body.radius
  }

  get #isAtEnd(): boolean {
    return this.#next >= this.#route.points.length
  }

  /** Goes by way of each waypoint, because a short cut between two has not been checked. */
  #travel(wanted: number, seconds: number): void {
    let time = seconds
    while (time > 0 && !this.#isAtEnd) {
      const travel = this.#toNext()
      const distance = travel.length()
      const speed = Math.min(wanted, this.#route.limitBefore(this.#next, distance))
      const isReached = distance <= speed * time
      const taken = isReached ? distance / speed || 0 : time
      if (distance) this.velocity.copy(travel).setLength(speed)
      if (taken > 0) this.body.move(travel.clampLength(0, speed * taken), taken)
      time -= taken
      this.#wasted = isReached ? 0 : this.#wasted + speed * taken - (distance - this.#toNext().length())
      if (isReached) this.#next++
    }
    if (time > 0) this.body.move(new Vector3(), time)
  }

  /** A route of less than a step is not worth turning for. */
  #wayAhead(left: number): Vector3 {
    const route = this.#route
    return route.length < this.body.radius ? this.gaze.heading.clone() : route.chordAhead(left, this.#lookAhead)
  }

  #toNext(): Vector3 {
    return this.#route.points[this.#next].clone().sub(this.body.eye).projectOnPlane(this.body.up)
  }
}
