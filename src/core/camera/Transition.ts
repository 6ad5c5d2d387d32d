import { MathUtils, type Vector3 } from 'three'
import type { Projector } from './CameraLink.js'
import { levelLerp } from './Gimbal.js'
import { View } from './View.js'

/** Seconds that a hand-over takes, for a rig with no `transitionTime` option. */
export const HAND_OVER = 0.6

export interface TransitionStyle {
  /** Input ends it. Otherwise it runs its course. */
  givesWayToInput: boolean
  /** With an `up`, it keeps the horizon level on the way. */
  up?: Vector3
  /** The camera swings round the focus, and zooms evenly, rather than going in a straight line. */
  circles?: boolean
  /** It takes one to circle, or to change the projection. */
  projector?: Projector
}

export const flatnessOf = (view: View) => (view.height ? 1 : view.flatness)
/** Exact where both ends are the same, which `MathUtils.lerp` is not. */
export const mix = (from: number, to: number, t: number) => from + t * (to - from)

/** The one eased move from a view to another: for `flyTo`, `fit`, hand-overs, and changes of projection. */
export class Transition {
  readonly #from: View
  readonly #view = new View()
  #elapsed = 0

  constructor(
    from: View,
    private readonly duration: number,
    readonly style: TransitionStyle,
  ) {
    this.#from = new View().copy(from)
    this.#view.copy(from)
  }

  get arrived(): boolean {
    return this.#elapsed >= this.duration - 1e-9
  }

  /** Takes in what the canvas and other code have done to the lens. A field of view that they gave stays to the end. */
  adoptLens(shown: View, goal: View): void {
    goal.copyFixed(shown)
    if (shown.fov !== this.#view.fov) this.#from.fov = goal.fov = shown.fov
  }

  /** Returns the view after `seconds` more. The `goal` may itself be moving. */
  advance(goal: View, seconds: number): View {
    this.#elapsed += seconds
    if (this.arrived) return goal
    const [from, view] = [this.#from, this.#view.copy(goal)]
    const { up, circles, projector } = this.style
    const t = MathUtils.smootherstep(this.#elapsed, 0, this.duration)
    if (up) levelLerp(from.quaternion, goal.quaternion, t, up, view.quaternion)
    else view.quaternion.slerpQuaternions(from.quaternion, goal.quaternion, t)
    view.fov = mix(from.fov, goal.fov, t)
    view.position.lerpVectors(from.position, goal.position, t)
    view.distance = mix(from.distance, goal.distance, t)
    view.height = mix(from.height, goal.height, t)
    if (circles || flatnessOf(from) !== flatnessOf(goal)) projector?.followFocus(view, from, goal, t)
    return view
  }
}
