import { MathUtils, Vector3 } from 'three'
import type { WaySearch } from '../camera/collider.js'
import { Gaze } from './Gaze.js'
import { LevelRoute } from './LevelRoute.js'

/** Seconds from rest to full speed, and back. */
const START_TIME = 0.7
/** How often a walk looks for a way, the first time included, before it gives up. */
const MAX_SEARCHES = 8

/** The body that a walk leads. All of it is in one space. */
export interface Pedestrian {
  readonly eye: Vector3
  readonly up: Vector3
  /** The body's radius. */
  readonly radius: number
  /** Where the view is, with any looking around by the user. */
  facing(): Vector3
  /** Moves the eye on foot by a level `travel`, as far as it can go. */
  move(travel: Vector3, seconds: number): void
  /** Starts a search for the way to where the eye is wanted. */
  findWay(goal: Vector3): WaySearch
}

export interface WalkPlan {
  /** Where the eye is to end. */
  goal: Vector3
  /** Units a second. */
  speed: number
  /** The direction of view to end with. */
  lastLook?: Vector3
}

/**
 * Leads a body along a route as a person walks it. The body makes each move by its own rules, so it cannot pass through
 * anything, and where it is held up the walk looks for another way.
 */
export class RouteWalk {
  state: 'searching' | 'walking' | 'arrived' | 'failed' = 'searching'
  readonly gaze: Gaze
  #search?: WaySearch
  #searches = 0
  #route!: LevelRoute
  /** The waypoint that it is making for. */
  #next = 0
  /** Travel since the last waypoint that has brought the next no nearer. */
  #wasted = 0
  #isTurningToLast = false

  constructor(
    private readonly body: Pedestrian,
    private readonly plan: WalkPlan,
    /** Units a second, on the level. */
    readonly velocity = new Vector3(),
  ) {
    this.gaze = new Gaze(body.up)
  }

  /** Goes on with the search, up to its next pause. */
  search(): void {
    const { body, plan, velocity } = this
    if (!this.#searches) this.gaze.set(body.facing())
    if (!this.#search) this.#searches++
    this.#search ??= body.findWay(plan.goal)
    const { done, value } = this.#search.next()
    if (!done) return void velocity.setScalar(0)
    this.#search = undefined
    this.state = value ? 'walking' : 'failed'
    if (!value) return
    this.#route = new LevelRoute(value, body.up, plan.speed, plan.speed / START_TIME)
    this.#next = 1
    this.#wasted = 0
    velocity.setLength(Math.max(0, velocity.dot(this.#toNext().normalize())))
  }

  /** Walks and turns for a short time, such as a frame at 60 Hz. */
  advance(seconds: number): void {
    const { body, gaze, plan } = this
    const left = this.#isAtEnd ? 0 : this.#route.leftBefore(this.#next, this.#toNext().length())
    const way = this.#wayAhead(left)
    const lastLook = left <= this.#lookAhead ? plan.lastLook : undefined
    if (lastLook && !this.#isTurningToLast) gaze.set(body.facing())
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
    if (this.#wasted > this.#lookAhead || isOnAnotherFloor) {
      this.velocity.setScalar(0)
      this.state = this.#searches < MAX_SEARCHES ? 'searching' : 'failed'
    } else if (this.#isAtEnd && hasTurned) this.state = 'arrived'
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
