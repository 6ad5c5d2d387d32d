// Values and options are data: numbers, text, and arrays, plain objects and three's math types that hold them. Anything
// else in them, such as an Object3D in one of the app's own fields, is only referred to and is never looked into.

type Fields = Record<string, unknown>

function isData(value: unknown): value is Fields {
  if (typeof value !== 'object' || !value) return false
  const isPlain = !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value)
  return isPlain || Array.isArray(value) || ('equals' in value && 'clone' in value)
}

/** Whether two values have the same shape, and parts that match. Each function's last argument stops it at a cycle. */
function isAlike(
  a: unknown,
  b: unknown,
  match: (a: unknown, b: unknown) => boolean,
  seen?: Map<unknown, unknown>,
): boolean {
  if (a === b || !isData(a) || !isData(b)) return match(a, b)
  if (seen?.get(a) === b) return true
  const pairs = (seen ?? new Map()).set(a, b)
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => isAlike(a[key], b[key], match, pairs))
}

const isEqual = (a: unknown, b: unknown) => a === b
const isClose = (a: unknown, b: unknown) =>
  a === b || (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) < 1e-9 + 1e-12 * Math.abs(a))

/** Whether two values hold the same data. */
export const isSameValue = (a: unknown, b: unknown) => isAlike(a, b, isEqual)

/** `exact` if a value differs from it only by rounding errors, and otherwise the value. */
export const withoutNoise = <T>(value: T, exact: T) => (isAlike(value, exact, isClose) ? exact : value)

/** A copy that a callback can keep or change. */
export function copyValue<T>(value: T, copies?: Map<unknown, unknown>): T {
  if (!isData(value)) return value
  if (copies?.has(value)) return copies.get(value) as T
  const copy = (Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value) as object)) as Fields
  const made = (copies ?? new Map()).set(value, copy)
  for (const key of Object.keys(value)) copy[key] = copyValue(value[key], made)
  return copy as T
}

/** Whether any number in a value passes a test. */
export function hasNumber(value: unknown, test: (number: number) => boolean, seen?: Set<unknown>): boolean {
  if (typeof value === 'number') return test(value)
  if (!isData(value) || seen?.has(value)) return false
  const visited = (seen ?? new Set()).add(value)
  return Object.values(value).some((part) => hasNumber(part, test, visited))
}

export const hasNonFinite = (value: unknown) => hasNumber(value, (number) => !Number.isFinite(number))
