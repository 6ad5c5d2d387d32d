import { Vector3, type Matrix4, type Object3D } from 'three'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { isSameValue } from '../data.js'
import { withinLimits, type Company, type Item, type Turn } from '../drag/constraint.js'
import type { Drag } from '../drag/Drag.js'
import { parentMatrix } from '../drag/parentMatrix.js'
import { poseMatrix, posePosition, poseQuaternion } from '../drag/poseMatrix.js'
import { angleOf } from '../floor/places.js'
import { wayToSeat } from '../floor/wayToSeat.js'
import { roundOff } from '../math/roundOff.js'

/** A handle in a group. */
export interface GroupItem {
  readonly id: string
  readonly object: Object3D
  readonly drag: Drag<unknown>
  readonly enabled: boolean
}

export function itemOf({ id, object, drag }: GroupItem, value = drag.value.latest): Item {
  return { id, object, constraint: drag.constraint!, value }
}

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
export const slackAt = (goal: Vector3) => 1e-8 + 1e-13 * goal.length()

/** One item of a selection that moves as a whole. */
export class Follower {
  readonly #toWorld: Matrix4
  readonly #fromWorld: Matrix4
  readonly #start: Vector3
  #led?: { offset: Vector3; value: unknown }

  /** Motions count from the value `base`. */
  constructor(
    readonly item: GroupItem,
    readonly base: unknown,
  ) {
    this.#toWorld = parentMatrix(item.object)
    this.#fromWorld = this.#toWorld.clone().invert()
    this.#start = this.#positionOf(base)
  }

  /**
   * Counts its motions from its wall or its top, if the app has rounded its position a little off that. Otherwise it
   * would pull the whole selection off their own walls and floors, and they could never agree.
   */
  seat(company: Company): void {
    const shift = wayToSeat(itemOf(this.item, this.base), company)
    if (shift)
      this.#start.copy(posePosition(this.item.drag.constraint!, this.base).add(shift).applyMatrix4(this.#toWorld))
  }

  /** The motion that takes the item to a value which its own drag has already brought within its limits. */
  lead(value: unknown): Motion {
    this.#led = { offset: this.#positionOf(value).sub(this.#start), value }
    return { offset: this.#led.offset }
  }

  /** Asks the item's own constraint how far it can follow a motion, from a value that it has reached. */
  attempt({ offset, turn }: Motion, from: unknown, company: Company): Attempt {
    if (this.#led?.offset.equals(offset)) return { value: this.#led.value, turned: true }
    const { drag, object } = this.item
    const constraint = drag.constraint!
    const goal = this.#start.clone()
    if (turn) goal.sub(turn.pivot).applyAxisAngle(turn.axis, turn.angle).add(turn.pivot)
    goal.add(offset)

    const wanted = this.#valueAt(goal, turn)
    if (wanted === undefined) return { value: from, turned: false }
    const value = withinLimits(constraint, wanted, { from, handle: object, ...company }) ?? from
    const [a, b] = [wanted, value].map((each) => poseQuaternion(constraint, each))
    const slip = this.#positionOf(value).sub(goal)
    const turned = !turn || a.equals(b)
    if (slip.length() > slackAt(goal)) return { value, slip, turned }
    // Back at its start it has the very value that it began with, which rounding would change.
    const isBack = turned && !turn?.angle && offset.lengthSq() === 0
    return { value: isBack ? this.base : value, turned }
  }

  /** Its value if it stays where it is on a support that goes to a value. */
  ridingOn(support: Follower, value: unknown): unknown {
    if (isSameValue(value, support.base)) return this.base
    const constraint = support.item.drag.constraint!
    const plane = new PlaneSpace(constraint.plane!)
    const [before, after] = [support.base, value].map((each) =>
      poseMatrix(constraint, each).premultiply(support.#toWorld),
    )
    const [start, end] = [support.base, value].map((each) => angleOf(plane, poseQuaternion(constraint, each)))
    const axis = plane.normal.clone().transformDirection(support.#toWorld)
    const goal = this.#start.clone().applyMatrix4(before.invert()).applyMatrix4(after)
    return this.#valueAt(goal, { axis, angle: (end - start) * Math.sign(support.#toWorld.determinant()) }) ?? this.base
  }

  #valueAt(goal: Vector3, turn?: Turn): unknown {
    const position = goal.clone().applyMatrix4(this.#fromWorld)
    position.fromArray(position.toArray().map((length) => roundOff(length, 11)))
    return this.item.drag.constraint!.moveTo!(this.base, position, turn && this.#inParent(turn))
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
