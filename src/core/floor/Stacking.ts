import { Box2, Vector2 } from 'three'
import type { Barrier, Barriers } from './barrier.js'
import type { FloorRules } from './FloorRules.js'
import { turned, type Spot } from './ItemShape.js'
import { KeepOut } from './KeepOut.js'
import { isOver, isSameLevel, standsOn } from './standing.js'

/** The rules by which an item goes from the floor to the tops of others, and back. The floor's level is 0. */
export class Stacking {
  constructor(
    private readonly rules: FloorRules,
    private readonly items: Barriers,
  ) {}

  /** The parts with a top that a position is over, from the highest down. */
  topsAt(position: Vector2): (Barrier & { top: number })[] {
    return this.items
      .search(new Box2(position, position).clone().expandByScalar(this.rules.shape.tolerance))
      .filter((part): part is Barrier & { top: number } => part.top !== undefined && isOver(part, position))
      .sort((a, b) => b.top - a.top)
  }

  /** What an item at a spot would stand on. */
  supportOf(spot: Spot): Barrier | undefined {
    return this.topsAt(spot.position).find((part) => standsOn(part, spot))
  }

  /** Where a straight way from a spot first comes over a part, at that spot's level. */
  edgeOf(part: Barrier, spot: Spot, end: Vector2): Spot | undefined {
    const way = end.clone().sub(spot.position)
    const top = new KeepOut(part, [new Vector2()])
    const { enters, leaves } = top.stretchDeeperThan(this.rules.shape.tolerance, spot.position, way)
    const isOnWay = enters > 0 && enters < Math.min(leaves, 1)
    return isOnWay ? { ...spot, position: way.multiplyScalar(enters).add(spot.position) } : undefined
  }

  /** Goes as near to a spot as it can, at that spot's level. The result is undefined if it cannot stand at that level. */
  standAt(to: Spot, from?: Spot): Spot | undefined {
    const { rules } = this
    const isSupported = (position: Vector2) => !to.height || !!this.supportOf({ ...to, position })
    if (from && isSameLevel(from.height, to.height)) {
      const spot = rules.move(from, to)
      return isSupported(spot.position) ? spot : undefined
    }
    const reached = from ? rules.hop(from, to) : to
    if (!isSupported(reached.position)) return undefined
    // Making room for itself must not take it through a wall.
    const isReachable = (position: Vector2) =>
      !from || rules.hop(reached, { ...reached, position }).position === position
    const box = to.height ? this.supportOf(reached)!.box : undefined
    return rules.nearestFree(reached, (at) => isSupported(at) && isReachable(at), box?.min.distanceTo(box.max))
  }

  /** Stands on the highest top with room that is under a spot, and no higher than it. Failing that it is on the floor. */
  land(to: Spot, from?: Spot): Spot | undefined {
    const passed = from ? [this.rules.hop(from, to), from] : [to]
    const levels = passed.flatMap(({ position }) => this.topsAt(position).map(({ top }) => top))
    for (const height of new Set([...levels.sort((a, b) => b - a), 0])) {
      const spot = (height <= to.height || isSameLevel(to.height, height)) && this.standAt({ ...to, height }, from)
      if (spot) return spot
    }
    return from
  }

  /** Where a key's step goes: to the highest top under it. If another item is in its way, it climbs on to that one. */
  step(from: Spot, position: Vector2): Spot {
    const { rules } = this
    const { shape } = rules
    const onHighest = (at: Vector2) => ({
      ...from,
      position: at,
      height: Math.max(from.height, this.topsAt(at)[0]?.top ?? 0),
    })
    const isStuck = rules.spaceAt(from).sweep(from.position, position).distanceTo(from.position) <= shape.tolerance
    if (!isStuck) return onHighest(position)
    const direction = position.clone().sub(from.position).normalize()
    const front = shape.reachTowards(turned(direction, -from.angle))
    const beyond = onHighest(position.clone().addScaledVector(direction, front))
    return beyond.height > from.height && this.standAt(beyond, from) ? beyond : onHighest(position)
  }
}
