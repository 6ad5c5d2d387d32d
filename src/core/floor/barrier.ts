import { Box2, Vector2, type Object3D } from 'three'
import { wrapAngle } from '../math/angles.js'

/** A convex patch of floor, and the heights between which something fills it. */
export interface Solid {
  /** Anticlockwise. A wall has only its two ends. */
  corners: Vector2[]
  low: number
  high: number
  /** The height at which things may stand on it. */
  top?: number
  /** Other items go through it, as they do a rug. */
  isPassable?: boolean
}

/** A solid where it stands: a part of an item, or one face of a wall. */
export interface Barrier extends Solid {
  box: Box2
  /** The item's object. A wall has none. */
  object?: Object3D
  /** For a wall, the unit vector towards its open side. A wall lets through what comes from behind it. */
  facing?: Vector2
}

export type WallFace = Barrier & { facing: Vector2 }

export interface Barriers {
  /** The box round them all. */
  readonly box: Box2
  /** Those whose boxes meet a box. */
  search(box: Box2): Barrier[]
}

/** Radians within which two angles are the same. */
export const SAME_ANGLE = 1e-9

/** A barrier with no top. */
export function barrierOf(corners: Vector2[]): Barrier {
  return { corners, low: -Infinity, high: Infinity, box: new Box2().setFromPoints(corners) }
}

/** A wall whose open side is on the left, going from `from` to `to`. */
export function wallBetween(from: Vector2, to: Vector2): WallFace {
  return { ...barrierOf([from, to]), facing: new Vector2(from.y - to.y, to.x - from.x).normalize() }
}

/** A wall of two points has two faces. */
export function facesOf(wall: Barrier): WallFace[] {
  const [a, b] = wall.corners
  return wall.facing ? [wall as WallFace] : [wallBetween(a, b), wallBetween(b, a)]
}

export const distanceFrom = ({ corners, facing }: WallFace, point: Vector2) =>
  facing.dot(point) - facing.dot(corners[0])

/** The angle nearest to `near` that turns an item's back to a wall. */
export function angleBackTo({ facing }: WallFace, near: number): number {
  const angle = Math.atan2(facing.x, -facing.y)
  const turn = wrapAngle(angle - near)
  return Math.abs(turn) < SAME_ANGLE ? near : angle + 2 * Math.PI * Math.round((near + turn - angle) / (2 * Math.PI))
}
