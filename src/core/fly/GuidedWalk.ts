import type { Vector3 } from 'three'
import type { RigHost } from '../camera/Rig.js'
import type { Obstacles } from './Obstacles.js'
import { sightOf } from './Gaze.js'
import { RouteWalk, type WalkPlan } from './RouteWalk.js'
import type { Gimbal } from '../camera/Gimbal.js'
import type { View } from '../camera/View.js'

/** A camera's `walkTo`, from the call until its promise resolves. All of it is in the camera's parent's space. */
export class GuidedWalk {
  #order?: { plan: WalkPlan; resolve(arrived: boolean): void }
  /** Made on the first frame in which time passes, when any glide is over and the body is in place. */
  #walk?: RouteWalk
  /** That of a walk that this one has replaced, so that a second tap does not bring the camera to a halt. */
  #velocity?: Vector3

  constructor(
    private readonly host: RigHost,
    private readonly obstacles: Obstacles,
    private readonly gimbal: Gimbal,
  ) {}

  get isActive(): boolean {
    return !!this.#order
  }

  get hasSetOff(): boolean {
    return !!this.#walk
  }

  start(plan: WalkPlan): Promise<boolean> {
    const velocity = this.#walk?.velocity
    this.end(false)
    this.#velocity = velocity
    return new Promise((resolve) => (this.#order = { plan, resolve }))
  }

  end(arrived: boolean): void {
    this.#order?.resolve(arrived)
    this.#order = this.#walk = this.#velocity = undefined
  }

  /** Takes a frame of an active walk, in so many pieces. It is false if it has left the moving of the body to the caller. */
  step(view: View, seconds: number, pieces: number): boolean {
    const { plan } = this.#order!
    const walk = (this.#walk ??= this.#createWalk(view, plan))
    if (walk.state === 'searching') walk.search()
    const isWalking = () => walk.state === 'walking'
    const moves = isWalking() && !this.host.prefersReducedMotion()
    if (moves) for (let i = 0; i < pieces && isWalking(); i++) walk.advance(seconds / pieces)
    else if (isWalking()) {
      walk.skip()
      this.obstacles.enter(view.position.copy(plan.goal))
    }

    const { turned } = walk.gaze
    if (turned.lengthSq()) this.gimbal.turn(turned).write(view.quaternion)
    turned.setScalar(0)
    if (walk.state === 'arrived' || walk.state === 'failed') this.end(walk.state === 'arrived')
    return moves
  }

  #createWalk(view: View, plan: WalkPlan): RouteWalk {
    const { obstacles } = this
    const eye = view.position
    const pedestrian = {
      eye,
      up: this.host.up,
      radius: obstacles.radius,
      facing: () => sightOf(view.quaternion),
      move: (travel: Vector3, seconds: number) => obstacles.move(eye, travel, false, seconds),
      findWay: (goal: Vector3) => obstacles.findWay(eye, goal),
    }
    return new RouteWalk(pedestrian, plan, this.#velocity)
  }
}
