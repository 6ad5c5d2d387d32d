import type { Intersection, Object3D, Vector3 } from 'three'
import { Drag } from '../../core/drag/Drag.js'
import type { DragValue, Gesture } from '../../core/drag/DragValue.js'
import { posePosition } from '../../core/drag/poseMatrix.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import { isShown, rootOf } from '../../core/pick/visibility.js'
import type { Member } from '../group/Member.js'
import { Scope } from '../Scope.js'
import { bidByHit, bidByLabel, bidByPath, isOccluded, type Bid } from './bids.js'
import { middleOf, sampleOf, viewOf, type CanvasView } from '../CanvasView.js'
import { followPress, type HeldPress, type PressedGrip } from './followPress.js'
import { GripChooser, type Bidder, type Offer } from './GripChooser.js'
import { GripKeys } from '../keys/GripKeys.js'
import type { GripSettings, HandleState } from './options.js'
import { isStillDown } from './pickUp.js'
import { prepareWhenIdle } from './prepareWhenIdle.js'

interface Connection<Value> {
  object: Object3D
  canvas: CanvasView
  chooser: GripChooser
  keys: GripKeys<Value>
}

/** Whether the focus is where a press on an element leaves it. */
function isFocusFree(element: HTMLElement): boolean {
  const document = element.ownerDocument
  return element.matches(':focus') || (document.hasFocus() && document.activeElement === document.body)
}

/** Something in the scene that can be grabbed, by pointer or by key, to change a value. It moves nothing itself. */
export class Grip<Value> {
  state: HandleState = { dragging: false, hovered: false, focused: false, selected: false }
  /** Its place in a group, if it is in one. */
  member?: Member
  readonly drag: Drag<Value>
  readonly #scope = new Scope()
  #settings?: GripSettings<Value>
  #connection?: Connection<Value>
  #press?: HeldPress

  /** Several grips may share one value. */
  constructor(value: DragValue<Value>) {
    this.drag = new Drag(value)
  }

  /** Replaces all the settings. A gesture that is under way goes on, unless the grip can no longer be used. */
  setSettings(settings: GripSettings<Value>): void {
    this.#settings = settings
    this.drag.constraint = settings.constraint
    this.drag.modifiers = settings.modifiers ?? []
    this.#enrol()
    if (!settings.constraint || !settings.enabled) {
      this.cancel()
      this.unhover()
    }
    if (this.#connection) prepareWhenIdle(this.drag)
    this.refresh()
  }

  /** Takes input for an object, until `disconnect`. The constraint is in the space of its parent. */
  connect(object: Object3D, canvas?: CanvasView): void {
    this.disconnect()
    if (!canvas) return
    const chooser = GripChooser.of(canvas, this.#scope)
    const keys = new GripKeys<Value>(canvas, (focused) => this.setState({ focused }))
    this.#connection = { object, canvas, chooser, keys }
    this.#enrol()
    this.addBidder('pointerdown', (event, overlay) => this.#offer(event, this.#bidUnasked(event, overlay)))
    prepareWhenIdle(this.drag)
    this.refresh()
  }

  /** Cancels any gesture. */
  cancel(): void {
    this.#press?.abandon()
    this.#connection?.keys.cancel()
  }

  /** Cancels any gesture, and lets go of the page. */
  disconnect(): void {
    const keys = this.#connection?.keys
    this.#press?.close()
    this.unhover()
    this.#connection = undefined
    keys?.close()
    this.#enrol()
    this.#scope.close()
  }

  get connection(): Connection<Value> | undefined {
    return this.#connection
  }

  /** How the canvas shows the constraint's space. */
  view() {
    return this.#connection && viewOf(this.#connection.canvas, this.#connection.object.parent)
  }

  /** An event's pointer in that space, if the grip takes input. */
  sample(event: MouseEvent) {
    return this.takesInput ? sampleOf(this.#connection!.canvas, this.#connection!.object.parent, event) : undefined
  }

  /** Whether a press or a key could start a gesture now. */
  get takesInput(): boolean {
    const usable = !!this.#settings?.constraint && this.#settings.enabled
    return (
      usable && !!this.#connection && isShown(this.#connection.object) && this.drag.value.gesture?.input !== 'pointer'
    )
  }

  /** A pointer has gone down or moved on the grip. If it wins a press, `first` runs as the gesture's first act. */
  report(event: PointerEvent, hit: Intersection, first?: () => void): void {
    const offer = this.offerFor(event, hit, first)
    if (offer) this.#connection!.chooser.offer(event, offer)
  }

  offerFor(event: PointerEvent, hit: Intersection, first?: () => void): Offer | undefined {
    if (!this.takesInput) return undefined
    const { object, canvas } = this.#connection!
    return this.#offer(event, bidByHit(hit, object, canvas), first)
  }

  addBidder(type: keyof GripChooser['bidders'], bidder: Bidder): void {
    const bidders = this.#connection!.chooser.bidders[type].add(bidder)
    this.#scope.add(() => bidders.delete(bidder))
  }

  unhover(): void {
    this.#connection?.chooser.withdraw(this.#setHovered)
  }

  /** Takes the keys. The focus ring shows only `byKeyboard`. */
  focus(byKeyboard?: boolean): void {
    if (this.member) this.member.focus()
    else this.#connection?.keys.focus(byKeyboard)
  }

  /** Brings the slider up to date with the value. */
  refresh(): void {
    if (this.member) this.member.show(this.#settings as GripSettings<unknown>)
    else if (this.#settings) this.#connection?.keys.show(this.drag, this.#connection.object, this.#settings)
  }

  /** Takes over a press from elsewhere in the page. Any other event puts the handle down in the middle of the view. */
  pickUp(event: PointerEvent, onCarry: (hasPlace: boolean) => void): void {
    const { drag } = this
    const { object, canvas } = this.#connection ?? {}
    const pointer = canvas && drag.constraint && sampleOf(canvas, object!.parent, event, middleOf(canvas.viewport))
    this.#beginGesture().pickedUp = true
    drag.value.startDragging()
    if (!pointer || !drag.value.gesture) return drag.cancel()

    drag.begin(pointer, object!, posePosition(drag.constraint!, drag.value.latest!))
    const isPress = event.type === 'pointerdown'
    if (isPress && isStillDown(event, canvas.element))
      return this.#follow((grip) => followPress(event, { ...grip, onCarry }))
    const hasPlace = !isPress && drag.move(pointer)
    if (!hasPlace) return drag.cancel()
    onCarry(true)
    this.focus()
    drag.end()
  }

  /** Starts a gesture that an adapter will `follow`. It is false if the app has cancelled it during its `first` act. */
  beginPress(follow: (grip: PressedGrip<Value>) => HeldPress, first?: () => void): boolean {
    this.#beginGesture()
    this.#follow(follow)
    first?.()
    return !!this.drag.value.gesture
  }

  /** Whether `occlude` hides a point in the world. Without that option the scene does, if `byDefault`. */
  isBlocked(point: Vector3, byDefault = false, rivals: Object3D[] = [], view?: ScreenView): boolean {
    const { object, canvas } = this.#connection!
    const among = this.#settings!.occlude ?? (byDefault && rootOf(object))
    return !!among && isOccluded(point, view ?? viewOf(canvas), among, [object, ...rivals])
  }

  #offer(event: PointerEvent, bid: Bid | undefined, first = bid?.first): Offer | undefined {
    if (!bid) return undefined
    const { object } = this.#connection!
    let nesting = 0
    object.traverseAncestors(() => nesting++)
    return {
      object,
      rank: { ...bid.rank, priority: this.#settings!.priority, nesting },
      isBlocked: (rivals) => bid.hiddenBy !== 'nothing' && this.isBlocked(bid.point, bid.hiddenBy === 'scene', rivals),
      take: () => this.#take(event, bid.point, first),
      setHovered: this.#setHovered,
    }
  }

  /** Bids for a press that no hit reports. */
  #bidUnasked(event: PointerEvent, overlay: Element[]): Bid | undefined {
    if (!(overlay.length || this.#settings?.clickToMove) || !this.takesInput) return undefined
    const { object, canvas } = this.#connection!
    return overlay.length ? bidByLabel(event, overlay, object, canvas) : bidByPath(event, this.drag, object, canvas)
  }

  #take(event: PointerEvent, point: Vector3, first?: () => void): void {
    const pointer = this.sample(event)
    if (!pointer || !this.beginPress((grip) => followPress(event, grip), first)) return
    this.drag.begin(pointer, this.#connection!.object, pointer.view.fromWorld(point.clone()))
  }

  #beginGesture(): Gesture<Value> {
    // A key may be held.
    this.drag.end()
    this.#press?.close()
    return this.drag.value.begin('pointer')
  }

  #follow(adapter: (grip: PressedGrip<Value>) => HeldPress): void {
    const { object, canvas, chooser } = this.#connection!
    this.#press = adapter({
      drag: this.drag,
      object,
      canvas,
      owner: chooser.owner,
      controls: this.#settings!.controls,
      onDragging: () => this.setState({ dragging: true }),
      onRelease: (cancelled) => {
        this.setState({ dragging: false })
        // After Escape the keys are still for the handle, but a cancel takes them from no other field or window.
        const mayFocus = !cancelled || (this.#settings!.enabled && isFocusFree(canvas.element))
        if (mayFocus) (this.#settings!.focusAfterPress ?? this).focus()
      },
    })
  }

  /** Joins the group that the settings name, and leaves any other. */
  #enrol(): void {
    const { group, itemId } = this.#settings ?? {}
    const object = this.#connection?.object
    const old = this.member
    if (object && old?.controller === group && old?.id === itemId) return
    old?.leave()
    const isItem = object && group && itemId !== undefined
    this.drag.group = this.member = isItem ? group.enrol(itemId, this as Grip<unknown>, object) : undefined
    if (isItem) this.#connection!.keys.close()
  }

  readonly #setHovered = (hovered: boolean): void => {
    if (hovered) this.drag.constraint?.prepare?.()
    this.setState({ hovered })
  }

  setState(change: Partial<HandleState>): void {
    if (Object.entries(change).every(([key, value]) => this.state[key as keyof HandleState] === value)) return
    this.state = { ...this.state, ...change }
    this.#settings?.onStateChange?.(this.state)
  }
}
