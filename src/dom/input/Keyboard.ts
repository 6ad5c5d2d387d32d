import type { Intent } from '../../core/camera/Intent.js'
import { isPassive } from '../../core/camera/keymap.js'
import type { DeviceHost, DomDevice } from './device.js'
import { isKeyFor, originOf, takesKeysFrom } from './focus.js'

const modifiers = ['Shift', 'Alt', 'Control', 'Meta']
const sidesOf = (modifier: string) => [`${modifier}Left`, `${modifier}Right`]
/** These are in a different place on each layout, so they count as the keypad's wherever they are. */
const keypadCodes: Record<string, string | undefined> = { '+': 'NumpadAdd', '-': 'NumpadSubtract' }

export class Keyboard implements DomDevice {
  /** From the code of each key that is down to the code that it counts as. */
  readonly #down = new Map<string, string>()
  /** Keys that went down since the last frame. They count for one frame, even if they are up again. */
  readonly #tapped = new Set<string>()

  constructor(private readonly host: DeviceHost) {
    const { element, scope } = host
    const document = element.ownerDocument
    // Chrome's autofill sends plain events under these names.
    scope.on(document, 'keydown', (event) => event.code && this.#press(event))
    scope.on(document, 'keyup', (event) => event.code && this.#release(event), true)
    scope.on(document, 'focusin', (event) => takesKeysFrom(element, originOf(event)) && this.#clear())
    scope.on(document, 'contextmenu', () => this.#clear(), true)
    scope.onAway(document, () => this.#clear())
  }

  get engaged(): boolean {
    return [...this.#down.values()].some((code) => !isPassive(this.host.bindings().key(code) ?? 'slow'))
  }

  report(intent: Intent, seconds: number): void {
    for (const code of this.#down.values()) this.#reportKey(code, intent)
    if (!this.#tapped.size) return
    for (const code of this.#tapped) this.#reportKey(code, intent, intent.presses)
    // A frame of 0 seconds moves nothing, so a tap is kept for the next.
    if (seconds > 0) this.#tapped.clear()
  }

  #reportKey(code: string, intent: Intent, presses?: Set<string>): void {
    const action = this.host.bindings().key(code)
    if (!action) return
    intent.keys.add(action)
    presses?.add(action)
    intent.keyed ||= !isPassive(action)
  }

  #isBound(modifier: string): boolean {
    return sidesOf(modifier).some((code) => this.host.bindings().key(code))
  }

  #press(event: KeyboardEvent): void {
    const keypadCode = keypadCodes[event.key]
    const code = keypadCode && this.host.bindings().key(keypadCode) ? keypadCode : event.code
    // macOS sends no keyup for other keys while Meta is down.
    if (event.metaKey && !this.#isBound('Meta')) return this.#clear()
    // An input method has the key, and may never report its release. Safari says so only by the keyCode.
    const isComposing = event.isComposing || event.key === 'Process' || event.keyCode === 229
    if (!this.host.bindings().key(code) || event.defaultPrevented || isComposing) return
    const active = modifiers.filter((name) => event.getModifierState(name))
    if (active.some((name) => name !== 'Shift' && !this.#isBound(name)) || !isKeyFor(this.host, event)) return

    if (code !== 'Tab' && !code.startsWith('Shift')) event.preventDefault()
    if (this.#down.has(event.code)) return
    this.#down.set(event.code, code)
    this.#tapped.add(code)
    // A modifier may have gone down before the keys came here.
    for (const sides of active.map(sidesOf)) {
      if (!sides.some((side) => this.#down.has(side))) for (const side of sides) this.#down.set(side, side)
    }
    this.host.wake()
  }

  #release(event: KeyboardEvent): void {
    if (event.key === 'Meta') return this.#clear()
    // Releasing Alt would move focus to the browser's menu.
    if (this.#down.has(event.code) && event.key === 'Alt') event.preventDefault()
    const lifted = modifiers.filter((name) => !event.getModifierState(name))
    for (const code of [event.code, ...lifted.flatMap(sidesOf)]) this.#down.delete(code)
  }

  #clear(): void {
    this.#down.clear()
    this.#tapped.clear()
  }
}
