// A handle's value as it goes out to the app and to a screen reader.

/** A copy that a callback can keep or change. */
export function copyValue<T>(value: T): T {
  if (typeof value !== 'object' || !value) return value
  if (Array.isArray(value)) return value.map(copyValue) as T
  const parts = Object.entries(value).map(([key, part]) => [key, copyValue(part)])
  return Object.assign(Object.create(Object.getPrototypeOf(value) as object) as object, Object.fromEntries(parts)) as T
}

/** A value in words, to three decimals. Of `{ point, normal }` it says the point. */
export function spellValue(value: unknown): string {
  if (typeof value === 'number') return `${Number(value.toFixed(3))}`
  if (Array.isArray(value)) return value.map(spellValue).join(', ')
  return typeof value === 'object' && value ? spellValue(Object.values(value)[0]) : String(value)
}
