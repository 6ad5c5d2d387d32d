import { isSameValue } from './data.js'

/** Calls back once the app has rendered, and no sooner than `delay` ms, unless the function that it returns is called first. */
export type AfterRenders = (callback: () => void, delay?: number) => () => void

/** How many proposals are remembered, to be known again when they come back late. Two seconds' worth. */
const REMEMBERED = 120
/** How many proposals `expected` may run ahead of the app. */
const LEAD = 12

/**
 * Milliseconds more to wait for an answer once the page has rendered, by how the app has answered so far. A throttled
 * store, or a server, answers late.
 */
const EXTRA_WAIT = { unknown: 200, prompt: 0, late: 1500 }

/**
 * A value that the app may control. The kit proposes, and the app answers with a new `value`: a render or two later,
 * perhaps rounded or capped, or never if it refuses. An uncontrolled value takes each proposal at once.
 */
export class ControlledValue<Value> {
  /** What to show. It is undefined until there has been a value, a default or a proposal. */
  shown?: Value
  /** What to go on from: the last proposal, unless the app has since given a value of its own. */
  latest?: Value
  controlled = false
  /** The last proposal, until the next render or the end of the wait. */
  unrendered?: Value

  #unanswered: Value[] = []
  /** Whether the app's last answer was a proposal, unchanged. */
  #agrees = false
  #pace: keyof typeof EXTRA_WAIT = 'unknown'
  /** Whether the page has rendered since the last proposal, with no answer. */
  #overdue = false
  /** Set while the last proposal may yet be answered. */
  #stopWaiting?: () => void
  #whenSettled: (() => void)[] = []

  /** Without `afterRenders`, the app is taken to answer at once. */
  constructor(private readonly afterRenders?: AfterRenders) {}

  /** Takes the options of a render. */
  follow(value: Value | undefined, defaultValue?: Value): void {
    this.controlled = value !== undefined
    this.unrendered = undefined
    if (value === undefined) {
      this.latest = this.shown ??= defaultValue
      return this.settle()
    }
    const changed = !isSameValue(value, this.shown)
    this.shown = value
    if (!changed) return
    const index = this.#unanswered.findIndex((proposal) => isSameValue(proposal, value))
    this.#agrees = index >= 0
    if (this.#agrees) this.#unanswered.splice(0, index + 1)
    else this.revert()
    if (this.#agrees || this.#stopWaiting) this.#notePace()
    if (this.#agrees && !this.#unanswered.length) this.settle()
  }

  /** `tell` calls the app's `onChange`, which may answer at once. */
  propose(value: Value, tell: () => void): void {
    this.latest = value
    if (!this.controlled) this.shown = value
    else {
      this.#unanswered = [...this.#unanswered.slice(1 - REMEMBERED), value]
      this.#wait()
      this.unrendered = this.#stopWaiting && value
    }
    tell()
  }

  /** For motion that must be smooth: the last proposal while the app keeps taking them, and otherwise what is shown. */
  get expected(): Value | undefined {
    return this.#agrees && this.#stopWaiting && this.#unanswered.length <= LEAD ? this.latest : this.shown
  }

  /** Forgets the proposals, so that the next one starts from what is shown. */
  revert(): void {
    this.latest = this.shown
    this.#unanswered = []
  }

  /** Calls back once the app has answered the last proposal, or has had the time to. That may be at once. */
  whenSettled(callback: () => void): void {
    if (this.#stopWaiting) this.#whenSettled.push(callback)
    else callback()
  }

  /** Waits no longer. */
  settle(): void {
    this.#stopWaiting?.()
    this.#stopWaiting = this.unrendered = undefined
    this.#agrees &&= !this.#unanswered.length
    for (const callback of this.#whenSettled.splice(0)) callback()
  }

  #wait(): void {
    this.#stopWaiting?.()
    this.#overdue = false
    this.#stopWaiting = this.afterRenders?.(() => {
      const delay = EXTRA_WAIT[this.#pace]
      this.#overdue = true
      if (delay) this.#stopWaiting = this.afterRenders?.(() => this.settle(), delay)
      else this.settle()
    })
  }

  /** An answer has come. React itself is never more than two proposals behind. */
  #notePace(): void {
    if (this.#overdue || this.#unanswered.length > 2) this.#pace = 'late'
    else if (this.#pace === 'unknown') this.#pace = 'prompt'
  }
}
