import { MathUtils, Vector3 } from 'three'
import { levelLerp } from './Gimbal.js'
import { View } from './View.js'

export interface TransitionStyle {
  /** With an `up`, it keeps the horizon level on the way. */
  up?: Vector3
  /** The camera swings round the focus, and zooms evenly, rather than going in a straight line. */
  circles?: boolean
}

const point = /* @__PURE__ */ new Vector3()

const flatnessOf = (view: View) => (view.height ? 1 : view.flatness)
/** Exact where both ends are the same, which `MathUtils.lerp` is not. */
const mix = (from: number, to: number, t: number) => from + t * (to - from)

/** The one eased move from a view to another: for `flyTo`, `fit`, hand-overs, and changes of projection. */
export class Transition {
  /** Set if this move was asked for, and so gives way to input. Any other runs its course. */
  resolve?: (arrived: boolean) => void
  readonly #from: View
  readonly #view = new View()
  #elapsed = 0

  constructor(
    from: View,
    private readonly duration: number,
    private readonly style: TransitionStyle,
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
    const [from, view] = [this.#from, this.#view.copy(goal)]
    const { up, circles } = this.style
    const t = MathUtils.smootherstep(this.#elapsed, 0, this.duration)
    if (up) levelLerp(from.quaternion, goal.quaternion, t, up, view.quaternion)
    else view.quaternion.slerpQuaternions(from.quaternion, goal.quaternion, t)
    view.fov = mix(from.fov, goal.fov, t)
    view.position.lerpVectors(from.position, goal.position, t)
    view.distance = mix(from.distance, goal.distance, t)
    if (circles || flatnessOf(from) || flatnessOf(goal)) this.#followFocus(goal, t)
    return view
  }

  /** Places the view by its focus, and by how tall the picture is there. */
  #followFocus(goal: View, t: number): void {
    const [from, view] = [this.#from, this.#view]
    const [startHeight, endHeight] = [from, goal].map((each) => each.apparentDistance * each.spread)
    // A zoom looks even if each moment multiplies the size alike. The focus keeps step with it.
    const growth = endHeight / startHeight
    const share = Math.abs(growth - 1) < 1e-6 ? t : (growth ** t - 1) / (growth - 1)
    const height = mix(startHeight, endHeight, share)
    const orthographic = from.height > 0 && goal.height > 0
    view.height = orthographic ? height : 0
    view.flatness = orthographic ? 0 : mix(flatnessOf(from), flatnessOf(goal), t)
    view.distance = orthographic ? mix(from.distance, goal.distance, share) : height / view.spread
    from.getFocus(view.position).lerp(goal.getFocus(point), share)
    view.position.add(point.set(0, 0, view.distance).applyQuaternion(view.quaternion))
  }
}
