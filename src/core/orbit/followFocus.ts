import { Vector3 } from 'three'
import { flatnessOf, mix } from '../camera/Transition.js'
import type { View } from '../camera/View.js'

const point = /* @__PURE__ */ new Vector3()

/** Places a view, `t` of the way through a transition, by its focus and by how tall the picture is there. */
export function followFocus(view: View, from: View, goal: View, t: number): void {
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
