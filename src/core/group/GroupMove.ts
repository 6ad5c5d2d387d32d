import { Vector3 } from 'three'
import type { Item } from '../drag/constraint.js'
import type { Gesture } from '../drag/DragValue.js'
import { isWithin } from '../pick/visibility.js'
import { requireAngle } from '../math/angles.js'
import { readDirection, readVec, type Vec } from '../math/vec.js'
import { cancelAll, endAll, proposeAll, type ChangeCallbacks } from './changes.js'
import { Follower, type GroupItem, type Motion } from './Follower.js'
import { moveRigidly } from './moveRigidly.js'

/** Where to take a selection, in the world, from where it was when the gesture began. The turn comes first. */
export interface SelectionMotion {
  offset?: Vec
  /** `angle` is in radians, right-handed about `axis`, which passes through `pivot`. */
  turn?: { pivot: Vec; axis: Vec; angle: number }
}

/** One gesture that moves some of a group's items as a whole, each through its own constraint. */
export class GroupMove {
  readonly #followers = new Map<GroupItem, Follower>()
  #made: Motion = { offset: new Vector3() }
  #others?: Item[]

  constructor(
    items: GroupItem[],
    private readonly input: Gesture<unknown>['input'],
    private readonly all: ReadonlySet<GroupItem>,
    private readonly app: ChangeCallbacks,
  ) {
    for (const item of items) this.#followers.set(item, new Follower(item, item.drag.value.begin(input).value))
  }

  /** The items that it moves. There are none once it is over. */
  get items(): GroupItem[] {
    return [...this.#followers.keys()]
  }

  has(item: GroupItem): boolean {
    return this.#followers.has(item)
  }

  /** The items that stand still. It is the same array until one of them changes. */
  get others(): readonly Item[] {
    if (this.#others) return this.#others
    const moving = new Set(this.items.map(({ object }) => object))
    this.#others = [...this.all].flatMap(({ id, object, drag: { constraint, value } }) =>
      constraint && !isWithin(object, (each) => moving.has(each))
        ? { id, object, constraint, value: value.latest }
        : [],
    )
    return this.#others
  }

  forgetOthers(): void {
    this.#others = undefined
  }

  /** Moves as near to a motion as every item can. It returns how far they have been turned, and then moved. */
  to({ offset = [0, 0, 0], turn }: SelectionMotion): { offset: Vector3; angle: number } {
    this.#follow({
      offset: readVec('offset', offset, new Vector3()),
      turn: turn && {
        pivot: readVec('pivot', turn.pivot, new Vector3()),
        axis: readDirection('axis', turn.axis, new Vector3()),
        angle: requireAngle('angle', turn.angle),
      },
    })
    return { offset: this.#made.offset.clone(), angle: this.#made.turn?.angle ?? 0 }
  }

  /** Whether it moves more than one item. */
  get together(): boolean {
    return this.#followers.size > 1
  }

  /** Takes the value that an item's own drag asks for. Any other items follow that one, and may hold it back. */
  lead(item: GroupItem, value: unknown): void {
    if (this.together) this.#follow(this.#followers.get(item)!.lead(value))
    else proposeAll([item], [value], this.app)
  }

  /** Commits. */
  end(): void {
    endAll(this.#letGo(), this.app)
  }

  /** Puts everything back. */
  cancel(): void {
    cancelAll(this.#letGo(), this.app)
  }

  /** Puts one item back, and goes on without it. */
  release(item: GroupItem): void {
    this.#followers.delete(item)
    this.forgetOthers()
    cancelAll([item], this.app)
  }

  #letGo(): GroupItem[] {
    const { items } = this
    this.#followers.clear()
    this.forgetOthers()
    return items
  }

  #follow(wanted: Motion): void {
    if (this.input === 'pointer') for (const { drag } of this.items) drag.value.startDragging()
    const followers = [...this.#followers.values()]
    const agreement = followers.length && moveRigidly(followers, this.#made, wanted, this.others)
    if (!agreement) return
    this.#made = agreement.motion
    proposeAll(this.items, agreement.values, this.app)
  }
}
