import type { Object3D } from 'three'
import { copyValue, hasNonFinite } from '../../core/data.js'
import type { Constraint } from '../../core/drag/constraint.js'
import { DragValue } from '../../core/drag/DragValue.js'
import { PosedObject } from '../../core/drag/PosedObject.js'
import { OptionReader } from '../../core/options.js'
import type { CanvasView } from '../CanvasView.js'
import { Grip } from './Grip.js'
import { offerWithoutHit } from './offers.js'
import { handleOptions, type DragControllerOptions, type HandleSettings, type PickUpEvent } from './options.js'
import { pickUp } from './pickUp.js'
import { spellValue } from '../keys/spellValue.js'

/** An event picks a handle up once. An app may keep it in its state, and mount the same item again. */
const usedPickUps = /* @__PURE__ */ new WeakSet<Event>()

/** The usual draggable: one grip, one value, and one object that shows the value. */
export class Handle<Value, Detail> {
  readonly value = new DragValue<Value>()
  readonly grip = new Grip(this.value)
  readonly #optionReader = new OptionReader()
  readonly #keptByConstraint = {}
  /** The last one that was given. When the option becomes null, the cancel that follows still needs its `describe`. */
  #constraint?: Constraint<Value, Detail>
  #posed?: PosedObject
  #pickUp?: Event
  /** It has been picked up, and has no place in the scene. */
  #isAway = false

  /** `onMove` is called when the object has moved, or been hidden or shown. */
  constructor(private readonly onMove: () => void) {}

  /** Replaces all the options. A gesture that is under way goes on. */
  setOptions(options: DragControllerOptions<Value, Detail>): void {
    const settings = this.#optionReader.read(handleOptions, options) as HandleSettings<Value, Detail>
    const constraint = options.constraint?.recover?.(this.#keptByConstraint) ?? options.constraint
    this.#constraint = constraint ?? this.#constraint
    const describe = (value: Value) => [copyValue(value), this.#constraint?.describe?.(value) as Detail] as const
    this.grip.drag.constraint = constraint
    // Thousands of handles may come here in one render, and spreading all the settings would be most of the cost.
    const { value, defaultValue, onDragStart, onDragEnd, onGestureEnd } = settings
    this.value.setOptions({
      value,
      defaultValue,
      onDragStart,
      onDragEnd,
      onGestureEnd,
      limit: this.#limit,
      onShow: this.refresh,
      onChange: (next) => settings.onChange?.(...describe(next)),
      onChangeEnd: (end, start) => settings.onChangeEnd?.(...describe(end), copyValue(start)),
    })
    this.#awaitPickUp(settings.pickUp)
    this.#place()
    const spell = (shown: Value) => settings.getValueText?.(...describe(shown)) ?? spellValue(shown)
    this.grip.setSettings(Object.assign(settings, { constraint, spell }))
  }

  /** Moves the handle, and calls `onChange` but not `onChangeEnd`. */
  setValue = (value: Value): void => {
    if (hasNonFinite(value)) return
    const { mover } = this.grip.drag
    const limited = this.#limit(copyValue(value))!
    if (mover) mover.set(limited)
    else this.value.propose(limited)
  }

  /** Acts on a new `pickUp`. Call it once the handle is connected for good. */
  takePickUp = (): void => {
    const event = this.#pickUp
    if (!event || usedPickUps.has(event)) return
    usedPickUps.add(event)
    pickUp(this.grip, event as PointerEvent, (hasPlace) => {
      this.#isAway = !hasPlace
      this.refresh()
    })
  }

  /** Takes charge of an object, until `disconnect`. With no canvas it only shows the value. */
  connect(object: Object3D, canvas?: CanvasView): void {
    this.disconnect()
    this.#posed = new PosedObject(object)
    this.#place()
    this.grip.connect(object, canvas)
    if (canvas) this.grip.addSource('pointerdown', (event, overlay) => offerWithoutHit(this.grip, event, overlay))
  }

  disconnect(): void {
    this.grip.disconnect()
    this.#posed?.release()
    this.#posed = undefined
  }

  /** Puts the object and the slider where the value says. */
  refresh = (): void => {
    this.#place()
    this.grip.refresh()
  }

  #awaitPickUp(given?: PickUpEvent | null): void {
    const event = given && 'nativeEvent' in given ? given.nativeEvent : (given ?? undefined)
    if (event !== this.#pickUp) this.#isAway = !!event && !usedPickUps.has(event)
    this.#pickUp = event
  }

  #place(): void {
    const pose = this.#isAway ? undefined : this.grip.drag.constraint?.pose(this.value.shown!)
    if (this.#posed?.place(pose)) this.onMove()
  }

  readonly #limit = (stored: Value | undefined): Value | undefined => {
    if (!this.#constraint) return stored
    const { initial } = this.#constraint
    const value = stored ?? (initial instanceof Function ? initial(this.#posed?.object) : initial)
    return this.#constraint.clamp?.(value) ?? value
  }
}
