import { Box3, Vector3 } from 'three'
import { failValue, requireObject } from '../checks.js'
import { hasNumber } from '../data.js'
import { type Option } from '../options.js'

/** `[min, max]`. */
type Range = readonly number[]

/** A box, or ranges for some of the axes. ±Infinity leaves a side open. */
export type Bounds = Box3 | { readonly x?: Range; readonly y?: Range; readonly z?: Range }

/** A `Box3` is kept as it is, so that changes to it count at once. */
function readBounds(name: string, bounds: Bounds): Box3 {
  requireObject(name, bounds)
  if ('isBox3' in bounds) return bounds
  if ('isObject3D' in bounds) failValue(name, bounds, 'a Box3, such as new Box3().setFromObject(object)')
  const box = new Box3(new Vector3(), new Vector3())
  for (const axis of ['x', 'y', 'z'] as const) {
    const range = bounds[axis] ?? [-Infinity, Infinity]
    if (range.length !== 2 || typeof range[0] !== 'number' || typeof range[1] !== 'number')
      failValue(`${name}.${axis}`, range, '[min, max]')
    ;[box.min[axis], box.max[axis]] = range
  }
  return box
}

export const boundsOption: Option<Box3 | undefined> = {
  default: undefined,
  isHalfTyped: (given) => hasNumber(given, Number.isNaN),
  read: readBounds,
}

/** Where a range is backwards the position is pinned to its min. An empty `Box3`, as of a loading model, is no bound. */
export function confine(position: Vector3, { min, max }: Box3): void {
  position.set(within(position.x, min.x, max.x), within(position.y, min.y, max.y), within(position.z, min.z, max.z))
}

function within(value: number, min: number, max: number): number {
  const result = Math.max(min, Math.min(max, value))
  return Number.isFinite(result) ? result : value
}
