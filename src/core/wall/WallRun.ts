import { Box2, Vector2 } from 'three'
import { angleBackTo, facesOf, SAME_ANGLE, type Barrier, type Barriers, type WallFace } from '../floor/barrier.js'
import { turned, type ItemShape, type Spot } from '../floor/ItemShape.js'
import { KeepOut } from '../floor/KeepOut.js'
import type { Walls } from '../floor/Walls.js'
import { wrapAngle } from '../math/angles.js'

/** An item that goes on walls, and all that it may meet there. */
export interface Hanging {
  shape: ItemShape
  elevation: readonly number[]
  through: boolean
  walls: Walls
  items?: Barriers
}

/**
 * Where an item can be on one face of a wall. A point of the run is a place for the item's origin: x is along the wall,
 * towards the item's right, and y is up.
 */
export class WallRun {
  /** The unit vector along x. */
  readonly along: Vector2
  /** The points at which the item overhangs neither end. It is empty if the wall is too short. */
  readonly bounds: Box2
  /** The box round the item's footprint. */
  readonly extent: Box2
  /** From the wall's line to the item's origin. */
  readonly standOff: number
  #blocked?: Box2[]

  /** One for each face that is long enough. */
  static all(hanging: Hanging): WallRun[] {
    return hanging.walls.barriers.entries
      .flatMap((wall) => facesOf(wall).map((face) => new WallRun(hanging, face, !wall.facing)))
      .filter(({ bounds }) => !bounds.isEmpty())
  }

  constructor(
    readonly hanging: Hanging,
    readonly face: WallFace,
    /** Whether it is one of the two sides of a wall with no thickness. */
    readonly isTwoSided: boolean,
  ) {
    const { shape, elevation, through } = hanging
    const { min, max } = (this.extent = new Box2().setFromPoints(shape.corners))
    this.along = new Vector2(-face.facing.y, face.facing.x)
    this.standOff = through ? (min.y + max.y) / 2 : max.y
    const [right, left] = face.corners.map((end) => end.dot(this.along))
    const [first, last] = [left - min.x, right - max.x]
    const fitsExactly = Math.abs(last - first) <= shape.tolerance
    this.bounds = new Box2(new Vector2(first, elevation[0]), new Vector2(fitsExactly ? first : last, elevation[1]))
  }

  /** The position on the floor that is at `x` along the wall, and a distance out from its line. */
  positionAt(x: number, out = this.standOff): Vector2 {
    const { corners, facing } = this.face
    return facing
      .clone()
      .multiplyScalar(facing.dot(corners[0]) + out)
      .addScaledVector(this.along, x)
  }

  /** Of the angles that are whole turns apart, the spot has the nearest to `nearAngle`. */
  spotAt({ x, y }: Vector2, nearAngle: number): Spot {
    return { position: this.positionAt(x), height: y, angle: angleBackTo(this.face, nearAngle) }
  }

  /** The point of the run that is nearest to a spot. */
  pointOf({ position, height }: Spot): Vector2 {
    return this.bounds.clampPoint(new Vector2(position.dot(this.along), height), new Vector2())
  }

  /** From a spot to a point of the run. */
  distanceFrom(spot: Spot, point = this.pointOf(spot)): number {
    return Math.hypot(this.positionAt(point.x).distanceTo(spot.position), point.y - spot.height)
  }

  /** How many radians an item must turn to have its back to the wall. */
  turnFrom({ angle }: Spot): number {
    return Math.abs(wrapAngle(angleBackTo(this.face, angle) - angle))
  }

  /** Whether an item at a spot is on this wall already. */
  holds(spot: Spot): boolean {
    return this.turnFrom(spot) < SAME_ANGLE && this.distanceFrom(spot) <= this.hanging.shape.tolerance
  }

  /** The boxes of points at which the item would overlap something. */
  get blocked(): Box2[] {
    return (this.#blocked ??= this.#findBlocked())
  }

  /** Whether the face is in the room at `x`. A part of it may be behind an obstacle, or beyond the outline. */
  isExposedAt(x: number): boolean {
    const { extent, hanging } = this
    return hanging.walls.isOpenAt(this.positionAt(x + (extent.min.x + extent.max.x) / 2, hanging.shape.tolerance))
  }

  #findBlocked(): Box2[] {
    const { along, bounds, face } = this
    const { shape, through, walls, items } = this.hanging
    const [{ low, high }] = shape.parts
    const corners = shape.corners.map((corner) => turned(corner, angleBackTo(face, 0)))
    const passed = new Box2().setFromPoints([bounds.min, bounds.max].map(({ x }) => this.positionAt(x)))
    passed.expandByScalar(shape.radius)
    // A door goes through its own wall, and through the far face if that is a thin one.
    const isPierced = ({ corners: [a, b] }: Barrier) =>
      through && Math.abs(b.clone().sub(a).normalize().cross(along)) < SAME_ANGLE
    const barriers = [
      ...walls.barriers.search(passed).filter((wall) => !isPierced(wall)),
      ...(items?.search(passed).filter(({ isPassable }) => !isPassable) ?? []),
    ]
    const start = this.positionAt(0)
    return barriers.flatMap((barrier) => {
      const zone = new KeepOut(barrier, corners)
      const deep = zone.stretchDeeperThan(shape.tolerance, start, along)
      if (deep.enters >= deep.leaves) return []
      const { enters, leaves } = zone.stretchDeeperThan(0, start, along)
      return new Box2(new Vector2(enters, barrier.low - high), new Vector2(leaves, barrier.high - low))
    })
  }
}
