import { Vector3 } from 'three'
import { geoAzimuthalEquidistant } from 'd3-geo'
import { Polyline } from 'dollygrip/core'
import { climbOf, cutLongLegs, distancesAlong, EARTH_RADIUS, fillHeights, greatCircle, type Fix } from './measure.js'

/** A route that is drawn on a flat map, but measured on the globe. `along` is a distance on the map's `path`. */
export class Route {
  /** Each segment on the map: about metres east and south of the route's middle, and the height. */
  readonly lines: Vector3[][] = []
  /** The lines end to end, straight across the gaps. */
  readonly path: Polyline
  /** Over the ground, as a map measures it. */
  readonly metres: number
  /** Metres uphill, within the segments. */
  readonly climb: number = 0
  readonly hasElevation: boolean
  /** How many of the file's points have no height. */
  readonly missingHeights: number
  /** The path pulled straight, with each of its segments at its true length. */
  readonly #ruler: Polyline
  /** The path's segments that cross a gap. */
  readonly #gaps = new Set<number>()

  constructor(
    readonly name: string,
    given: Fix[][],
    leg = greatCircle,
  ) {
    this.missingHeights = given.flat().filter(({ height }) => height === undefined).length
    this.hasElevation = this.missingHeights < given.flat().length
    const segments = given.map((segment) => cutLongLegs(segment, leg))

    const fixes = segments.flat()
    const heights = fillHeights(fixes)
    const [lon, lat] = fixes[fixes.length >> 1].place
    const project = geoAzimuthalEquidistant().rotate([-lon, -lat]).scale(EARTH_RADIUS).translate([0, 0])
    const points = fixes.map(({ place }, i) => {
      const [east, south] = project(place)!
      return new Vector3(east, heights[i], south)
    })
    this.path = new Polyline(points)
    this.#ruler = new Polyline(distancesAlong(segments).map((metres) => [metres, 0]))
    this.metres = this.#ruler.length

    let start = 0
    for (const { length } of segments) {
      const end = start + length
      this.lines.push(points.slice(start, end))
      this.climb += climbOf(heights.slice(start, end))
      this.#gaps.add(end - 1)
      start = end
    }
  }

  metresAt(along: number): number {
    const { segment, t } = this.path.locationAt(along)
    return this.#ruler.alongAt(segment, t)
  }

  alongAt(metres: number): number {
    const { segment, t } = this.#ruler.locationAt(metres)
    return this.path.alongAt(segment, t)
  }

  /** The same place, or if it is in a gap, the gap's nearer end. */
  outOfGap(along: number): number {
    const { segment, t } = this.path.locationAt(along)
    return this.#gaps.has(segment) ? this.path.alongAt(segment, Math.round(t)) : along
  }
}
