// A prop has a control only where a story names one here, so no control can give a value that the prop refuses.
import type { ArgTypes } from '@storybook/react-vite'

type Control = { initial: unknown } & ArgTypes[string]

export const flag = (initial: boolean): Control => ({ initial, control: { type: 'boolean' } })

export const text = (initial: string): Control => ({ initial, control: { type: 'text' } })

export const color = (initial: string): Control => ({ initial, control: { type: 'color' } })

export const range = (initial: number, min: number, max: number, step = 0.1): Control => ({
  initial,
  control: { type: 'range', min, max, step },
})

const labelOf = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? 'not set'))

/** A menu of values of any kind, which starts on the first. */
export function choice(...values: unknown[]): Control {
  const mapping = Object.fromEntries(values.map((value) => [labelOf(value), value]))
  return { initial: labelOf(values[0]), control: { type: 'select' }, options: values.map(labelOf), mapping }
}

/** The `args` and `argTypes` of a story, or of a file of stories. */
export function controls(table: Record<string, Control>) {
  const args: Record<string, never> = {}
  const argTypes: ArgTypes = {}
  for (const [name, { initial, ...argType }] of Object.entries(table)) {
    args[name] = initial as never
    argTypes[name] = argType
  }
  return { args, argTypes }
}
