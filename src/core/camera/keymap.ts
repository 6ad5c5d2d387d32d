import { fail, requireOneOf } from '../checks.js'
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

/** The `keys` option: bindings laid over `defaults`, and read as a map from a code to its action. */
export function keyMap(defaults: KeyBindings<string>): Option<ReadonlyMap<string, string>> {
  function read(name: string, bindings: KeyBindings<string> | false): Map<string, string> {
    const map = new Map<string, string>()
    if (!bindings) return map
    const unchanged = Object.entries(defaults).filter(([action]) => !bindings[action])
    for (const [action, codes = []] of [...unchanged, ...Object.entries(bindings)]) {
      requireOneOf(`an action in ${name}`, action, Object.keys(defaults))
      if (!Array.isArray(codes)) fail(`${name}.${action} is not an array. Give a list of codes, such as ['KeyW'].`)
      codes.forEach((code: string, i) => {
        if (!/^[A-Z]\w+$/.test(code))
          fail(`${name}.${action}[${i}] is "${code}". Give a KeyboardEvent.code, such as 'KeyW'.`)
        if (/^(Shift|Alt|Control|Meta)$/.test(code)) map.set(`${code}Left`, action).set(`${code}Right`, action)
        else map.set(code, action)
      })
    }
    return map
  }
  return { default: read('keys', {}), read }
}
