import { MathUtils, Quaternion, Spherical, Vector3 } from 'three'
import { wrapAngle } from '../math/angles.js'

/** Radians by which a turn to the left is preferred, so that rounding does not choose the way of an exact half turn. */
export const LEFT_BIAS = 1e-6

/** The point at a share of the way along a leg. */
export type LegCurve = (share: number) => Vector3

/**
 * Swings about an upright line through `centre`, the short way round. The distance and the elevation change most in the
 * middle, so that one arc runs on into the next with no corner.
 */
export function arcBetween(from: Vector3, to: Vector3, centre: Vector3, up: Vector3): LegCurve {
  const fromYUp = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), up)
  const toYUp = fromYUp.clone().invert()
  const [start, end] = [from, to].map((point) =>
    new Spherical().setFromVector3(point.clone().sub(centre).applyQuaternion(toYUp)),
  )
  // Straight above or below the centre there is no bearing, so the other end's is taken.
  if (Math.sin(start.phi) < 1e-6) start.theta = end.theta
  if (Math.sin(end.phi) < 1e-6) end.theta = start.theta
  const turn = wrapAngle(end.theta - start.theta - LEFT_BIAS) + LEFT_BIAS
  return (share) => {
    const eased = MathUtils.smoothstep(share, 0, 1)
    const radius = MathUtils.lerp(start.radius, end.radius, eased)
    const phi = MathUtils.lerp(start.phi, end.phi, eased)
    return new Vector3()
      .setFromSphericalCoords(radius, phi, start.theta + share * turn)
      .applyQuaternion(fromYUp)
      .add(centre)
  }
}

/** How fast a curve's point moves with its share, at its start or its end. */
export function slopeOf(curve: LegCurve, end: 0 | 1): Vector3 {
  const step = end ? -1e-5 : 1e-5
  return curve(end + step)
    .sub(curve(end))
    .divideScalar(step)
}

/** Bends the ends of a leg to line up with any arc before or after it, which cannot bend itself. */
export function joinArcs(leg: LegCurve, before?: LegCurve, after?: LegCurve): LegCurve {
  if (!before && !after) return leg
  const length = leg(0).distanceTo(leg(1))
  const start = before ? slopeOf(before, 1).setLength(length).sub(slopeOf(leg, 0)) : new Vector3()
  const end = after ? slopeOf(after, 0).setLength(length).sub(slopeOf(leg, 1)) : new Vector3()
  // These are Hermite's weights for the two slopes.
  return (share) =>
    leg(share)
      .addScaledVector(start, share * (1 - share) ** 2)
      .addScaledVector(end, share ** 2 * (share - 1))
}
