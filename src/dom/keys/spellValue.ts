import { MathUtils } from 'three'
import { roundOff } from '../../core/math/roundOff.js'

/** A value in words, to three decimals. Of `{ point, normal }` it says the point. An `angle` is in degrees. */
export function spellValue(value: unknown): string {
  if (typeof value === 'number') return `${roundOff(value, 3)}`
  if (Array.isArray(value)) return value.map(spellValue).join(', ')
  if (typeof value !== 'object' || !value) return String(value)
  const { angle } = value as { angle?: number }
  const turned = angle ? `, turned ${spellValue(MathUtils.radToDeg(angle))}°` : ''
  return spellValue(Object.values(value)[0]) + turned
}
