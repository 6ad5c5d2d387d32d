'use client'
import { useState } from 'react'
import { data, OptionReader, type Option } from '../core/options.js'

const tables = /* @__PURE__ */ new Map<string, Record<string, Option>>()

/** The same keys get the same table, since one is slower to read for the first time. */
function tableOf(keys: string[]): Record<string, Option> {
  const id = keys.join()
  if (!tables.has(id)) tables.set(id, Object.fromEntries(keys.map((key) => [key, data(undefined)])))
  return tables.get(id)!
}

/**
 * The props, with the last good value in place of any half-typed one among those that `names` lists. A name stands for
 * its parts too, as `rotation` does for `rotation-y`.
 */
export function useGuarded<Props extends object>(props: Props, names: readonly string[]): Props {
  const [reader] = useState(() => new OptionReader())
  const numeric = Object.keys(props).filter((key) => names.includes(key.split('-')[0]))
  if (!numeric.length) return props
  return { ...props, ...reader.read(tableOf(numeric), props) }
}
