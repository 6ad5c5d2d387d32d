import { MathUtils, type Vector3 } from 'three'
import { levelLerp } from './Gimbal.js'
import { View } from './View.js'

/** The one eased move from a view to another: for `flyTo`, hand-overs, and a rig's own leaps. */
export class Transition {
  /** Set if the app asked for this move and awaits it. Input ends such a move; any other runs its course. */
  resolve?: (arrived: boolean) => void
  readonly #from: View
  readonly #view = new View()
  #elapsed = 0

  /** With an `up`, it keeps the horizon level on the way. */
  constructor(
    from: View,
    private readonly duration: number,
    private readonly up?: Vector3,
  ) {
    this.#from = new View().copy(from)
  }

  get arrived(): boolean {
    return this.#elapsed >= this.duration - 1e-9
  }

  /** Returns the view after `seconds` more. The `goal` may itself be moving. */
  advance(goal: View, seconds: number): View {
    this.#elapsed += seconds
    if (this.arrived) return goal
    const [from, view] = [this.#from, this.#view]
    const t = MathUtils.smootherstep(this.#elapsed, 0, this.duration)
    view.position.lerpVectors(from.position, goal.position, t)
    if (this.up) levelLerp(from.quaternion, goal.quaternion, t, this.up, view.quaternion)
    else view.quaternion.slerpQuaternions(from.quaternion, goal.quaternion, t)
    view.distance = MathUtils.lerp(from.distance, goal.distance, t)
    view.fov = from.fov + t * (goal.fov - from.fov)
    return view
  }
}
