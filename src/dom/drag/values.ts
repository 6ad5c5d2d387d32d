// A handle's value as it goes out to the app and to a screen reader.
import { MathUtils } from 'three'

/** A copy that a callback can keep or change. */
export function copyValue<T>(value: T): T {
  if (typeof value !== 'object' || !value) return value
  if (Array.isArray(value)) return value.map(copyValue) as T
  const parts = Object.entries(value).map(([key, part]) => [key, copyValue(part)])
  return Object.assign(Object.create(Object.getPrototypeOf(value) as object) as object, Object.fromEntries(parts)) as T
}

/** A value in words, to three decimals. Of `{ point, normal }` it says the point. An `angle` is in degrees. */
export function spellValue(value: unknown): string {
  if (typeof value === 'number') return `${Number(value.toFixed(3))}`
  if (Array.isArray(value)) return value.map(spellValue).join(', ')
  if (typeof value !== 'object' || !value) return String(value)
  const { angle } = value as { angle?: number }
  const turned = angle ? `, turned ${spellValue(MathUtils.radToDeg(angle))}°` : ''
  return spellValue(Object.values(value)[0]) + turned
}
