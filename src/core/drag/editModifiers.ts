import { hasNonFinite } from '../data.js'
import { checked } from '../options.js'
import type { Guide, ModifierContext } from './modifier.js'

/** What a modifier of the gizmo or the path editor knows. Their edits do not all come from a constraint. */
export interface EditContext<Value> extends Pick<ModifierContext<Value>, 'start' | 'latest' | 'keys'> {
  /** Add to it what the value has been snapped to. */
  guides: Pick<Guide, 'points'>[]
}

const areFunctions = (given: unknown) => Array.isArray(given) && given.every((each) => typeof each === 'function')

export const modifiers = <Modifier>() => checked<readonly Modifier[]>([], areFunctions, 'a list of functions')

/** Runs modifiers in order. As for a handle, one that gives no usable value leaves the value where it is. */
export function runModifiers<Value, Context extends EditContext<Value>>(
  list: readonly ((value: Value, context: Context) => Value)[],
  value: Value,
  context: Context,
): Value {
  const { latest } = context
  for (const modifier of list) {
    value = modifier(value, context)
    if (value === undefined || (hasNonFinite(value) && !hasNonFinite(latest))) return latest
  }
  return value
}
