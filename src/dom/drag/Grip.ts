import type { Object3D, Vector3 } from 'three'
import type { PointerSample } from '../../core/drag/constraint.js'
import { Drag } from '../../core/drag/Drag.js'
import type { DragValue, Gesture } from '../../core/drag/DragValue.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import { isShown, rootOf } from '../../core/pick/visibility.js'
import { Scope } from '../Scope.js'
import { isOccluded } from './contacts.js'
import { sampleOf, viewOf, type CanvasView } from '../CanvasView.js'
import type { Press } from '../Press.js'
import { GripChooser, type OfferSource } from './GripChooser.js'
import { GripKeys } from '../keys/GripKeys.js'
import type { GripSettings, HandleState } from './options.js'
import { prepareWhenIdle } from './prepareWhenIdle.js'
import { preparePicksSoon } from '../pick/preparePicksSoon.js'

interface Connection<Value> {
  object: Object3D
  canvas: CanvasView
  chooser: GripChooser
  keys: GripKeys<Value>
}

export type HeldPress = Pick<Press, 'abandon' | 'close'>

/** One tab stop for several grips. */
export interface TabStop<Value> {
  /** The grip's settings, value or connection may have changed. */
  show(settings: GripSettings<Value>): void
  focus(): void
}

/** Whether the focus is where a press on an element leaves it. */
function isFocusFree(element: HTMLElement): boolean {
  const document = element.ownerDocument
  return element.matches(':focus') || (document.hasFocus() && document.activeElement === document.body)
}

/** Something in the scene that can be grabbed, by pointer or by key, to change a value. It moves nothing itself. */
export class Grip<Value> {
  state: HandleState = { dragging: false, hovered: false, focused: false, selected: false }
  settings?: GripSettings<Value>
  connection?: Connection<Value>
  /** Stands in for the grip's own slider. */
  tabStop?: TabStop<Value>
  /** The pointer that holds it, or last did. */
  held?: HeldPress
  readonly drag: Drag<Value>
  readonly #scope = new Scope()

  /** Several grips may share one value. */
  constructor(value: DragValue<Value>) {
    this.drag = new Drag(value)
  }

  /** Replaces all the settings. A gesture that is under way goes on, unless the grip can no longer be used. */
  setSettings(settings: GripSettings<Value>): void {
    this.settings = settings
    this.drag.constraint = settings.constraint
    this.drag.modifiers = settings.modifiers ?? []
    if (!settings.constraint || !settings.enabled) {
      this.cancel()
      this.unhover()
    }
    if (this.connection) prepareWhenIdle(this.drag)
    this.refresh()
  }

  /** Takes input for an object, until `disconnect`. The constraint is in the space of its parent. */
  connect(object: Object3D, canvas?: CanvasView): void {
    this.disconnect()
    if (!canvas) return
    const chooser = GripChooser.of(canvas, this.#scope)
    const keys = new GripKeys<Value>(canvas, (focused) => this.setState({ focused }))
    this.connection = { object, canvas, chooser, keys }
    prepareWhenIdle(this.drag)
    preparePicksSoon(rootOf(object))
    this.refresh()
  }

  /** Cancels any gesture. */
  cancel(): void {
    this.held?.abandon()
    this.connection?.keys.cancel()
  }

  /** Cancels any gesture, and lets go of the page. */
  disconnect(): void {
    const keys = this.connection?.keys
    this.held?.close()
    this.unhover()
    this.connection = undefined
    keys?.close()
    this.refresh()
    this.#scope.close()
  }

  /** How the canvas shows the constraint's space. */
  view() {
    return this.connection && viewOf(this.connection.canvas, this.connection.object.parent)
  }

  /** An event's pointer in that space, if the grip takes input. */
  sample(event: MouseEvent) {
    return this.takesInput ? sampleOf(this.connection!.canvas, this.connection!.object.parent, event) : undefined
  }

  /** Whether a press or a key could start a gesture now. */
  get takesInput(): boolean {
    const usable = !!this.settings?.constraint && this.settings.enabled
    return (
      usable && !!this.connection && isShown(this.connection.object) && this.drag.value.gesture?.input !== 'pointer'
    )
  }

  /** Makes offers for the pointers that no hit reports, until `disconnect`. */
  addSource(type: keyof GripChooser['sources'], source: OfferSource): void {
    const sources = this.connection!.chooser.sources[type].add(source)
    this.#scope.add(() => sources.delete(source))
  }

  unhover(): void {
    this.connection?.chooser.withdraw(this.setHovered)
  }

  /** Takes the keys. The focus ring shows only `byKeyboard`. */
  focus(byKeyboard?: boolean): void {
    if (this.tabStop) this.tabStop.focus()
    else this.connection?.keys.focus(byKeyboard)
  }

  /** Brings the slider up to date with the value. */
  refresh(): void {
    if (!this.settings) return
    if (this.tabStop) this.tabStop.show(this.settings)
    else this.connection?.keys.show(this.drag, this.connection.object, this.settings)
  }

  /**
   * Takes hold at a point in the world, for the pointer that `follow` listens to. `first` is the gesture's first
   * act, and may decide what is held, so the pointer is sampled after it.
   */
  press(follow: () => HeldPress, sample: () => PointerSample, point: Vector3, first?: () => void): void {
    this.beginGesture()
    this.held = follow()
    first?.()
    // The app may have cancelled the gesture in that act.
    if (!this.drag.value.gesture) return
    const pointer = sample()
    this.drag.begin(pointer, this.connection!.object, pointer.view.fromWorld(point.clone()))
  }

  /** Whether `occlude` hides a point in the world. Without that option the scene does, if `byDefault`. */
  isBlocked(point: Vector3, byDefault = false, rivals: Object3D[] = [], view?: ScreenView): boolean {
    const { object, canvas } = this.connection!
    const among = this.settings!.occlude ?? (byDefault && rootOf(object))
    return !!among && isOccluded(point, view ?? viewOf(canvas), among, [object, ...rivals])
  }

  beginGesture(): Gesture<Value> {
    // A key that is held has a gesture of its own, which ends here.
    this.drag.end()
    this.held?.close()
    return this.drag.value.begin('pointer')
  }

  /** The pointer that held the grip has let go. It ends or cancels the drag. */
  release(cancelled: boolean): void {
    const { enabled, focusAfterPress = this } = this.settings!
    const { element } = this.connection!.canvas
    this.setState({ dragging: false })
    // After Escape the keys should be the handle's. But if the focus has gone to another field or window, it stays there.
    if (!cancelled || (enabled && isFocusFree(element))) focusAfterPress.focus()
    if (cancelled) this.drag.cancel()
    else this.drag.end()
  }

  readonly setHovered = (hovered: boolean): void => {
    if (hovered) this.drag.constraint?.prepare?.()
    this.setState({ hovered })
  }

  setState(change: Partial<HandleState>): void {
    if (Object.entries(change).every(([key, value]) => this.state[key as keyof HandleState] === value)) return
    this.state = { ...this.state, ...change }
    this.settings?.onStateChange?.(this.state)
  }
}
