import { MathUtils, Vector3 } from 'three'
import { geoAzimuthalEquidistant, geoDistance, geoInterpolate } from 'd3-geo'
import { Polyline } from 'dollygrip/core'

export interface Fix {
  /** Longitude and latitude, in degrees. */
  place: [number, number]
  /** Metres above the sea, if known. */
  height?: number
}

type FullFix = Required<Fix>

const EARTH_RADIUS = 6_371_009
/** Longer legs are cut up, so that the map shows their great circles. */
const LONGEST_LEG = MathUtils.degToRad(1)

/** A watch leaves the height out until it has a fix, so a missing one is taken from its neighbour. */
function fillHeights(segment: Fix[], fallback: number): FullFix[] {
  let last = segment.find(({ height }) => height !== undefined)?.height ?? fallback
  return segment.map(({ place, height = last }) => {
    last = height
    return { place, height }
  })
}

function cutLongLegs(segment: FullFix[]): FullFix[] {
  return segment.flatMap((to, i) => {
    const from = segment[i - 1] ?? to
    const count = Math.ceil(geoDistance(from.place, to.place) / LONGEST_LEG)
    if (count <= 1) return to
    const placeAt = geoInterpolate(from.place, to.place)
    const shares = Array.from({ length: count }, (_, n) => (n + 1) / count)
    return shares.map((t) => ({ place: placeAt(t), height: MathUtils.lerp(from.height, to.height, t) }))
  })
}

/** Metres from the start to each fix, over the globe and with the climb. A gap between segments adds none. */
function measure(segments: FullFix[][]): number[] {
  let metres = 0
  return segments.flatMap((segment) =>
    segment.map((to, i) => {
      const from = segment[i - 1] ?? to
      metres += Math.hypot(EARTH_RADIUS * geoDistance(from.place, to.place), to.height - from.height)
      return metres
    }),
  )
}

/** A route that is drawn on a flat map, but measured on the globe. `along` is a distance on the map's `path`. */
export class Route {
  /** Each segment on the map: about metres east and south of the route's middle, and the height. */
  readonly lines: Vector3[][]
  /** The lines end to end, straight across the gaps. */
  readonly path: Polyline
  readonly metres: number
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
  ) {
    const heights = given.flat().flatMap(({ height }) => height ?? [])
    this.hasElevation = heights.length > 0
    this.missingHeights = given.flat().length - heights.length
    const segments = given.map((segment) => cutLongLegs(fillHeights(segment, heights[0] ?? 0)))

    const fixes = segments.flat()
    const [lon, lat] = fixes[fixes.length >> 1].place
    const project = geoAzimuthalEquidistant().rotate([-lon, -lat]).scale(EARTH_RADIUS).translate([0, 0])
    this.lines = segments.map((segment) =>
      segment.map(({ place, height }) => {
        const [east, south] = project(place)!
        return new Vector3(east, height, south)
      }),
    )
    this.path = new Polyline(this.lines.flat())
    this.#ruler = new Polyline(measure(segments).map((metres) => [metres, 0]))
    this.metres = this.#ruler.length

    let vertices = 0
    for (const line of this.lines) {
      vertices += line.length
      this.#gaps.add(vertices - 1)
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
