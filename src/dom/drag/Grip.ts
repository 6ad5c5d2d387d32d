import { Vector3, type Intersection, type Object3D } from 'three'
import { Drag } from '../../core/drag/Drag.js'
import type { DragValue } from '../../core/drag/DragValue.js'
import { isClipped, isShown } from '../../core/pick/visibility.js'
import { deref } from '../../core/ref.js'
import { readVec } from '../../core/vec.js'
import type { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { sampleOf, viewOf, type CanvasView } from './CanvasView.js'
import { followPress } from './followPress.js'
import { GripChooser, type Bidder, type Offer } from './GripChooser.js'
import { isDrawnOnTop, isOccluded, labelHit, rootOf } from './gripHits.js'
import { GripKeys } from './GripKeys.js'
import type { GripSettings, HandleState } from './options.js'
import { prepareWhenIdle } from './prepareWhenIdle.js'

/** Pixels from a path within which `clickToMove` takes a press. */
const PATH_REACH = 12

interface Connection<Value> {
  object: Object3D
  canvas: CanvasView
  chooser: GripChooser
  keys: GripKeys<Value>
}

/** Something in the scene that can be grabbed, by pointer or by key, to change a value. It moves nothing itself. */
export class Grip<Value> {
  state: HandleState = { dragging: false, hovered: false, focused: false }
  readonly drag: Drag<Value>
  readonly #scope = new Scope()
  #settings?: GripSettings<Value>
  #connection?: Connection<Value>
  #press?: Press

  /** Several grips may share one value. */
  constructor(value: DragValue<Value>) {
    this.drag = new Drag(value)
  }

  /** Replaces all the settings. A gesture that is under way goes on, unless the grip can no longer be used. */
  setSettings(settings: GripSettings<Value>): void {
    this.#settings = settings
    this.drag.constraint = settings.constraint
    if (!settings.constraint || !settings.enabled) {
      this.#press?.abandon()
      this.#connection?.keys.cancel()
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
    const keys = new GripKeys(this.drag, object, canvas, (focused) => this.#setState({ focused }))
    this.#connection = { object, canvas, chooser, keys }
    this.addBidder('pointerdown', (event, overlay) =>
      overlay.length ? this.#bidByLabel(event, overlay) : this.#bidByPath(event),
    )
    prepareWhenIdle(this.drag)
    this.refresh()
  }

  /** Cancels any gesture, and lets go of the page. */
  disconnect(): void {
    const keys = this.#connection?.keys
    this.#press?.close()
    this.unhover()
    this.#connection = undefined
    keys?.close()
    this.#scope.close()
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
    if (isClipped(hit, canvas.renderer ?? {})) return undefined
    const onTop = isDrawnOnTop(hit, object)
    return this.#offer(event, hit.point, [1, this.#settings!.priority, Number(onTop), -hit.distance], !onTop, first)
  }

  addBidder(type: keyof GripChooser['bidders'], bidder: Bidder): void {
    const bidders = this.#connection!.chooser.bidders[type].add(bidder)
    this.#scope.add(() => bidders.delete(bidder))
  }

  unhover(): void {
    this.#connection?.chooser.withdraw(this.#setHovered)
  }

  /** Takes the keys. */
  focus(): void {
    this.#connection?.keys.focus()
  }

  /** Brings the slider up to date with the value. */
  refresh(): void {
    if (this.#settings) this.#connection?.keys.show(this.#settings)
  }

  /** Whether `occlude` hides a point in the world. Without that option the scene does, if `byDefault`. */
  isBlocked(point: Vector3, byDefault = false, rivals: Object3D[] = []): boolean {
    const { object, canvas } = this.#connection!
    const among = this.#settings!.occlude ?? (byDefault && rootOf(object))
    return !!among && isOccluded(point, viewOf(canvas), among, [object, ...rivals])
  }

  #bidByLabel(event: PointerEvent, overlay: Element[]): Offer | undefined {
    const { object, canvas } = this.#connection!
    const pointer = this.takesInput && sampleOf(canvas, null, event)
    const point = pointer && labelHit(object, overlay, canvas, pointer)
    return point
      ? { ...this.#offer(event, point, [1, this.#settings!.priority], false), isBlocked: () => false }
      : undefined
  }

  /** The nearest path wins; of handles that share it, the one with the shortest way to come. */
  #bidByPath(event: PointerEvent): Offer | undefined {
    if (!this.#settings?.clickToMove) return undefined
    const { constraint, value } = this.drag
    const pointer = this.sample(event)
    const found = pointer && constraint!.pick?.(pointer, PATH_REACH, value.shown!)
    if (!found) return undefined
    const point = readVec('position', constraint!.pose(found.value).position, new Vector3())
    const rank = [0, this.#settings.priority, -Math.round(found.pixels), -found.travel]
    return this.#offer(event, point.applyMatrix4(pointer.view.toWorld), rank, false, () => value.propose(found.value))
  }

  #offer(event: PointerEvent, point: Vector3, rank: number[], sceneBlocks: boolean, first?: () => void): Offer {
    const { object } = this.#connection!
    // Of nested grips that share a hit, the innermost wins.
    let depth = 0
    object.traverseAncestors(() => depth++)
    return {
      object,
      rank: [...rank, depth],
      isBlocked: (rivals) => this.isBlocked(point, sceneBlocks, rivals),
      take: () => this.#take(event, point, first),
      setHovered: this.#setHovered,
    }
  }

  #take(event: PointerEvent, point: Vector3, first?: () => void): void {
    const pointer = this.sample(event)
    if (!pointer) return
    const { drag } = this
    const { object, canvas, chooser, keys } = this.#connection!
    const { controls } = this.#settings!
    // A key may be held.
    drag.end()
    this.#press?.close()
    drag.value.begin('pointer')
    this.#press = followPress(event, {
      drag,
      object,
      canvas,
      owner: chooser.owner,
      controls: controls === undefined ? (canvas.defaultControls?.() ?? []) : [deref(controls) ?? []].flat(),
      onDragging: () => this.#setState({ dragging: true }),
      onRelease: (cancelled) => {
        this.#setState({ dragging: false })
        if (!cancelled) (this.#settings!.focusAfterPress ?? keys).focus()
      },
    })
    first?.()
    // The app may have cancelled it by now.
    if (drag.value.gesture) drag.begin(pointer, object, pointer.view.fromWorld(point.clone()))
  }

  readonly #setHovered = (hovered: boolean): void => {
    if (hovered) this.drag.constraint?.prepare?.()
    this.#setState({ hovered })
  }

  #setState(change: Partial<HandleState>): void {
    if (Object.entries(change).every(([key, value]) => this.state[key as keyof HandleState] === value)) return
    this.state = { ...this.state, ...change }
    this.#settings?.onStateChange?.(this.state)
  }
}
