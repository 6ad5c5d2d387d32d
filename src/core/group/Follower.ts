import { Quaternion, Vector3, type Matrix4 } from 'three'
import type { Item, Turn } from '../drag/constraint.js'
import { parentMatrix } from '../drag/parentMatrix.js'
import { posePosition } from '../drag/poseMatrix.js'
import { roundOff } from '../math/roundOff.js'

/** A rigid motion in the world: a turn about a point, and then a move. */
export interface Motion {
  offset: Vector3
  turn?: Turn & { pivot: Vector3 }
}

/** How near an item came to its part in a motion. */
export interface Attempt {
  value: unknown
  /** In the world, from where the motion would put it to where it can be, if those differ. */
  slip?: Vector3
  /** Whether it had room for the turn. */
  turned: boolean
}

/** Scene units by which an item may miss its goal, and still be moving with the rest. It grows far from the origin. */
const slackAt = (goal: Vector3) => 1e-8 + 1e-13 * goal.length()

/** One item of a selection that moves as a whole. */
export class Follower {
  readonly #toWorld: Matrix4
  readonly #fromWorld: Matrix4
  readonly #start: Vector3

  /** Motions count from the value `base`. */
  constructor(
    readonly item: Item,
    private readonly base: unknown,
  ) {
    this.#toWorld = parentMatrix(item.object)
    this.#fromWorld = this.#toWorld.clone().invert()
    this.#start = this.#positionOf(base)
  }

  /** How far a value is from the base, in the world. */
  offsetOf(value: unknown): Vector3 {
    return this.#positionOf(value).sub(this.#start)
  }

  /** Asks the item's own constraint how far it can follow a motion, from where it is now. */
  attempt({ offset, turn }: Motion, others: readonly Item[]): Attempt {
    const { drag, object } = this.item
    const constraint = drag.constraint!
    const goal = this.#start.clone()
    if (turn) goal.sub(turn.pivot).applyAxisAngle(turn.axis, turn.angle).add(turn.pivot)
    goal.add(offset)

    const position = new Vector3(
      ...goal
        .clone()
        .applyMatrix4(this.#fromWorld)
        .toArray()
        .map((length) => roundOff(length, 11)),
    )
    const wanted = constraint.moveTo!(this.base, position, turn && this.#inParent(turn))
    const from = drag.value.latest
    const value = constraint.limit?.(wanted, { from, handle: object, others }) ?? constraint.clamp?.(wanted) ?? wanted
    const [a, b] = [wanted, value].map((each) => constraint.pose(each).quaternion ?? new Quaternion())
    const slip = this.#positionOf(value).sub(goal)
    return { value, slip: slip.length() > slackAt(goal) ? slip : undefined, turned: !turn || a.equals(b) }
  }

  #inParent({ axis, angle }: Turn): Turn {
    // A mirror reverses the sense of a turn.
    return {
      axis: axis.clone().transformDirection(this.#fromWorld),
      angle: angle * Math.sign(this.#toWorld.determinant()),
    }
  }

  #positionOf(value: unknown): Vector3 {
    return posePosition(this.item.drag.constraint!, value).applyMatrix4(this.#toWorld)
  }
}
