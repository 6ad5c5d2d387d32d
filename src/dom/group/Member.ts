import type { Object3D } from 'three'
import { isSameValue } from '../../core/data.js'
import type { Item, PointerSample } from '../../core/drag/constraint.js'
import type { Drag, Membership } from '../../core/drag/Drag.js'
import type { Floor } from '../../core/floor/onFloor.js'
import type { Grip } from '../drag/Grip.js'
import type { GripSettings } from '../drag/options.js'
import type { DragGroupController } from './DragGroupController.js'

const hasSameShape = (a?: Floor, b?: Floor) => a?.solid === b?.solid && isSameValue(a?.footprint, b?.footprint)

/** A handle's place in a group: all that its grip and its drag know of the group. */
export class Member implements Item, Membership<unknown> {
  readonly drag: Drag<unknown>
  settings?: GripSettings<unknown>

  constructor(
    readonly controller: DragGroupController,
    readonly id: string,
    readonly grip: Grip<unknown>,
    readonly object: Object3D,
  ) {
    this.drag = grip.drag
    controller.group.add(this)
    controller.keys.itemsChanged()
  }

  get enabled(): boolean {
    return !!this.settings?.enabled && !!this.drag.constraint
  }

  /** Takes the grip's settings, whenever they or its value have changed. */
  show(settings: GripSettings<unknown>): void {
    const { group, keys } = this.controller
    const wasEnabled = this.enabled
    const isReshaped = !hasSameShape(this.settings?.constraint?.floor, settings.constraint?.floor)
    this.settings = settings
    if (!this.enabled) group.moveOf(this)?.release(this)
    if (isReshaped || this.enabled !== wasEnabled) this.moved()
    this.showSelected()
    keys.refresh(this)
  }

  showSelected(): void {
    const selected = this.controller.group.selected.has(this.id)
    if (selected !== this.grip.state.selected) this.grip.setState({ selected })
  }

  moved(): void {
    this.controller.group.changed(this)
  }

  focus(): void {
    this.controller.keys.focus(this)
  }

  leave(): void {
    this.controller.group.remove(this)
    this.controller.keys.itemsChanged(this)
    this.grip.setState({ selected: false, focused: false })
  }

  /** A value that the app has set. */
  propose(value: unknown): void {
    this.controller.group.propose(this, value)
  }

  lead(keys: PointerSample['keys']) {
    return this.controller.group.moveLedBy(this, keys).ledBy(this)
  }

  end(cancelled: boolean, pressedWith?: PointerSample['keys']): void {
    const { group } = this.controller
    const { gesture } = this.drag.value
    const move = group.moveOf(this)
    if (cancelled) return move?.cancel()
    const isClick = pressedWith && !move && !gesture?.dragged
    if (isClick && group.adds(pressedWith)) group.toggle(this.id)
    else if (isClick || gesture?.pickedUp) group.select([this.id])
    move?.end()
  }
}
