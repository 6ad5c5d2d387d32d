'use client'
import { useState } from 'react'
import { data, OptionReader } from '../core/options.js'

/**
 * The props, with the last good value in place of any half-typed one among those that `names` lists. A name stands for
 * its parts too, as `rotation` does for `rotation-y`.
 */
export function useGuarded<Props extends object>(props: Props, names: readonly string[]): Props {
  const [reader] = useState(() => new OptionReader())
  const numeric = Object.keys(props).filter((key) => names.includes(key.split('-')[0]))
  if (!numeric.length) return props
  const table = Object.fromEntries(numeric.map((key) => [key, data(undefined)]))
  return { ...props, ...reader.read(table, props) }
}
