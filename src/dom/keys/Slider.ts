import type { Scope } from '../Scope.js'
import { FocusRing, type Circle } from './FocusRing.js'

export interface SliderListener {
  keyDown(event: KeyboardEvent): void
  /** A key, or a screen reader's gesture, asks for steps. */
  step(right: number, up: number, event?: KeyboardEvent): void
  /** Assistive technology has set a number outright. */
  set(value: number): void
  end(cancelled: boolean): void
  focusChanged: (focused: boolean) => void
  locate: () => Circle | undefined
}

export interface SliderState {
  label: string
  text: string
  description?: string
  disabled: boolean
  min: number
  max: number
  now: number
}

const steps: Record<string, [right: number, up: number] | undefined> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  PageUp: [0, 10],
  PageDown: [0, -10],
  End: [Infinity, 0],
  Home: [-Infinity, 0],
}

/** The shares of its range by which browsers nudge a slider for a screen reader, where they do not use its `step`. */
const nudges = [0.01, 0.05, 0.1]

const isShortcutKey = ({ key }: KeyboardEvent) => key === 'Control' || key === 'Meta'

/** A real range input that stands in for a handle, unseen but for a focus ring round the handle. */
export class Slider {
  readonly #input: HTMLInputElement
  /**
   * Has the focus in the input's place after a press, and while Ctrl or Meta is down. Shortcut libraries ignore the
   * keys that come from a form field, or from anything with a slider's role.
   */
  readonly #standIn: HTMLElement
  readonly #ring: FocusRing
  readonly #keys = new Set<string>()
  #now = 0
  #spoken = ''
  #lent = false

  constructor(
    element: HTMLElement,
    scope: Scope,
    private readonly listener: SliderListener,
  ) {
    const input = (this.#input = element.ownerDocument.createElement('input'))
    const standIn = (this.#standIn = element.ownerDocument.createElement('div'))
    const { box } = (this.#ring = new FocusRing(element, scope, listener.locate))
    input.type = 'range'
    // It belongs to no form, so that Enter sends none.
    input.setAttribute('form', '')
    standIn.tabIndex = -1
    input.style.cssText = standIn.style.cssText =
      'position:absolute;left:50%;top:50%;width:1px;height:1px;margin:0;opacity:0'
    box.append(input, standIn)

    const isWithin = ({ relatedTarget }: FocusEvent) => relatedTarget === input || relatedTarget === standIn
    scope.on(box, 'keydown', (event) => this.#press(event))
    scope.on(box, 'keyup', (event) => this.#release(event))
    scope.on(box, 'focusin', (event) => isWithin(event) || this.#enter(event.target === input))
    scope.on(box, 'focusout', (event) => isWithin(event) || this.#leave(!event.relatedTarget))
    // It has a name only while it has the focus, so that a screen reader meets each handle once.
    scope.on(standIn, 'focus', () => Object.assign(standIn, { role: 'application', ariaLabel: this.#spoken }))
    scope.on(standIn, 'blur', () => Object.assign(standIn, { role: null, ariaLabel: null }))
    scope.on(input, 'input', () => this.#adjust())
    for (const type of ['input', 'change'] as const) scope.on(input, type, (event) => event.stopPropagation())
  }

  /** Takes the keys. After a press there is no ring. */
  focus(byKeyboard = false): void {
    const part = byKeyboard ? this.#input : this.#standIn
    part.focus({ preventScroll: true })
    if (byKeyboard) this.#ring.show()
    else this.#ring.hide()
  }

  show({ label, text, description, disabled, min, max, now }: SliderState): void {
    const input = this.#input
    const set = (name: string, value: string | number) =>
      input.getAttribute(name) === `${value}` || input.setAttribute(name, `${value}`)
    set('aria-label', label)
    set('aria-valuetext', text)
    this.#spoken = `${label}, ${text}`
    if (this.#standIn.role) this.#standIn.ariaLabel = this.#spoken
    if (description) set('aria-description', description)
    set('min', min)
    set('max', max)
    // Fine enough to round nothing that matters. With "any", WebKit would nudge it by 0.
    set('step', `1e${Math.floor(Math.log10(max - min || 1)) - 7}`)
    // Disabling a focused input sends no blur.
    if (disabled && !input.disabled) for (const part of [input, this.#standIn]) part.blur()
    input.disabled = disabled
    input.valueAsNumber = this.#now = now
  }

  #enter(byKeyboard: boolean): void {
    if (byKeyboard) {
      this.#ring.show()
      this.#ring.box.scrollIntoView?.({ block: 'nearest', inline: 'nearest' })
    }
    this.listener.focusChanged(true)
  }

  /** Tabbing on commits. Leaving the window cancels, as it does a drag. */
  #leave(cancelled: boolean): void {
    this.#ring.hide()
    this.#lent = false
    if (this.#keys.size) this.listener.end(cancelled)
    this.#keys.clear()
    this.listener.focusChanged(false)
  }

  #press(event: KeyboardEvent): void {
    if (event.key === 'Escape' && this.#keys.size) {
      event.preventDefault()
      event.stopPropagation()
      this.#keys.clear()
      return this.listener.end(true)
    }
    if (isShortcutKey(event) && event.target === this.#input) {
      this.#lent = true
      this.#standIn.focus({ preventScroll: true })
    }
    this.listener.keyDown(event)
    const step = steps[event.key]
    if (!step || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return
    const scale = event.shiftKey && event.key.startsWith('Arrow') ? 10 : 1
    event.preventDefault()
    this.#ring.show()
    this.#keys.add(event.code)
    this.listener.step(step[0] * scale, step[1] * scale, event)
  }

  #release(event: KeyboardEvent): void {
    if (isShortcutKey(event) && this.#lent) {
      this.#lent = false
      this.#input.focus({ preventScroll: true })
    }
    const wasHeld = this.#keys.delete(event.code)
    if (wasHeld && !this.#keys.size) this.listener.end(false)
  }

  /** A screen reader's swipe sends no key. It nudges the input instead. */
  #adjust(): void {
    const { valueAsNumber, min, max, step } = this.#input
    const change = valueAsNumber - this.#now
    const isNear = (amount: number) => Math.abs(Math.abs(change) - amount) <= 2 * Number(step)
    const isNudge = isNear(0) || nudges.some((share) => isNear(share * (Number(max) - Number(min))))
    if (isNudge) this.listener.step(Math.sign(change), 0)
    else this.listener.set(valueAsNumber)
    this.listener.end(false)
    this.#input.valueAsNumber = this.#now
  }
}
