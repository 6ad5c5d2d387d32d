import type { BodySpace } from '../BodySpace.js'
import type { Work } from '../work.js'
import { costOf, endsAt, walkLine, type Footstep } from './walkLine.js'

/** A stretch of a route that is walked in one line. Its start is the end of the leg before. */
type Leg = Footstep[]

/**
 * Replaces runs of footsteps by straight legs. Each leg is made as long as it can be, working `from` one end of the
 * trail, whose first footstep is its start.
 */
export function* straighten(space: BodySpace, trail: Footstep[], from: 'start' | 'end'): Work<Leg[]> {
  /** The straight way between two footsteps, unless it is blocked, or is the harder way, as over a low table. */
  function* shortcut(first: number, last: number): Work<Leg | undefined> {
    const { feet } = trail[last]
    const leg = yield* walkLine(space, trail[first].feet, feet)
    const isEasier = costOf(leg) < costOf(trail.slice(first + 1, last + 1)) + space.stride
    return endsAt(space, leg, feet) && isEasier ? leg : undefined
  }

  const legs: Leg[] = []
  const end = trail.length - 1
  for (let done = 0; done < end;) {
    let leg = [trail[from === 'start' ? done + 1 : end - done]]
    // The length doubles until a shortcut fails, and then the gap between the two is halved.
    let good = 1
    let bad = Infinity
    while (good + 1 < bad && done + good < end) {
      const count = bad === Infinity ? Math.min(2 * good + 2, end - done) : (good + bad) >> 1
      const first = from === 'start' ? done : end - done - count
      const longer = yield* shortcut(first, first + count)
      if (longer) good = count
      else bad = count
      leg = longer ?? leg
    }
    legs.push(leg)
    done += good
  }
  return from === 'start' ? legs : legs.reverse()
}
