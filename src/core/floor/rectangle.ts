import { Vector2 } from 'three'

/** The corners of a box, anticlockwise. */
export function rectangle({ min, max }: { min: Vector2; max: Vector2 }): Vector2[] {
  return [min, new Vector2(max.x, min.y), max, new Vector2(min.x, max.y)]
}
