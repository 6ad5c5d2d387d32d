import type { ScreenPath } from './ScreenPath.js'

/** The share of the range that the pointer must go along the other end before the handle gives up waiting. */
const WAIT = 0.25

/**
 * Whether a handle at `along` should stay there rather than jump to `target`. On a dial one end points at the other, and
 * a hand that overshoots the maximum does not mean the minimum.
 */
export function waitsAtEnd({ path, range: { min, max, wraps } }: ScreenPath, along: number, target: number): boolean {
  if (wraps || (along !== min && along !== max)) return false
  const otherEnd = along === max ? min : max
  if (Math.abs(target - otherEnd) > WAIT * (max - min)) return false

  const end = path.pointAt(along)
  const outwards = end.clone().sub(path.pointAt(along + (otherEnd - along) / 100))
  const gap = path.pointAt(otherEnd).sub(end)
  return gap.length() < (max - min) / 100 || gap.angleTo(outwards) < Math.PI / 3
}
