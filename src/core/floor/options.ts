// The options that items on floors and on walls share.
import { hasNonFinite, hasNumber } from '../data.js'
import { planeOptions, type PlaneOptions } from '../constraints/plane/PlaneSpace.js'
import type { ItemPart, SizeLimits } from '../drag/constraint.js'
import type { Vec } from '../math/vec.js'
import { checked, plain, type OptionTable } from '../options.js'
import { isTriple } from './places.js'
import { isSize } from './solidsOf.js'

export interface PlanOptions extends PlaneOptions, ItemPart {
  /** The room's corners, in the parent's space. It may be concave. To change it, give a new array. */
  outline?: readonly Vec[]
  /** Polygons to stay clear of, in the parent's space. They may be concave, or a line of two points. */
  obstacles?: readonly (readonly Vec[])[]
  /** Lets a gizmo in the group resize the item. The value's `size` then gives its footprint and its span. */
  resize?: SizeLimits
}

export const isPart = ({ footprint, span }: ItemPart) =>
  (!footprint || Array.isArray(footprint)) && (!span || isSize(span))

export const isHalfTypedPart = ({ footprint, span }: ItemPart) =>
  (isSize(footprint) && (hasNonFinite(footprint) || Math.min(...footprint) <= 0)) ||
  (isSize(span) && !(Number.isFinite(span[0]) && span[0] < span[1]))

const areLimits = ({ min, max }: SizeLimits) => isTriple(min) && isTriple(max)

export const planOptions = {
  outline: plain<PlanOptions['outline']>(undefined),
  obstacles: plain<PlanOptions['obstacles']>(undefined),
  footprint: {
    ...plain<ItemPart['footprint']>(undefined),
    isHalfTyped: (footprint: ItemPart['footprint']) => isHalfTypedPart({ footprint }),
  },
  span: {
    ...checked<ItemPart['span']>(undefined, isSize, '[low, high]'),
    isHalfTyped: (span: ItemPart['span']) => isHalfTypedPart({ span }),
  },
  resize: {
    ...checked<PlanOptions['resize']>(undefined, areLimits, '{ min, max }, each [width, height, depth]'),
    isHalfTyped: (given: SizeLimits) =>
      areLimits(given) &&
      (hasNumber(given, (length) => !(length >= 0)) || given.min.some((min, i) => min > given.max[i])),
  },
  ...planeOptions,
} satisfies OptionTable<PlanOptions>
