import { ControlledValue, type AfterRenders } from '../ControlledValue.js'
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
  /** The value that was committed, if any. */
  committed?: Value
  /** Tells a group that the gesture is over. */
  onClose?: () => void
}

/** The value that one or more grips change, and the gesture that is changing it. */
export class DragValue<Value> {
  gesture?: Gesture<Value>
  /** A gesture that has ended, and whose commit waits for the app's answer. */
  #waiting?: Gesture<Value>
  #options: DragValueOptions<Value> = {}
  readonly #stored: ControlledValue<Value>

  constructor(afterRenders?: AfterRenders) {
    this.#stored = new ControlledValue(afterRenders)
  }

  /** Replaces all the options. A gesture that is under way goes on. */
  setOptions(options: DragValueOptions<Value>): void {
    this.#options = options
    this.#stored.follow(options.value, options.defaultValue)
  }

  get shown(): Value | undefined {
    const { limit } = this.#options
    return limit ? limit(this.#stored.shown) : this.#stored.shown
  }

  /** What the next proposal goes on from. A controlled value lags, so that may be the last proposal. */
  get latest(): Value | undefined {
    return this.gesture ? this.gesture.value : (this.#stored.unrendered ?? this.shown)
  }

  /** What a key would go on from now: the same, but for keys that the app has yet to answer. */
  get expected(): Value | undefined {
    return this.#waiting?.input === 'keys' ? this.#waiting.value : this.latest
  }

  /** Starts a gesture, unless one is under way. */
  begin(input: Gesture<Value>['input']): Gesture<Value> {
    if (this.gesture) return this.gesture
    // Keys that come faster than the app renders make one gesture, or each would start from a stale value.
    if (input === 'keys' && this.#waiting?.input === 'keys') {
      this.gesture = this.#waiting
      this.#waiting = undefined
      return this.gesture
    }
    // Commands that come in one breath give the app no chance to answer, so each is taken as it was proposed.
    const unanswered = input === 'command' && this.#waiting?.input === 'command' ? this.#stored.unrendered : undefined
    if (unanswered) this.#finishWaiting(unanswered)
    this.settle()
    const start = unanswered ?? this.shown!
    this.gesture = { input, start, value: start, dragged: false, proposed: false }
    return this.gesture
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
    this.#stored.propose(value, () => {
      this.#options.onShow?.()
      this.#options.onChange?.(value)
    })
  }

  /** Ends the gesture. Once the app has answered its last proposal, what is then shown is committed. */
  end(): void {
    const { gesture } = this
    if (!gesture) return
    this.gesture = undefined
    this.#waiting = gesture
    this.#stored.whenSettled(() => this.#waiting === gesture && this.#finishWaiting(this.shown!))
  }

  /** Ends the gesture, back at its start. */
  cancel(): void {
    const { gesture } = this
    if (gesture) this.#close(gesture, true, () => this.propose(gesture.start))
  }

  /** Makes a commit that is waiting now. */
  settle(): void {
    this.#stored.settle()
  }

  #finishWaiting(value: Value): void {
    const gesture = this.#waiting!
    this.#waiting = undefined
    this.#close(gesture, false, () => this.#commit(gesture, value))
  }

  #commit(gesture: Gesture<Value>, value: Value): void {
    const { start, proposed, pickedUp } = gesture
    if (!pickedUp && (!proposed || isSameValue(value, start))) return
    gesture.committed = value
    this.#options.onShow?.()
    this.#options.onChangeEnd?.(value, pickedUp ? undefined! : start)
  }

  /** Whatever the app's callback in `last` does, those that close the gesture follow it, once. */
  #close(gesture: Gesture<Value>, cancelled: boolean, last: () => void): void {
    const { dragged } = gesture
    gesture.dragged = false
    try {
      last()
    } finally {
      if (this.gesture === gesture) this.gesture = undefined
      gesture.onClose?.()
      if (dragged) this.#options.onDragEnd?.({ cancelled })
      this.#options.onGestureEnd?.({ cancelled })
    }
  }
}
