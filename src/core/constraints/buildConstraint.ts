import { requireObject } from '../checks.js'
import type { Constraint } from '../drag/constraint.js'
import { OptionReader, readOptions, type Option, type Settings } from '../options.js'

/**
 * Builds a constraint from its options. Constraints are written inline, in the app's own render, where a half-typed
 * number must not throw and there is no last good value to hand. So its default stands in, until a handle `recover`s.
 */
export function buildConstraint<Table extends Record<string, Option>, Value, Detail, Memory>(
  table: Table,
  options: object,
  build: (settings: Settings<Table>) => Constraint<Value, Detail, Memory>,
): Constraint<Value, Detail, Memory> {
  const { settings, warnings } = readOptions(table, requireObject('options', options))
  const built = build(settings)
  return {
    ...built,
    recover(kept: { reader?: OptionReader }) {
      const reader = (kept.reader ??= new OptionReader())
      if (!warnings.length) {
        reader.lastGood = settings
        return this
      }
      // An app may have spread the constraint, and put members of its own over it.
      const own = Object.entries(this).filter(([name, member]) => member !== built[name as keyof typeof built])
      return { ...build(reader.read(table, options)), ...Object.fromEntries(own) }
    },
  }
}
