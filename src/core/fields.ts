import { failValue } from './checks.js'
import { readOptions, type Option, type Settings } from './options.js'

/** An option that is an object of options. An error names the field, as in `step.rotate`. */
export function fields<Table extends Record<string, Option>>(table: Table): Option<Settings<Table>> {
  const names = Object.keys(table)
  const isFields = (given: object) => typeof given === 'object' && Object.keys(given).every((key) => key in table)
  return {
    default: readOptions(table, {}).settings,
    isHalfTyped: (given: Record<string, never>) => names.some((key) => table[key].isHalfTyped?.(given[key])),
    read(name, given: Record<string, never>) {
      if (!isFields(given)) failValue(name, given, `{ ${names.join(', ')} }`)
      const settings = names.map((key) => {
        const field = given[key] ?? undefined
        return [key, field === undefined ? table[key].default : table[key].read!(`${name}.${key}`, field)]
      })
      return Object.fromEntries(settings) as Settings<Table>
    },
  }
}
