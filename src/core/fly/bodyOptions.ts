import type { BodyOptions, BodySettings } from '../camera/collider.js'
import { isPositive } from '../checks.js'
import { number, size, type OptionTable } from '../options.js'

export const bodyOptions = {
  unitsPerMeter: number(1, isPositive),
  eyeHeight: size(1.6),
  radius: size(0.25),
  stepHeight: size(0.3),
  maxSlope: size(Math.PI / 4),
  jumpHeight: size(0.4),
  gravity: size(9.81),
} satisfies OptionTable<BodyOptions>

const inMeters = ['eyeHeight', 'radius', 'stepHeight', 'jumpHeight', 'gravity'] as const

/**
 * Fills in the defaults that `unitsPerMeter` scales, among them a `speed` in metres a second. While `unitsPerMeter` is
 * half typed, its `lastGood` value counts.
 */
export function withScaledDefaults<Options extends BodyOptions & { speed?: number }>(
  options: Options,
  speed: number,
  lastGood = 1,
): Options {
  const given = options.unitsPerMeter ?? 1
  const scale = isPositive(given) ? given : lastGood
  const filled: BodyOptions = { ...options }
  for (const name of inMeters) filled[name] ??= bodyOptions[name].default * scale
  return { ...options, ...filled, speed: options.speed ?? speed * scale }
}

/** "0.3" is typed through "0", and a body of no size would pass through walls. */
export const usableRadius = ({ radius, eyeHeight }: BodySettings) => Math.max(radius, 1e-3 * eyeHeight, 1e-9)
