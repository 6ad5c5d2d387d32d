// Lengths and heights on the globe.
import { MathUtils } from 'three'
import { geoDistance, geoInterpolate } from 'd3-geo'

/** Longitude and latitude, in degrees. */
export type Place = [number, number]

export interface Fix {
  place: Place
  /** Metres above the sea, if known. */
  height?: number
}

/** The way from one fix to the next: how many degrees it spans, and the place at each share of it. */
export type Leg = (from: Place, to: Place) => { degrees: number; placeAt: (share: number) => Place }

export const EARTH_RADIUS = 6_371_009
/** Metres. A recorded height wanders by several, so a smaller rise than this is no climb. */
export const LEAST_CLIMB = 10

const metresBetween = (from: Fix, to: Fix) => EARTH_RADIUS * geoDistance(from.place, to.place)

export const greatCircle: Leg = (from, to) => ({
  degrees: MathUtils.radToDeg(geoDistance(from, to)),
  placeAt: geoInterpolate(from, to),
})

/** GeoJSON's leg, by section 3.1.1 of RFC 7946. */
export const straightInDegrees: Leg = (from, to) => {
  const [east, north] = [to[0] - from[0], to[1] - from[1]]
  // A recording that was not cut at the date line steps from 179.9 to -179.9, and has not gone round the world.
  if (Math.abs(east) > 359 && Math.abs(east) < 360) return greatCircle(from, to)
  return { degrees: Math.hypot(east, north), placeAt: (share) => [from[0] + share * east, from[1] + share * north] }
}

/** Adds fixes until no leg spans over a degree, so that each can be drawn and measured as straight. */
export function cutLongLegs(segment: Fix[], leg: Leg): Fix[] {
  return segment.flatMap((to, i) => {
    const { degrees, placeAt } = leg((segment[i - 1] ?? to).place, to.place)
    const count = Math.ceil(degrees)
    const between = Array.from({ length: count - 1 }, (_, n) => ({ place: placeAt((n + 1) / count) }))
    return [...between, to]
  })
}

/** Metres over the ground from the start to each fix. A gap between segments adds none. */
export function distancesAlong(segments: Fix[][]): number[] {
  let metres = 0
  return segments.flatMap((segment) => segment.map((to, i) => (metres += metresBetween(segment[i - 1] ?? to, to))))
}

/** Each fix's height. A missing one lies between the known ones on either side, by distance, or is that of the only one. */
export function fillHeights(fixes: Fix[]): number[] {
  const distances = distancesAlong([fixes])
  const known = fixes.flatMap(({ height }, i) => (height === undefined ? [] : { height, at: distances[i] }))
  let passed = 0
  return fixes.map(({ height }, i) => {
    if (height !== undefined) {
      passed++
      return height
    }
    const [before, after] = [known[passed - 1], known[passed]]
    if (!before || !after) return (before ?? after)?.height ?? 0
    return MathUtils.lerp(before.height, after.height, MathUtils.inverseLerp(before.at, after.at, distances[i]))
  })
}

/** The sum of the rises from each valley to the next summit, leaving out rises and dips of under `LEAST_CLIMB`. */
export function climbOf(heights: number[]): number {
  let climb = 0
  let [valley, summit] = [heights[0], heights[0]]
  const rise = () => (summit - valley >= LEAST_CLIMB ? summit - valley : 0)
  for (const height of heights) {
    if (height < valley || height <= summit - LEAST_CLIMB) {
      climb += rise()
      valley = summit = height
    }
    summit = Math.max(summit, height)
  }
  return climb + rise()
}
