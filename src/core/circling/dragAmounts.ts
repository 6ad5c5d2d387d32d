import { Vector3 } from 'three'
import type { PointerMove } from '../camera/Intent.js'

/** A notch covers 15% of the way. */
const NOTCH = /* @__PURE__ */ Math.log(1 / 0.85)

/** How far a pinch or the wheel zooms in, as the logarithm of the growth. It is 0 for any other move. */
export const zoomOf = ({ gap, notches = 0 }: PointerMove) =>
  gap?.[0] && gap[1] ? Math.log(gap[1] / gap[0]) : notches * NOTCH

/** Radians of pitch up and yaw left, for a drag that orbits. */
export const anglesOf = ({ from, to }: PointerMove, lookSpeed: number) =>
  new Vector3(from.y - to.y, from.x - to.x, 0).multiplyScalar(lookSpeed)
