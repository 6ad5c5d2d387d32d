import { failValue, requireObject, requireOneOf } from '../checks.js'
import type { Option } from '../options.js'

export const flightKeys = {
  forward: ['KeyW'],
  back: ['KeyS'],
  left: ['KeyA'],
  right: ['KeyD'],
  up: ['KeyR'],
  down: ['KeyF'],
  pitchUp: ['ArrowUp'],
  pitchDown: ['ArrowDown'],
  yawLeft: ['ArrowLeft'],
  yawRight: ['ArrowRight'],
  rollLeft: ['KeyQ'],
  rollRight: ['KeyE'],
  slow: ['ShiftLeft', 'ShiftRight'],
  fast: [],
  jump: ['Space'],
}

export type KeyAction = keyof typeof flightKeys

/** For each action, its `KeyboardEvent.code`s. */
export type KeyBindings<Action extends string = KeyAction> = { readonly [action in Action]?: readonly string[] }

const passiveActions = ['slow', 'fast', 'pan', 'home']

/** Such an action changes what other keys do, or acts once, so holding its key is not input. */
export const isPassive = (action: string) => passiveActions.includes(action)

/** From a code to its action. */
type KeyMap = Record<string, string>

/** The `keys` option: bindings laid over `defaults`. */
export function keyMap(defaults: KeyBindings<string>): Option<KeyMap> {
  function read(name: string, bindings: KeyBindings<string> | false): KeyMap {
    const map: KeyMap = {}
    if (bindings === false) return map
    requireObject(name, bindings)
    const unchanged = Object.entries(defaults).filter(([action]) => !bindings[action])
    for (const [action, codes = []] of [...unchanged, ...Object.entries(bindings)]) {
      requireOneOf(`an action in ${name}`, action, Object.keys(defaults))
      if (!Array.isArray(codes)) failValue(`${name}.${action}`, codes, "a list of codes, such as ['KeyW']")
      codes.forEach((code: string, i) => {
        if (!/^[A-Z]\w+$/.test(code)) failValue(`${name}.${action}[${i}]`, code, "a KeyboardEvent.code, such as 'KeyW'")
        const sides = /^(Shift|Alt|Control|Meta)$/.test(code) ? ['Left', 'Right'] : ['']
        for (const side of sides) map[code + side] = action
      })
    }
    return map
  }
  return { default: read('keys', {}), read }
}
