import { Vector3 } from 'three'
import type { BodySettings } from '../core/camera/collider.js'
import type { Capsule } from './Capsule.js'

/** How far out the four outer rays are, in radii. They find a step before the capsule meets the one above it. */
const SPREAD = 0.7

/** Heights are from the feet. */
export interface Ground {
  /** The highest ground that can be stood on. */
  height?: number
  /** Ground straight below that is more than a step up. */
  ledge?: number
  /** Whether the ground straight below is too steep to stand on, and reaches up to the feet. */
  onSlope: boolean
}

/**
 * Looks for ground with five rays, from a step above the feet to `depth` below them. The capsule floats above it, which
 * is how it takes stairs. A ramp may be higher by what it rises over the `stride` just taken.
 */
export function probeGround(
  capsule: Capsule,
  eye: Vector3,
  { height, depth, stride }: { height: number; depth: number; stride: number },
  { stepHeight, maxSlope }: BodySettings,
): Ground {
  const { up, sides, radius, bottom } = capsule
  const slack = radius * 1e-3
  const above = height + bottom
  const ground: Ground = { onSlope: false }
  for (let i = 0; i < 5; i++) {
    const offset = i ? sides[i & 1].clone().multiplyScalar((i < 3 ? SPREAD : -SPREAD) * radius) : new Vector3()
    // Once some ground is found, only higher ground matters.
    const reach = ground.height === undefined ? above + depth + slack : above - ground.height - slack
    const hit = capsule.below(eye.clone().addScaledVector(up, bottom).add(offset), reach)
    if (!hit) continue
    const flatness = hit.normal.dot(up)
    if (flatness < Math.cos(maxSlope) - 1e-5) ground.onSlope ||= !i && above - hit.distance >= -slack
    else {
      // An outer ray on a ramp hits uphill of the body, so its plane is followed back to the middle.
      const found = above - hit.distance + Math.min(0, hit.normal.dot(offset) / flatness)
      const highest = stepHeight + slack + stride * Math.sqrt(Math.max(0, 1 / flatness ** 2 - 1))
      if (found > highest) ground.ledge ??= i ? undefined : found
      else if (found > (ground.height ?? -depth - slack)) ground.height = found
    }
  }
  return ground
}
