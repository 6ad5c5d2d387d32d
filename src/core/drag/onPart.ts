import { hasNonFinite } from '../data.js'
import type { Constraint } from './constraint.js'

/** One part of a larger value, such as a point of a path. */
export interface ValuePart<Whole, Part> {
  value: Part
  constraint: Constraint<Part, unknown>
  /** The whole, with another value for this part. */
  with(value: Part): Whole
}

/** Lets a constraint move one part of a value. This is how several grips share one. */
export function onPart<Whole, Part>(
  initial: Whole,
  partOf: (whole: Whole) => ValuePart<Whole, Part>,
): Constraint<Whole> {
  return {
    initial,

    pose(whole) {
      const { constraint, value } = partOf(whole)
      return constraint.pose(value)
    },

    drag(pointer, grab) {
      const part = partOf(grab.value)
      const partGrab = { ...grab, start: partOf(grab.start).value, value: part.value }
      const next = part.constraint.drag(pointer, partGrab)
      grab.memory = partGrab.memory
      return next === undefined || hasNonFinite(next) ? undefined : part.with(next)
    },

    step(whole, key) {
      const part = partOf(whole)
      const next = part.constraint.step(part.value, key)
      return next === undefined || hasNonFinite(next) ? undefined : part.with(next)
    },
  }
}
