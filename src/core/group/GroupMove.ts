import { Vector3 } from 'three'
import type { Company, Item } from '../drag/constraint.js'
import type { Gesture } from '../drag/DragValue.js'
import { requireAngle } from '../math/angles.js'
import { readDirection, readVec, type Vec } from '../math/vec.js'
import { cancelAll, endAll, proposeAll, type ChangeCallbacks } from './changes.js'
import { Follower, itemOf, type GroupItem, type Motion } from './Follower.js'
import { moveRigidly } from './moveRigidly.js'
import { othersOf } from './others.js'

/** Where to take a selection, in the world, from where it was when the gesture began. The turn comes first. */
export interface SelectionMotion {
  offset?: Vec
  /** `angle` is in radians, right-handed about `axis`, which passes through `pivot`. */
  turn?: { pivot: Vec; axis: Vec; angle: number }
}

/** What a move needs of its group. */
export interface MoveHost {
  all: ReadonlySet<GroupItem>
  app: ChangeCallbacks
  /** The move is over. */
  onClose(): void
}

/** One gesture that moves some of a group's items as a whole, each through its own constraint, with what stands on them. */
export class GroupMove {
  readonly #followers = new Map<GroupItem, Follower>()
  #made: Motion = { offset: new Vector3() }
  #others?: Item[]
  /** The value that a resize counts from, with the size that the item had then. */
  #sized?: unknown

  /** `carriers` gives, for each item that rides, the one that it rides on. */
  constructor(
    items: GroupItem[],
    private readonly carriers: Map<GroupItem, GroupItem>,
    private readonly input: Gesture<unknown>['input'],
    private readonly host: MoveHost,
    /** A move that is held still proposes nothing. */
    private readonly isHeldStill = false,
  ) {
    for (const item of new Set([...items, ...carriers.keys()])) {
      this.#followers.set(item, new Follower(item, item.drag.value.begin(input).value))
    }
    const carrying = this.#carrying()
    if (carrying.length > 1) for (const follower of carrying) follower.seat(this.companyOf(follower.item))
  }

  /** The items that it moves, riders too. There are none once it is over. */
  get items(): GroupItem[] {
    return [...this.#followers.keys()]
  }

  has(item: GroupItem): boolean {
    return this.#followers.has(item)
  }

  rides(item: GroupItem): boolean {
    return this.carriers.has(item)
  }

  /** What one of its items has to reckon with. */
  companyOf(item: GroupItem): Company {
    const { base } = this.#followers.get(item)!
    const riders = [...this.carriers].flatMap(([rider, carrier]) =>
      carrier === item ? itemOf(rider, this.#followers.get(rider)!.base) : [],
    )
    const isRiding = this.rides(item)
    return {
      others: (this.#others ??= othersOf(this.host.all, this.items)),
      together: isRiding || this.#followers.size - this.carriers.size > 1,
      load: riders.length ? { start: base, riders } : undefined,
      isRiding,
    }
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

  /** Takes the value that an item's own drag asks for. Any other items follow that one, and may hold it back. */
  lead(item: GroupItem, value: unknown): void {
    if (this.companyOf(item).together) this.#follow(this.#followers.get(item)!.lead(value))
    else this.#propose([value])
  }

  /** Pulls a side of its one item out by a distance, in that item's parent's units, from where the side began. */
  pull(side: Vector3, distance: number): void {
    const [follower] = this.#carrying()
    const resize = follower?.item.drag.constraint?.resize
    if (!resize) return
    const { item, base } = follower
    const start = (this.#sized ??= resize.withSize(base, item.object))
    const move = { from: item.drag.value.latest, handle: item.object, ...this.companyOf(item) }
    const value = resize.pull(start, side, distance, move)
    if (this.input === 'pointer') item.drag.value.startDragging()
    if (value === start) this.#propose([base])
    else if (value !== move.from) this.#propose([value], [resize.carried(start, value)])
  }

  /** Commits. */
  end(): void {
    endAll(this.#letGo(), this.host.app)
  }

  /** Puts everything back. */
  cancel(): void {
    cancelAll(this.#letGo(), this.host.app)
  }

  /** Puts one item back, with its riders, and goes on without them. */
  release(item: GroupItem): void {
    const released = this.items.filter((other) => other === item || this.carriers.get(other) === item)
    for (const each of released) {
      this.#followers.delete(each)
      this.carriers.delete(each)
    }
    this.forgetOthers()
    cancelAll(released, this.host.app)
  }

  #letGo(): GroupItem[] {
    const { items } = this
    this.#followers.clear()
    this.carriers.clear()
    this.host.onClose()
    return items
  }

  /** The followers that go through their own constraints. The rest ride on them. */
  #carrying(): Follower[] {
    return [...this.#followers.values()].filter(({ item }) => !this.rides(item))
  }

  #follow(wanted: Motion): void {
    if (this.input === 'pointer') for (const { item } of this.#carrying()) item.drag.value.startDragging()
    const followers = this.#carrying()
    if (!followers.length || this.isHeldStill) return
    const made = { motion: this.#made, values: followers.map(({ item }) => item.drag.value.latest) }
    const agreement = moveRigidly(
      followers,
      made,
      wanted,
      followers.map(({ item }) => this.companyOf(item)),
    )
    if (!agreement) return
    this.#made = agreement.motion
    this.#propose(agreement.values)
  }

  /** Proposes a value for each item that is carrying. Riders go as if those had gone to `carried`. */
  #propose(values: unknown[], carried = values): void {
    if (this.isHeldStill) return
    const carrying = this.#carrying()
    const indices = new Map(carrying.map(({ item }, i) => [item, i]))
    const ridden = [...this.carriers].map(([rider, carrier]) => {
      const i = indices.get(carrier)!
      return this.#followers.get(rider)!.ridingOn(carrying[i], carried[i])
    })
    proposeAll([...indices.keys(), ...this.carriers.keys()], [...values, ...ridden], this.host.app)
  }
}
