import type { Vector3 } from 'three'
import type { BodySpace } from '../BodySpace.js'
import { MinHeap } from './MinHeap.js'
import type { Work } from '../work.js'
import { costOf, DEEPEST_DROP, endsAt, walkLine, type Footstep } from './walkLine.js'

/** How much more the way still to go counts than the way so far. Above 1, far fewer cells are walked. */
const GREED = 2

/** A cell that has been reached. Its feet are where the walker slid to, which is how it finds a narrow doorway. */
interface Visit extends Footstep {
  /** The cost from the start. */
  total: number
  before?: Visit
}

/** A move to the centre of a neighbouring cell. It is not walked until it is the most promising one. */
interface Move {
  from: Visit
  to: Vector3
  priority: number
}

/** A* over a grid of cells a radius square, with any number of storeys, whose edges are walked as they are needed. */
export class GridSearch {
  /** Set once the goal has been reached. It starts with the start. */
  found?: Footstep[]
  /** Whether there is nowhere left to try. */
  isExhausted = false
  readonly #moves = new MinHeap<Move>()
  /** The heights at which each cell has been reached. */
  readonly #reached = new Map<string, number[]>()

  /** A search that runs `backwards`, from a route's end, also goes up whatever the route could drop from. */
  constructor(
    private readonly space: BodySpace,
    private readonly start: Vector3,
    private readonly goal: Vector3,
    private readonly backwards = false,
  ) {
    this.#visit({ feet: start, cost: 0, total: 0 })
  }

  /** Tries the most promising move. It is false if that had become needless, and so took no work. */
  *advance(): Work<boolean> {
    const { space, goal } = this
    const move = this.#moves.pop()
    this.isExhausted = !move
    if (!move || (move.to !== goal && this.#hasReached(move.to))) return false
    const { from, to } = move
    const steps = yield* walkLine(space, from.feet, to, { slides: true })
    const cost = costOf(steps)
    const visit = { feet: steps.at(-1)?.feet ?? from.feet, cost, total: from.total + cost, before: from }
    if (to === goal && endsAt(space, steps, goal)) this.found = trailTo(visit)
    else if (!this.#hasReached(visit.feet)) this.#visit(visit)
    else if (this.backwards) this.#climbLedge(move)
    return true
  }

  #visit(visit: Visit): void {
    const { space, goal } = this
    const { radius, eyeHeight } = space.settings
    const { feet } = visit
    const [column, row] = this.#cellOf(feet)
    const key = `${column},${row}`
    this.#reached.set(key, [...(this.#reached.get(key) ?? []), feet.dot(space.up)])

    const isNearGoal =
      space.across(feet, goal).length() < 2 * radius && Math.abs(space.rise(feet, goal)) < eyeHeight / 2
    if (isNearGoal) this.#offer(visit, goal)
    const origin = space.above(this.start, space.rise(this.start, feet))
    for (const x of [column - 1, column, column + 1]) {
      for (const y of [row - 1, row, row + 1]) {
        const centre = origin
          .clone()
          .addScaledVector(space.sides[0], x * radius)
          .addScaledVector(space.sides[1], y * radius)
        if (!this.#hasReached(centre)) this.#offer(visit, centre)
      }
    }
  }

  #offer(from: Visit, to: Vector3): void {
    const { space, goal } = this
    const climb = Math.abs(space.rise(to, goal))
    const rest = Math.max(space.across(to, goal).length(), climb) + climb
    this.#moves.push({ from, to, priority: from.total + from.feet.distanceTo(to) + GREED * rest })
  }

  #climbLedge({ from, to }: Move): void {
    const { space } = this
    const { stepHeight, radius } = space.settings
    const beyond = space.across(from.feet, to).setLength(radius).add(to)
    const highest = DEEPEST_DROP * stepHeight + radius / 10
    const ledge = space.below(space.above(beyond, highest), highest - stepHeight)
    if (ledge && space.isFloor(ledge) && !this.#hasReached(ledge.point)) this.#visit({ ...from, feet: ledge.point })
  }

  #hasReached(feet: Vector3): boolean {
    const { up, settings } = this.space
    const isSameStorey = (height: number) => Math.abs(height - feet.dot(up)) < settings.radius
    return !!this.#reached.get(this.#cellOf(feet).join())?.some(isSameStorey)
  }

  #cellOf(feet: Vector3): number[] {
    const { sides, settings } = this.space
    return sides.map((side) => Math.round((feet.dot(side) - this.start.dot(side)) / settings.radius))
  }
}

function trailTo(end: Visit): Footstep[] {
  const trail: Footstep[] = []
  for (let visit: Visit | undefined = end; visit; visit = visit.before) trail.push(visit)
  return trail.reverse()
}
