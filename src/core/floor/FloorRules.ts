import { Box2, Vector2 } from 'three'
import { wrapAngle } from '../math/angles.js'
import type { Barrier } from './barrier.js'
import type { BoxTree } from './BoxTree.js'
import type { Footprint, Spot } from './Footprint.js'
import { FreeSpace } from './FreeSpace.js'
import { nearestClear } from './nearestClear.js'
import { slideTowards } from './slideTowards.js'
import { turnTo } from './turnTo.js'
import type { Walls } from './Walls.js'

/** The rules by which one item moves among the walls and the other items. */
export class FloorRules {
  readonly #everything: BoxTree<Barrier>[]

  constructor(
    readonly footprint: Footprint,
    readonly walls: Walls,
    items?: BoxTree<Barrier>,
  ) {
    this.#everything = items ? [walls.barriers, items] : [walls.barriers]
  }

  /**
   * Moves as near to `to` as it can, and turns if there is room for the whole turn. It hops over other items if it can
   * land clear of them.
   */
  move(from: Spot, to: Spot): Spot {
    const hopped = this.#travel([this.walls.barriers], from, to)
    const landsClear = !new FreeSpace(this.footprint, hopped.angle, this.#everything).overlapAt(hopped.position)
    return landsClear ? hopped : this.#travel(this.#everything, from, to)
  }

  /** The nearest spot at the same angle where the item fits, wherever it came from. There is none in a full room. */
  nearestFree({ position, angle }: Spot): Spot | undefined {
    const { footprint, walls } = this
    const space = new FreeSpace(footprint, angle, this.#everything)
    // The origin may lie outside the footprint, but the mean of its corners does not.
    const corners = footprint.turned(angle)
    const middle = corners.reduce((sum, corner) => sum.add(corner), new Vector2()).divideScalar(corners.length)
    const isInRoom = (candidate: Vector2) => walls.isOpenAt(candidate.clone().add(middle))

    const all = this.#everything.reduce((box, tree) => box.union(tree.box), new Box2(position, position).clone())
    const farthest = all.min.distanceTo(all.max) + footprint.radius
    const outside = walls.bounds?.distanceToPoint(position) ?? 0
    for (let reach = footprint.radius; reach < 2 * farthest; reach *= 2) {
      const found = nearestClear(space, position, outside + reach, isInRoom)
      if (found) return { position: found, angle }
    }
    return undefined
  }

  #travel(barriers: BoxTree<Barrier>[], from: Spot, to: Spot): Spot {
    const slide = ({ position, angle }: Spot) => ({
      position: slideTowards(new FreeSpace(this.footprint, angle, barriers), position, to.position),
      angle,
    })
    const arrived = slide(from)
    if (to.angle === from.angle) return arrived

    // Whole turns change nothing on the floor, so it turns the short way.
    const turn = to.angle - from.angle
    const goal = from.angle + (Math.abs(turn) <= Math.PI ? turn : wrapAngle(turn))
    const turned = turnTo(this.footprint, barriers, arrived, goal)
    return turned ? slide({ ...turned, angle: to.angle }) : arrived
  }
}
