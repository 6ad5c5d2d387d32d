import type { Vector3 } from 'three'
import type { BodySpace } from '../BodySpace.js'
import { GridSearch } from './GridSearch.js'
import { roundCorners } from './roundCorners.js'
import type { Work } from '../work.js'
import { straighten } from './straighten.js'
import { costOf, endsAt, walkLine, type Footstep } from './walkLine.js'

/** How many moves from one cell to the next are tried before a goal is given up. The manual states this limit. */
const MAX_MOVES = 12_000
/** One move in this many is made from the goal's side, which soon shows if the goal is shut in. */
const BACKWARDS_EVERY = 8

/** The waypoints of the feet between two places where a walker can stand, or undefined if no way is found. */
export function* planRoute(space: BodySpace, from: Vector3, to: Vector3): Work<Vector3[] | undefined> {
  const direct = yield* walkLine(space, from, to)
  const least = space.across(from, to).length() + Math.abs(space.rise(from, to))
  if (endsAt(space, direct, to) && costOf(direct) < least + space.stride) return [from, to]

  const trail = yield* search(space, from, to)
  if (!trail) return undefined
  // Straightening from one end overshoots each corner, and doing it again from the other end takes that back.
  const loose = yield* straighten(space, trail, 'start')
  const taut = yield* straighten(space, [trail[0], ...loose.flat()], 'end')
  const corners = taut.slice(0, -1).map((leg) => leg.at(-1)!.feet)
  return yield* roundCorners(space, [from, ...corners, to])
}

function* search(space: BodySpace, from: Vector3, to: Vector3): Work<Footstep[] | undefined> {
  const forwards = new GridSearch(space, from, to)
  const backwards = new GridSearch(space, to, from, true)
  for (let moves = 1; moves <= MAX_MOVES;) {
    const side = moves % BACKWARDS_EVERY || backwards.found ? forwards : backwards
    const hasWalked = yield* side.advance()
    if (hasWalked) moves++
    else yield
    if (forwards.found || side.isExhausted) break
  }
  return forwards.found
}
