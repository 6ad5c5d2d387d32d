import { Vector3 } from 'three'
import { failValue } from '../../core/checks.js'
import { copyValue } from '../../core/data.js'
import { posePosition } from '../../core/drag/poseMatrix.js'
import type { OnEachSide } from '../../core/floor/gaps.js'
import { gapsAround } from '../../core/group/gapsAround.js'
import type { SelectionMotion } from '../../core/group/GroupMove.js'
import { ItemGroup } from '../../core/group/ItemGroup.js'
import { readDirection, readVec, type Vec } from '../../core/math/vec.js'
import type { ItemChange } from '../../core/group/changes.js'
import { readOptions } from '../../core/options.js'
import type { CanvasView } from '../CanvasView.js'
import type { Grip } from '../drag/Grip.js'
import { Scope } from '../Scope.js'
import { watchBackground } from './background.js'
import { GroupKeys } from './GroupKeys.js'
import { Member } from './Member.js'
import { groupOptions, type DragGroupOptions } from './options.js'

/** What an app can do with a group. Each call that moves items is one gesture, with one commit. */
export interface DragGroupApi {
  /** Moves the selection as far along a vector in the world as all its items can go. It is true if that is all the way. */
  move: (offset: Vec) => boolean
  /**
   * Turns the selection by so many radians, as far as there is room. `pivot` and `axis` are in the world. They are the
   * mean of the items' origins, and the normal of their floor, by default. It is true if there was room for the whole turn.
   */
  turn: (angle: number, about?: { pivot?: Vec; axis?: Vec }) => boolean
  /**
   * The gaps from an item to the nearest wall or item on each side, at its height: along its own axes, in its parent's
   * units, and Infinity where there is nothing.
   */
  distances: (id: string) => OnEachSide<number>
  /**
   * Moves each item that is outside the room, off its wall, in the air or in an overlap to its nearest free place. It
   * returns the ids of those that found none. Call it once the items have been rendered with the new walls.
   * While a wall is still moving, give `commit: false`. Such calls and the next plain one are one gesture.
   */
  settle: (options?: { commit?: boolean }) => string[]
  /** Gives the keys to the group. */
  focus: () => void
}

type Callbacks = Pick<DragGroupOptions, 'onChange' | 'onChangeEnd'>

/** Ties a group of items to a page: its one tab stop, and the presses that miss its handles. */
export class DragGroupController {
  readonly group = new ItemGroup<Member>()
  readonly keys = new GroupKeys(this.group, () => this.#options)
  #options: DragGroupOptions = {}
  #callbacks: Callbacks = {}
  readonly #scope = new Scope()

  readonly api: DragGroupApi = {
    move: (offset) => this.#command({ offset }),
    turn: (angle, { pivot = this.centre(), axis = this.normal() } = {}) =>
      this.#command({ turn: { angle, pivot, axis } }),
    distances: (id) => this.#distances(id),
    settle: (options) => this.group.settle(options),
    focus: () => this.keys.focus(),
  }

  constructor() {
    let { selected } = this.group
    this.group.addEventListener('change', () => {
      if (selected === this.group.selected) return
      selected = this.group.selected
      for (const item of this.group.items) item.showSelected()
      this.keys.refresh()
    })
  }

  /**
   * Call it before the items hear of a render. One that is removed or disabled cancels its move, and the last render's
   * `onChange` would answer with the state from before that.
   */
  setCallbacks(callbacks: Callbacks): void {
    this.#callbacks = callbacks
  }

  /** Replaces all the other options. A gesture that is under way goes on. */
  setOptions(options: DragGroupOptions): void {
    readOptions(groupOptions, options)
    this.#options = options
    this.group.setOptions({
      ...options,
      onChange: (changes) => this.#callbacks.onChange?.(copyValue(this.#withOtherMoves(changes))),
      onChangeEnd: (changes) => this.#callbacks.onChangeEnd?.(copyValue(changes)),
    })
    this.keys.refresh()
  }

  /**
   * Two fingers can both move before React renders. An app that builds on the state of its last render would lose the
   * first finger's change, so each move also lists what the other moves have changed.
   */
  #withOtherMoves(changes: ItemChange[]): ItemChange[] {
    return [...changes, ...this.group.changesBeside(changes[0].id)]
  }

  connect(canvas: CanvasView): void {
    this.disconnect()
    this.keys.connect(canvas)
    watchBackground(
      canvas,
      { group: this.group, options: () => this.#options, onMarqueeEnd: this.api.focus },
      this.#scope,
    )
  }

  disconnect(): void {
    this.#scope.close()
    this.keys.disconnect()
  }

  /** Makes a grip an item, until the function that this returns is called. */
  enrol(id: string, grip: Grip<unknown>): () => void {
    const member = new Member(id, grip, this.group, this.keys)
    return () => member.leave()
  }

  /** The mean of the selected items' origins, in the world. */
  centre(): Vector3 {
    const items = this.group.movable()
    const sum = new Vector3()
    for (const { drag, object } of items) {
      const origin = posePosition(drag.constraint!, drag.value.latest)
      sum.add(object.parent?.localToWorld(origin) ?? origin)
    }
    return sum.divideScalar(items.length || 1)
  }

  /** Which way is up from the selection's floor, in the world. */
  normal(): Vector3 {
    const item = this.group.movable().find(({ drag }) => drag.constraint!.plane)
    const normal = readDirection('plane.normal', item?.drag.constraint!.plane!.normal ?? [0, 1, 0], new Vector3())
    return item?.object.parent ? normal.transformDirection(item.object.parent.matrixWorld) : normal
  }

  #distances(id: string): OnEachSide<number> {
    const item = [...this.group.items].find((each) => each.id === id && each.drag.constraint?.plane)
    if (!item) failValue('id', id, "the itemId of one of the group's items that is on a floor or a wall")
    const { left, right, front, back } = gapsAround(this.group, item)
    return { left: left.length, right: right.length, front: front.length, back: back.length }
  }

  #command(motion: SelectionMotion): boolean {
    const move = this.group.beginMove('command')
    try {
      const { offset, angle } = move.to(motion)
      if (motion.turn) return angle === motion.turn.angle
      const wanted = readVec('offset', motion.offset!, new Vector3())
      return offset.distanceTo(wanted) <= 1e-6 * wanted.length()
    } finally {
      move.end()
    }
  }
}
