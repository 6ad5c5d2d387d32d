import { Raycaster, type Vector2, type Vector3 } from 'three'
import type { WalkingHost } from '../../core/camera/collider.js'
import { Gimbal } from '../../core/camera/Gimbal.js'
import type { Carrier, Guide } from '../../core/camera/guide.js'
import type { View } from '../../core/camera/View.js'
import { sightOf } from '../../core/math/sightOf.js'
import { BodySpace } from '../BodySpace.js'
import type { Gait } from '../Gait.js'
import type { NearbyMeshes } from '../NearbyMeshes.js'
import { planRoute } from '../route/planRoute.js'
import { TriangleCache } from '../route/TriangleCache.js'
import { castPastSection } from '../shownSurface.js'
import { searchStandingPlace } from '../standingPlace.js'
import { runSlice, type Work } from '../work.js'
import { MAX_ROUTES, RouteWalk } from './RouteWalk.js'
import { SearchFrame } from './SearchFrame.js'

/** One call of `walkTo`. Its points are in the camera's parent's space, so a walk on a moving ship stays on the ship. */
interface Order {
  readonly point: Vector3
  readonly seenFrom: Vector3
  readonly speed: number
  readonly lookAt?: Vector3
  readonly resolve: (arrived: boolean) => void
  /** Where the eye is to end, once that has been found. */
  goal?: Vector3
  /** How many routes it has set off along. */
  routes: number
}

/** A camera's `walkTo`: it finds the place and the way, a slice in each frame, and looks again if the way gets blocked. */
export class GuidedWalk implements Guide {
  hasSetOff = false
  #order?: Order
  #search?: { frame: SearchFrame; work: Work<RouteWalk | undefined> }
  /** Until the order has a route, this is the walk of an earlier one, which is coming to a halt. */
  #walk?: RouteWalk
  readonly #gimbal = new Gimbal()

  constructor(
    private readonly host: WalkingHost,
    private readonly carrier: Carrier,
    private readonly nearby: NearbyMeshes,
    private readonly gait: Gait,
  ) {}

  get isActive(): boolean {
    return !!this.#order
  }

  pointAt(place: Vector2): Vector3 | undefined {
    const { camera, settings } = this.host
    const raycaster = new Raycaster()
    camera.updateWorldMatrix(true, false)
    raycaster.setFromCamera(place, camera)
    this.nearby.update(true)
    const space = new BodySpace(this.nearby, this.carrier.worldUp, settings)
    return castPastSection(space, raycaster.ray, settings.renderer ?? {})?.point
  }

  walkTo(point: Vector3, speed: number, lookAt?: Vector3): Promise<boolean> {
    this.#order?.resolve(false)
    this.#search = undefined
    return new Promise((resolve) => {
      const seenFrom = this.host.camera.position.clone()
      const toParent = (given: Vector3) => given.clone().applyMatrix4(this.carrier.fromWorld)
      this.#order = { point: toParent(point), seenFrom, speed, lookAt: lookAt && toParent(lookAt), resolve, routes: 0 }
    })
  }

  step(view: View, seconds: number, pieces: number): boolean {
    const order = this.#order!
    this.hasSetOff = true
    this.host.link.dropMove()
    if (!order.routes || !this.#walk) this.#lookForWay(order, view)
    const walk = this.#walk
    if (!walk) return false
    if (!order.routes) {
      walk.brake(seconds)
      if (!walk.isMoving) this.#walk = undefined
      return true
    }

    const cuts = this.host.prefersReducedMotion()
    if (cuts) {
      walk.skip()
      this.carrier.enter(view.position.copy(order.goal!))
    }
    for (let i = 0; i < pieces && walk.state === 'walking'; i++) walk.advance(seconds / pieces)
    this.#gimbal.follow(view.quaternion, this.host.up)
    this.#gimbal.turn(walk.gaze.takeTurn()).write(view.quaternion)
    if (walk.state === 'arrived') this.#end(true)
    if (walk.state === 'blocked') this.#walk = undefined
    return !cuts
  }

  stop(): void {
    this.#end(false)
  }

  #end(arrived: boolean): void {
    this.#order?.resolve(arrived)
    this.#order = this.#search = this.#walk = undefined
    this.hasSetOff = false
  }

  #lookForWay(order: Order, view: View): void {
    const frame = this.#search?.frame ?? new SearchFrame(this.nearby, this.carrier)
    this.#search ??= { frame, work: this.#plan(order, view, frame) }
    frame.catchUp()
    const { done, value } = runSlice(this.#search.work)
    if (done) this.#setOff(order, value)
    // A route starts where its search did, so a body that is still moving has to search anew.
    else if (order.goal && this.#walk) this.#search = undefined
  }

  #setOff(order: Order, walk?: RouteWalk): void {
    this.#search = undefined
    this.#walk = walk
    order.routes++
    if (walk) return
    this.#end(false)
    this.host.settings.onNoWay?.()
  }

  *#plan(order: Order, view: View, frame: SearchFrame): Work<RouteWalk | undefined> {
    if (order.routes >= MAX_ROUTES) return undefined
    const { carrier } = this
    const eye = view.position
    const space = new BodySpace(new TriangleCache(frame), carrier.worldUp.clone(), this.host.settings, frame.confine)
    const { eyeHeight } = space.settings
    if (!order.goal) {
      const feet = yield* searchStandingPlace(space, frame.fromParent(order.point), frame.fromParent(order.seenFrom))
      if (!feet) return undefined
      order.goal = frame.toParent(space.above(feet, eyeHeight))
    }

    const { goal, speed, lookAt } = order
    const start = this.gait.footing(space, frame.fromParent(eye))
    const route = start && (yield* planRoute(space, start, space.above(frame.fromParent(goal), -eyeHeight)))
    if (!route) return undefined
    const pedestrian = {
      eye,
      up: this.host.up,
      radius: carrier.radius,
      facing: () => sightOf(view.quaternion),
      move: (travel: Vector3, seconds: number) => carrier.move(eye, travel, false, seconds),
    }
    const waypoints = route.map((feet) => frame.toParent(feet))
    const lastLook = lookAt?.clone().sub(goal)
    return new RouteWalk(pedestrian, { waypoints, goal, speed, lastLook }, this.#walk?.velocity)
  }
}
