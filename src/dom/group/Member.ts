import { Matrix4, type Object3D } from 'three'
import { PlaneSpace } from '../../core/constraints/plane/PlaneSpace.js'
import { isSameValue } from '../../core/data.js'
import type { Drag } from '../../core/drag/Drag.js'
import { measureItem } from '../../core/floor/measureItem.js'
import { itemOf, type GroupItem } from '../../core/group/Follower.js'
import type { ItemGroup } from '../../core/group/ItemGroup.js'
import type { Grip, TabStop } from '../drag/Grip.js'
import type { GripSettings } from '../drag/options.js'
import { prepareWhenIdle } from '../drag/prepareWhenIdle.js'

/** What a member needs of its group's one slider. */
interface SharedKeys {
  focus(item: Member): void
  refresh(changed: Member): void
  itemsChanged(gone?: Member): void
}

/** Makes a grip an item of a group, for as long as the grip is connected, and until `leave`. */
export class Member implements GroupItem, TabStop<unknown> {
  readonly drag: Drag<unknown>
  object!: Object3D
  settings?: GripSettings<unknown>
  /** Where and what it was when it last showed. Other items measure it again only if these change. */
  readonly #matrix = new Matrix4()
  #shape: unknown[] = []

  constructor(
    readonly id: string,
    readonly grip: Grip<unknown>,
    private readonly group: ItemGroup<Member>,
    private readonly keys: SharedKeys,
  ) {
    this.drag = grip.drag
    grip.drag.mover = group.moverOf(this)
    grip.tabStop = this
  }

  get enabled(): boolean {
    return !!this.settings?.enabled && !!this.drag.constraint
  }

  show(settings: GripSettings<unknown>): void {
    const { group, keys, grip } = this
    if (!grip.connection) return this.#remove()
    const { matrix, visible } = (this.object = grip.connection.object)
    this.settings = settings
    if (!group.items.has(this)) {
      grip.connection.keys.close()
      group.add(this)
      keys.itemsChanged()
      prepareWhenIdle({ constraint: { prepare: () => this.#measure() } })
    }
    const move = this.enabled ? undefined : group.moveOf(this)
    // An item that cannot be dragged still rides, or it would be left in the air.
    if (move && !(settings.constraint && move.rides(this))) move.release(this)
    const { solid, footprint, span, parts, top, resize, outline, obstacles } = settings.constraint?.plane ?? {}
    const size = resize && (this.drag.value.shown as { size?: unknown }).size
    const shape = [visible, this.enabled, solid, footprint, span, parts, top, resize, size, outline, obstacles]
    if (!matrix.equals(this.#matrix) || shape.some((field, i) => !isSameValue(field, this.#shape[i]))) {
      this.#matrix.copy(matrix)
      this.#shape = shape
      group.changed(this)
    }
    // Its children may have changed with the render, which nothing above shows.
    group.version++
    this.showSelected()
    keys.refresh(this)
  }

  showSelected(): void {
    const selected = this.group.selected.has(this.id)
    if (selected !== this.grip.state.selected) this.grip.setState({ selected })
  }

  focus(): void {
    this.keys.focus(this)
  }

  leave(): void {
    // A drag that this item leads could not be ended for the others once it has left.
    this.grip.cancel()
    this.#remove()
    this.drag.mover = this.grip.tabStop = undefined
  }

  /** The first measurement of an item works out the boxes of its geometries, which a first drag should not wait for. */
  #measure(): void {
    const plane = this.group.items.has(this) && this.drag.constraint?.plane
    if (plane) measureItem(itemOf(this), new PlaneSpace(plane), this.object)
  }

  #remove(): void {
    if (!this.group.items.has(this)) return
    this.group.remove(this)
    this.keys.itemsChanged(this)
    this.grip.setState({ selected: false, focused: false })
  }
}
