import type { Constraint } from '../../core/drag/constraint.js'
import { roundOff } from '../../core/math/roundOff.js'

/** The numbers of a handle's range input. A screen reader speaks the value's text instead of them. */
export interface SliderScale {
  min: number
  max: number
  now: number
  /** How much of the input one arrow key is worth. */
  keyStep: number
}

/**
 * A screen reader's increment adds 1 to the input, so the input counts in key steps, or in hundredths of the range where
 * those are smaller. A 0.4 m drawer runs from 0 to 100, and so does a 0 to 100 handle with stops 5 apart. An open end is
 * 50 steps away, and a value with no measure in steps rests at 0.
 */
export function sliderScale(value: unknown, range: Constraint<unknown>['range']): SliderScale {
  const { min = -Infinity, max = Infinity, step = 0 } = range ?? {}
  const unit = Math.min(step || Infinity, (max - min) / 100)
  if (typeof value !== 'number' || !(unit > 0 && unit < Infinity)) return { min: -50, max: 50, now: 0, keyStep: 1 }
  const inUnits = (number: number, openEnd = 0) =>
    roundOff(Number.isFinite(number) ? number / unit : value / unit + openEnd)
  return { min: inUnits(min, -50), max: inUnits(max, 50), now: inUnits(value), keyStep: step / unit || 1 }
}
