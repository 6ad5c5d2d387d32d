import { EventDispatcher, Vector3 } from 'three'
import type { Grab } from '../../core/drag/constraint.js'
import { OptionReader } from '../../core/options.js'
import { deref } from '../../core/ref.js'
import { readVec } from '../../core/vec.js'
import { claim, isClaimed } from '../claims.js'
import { ownerOf } from '../ElementOwner.js'
import { mark } from '../marks.js'
import { NumberGuard } from '../NumberGuard.js'
import { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { isOnWidget } from '../viewport.js'
import type { Handle } from './Handle.js'
import type { DragControllerOptions, HandleState, Pausable } from './options.js'
import { pause } from './pause.js'
import { SliderBinding } from './SliderBinding.js'
import { Surface, type SurfaceHandle } from './Surface.js'
import { ValueModel } from './ValueModel.js'

/** Pixels from a path within which `clickToMove` takes a press. */
const PATH_REACH = 12

export interface DragEvents {
  /** The handle has moved, or been hidden or shown. For apps that render on demand. */
  change: object
}

/** The one drag session that every constraint shares: grab offset, parent space, pausing the camera, and cancel. */
export class DragSession<Value, Detail> extends EventDispatcher<DragEvents> implements SurfaceHandle {
  readonly picksItself: boolean = false
  state: HandleState = { dragging: false, hovered: false, focused: false }
  handle?: Handle
  /** The controls to pause where the options name none. */
  defaultControls = (): Pausable[] => []

  readonly #model = new ValueModel<Value, Detail>(
    () => this.handle?.object,
    () => this.refresh(),
  )
  readonly #guard = new NumberGuard(/^(value|defaultValue)$/)
  readonly #reader = new OptionReader()
  readonly #scope = new Scope()
  #options: DragControllerOptions<Value, Detail> = { constraint: null }
  #surface?: Surface
  #slider?: SliderBinding<Value, Detail>
  #press?: Press
  #grab?: Grab<Value>

  constructor() {
    super()
    this.#model.setOptions(this.#options)
  }

  /** The value that the handle shows. */
  get value(): Value | undefined {
    return this.#model.value
  }

  /** Moves the handle, and calls `onChange` but not `onChangeEnd`. */
  setValue = (value: Value): void => {
    const before = this.#model.gesture?.value
    this.#model.set(value)
    if (this.#grab && this.#model.gesture?.value !== before) this.#grab.memory = undefined
  }

  /** Replaces all the options. A gesture that is under way goes on. */
  setOptions(options: DragControllerOptions<Value, Detail>): void {
    const constraint = options.constraint?.recover?.(this.#reader) ?? options.constraint
    this.#model.setOptions((this.#options = this.#guard.filter({ ...options, constraint })))
    if (!this.#usable) {
      this.#cancel()
      this.unhover()
    }
    this.refresh()
  }

  /** Takes charge of a handle, until `dispose`. */
  connect(handle: Handle): void {
    this.dispose()
    this.handle = handle
    this.#surface = Surface.join(handle.element, this, this.#scope)
    this.#slider = new SliderBinding(this.#model, handle, this.#surface, {
      takesKeys: () => this.#takesInput && !this.#grab,
      isPressed: () => !!this.#grab,
      focusChanged: (focused) => this.#setState({ focused }),
    })
    this.refresh()
  }

  /** Cancels any gesture, and lets go of the object and the element. */
  dispose(): void {
    this.#press?.close()
    this.#model.end(true)
    this.#slider?.close()
    this.#scope.close()
    this.handle?.release()
    this.handle = this.#surface = this.#slider = undefined
  }

  /** The pointer has gone down on the handle, at `point` in the world. */
  press(event: PointerEvent, point: Vector3): void {
    if (this.takesPress(event, point)) this.#begin(event, point)
  }

  takesPress(event: PointerEvent, point: Vector3): boolean {
    return this.#accepts(event) && !this.#isOccluded(event, point)
  }

  /** The pointer is over the handle, at `point` in the world. */
  hover(event: PointerEvent, point: Vector3): void {
    const handle = this.handle
    if (!handle || event.pointerType === 'touch' || isClaimed(handle.element, event.pointerId)) return
    if (this.#takesInput && !this.#isOccluded(event, point)) this.#surface?.enter(this, event)
    else this.unhover()
  }

  unhover(): void {
    this.#surface?.leave(this)
  }

  setHovered(hovered: boolean): void {
    this.#setState({ hovered })
  }

  get takesPathPresses(): boolean {
    return !!this.#options.clickToMove
  }

  hitTest(event: PointerEvent) {
    const hit = this.#takesInput ? this.handle?.hitTest(event) : undefined
    return hit && !this.#isOccluded(event, hit.point) ? hit : undefined
  }

  pathTest(event: PointerEvent) {
    const handle = this.handle!
    const { constraint } = this.#options
    const pointer = this.#accepts(event) && handle.sample(handle.pixelOf(event))
    const found = pointer && constraint?.pick?.(pointer, PATH_REACH, this.#model.value!)
    if (!found || !constraint) return undefined
    const point = readVec('position', constraint.pose(found.value).position, new Vector3()).applyMatrix4(handle.toWorld)
    return this.#isOccluded(event, point) ? undefined : { ...found, take: () => this.#begin(event, point, found.value) }
  }

  get #usable(): boolean {
    return !!this.#options.constraint && this.#options.enabled !== false
  }

  get #takesInput(): boolean {
    return this.#usable && !!this.handle?.shown
  }

  #isOccluded(event: PointerEvent, point: Vector3): boolean {
    return !!this.handle?.isOccluded(event, point, this.#options.occlude)
  }

  #accepts(event: PointerEvent): boolean {
    const element = this.handle?.element
    if (!element || !this.#takesInput || this.#grab || event.button !== 0) return false
    return !isClaimed(element, event.pointerId) && !isOnWidget(event, element)
  }

  /** With `jumpTo`, the press is on the path, and the handle comes to it. */
  #begin(event: PointerEvent, worldPoint: Vector3, jumpTo?: Value): void {
    const handle = this.handle!
    const model = this.#model
    const pixel = handle.pixelOf(event)
    const view = handle.view()
    if (!view.usable) return

    model.end(false)
    const gesture = model.begin()
    const start = jumpTo ?? gesture.start
    const origin = readVec('position', this.#options.constraint!.pose(start).position, new Vector3())
    const point = view.fromWorld(worldPoint.clone())
    const pixelOffset = pixel.clone().sub(jumpTo === undefined && view.isAhead(origin) ? view.project(origin) : pixel)
    const grab = (this.#grab = {
      start,
      value: start,
      point,
      offset: point.clone().sub(origin),
      pixelOffset,
      handle: handle.object,
    })

    const scope = new Scope()
    const { controls } = this.#options
    scope.add(claim(handle.element, event.pointerId))
    for (const each of controls === undefined ? this.defaultControls() : [deref(controls)])
      if (each) scope.add(pause(each))
    scope.on(handle.element.ownerDocument, 'keydown', (key) => key.key === 'Escape' && this.#escape(key), true)

    // The page may scroll during the drag, so the pointer is followed in the page and measured anew each time.
    const corner = () => {
      const { left, top } = handle.viewport.getBoundingClientRect()
      return { x: left, y: top }
    }
    pixel.add(corner())
    this.#press?.close()
    this.#press = new Press(event, ownerOf(handle.element, this.#scope), {
      drag: ({ x: dx, y: dy }) => {
        if (!this.state.dragging) {
          scope.add(mark(handle.element, 'grabbing'))
          this.#setState({ dragging: true })
          this.#options.onDragStart?.()
        }
        const pointer = handle.sample(pixel.add({ x: dx, y: dy }).clone().sub(corner()))
        if (!pointer || this.#grab !== grab) return
        grab.value = gesture.value
        model.propose(this.#options.constraint?.drag(pointer, grab))
      },
      end: (cancelled) => {
        this.#grab = undefined
        scope.close()
        this.#end(cancelled)
      },
    })
    model.propose(jumpTo)
  }

  #escape(event: KeyboardEvent): void {
    // A dialog round the canvas should stay open.
    event.preventDefault()
    event.stopPropagation()
    this.#cancel()
  }

  #cancel(): void {
    if (this.#grab) this.#press?.abandon()
    else this.#model.end(true)
  }

  /** The one exit, for a release and for every kind of cancel. */
  #end(cancelled: boolean): void {
    const { dragging } = this.state
    this.#setState({ dragging: false })
    if (!cancelled) this.#slider?.focus()
    this.#model.end(cancelled, dragging)
  }

  /** Puts the handle and its slider where the value says. */
  refresh(): void {
    const { constraint } = this.#options
    if (this.handle?.place(constraint?.pose(this.#model.value!))) this.dispatchEvent({ type: 'change' })
    this.#slider?.show()
  }

  #setState(change: Partial<HandleState>): void {
    if (Object.entries(change).every(([key, value]) => this.state[key as keyof HandleState] === value)) return
    this.state = { ...this.state, ...change }
    this.#options.onStateChange?.(this.state)
  }
}
