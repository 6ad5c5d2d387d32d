import { Box2, Vector2 } from 'three'
import { wrapAngle } from '../math/angles.js'
import type { Barriers } from './barrier.js'
import { FreeSpace } from './FreeSpace.js'
import { middleOf, turned, type ItemShape, type Spot } from './ItemShape.js'
import { nearestClear } from './nearestClear.js'
import { slideTowards } from './slideTowards.js'
import { turnTo } from './turnTo.js'
import type { Walls } from './Walls.js'

/** The rules by which one item moves among the walls and the other items, at one height. */
export class FloorRules {
  readonly #everything: Barriers[]

  constructor(
    readonly shape: ItemShape,
    readonly walls: Walls,
    items: Barriers,
  ) {
    this.#everything = [walls.barriers, items]
  }

  /**
   * Moves as near to `to` as it can, and turns if there is room for the whole turn. It hops over other items if it can
   * land clear of them.
   */
  move(from: Spot, to: Spot): Spot {
    const hopped = this.hop(from, to)
    return this.spaceAt(hopped).overlapAt(hopped.position) ? this.#travel(this.#everything, from, to) : hopped
  }

  /** The same move, if there were only walls. */
  hop(from: Spot, to: Spot): Spot {
    return this.#travel([this.walls.barriers], from, to)
  }

  spaceAt(spot: Spot): FreeSpace {
    return new FreeSpace(this.shape, spot, this.#everything)
  }

  /** The nearest spot at the same angle and height where the item fits, and which `accepts` takes. A full room has none. */
  nearestFree(spot: Spot, accepts?: (position: Vector2) => boolean, within?: number): Spot | undefined {
    return this.#nearestIn(this.spaceAt(spot), spot, accepts, within)
  }

  /** The nearest free spot, except that an item whose back is to a wall stays on that wall if it has room there. */
  settle(spot: Spot): Spot | undefined {
    const free = this.nearestFree(spot)
    if (!free || free.position.equals(spot.position)) return free
    const { radius, tolerance } = this.shape
    const emptyRoom = new FreeSpace(this.shape, spot, [this.walls.barriers])
    const back = turned(new Vector2(0, 1), spot.angle)
    const isBacked = (position: Vector2) =>
      emptyRoom.sweep(position, position.clone().addScaledVector(back, radius)).distanceTo(position) <= tolerance
    const inRoom = (this.#nearestIn(emptyRoom, spot) ?? free).position
    if (!isBacked(inRoom)) return free
    const isInRow = (position: Vector2) =>
      Math.abs(position.dot(back) - inRoom.dot(back)) <= tolerance && isBacked(position)
    return isInRow(free.position) ? free : (this.nearestFree(spot, isInRow) ?? free)
  }

  #nearestIn(
    space: FreeSpace,
    spot: Spot,
    accepts = (_position: Vector2) => true,
    within = Infinity,
  ): Spot | undefined {
    const { shape, walls } = this
    const { position } = spot
    // The origin may lie outside the shape.
    const middles = shape.parts.map(({ corners }) => turned(middleOf(corners), spot.angle))
    const isUsable = (candidate: Vector2) =>
      middles.every((middle) => walls.isOpenAt(candidate.clone().add(middle))) && accepts(candidate)

    const all = this.#everything.reduce((box, each) => box.union(each.box), new Box2(position, position).clone())
    const farthest = Math.min(all.min.distanceTo(all.max), within) + 2 * shape.radius
    const found = nearestClear(space, position, farthest, isUsable)
    return found && { ...spot, position: found }
  }

  #travel(barriers: Barriers[], from: Spot, to: Spot): Spot {
    const slide = (start: Spot) => ({
      ...start,
      position: slideTowards(new FreeSpace(this.shape, start, barriers), start.position, to.position),
    })
    const arrived = slide({ ...from, height: to.height })
    if (to.angle === from.angle) return arrived

    // Whole turns change nothing on the floor, so it turns the short way.
    const turn = to.angle - from.angle
    const goal = from.angle + (Math.abs(turn) <= Math.PI ? turn : wrapAngle(turn))
    const pushed = turnTo(this.shape, barriers, arrived, goal)
    return pushed ? slide({ ...pushed, angle: to.angle }) : arrived
  }
}
