import { roundOff } from '../../core/math/roundOff.js'
import type { Scope } from '../Scope.js'
import { FocusRing, type Circle } from './FocusRing.js'
import type { SliderScale } from './sliderScale.js'

export interface SliderListener {
  keyDown(event: KeyboardEvent): void
  /** A key, or assistive technology, asks for steps. */
  step(right: number, up: number, event?: KeyboardEvent): void
  end(cancelled: boolean): void
  focusChanged: (focused: boolean) => void
  locate: () => Circle | undefined
}

export interface SliderState extends SliderScale {
  label: string
  text: string
  description?: string
  disabled: boolean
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
  #keyStep = 1
  #spoken = ''
  /** Whether the stand-in has the focus only because Ctrl or Meta is down. */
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
    scope.on(standIn, 'focus', () => this.#nameStandIn())
    scope.on(standIn, 'blur', () => ['role', 'aria-label'].forEach((name) => standIn.removeAttribute(name)))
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

  show({ label, text, description, disabled, min, max, now, keyStep }: SliderState): void {
    const input = this.#input
    const set = (name: string, value: string | number) =>
      input.getAttribute(name) === `${value}` || input.setAttribute(name, `${value}`)
    set('aria-label', label)
    set('aria-valuetext', text)
    this.#spoken = `${label}, ${text}`
    if (this.#standIn.hasAttribute('role')) this.#nameStandIn()
    if (description) set('aria-description', description)
    set('min', min)
    set('max', max)
    // Fine enough to round nothing that matters. With "any", WebKit would increment it by 0.
    set('step', `1e${Math.floor(Math.log10(max - min || 1)) - 7}`)
    // Disabling a focused input sends no blur.
    if (disabled && !input.disabled) for (const part of [input, this.#standIn]) part.blur()
    input.disabled = disabled
    input.valueAsNumber = now
    this.#now = input.valueAsNumber
    this.#keyStep = keyStep
  }

  #nameStandIn(): void {
    this.#standIn.setAttribute('role', 'application')
    this.#standIn.setAttribute('aria-label', this.#spoken)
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

  /** Assistive technology sends no key, but changes the input. The handle moves that far, and one key step at the least. */
  #adjust(): void {
    const count = roundOff((this.#input.valueAsNumber - this.#now) / this.#keyStep, 9)
    this.listener.step(Math.sign(count) * Math.max(Math.abs(count), 1), 0)
    this.listener.end(false)
    this.#input.valueAsNumber = this.#now
  }
}
