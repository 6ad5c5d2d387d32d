import { isSameValue } from '../data.js'

export interface DragValueOptions<Value> {
  value?: Value
  defaultValue?: Value
  /** What to show for the stored value: within its limits, or the one to start from if none is stored. */
  limit?: (stored: Value | undefined) => Value | undefined
  /** The value to show may have changed. */
  onShow?: () => void
  onChange?: (value: Value) => void
  onChangeEnd?: (value: Value, startValue: Value) => void
  onDragStart?: () => void
  onDragEnd?: (end: { cancelled: boolean }) => void
  onGestureEnd?: (end: { cancelled: boolean }) => void
}

/** A drag, a held key or a command: what becomes one undo entry. */
export interface Gesture<Value> {
  readonly input: 'pointer' | 'keys' | 'command'
  readonly start: Value
  /** The last proposal. */
  value: Value
  dragged: boolean
  proposed: boolean
  /** The handle is being carried in from outside, so `start` means nothing, and a release always commits. */
  pickedUp?: boolean
}

/** The value that one or more grips change, and the gesture that is changing it. */
export class DragValue<Value> {
  gesture?: Gesture<Value>
  #options: DragValueOptions<Value> = {}
  #stored?: Value
  /** It stays true until the end of a gesture during which `value` has become undefined. */
  #isControlled = false
  /** The last proposal to the app, until the next render. */
  #unrendered?: Value

  /** Ends the gestures of several values as one: all their commits, then `onCommitted`, then the closing callbacks. */
  static endAll<Value>(values: DragValue<Value>[], onCommitted?: () => void): void {
    const ended = values.flatMap((each) => (each.gesture ? { each, gesture: each.gesture, change: each.change } : []))
    for (const { each } of ended) each.gesture = undefined
    try {
      for (const { each, change } of ended) if (change) each.#options.onChangeEnd?.(change.value, change.startValue!)
      onCommitted?.()
    } finally {
      for (const { each, gesture } of ended) each.#close(gesture, false)
    }
  }

  /** Takes all the options of a render. A gesture that is under way goes on. */
  setOptions(options: DragValueOptions<Value>): void {
    this.#options = options
    this.#unrendered = undefined
    this.#store()
  }

  get shown(): Value | undefined {
    const { limit } = this.#options
    return limit ? limit(this.#stored) : this.#stored
  }

  /** What the next proposal goes on from: what shows, or the last proposal if there has been no render since. */
  get latest(): Value | undefined {
    return this.gesture?.value ?? this.#unrendered ?? this.shown
  }

  /** What the gesture would commit if it ended now. A gizmo's object may hold something other than the last proposal. */
  get change(): { value: Value; startValue?: Value } | undefined {
    const { gesture } = this
    if (!gesture) return undefined
    const value = this.#isControlled ? gesture.value : this.shown!
    if (gesture.pickedUp) return { value, startValue: undefined }
    return gesture.proposed && !isSameValue(value, gesture.start) ? { value, startValue: gesture.start } : undefined
  }

  /** Starts a gesture, unless one is under way. */
  begin(input: Gesture<Value>['input']): Gesture<Value> {
    const start = this.latest!
    return (this.gesture ??= { input, start, value: start, dragged: false, proposed: false })
  }

  /** Sets the gesture aside, neither committed nor taken back, so that another can begin. */
  suspend(): Gesture<Value> | undefined {
    const { gesture } = this
    this.gesture = undefined
    return gesture
  }

  /** Goes on with a gesture that was set aside, unless another is under way. */
  resume(gesture: Gesture<Value>): void {
    this.gesture ??= gesture
  }

  /** The gesture has become a drag. */
  startDragging(): void {
    if (!this.gesture || this.gesture.dragged) return
    this.gesture.dragged = true
    this.#options.onDragStart?.()
  }

  /** The one setter, for every input. */
  propose(value: Value | undefined): void {
    if (value === undefined || isSameValue(value, this.latest)) return
    if (this.gesture) Object.assign(this.gesture, { value, proposed: true })
    if (this.#options.value === undefined) this.#stored = value
    else this.#unrendered = value
    this.#options.onShow?.()
    this.#options.onChange?.(value)
  }

  /** Ends the gesture, and commits its last proposal. */
  end(): void {
    DragValue.endAll([this])
  }

  /** Ends the gesture, back at its start. */
  cancel(): void {
    const { gesture } = this
    try {
      this.propose(gesture?.start)
    } finally {
      // The app's `onChange` may have closed it already, by unmounting the handle.
      if (gesture && gesture === this.gesture) {
        this.gesture = undefined
        this.#close(gesture, true)
      }
    }
  }

  #store(): void {
    const { value, defaultValue } = this.#options
    if (this.#isControlled && !this.gesture) this.#stored = undefined
    this.#stored = value ?? this.#stored ?? defaultValue
    this.#isControlled = value !== undefined || (this.#isControlled && !!this.gesture)
  }

  #close({ dragged }: Gesture<Value>, cancelled: boolean): void {
    this.#store()
    this.#options.onShow?.()
    if (dragged) this.#options.onDragEnd?.({ cancelled })
    this.#options.onGestureEnd?.({ cancelled })
  }
}
