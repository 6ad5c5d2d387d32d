import { Vector3 } from 'three'
import type { RayHit } from './castRay.js'
import type { BodySpace } from './BodySpace.js'

/** Radii. How far out the four outer rays are. They find a step before the capsule meets the one above it. */
const SPREAD = 0.7
/** Radii. A surface that is narrower than this is a sliver, such as a footrest or a rung. */
const FOOTHOLD = 0.25
/** Radii. The widest hole with nothing below it that is stepped over, as scans have and gaps between slabs are. */
const WIDEST_HOLE = 1.6
/** Radii. Heights that differ by less than this are the same. */
const SLACK = 1e-3

export interface Ground {
  /** From the feet up to the highest ground in reach. It is undefined where the walker would fall. */
  height?: number
  /** Whether the walker must not step here: into a ledge or a steep slope, or off the edge of the model. */
  barred: boolean
}

/**
 * Looks for ground with five rays, from a step above the feet to `depth` below them. The capsule floats above it, which
 * is how it takes stairs. A ramp may be higher by what it rises over the `stride` just taken.
 */
export function probeGround(space: BodySpace, feet: Vector3, depth: number, stride = 0): Ground {
  const { up, kneeHeight } = space
  const { radius, stepHeight } = space.settings
  const slack = SLACK * radius
  const knee = space.above(feet, kneeHeight)
  const reach = kneeHeight + depth + slack
  const middle = space.below(knee, reach)
  let floor = -Infinity
  let sliver = -Infinity

  const offsets = [
    new Vector3(),
    ...space.levelDirections(4).map((direction) => direction.multiplyScalar(SPREAD * radius)),
  ]
  for (const [i, offset] of offsets.entries()) {
    // Once some floor is found, only higher ground matters.
    const hit = i ? space.below(knee.clone().add(offset), Math.min(reach, kneeHeight - floor - slack)) : middle
    if (!hit || !space.isFloor(hit)) continue
    const flatness = hit.normal.dot(up)
    // An outer ray on a ramp hits uphill of the body, so its plane is followed back to the middle.
    const height = kneeHeight - hit.distance + Math.min(0, hit.normal.dot(offset) / flatness)
    const highest = stepHeight + slack + stride * Math.sqrt(Math.max(0, 1 / flatness ** 2 - 1))
    if (height > highest) {
      if (hit === middle) return { height, barred: true }
      // Near the post of a spiral stair, an outer ray can pass over the next tread and find the one after.
      if (i < 5) offsets.push(offset.clone().divideScalar(2))
    } else if (height < -depth - slack) continue
    else if (height < slack || hasFoothold(space, hit)) floor = Math.max(floor, height)
    else sliver = Math.max(sliver, height)
  }

  // A sliver will do where there is nothing else, as on a grating.
  const best = floor > -Infinity ? floor : sliver
  const height = best > -Infinity ? best : undefined
  if (middle) return { height, barred: height === undefined && middle.distance < kneeHeight + slack }
  if (space.below(knee)) return { height, barred: false }
  const rim = rimOfHole(space, knee, reach)
  return { height: height ?? rim, barred: rim === undefined }
}

/** Whether the surface at a hit goes on for a foothold, one way or the other, along each of four lines. */
function hasFoothold(space: BodySpace, { point, normal }: RayHit): boolean {
  const width = FOOTHOLD * space.settings.radius
  const roughness = width / 2
  const goesOn = (direction: Vector3, distance: number) => {
    const rise = (-distance * normal.dot(direction)) / normal.dot(space.up)
    return space.below(space.above(point, rise + roughness).addScaledVector(direction, distance), 2 * roughness)
  }
  const lines = space.levelDirections(8).slice(0, 4)
  return lines.every((direction) => goesOn(direction, width) ?? goesOn(direction, -width))
}

/** From the feet up to the floor round a small hole: one with floor on two opposite sides. */
function rimOfHole(space: BodySpace, knee: Vector3, reach: number): number | undefined {
  const { radius, stepHeight } = space.settings
  const heights = space.levelDirections(8).map((direction) => {
    const hit = space.below(direction.multiplyScalar(WIDEST_HOLE * radius).add(knee), reach)
    return hit && space.isFloor(hit) ? space.kneeHeight - hit.distance : Infinity
  })
  const spans = heights.slice(0, 4).map((height, i) => (height + heights[i + 4]) / 2)
  return spans.find((height) => height <= stepHeight)
}
