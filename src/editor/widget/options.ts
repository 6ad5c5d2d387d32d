import type { ColorRepresentation } from 'three'
import { checked } from '../../core/options.js'

const isColor = (given: object) => (typeof given !== 'object' ? /string|number/.test(typeof given) : 'isColor' in given)

export const color = (fallback: string) =>
  checked<ColorRepresentation>(fallback, isColor, 'a colour, such as "#2563eb" or a Color')
