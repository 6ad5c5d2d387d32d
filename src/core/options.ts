// Each option declares its kind and its default once, in a table. The kind says what to do with bad input: a wrong
// structure is an error, and a number that a form gives while a field is half typed keeps the last good value.
import { Vector3 } from 'three'
import { failValue, requireOneOf } from './checks.js'
import { hasNonFinite } from './data.js'
import { readDirection, readVec, type Vec } from './math/vec.js'

export interface Option<Setting = unknown> {
  /** The setting where none is given. */
  default: Setting
  /** Leaving it out is an error. Its default only stands in for a half-typed number. */
  required?: boolean
  /** `null` is a setting of its own. Otherwise it means the default, as `undefined` does. */
  nullable?: boolean
  /** The name of an earlier option that this one may not be below. */
  atLeast?: string
  isHalfTyped?(given: never): boolean
  /** Turns what was given into the setting, and throws if its structure is wrong. */
  read?(name: string, given: never): Setting
}

/** Write a table as `{ … } satisfies OptionTable<Options>`, so that the compiler finds a missing option. */
export type OptionTable<Options> = { [Name in keyof Options]-?: Option }

/** The options, checked and with their defaults filled in. */
export type Settings<Table> = { [Name in keyof Table]: Table[Name] extends Option<infer Setting> ? Setting : never }

/** Taken as it is given. It suits a flag, which counts as true or false as it would in an `if`. */
export const plain = <T>(fallback: T): Option<T> => ({ default: fallback })

/** Taken as it is given, if it passes a test. `wanted` completes the error's "Give …". */
export const checked = <T>(fallback: T, isValid: (given: never) => unknown, wanted: string): Option<T> => ({
  default: fallback,
  read: (name, given) => (isValid(given) ? given : failValue(name, given, wanted)),
})

export const callback = <T>() => checked<T | undefined>(undefined, (given) => typeof given === 'function', 'a function')

/** Any structure of finite numbers. */
export const data = <T>(fallback: T): Option<T> => ({ default: fallback, isHalfTyped: hasNonFinite })

/** A number. One that `isUsable` turns down is half typed. */
export const number = <T extends number | undefined>(
  fallback: T,
  isUsable: (given: number) => boolean = Number.isFinite,
): Option<number | T> => ({
  ...checked(fallback, (given) => typeof given === 'number', 'a number'),
  isHalfTyped: (given) => typeof given === 'number' && !isUsable(given),
})

/** A finite number, 0 or more. */
export const size = <T extends number | undefined>(fallback: T) =>
  number(fallback, (given) => given >= 0 && given < Infinity)

/** 0 or more, and Infinity too. */
export const reach = (fallback: number) => number(fallback, (given) => given >= 0)

/** Any number but NaN. */
export const limit = (fallback: number, atLeast?: string): Option<number> => ({
  ...number(fallback, (given) => !Number.isNaN(given)),
  atLeast,
})

export const oneOf = <const T>(fallback: NoInfer<T>, allowed: readonly T[]): Option<T> => ({
  default: fallback,
  read: (name, given: T) => requireOneOf(name, given, allowed),
})

export const vector = <T extends Vector3 | undefined>(fallback: T): Option<Vector3 | T> => ({
  ...data(fallback),
  read: (name, given: Vec) => readVec(name, given, new Vector3()),
})

/** A vector of any length but zero, which is read as a unit vector. */
export const direction = <T extends Vector3 | undefined>(fallback: T): Option<Vector3 | T> => ({
  ...data(fallback),
  read: (name, given: Vec) => readDirection(name, given, new Vector3()),
})

interface Layout {
  defaults: Record<string, unknown>
  /** One that `isOptional` needs no more than its default if it is left out. */
  rows: { name: string; option: Option; isOptional: boolean }[]
}

const layouts = /* @__PURE__ */ new WeakMap<object, Layout>()

/** Thousands of handles may read one table in a render, and each leaves out most of it. */
function layoutOf(table: Record<string, Option>): Layout {
  const known = layouts.get(table)
  if (known) return known
  const entries = Object.entries(table)
  const layout = {
    defaults: Object.fromEntries(entries.map(([name, option]) => [name, option.default])),
    rows: entries.map(([name, option]) => ({ name, option, isOptional: !option.required && !option.atLeast })),
  }
  layouts.set(table, layout)
  return layout
}

/** Reads the options that `table` names. A half-typed one takes its setting from `lastGood`, or else its default. */
export function readOptions<Table extends Record<string, Option>>(
  table: Table,
  options: object,
  lastGood: Record<string, unknown> = {},
): { settings: Settings<Table>; warnings: string[] } {
  const { defaults, rows } = layoutOf(table)
  const settings = { ...defaults }
  const warnings: string[] = []
  for (const { name, option, isOptional } of rows) {
    const given = (options as Record<string, never>)[name]
    if (given === undefined && isOptional) continue
    const isLeftOut = given === undefined || (given === null && !option.nullable)
    if (isLeftOut && !option.required) settings[name] = option.default
    else if (option.isHalfTyped?.(given)) {
      warnings.push(`${name} is not a usable number, so its last good value stays.`)
      settings[name] = lastGood[name] ?? option.default
    } else settings[name] = option.read ? option.read(name, given) : given

    if (option.atLeast && (settings[option.atLeast] as number) > (settings[name] as number)) {
      warnings.push(`${option.atLeast} is above ${name}, so the value is pinned to ${option.atLeast}.`)
      settings[name] = settings[option.atLeast]
    }
  }
  return { settings: settings as Settings<Table>, warnings }
}

/** Reads the options of one component or controller, time after time. It gives each warning once. */
export class OptionReader {
  lastGood: Record<string, unknown> = {}
  #warned: string[] = []

  read<Table extends Record<string, Option>>(table: Table, options: object): Settings<Table> {
    const { settings, warnings } = readOptions(table, options, this.lastGood)
    for (const warning of warnings) this.warn(warning)
    this.lastGood = settings
    return settings
  }

  warn(message: string): void {
    if (this.#warned.includes(message)) return
    this.#warned.push(message)
    console.warn(`dollygrip: ${message}`)
  }
}
