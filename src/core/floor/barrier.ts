import { Box2, Vector2 } from 'three'

/** Something that a footprint must not overlap: another item, or one face of a wall. */
export interface Barrier {
  /** A convex polygon, or the two ends of a wall. */
  corners: Vector2[]
  box: Box2
  /** For a wall, the unit vector towards its open side. A wall lets through what comes from behind it. */
  facing?: Vector2
}

export function barrierOf(corners: Vector2[]): Barrier {
  return { corners, box: new Box2().setFromPoints(corners) }
}

/** A wall whose open side is on the left, going from `from` to `to`. */
export function wallBetween(from: Vector2, to: Vector2): Required<Barrier> {
  return { ...barrierOf([from, to]), facing: new Vector2(from.y - to.y, to.x - from.x).normalize() }
}
