/** Throws the kit's one kind of error. The message names the option and says how to fix it. */
export function fail(message: string): never {
  throw new Error(`dollygrip: ${message}`)
}

/** Says what was given, and what is wanted: `speed is "3". Give a number.` */
export function failValue(name: string, given: unknown, wanted: string): never {
  fail(`${name} is ${nameOf(given)}. Give ${wanted}.`)
}

function nameOf(given: unknown): string {
  if (typeof given === 'string') return `"${given}"`
  const isObject = Object(given) === given
  return isObject ? `of type ${(given as object).constructor?.name ?? 'Object'}` : String(given)
}

export const isPositive = (given: number) => Number.isFinite(given) && given > 0

export function requireFinite(name: string, value: number): number {
  return Number.isFinite(value) ? value : failValue(name, value, 'a finite number')
}

export function requireOneOf<T>(name: string, value: T, allowed: readonly T[]): T {
  return allowed.includes(value) ? value : fail(`${name} is ${nameOf(value)}. Use one of: ${allowed.join(', ')}.`)
}

export function requireObject<T extends object>(name: string, value: T): T {
  return typeof value === 'object' && value && !Array.isArray(value) ? value : failValue(name, value, 'an object')
}
