import type { ScreenPath, ScreenPlace } from './ScreenPath.js'

/** How many pixels further from the pointer a handle may get on its way to a better place, as round a corner. */
const SLACK = 14
/** Runs of segments that are shorter than this many pixels are crossed in one stride. */
const STRIDE = 2

interface RestingPlace extends ScreenPlace {
  /** The pixels of path that lead to it: negative towards the path's start. */
  travel: number
}

/** The furthest vertex within `length` of `vertex`, found by doubling. */
function stride(alongs: Float64Array, vertex: number, direction: number, length: number): number {
  let count = 1
  while (Math.abs(alongs[vertex + 2 * count * direction] - alongs[vertex]) < length) count *= 2
  return vertex + count * direction
}

/** Slides forwards (1) or backwards (-1), and finds each dip in the distance to the pointer. */
function slideOneWay(screen: ScreenPath, from: ScreenPlace, direction: number, moved: number) {
  const { path, pointer, range } = screen
  const { alongs, segmentCount } = path
  const limit = direction > 0 ? range.max : range.min
  const strideLength = STRIDE * pointer.view.pixelSizeAt(path.pointAt(from.along))
  // A fast pointer turns a corner between two events, so it is seen further from the tip.
  const slack = SLACK + moved / 4
  // Past this much travel no place can score well, so the slide only runs on downhill.
  const budget = 2 * (moved + slack) + SLACK

  const dips: RestingPlace[] = []
  let { along, distance } = from
  let behind = path.segmentAt(along) + (direction > 0 ? 0 : 1)
  let ahead = behind + direction
  let travel = 0
  let falling = false
  let beginsDownhill: boolean | undefined

  for (let crossed = 0; crossed <= segmentCount;) {
    const end = direction > 0 ? Math.min(alongs[ahead], limit) : Math.max(alongs[ahead], limit)
    const piece = screen.measure(behind, ahead, along, end)
    if (!piece) break
    const { fraction, pixels, cutEnd } = piece
    // A piece that shows as a point is neither uphill nor downhill.
    if (pixels > 1e-6) {
      beginsDownhill ??= fraction > 0
      if (fraction === 0) {
        if (falling) dips.push({ along, distance, travel: direction * travel })
      } else if (fraction < 1 || cutEnd) {
        // A stride cuts across its segments, so the exact place is sought among them.
        const exact = (Math.abs(ahead - behind) > 1 && screen.nearestBetween(behind, ahead)) || piece
        dips.push({ along: exact.along, distance: exact.distance, travel: direction * (travel + fraction * pixels) })
      }
      falling = fraction === 1 && !cutEnd
      travel += pixels
    }
    along = end
    distance = piece.endDistance
    if (cutEnd || distance > from.distance + slack || (!falling && travel > budget)) break

    crossed += Math.abs(ahead - behind)
    if (along === limit) {
      if (!range.wraps) break
      ahead = direction > 0 ? 0 : segmentCount
      along = alongs[ahead]
    }
    behind = ahead
    ahead = stride(alongs, behind, direction, Math.min(strideLength, Math.abs(limit - along)))
  }
  if (falling) dips.push({ along, distance, travel: direction * travel })
  return { dips, beginsDownhill }
}

/** Where a handle at `along` can slide to, after the pointer has `moved` so many pixels. Nowhere, if it is behind the camera. */
export function slide(screen: ScreenPath, along: number, moved: number): RestingPlace[] {
  const segment = screen.path.segmentAt(along)
  const here = screen.measure(segment, segment + 1, along, along)
  if (!here) return []
  const forwards = slideOneWay(screen, here, 1, moved)
  const backwards = slideOneWay(screen, here, -1, moved)
  const places = [...forwards.dips, ...backwards.dips]
  if (!forwards.beginsDownhill && !backwards.beginsDownhill) places.push({ along, distance: here.distance, travel: 0 })
  return places
}
