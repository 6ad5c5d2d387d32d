import { Box2, Vector2 } from 'three'
import type { Guide, Modifier, ModifierContext } from '../drag/modifier.js'
import { SAME_ANGLE } from '../floor/barrier.js'
import { turned } from '../floor/ItemShape.js'
import { angleOf } from '../floor/places.js'
import { StillItems } from '../floor/StillItems.js'
import { ItemLines, linesOf, type Axis, type ItemLine } from './ItemLines.js'
import { ON_TARGET, pullAlong, readReach, strongest, type SnapOptions } from './magnet.js'
import { PlaneRequest } from './PlaneRequest.js'

/** Lines up an item's edges and centre with those of the group's other items in view, along each of its own axes. */
export function snapToItems<Value>(options: SnapOptions = {}): Modifier<Value> {
  const reach = readReach(options)
  return (value, context) => {
    const request = new PlaneRequest(value, context)
    if (context.keys.alt || !context.others.length) return value
    // Pressed against a wall, an item still lines up along it.
    const reached = context.limit(request.moved(value, request.wanted))
    if (reached === undefined) return value

    const alignment = new Alignment(request, reached, context, reach)
    // An earlier snap, such as to a wall, has left one direction free.
    const rail = context.guides.findLast(({ points }) => points.length === 2)
    const ends = rail?.points.map((point) => request.plane.flatten(point))
    const position = ends ? alignment.along(ends[1].sub(ends[0]).normalize()) : alignment.inBothDirections()
    return position ? request.moved(value, position) : value
  }
}

const across = { x: 'y', y: 'x' } as const

/** A position on one axis at which one of the item's lines meets another item's. */
interface Match {
  axis: Axis
  at: number
  line: ItemLine
  pixelsPerUnit: number
}

/** One move's search for lines to snap to. Its coordinates are the plane's, turned to lie along the item's own axes. */
class Alignment<Value> {
  readonly #angle: number
  readonly #position: Vector2
  /** The item's box about its origin. */
  readonly #box: Box2
  readonly #lines: ItemLines

  constructor(
    private readonly request: PlaneRequest<Value>,
    reached: Value,
    private readonly context: ModifierContext<Value>,
    private readonly reach: number,
  ) {
    const { constraint, handle, others } = context
    const still = StillItems.of(others, request.plane, handle)
    const angle = angleOf(request.plane, constraint.pose(reached).quaternion ?? handle.quaternion)
    const { corners } = still.ownShapeOf(constraint.plane!, reached, handle)
    // Whole quarter turns leave the same two axes, and leaving them out keeps round numbers round.
    const askew = angle - (Math.round(angle / (Math.PI / 2)) * Math.PI) / 2
    this.#angle = Math.abs(askew) < SAME_ANGLE ? 0 : askew
    this.#position = this.#fromPlane(request.positionOf(reached))
    this.#box = new Box2().setFromPoints(corners.map((corner) => turned(corner, angle - this.#angle)))
    this.#lines = ItemLines.of(still, this.#angle)
  }

  /** A direction with nothing to snap to keeps what was proposed, and so the grid. */
  inBothDirections(): Vector2 | undefined {
    const matches = [new Vector2(1, 0), new Vector2(0, 1)].map((direction) => this.#strongestAlong(direction))
    const [x, y] = matches
    if (!x && !y) return undefined
    const proposed = this.#fromPlane(this.request.proposed)
    const position = new Vector2(x?.at ?? proposed.x, y?.at ?? proposed.y)
    for (const match of matches) if (match) this.context.guides.push(this.#guide(match, position))
    return this.#toPlane(position)
  }

  along(onPlane: Vector2): Vector2 | undefined {
    const direction = this.#fromPlane(onPlane)
    const match = this.#strongestAlong(direction)
    if (!match) return undefined
    const { axis, at } = match
    const position = this.#position.clone().addScaledVector(direction, (at - this.#position[axis]) / direction[axis])
    this.context.guides.push(this.#guide(match, position))
    return this.#toPlane(position)
  }

  #fromPlane(point: Vector2): Vector2 {
    return turned(point, -this.#angle)
  }

  #toPlane(point: Vector2): Vector2 {
    return turned(point, this.#angle)
  }

  #strongestAlong(direction: Vector2): Match | undefined {
    const { request } = this
    const axis = Math.abs(direction.x) > Math.abs(direction.y) ? 'x' : 'y'
    const pixelsPerUnit =
      request.pixelsPerUnit(this.#toPlane(this.#position), this.#toPlane(direction)) / Math.abs(direction[axis])
    const [latest, wanted] = [this.#fromPlane(request.latest)[axis], this.#position[axis]]
    const isInView = (line: ItemLine) => this.#isInView(line.box)
    const matches = linesOf(this.#box, axis).flatMap((own): Match[] => {
      const near = this.#lines.near(axis, own.isCentre, wanted + own.at, this.reach / pixelsPerUnit)
      const held = this.#lines.near(axis, own.isCentre, latest + own.at, ON_TARGET / pixelsPerUnit)
      // A key is pulled only onwards, so the nearest line on each side counts.
      const sides = [near.filter(({ at }) => at >= wanted + own.at), near.filter(({ at }) => at < wanted + own.at)]
      return [...sides, held]
        .flatMap((lines) => lines.find(isInView) ?? [])
        .map((line) => ({ axis, at: line.at - own.at, line, pixelsPerUnit }))
    })
    // Pushing on against a contact gets the item off a line that is just short of it, or it could never stand flush.
    const beyond = this.#fromPlane(request.wanted).sub(this.#position).dot(direction) * direction[axis]
    const pulls = matches.map((match) => {
      const isShort = (wanted - match.at) * Math.sign(beyond) * pixelsPerUnit > ON_TARGET
      return { ...match, ...pullAlong(match.at, latest, isShort ? wanted + beyond : wanted, pixelsPerUnit) }
    })
    return strongest(pulls, this.reach, !this.context.pointer)
  }

  /** An item is in view if its part nearest to the moving one is. */
  #isInView(box: Box2): boolean {
    const { view } = this.context
    const point = this.request.pointAt(this.#toPlane(box.clampPoint(this.#position, new Vector2())))
    const { x, y } = view.project(point)
    return view.isAhead(point) && x >= 0 && x <= view.width && y >= 0 && y <= view.height
  }

  /** A line across the moving item and the nearest of those that it lines up with. */
  #guide({ axis, at, line, pixelsPerUnit }: Match, position: Vector2): Guide<Value> {
    const slack = ON_TARGET / pixelsPerUnit
    const nearest = this.#lines
      .near(axis, line.isCentre, line.at, slack)
      .reduce((a, b) => (b.box.distanceToPoint(position) < a.box.distanceToPoint(position) ? b : a), line)
    const span = this.#box.clone().translate(this.#position).union(nearest.box)
    const ends = [span.min, span.max].map((end) => ({ [axis]: line.at, [across[axis]]: end[across[axis]] }))
    return {
      points: ends.map(({ x, y }) => this.request.pointAt(this.#toPlane(new Vector2(x, y)))),
      holds: (final) => Math.abs(this.#fromPlane(this.request.positionOf(final))[axis] - at) < slack,
    }
  }
}
