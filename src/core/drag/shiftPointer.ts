import type { Vector2 } from 'three'
import type { PointerSample } from './constraint.js'

/** The pointer as it would be some pixels further on. */
export function shiftPointer(pointer: PointerSample, by: Vector2): PointerSample {
  const pixel = pointer.pixel.clone().add(by)
  return { ...pointer, pixel, ray: pointer.view.rayThrough(pixel) }
}
