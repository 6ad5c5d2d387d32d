import type { Object3D } from 'three'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Item, Move, SlidePlane } from '../drag/constraint.js'
import { isPartOf, isShown } from '../pick/visibility.js'
import type { Barrier, Barriers, Solid } from './barrier.js'
import { BoxTree } from './BoxTree.js'
import { ItemShape, turned } from './ItemShape.js'
import { measureItem } from './measureItem.js'
import { spotOf, type FloorPlace } from './places.js'
import { solidsOf } from './solidsOf.js'

const known = /* @__PURE__ */ new WeakMap<readonly Item[], StillItems[]>()

/**
 * The items that stand still on one plane, measured once. A gesture passes the same `others` for as long as none of
 * them moves, so each of its moves finds them measured already, and costs much the same among any number of items.
 */
export class StillItems {
  /** The parts of each item that is on the plane. */
  readonly items: Barrier[][] = []
  /** The heights of all their tops, from the highest down. */
  readonly levels: number[]
  readonly #all: BoxTree<Barrier>
  readonly #parent: Object3D | null
  readonly #loaded = new Map<Object3D, ItemShape>()
  readonly #shapes = new Map<Object3D, ItemShape>()

  static of(others: readonly Item[], plane: PlaneSpace, handle: Object3D): StillItems {
    const list = known.get(others) ?? []
    const found = list.find((still) => still.#parent === handle.parent && still.plane.equals(plane))
    if (found) return found
    const still = new StillItems(others, plane, handle)
    known.set(others, [still, ...list])
    return still
  }

  private constructor(
    others: readonly Item[],
    private readonly plane: PlaneSpace,
    handle: Object3D,
  ) {
    this.#parent = handle.parent
    const all: Barrier[] = []
    const levels = new Set<number>()
    for (const item of others) {
      const parts = isShown(item.object) && measureItem(item, plane, handle)?.parts
      if (!parts) continue
      if (!item.isHeld) this.items.push(parts)
      for (const part of parts) {
        if (item.isHeld) part.top = undefined
        if (part.top !== undefined) levels.add(part.top)
        all.push(part)
      }
    }
    this.levels = [...levels].sort((a, b) => b - a)
    this.#all = new BoxTree(all)
  }

  /** The parts that a handle can meet. They leave out its own, and those of any item that it is inside or holds. */
  around(handle: Object3D): Barriers {
    const isApart = ({ object }: Barrier) => !isPartOf(handle, object) && !isPartOf(object!, handle)
    return { box: this.#all.box, search: (box) => this.#all.search(box).filter(isApart) }
  }

  /** The shape of a handle that is moving. It stays as it was first measured. */
  ownShapeOf(given: SlidePlane, value: unknown, handle: Object3D): ItemShape {
    const shape = this.#shapes.get(handle) ?? new ItemShape(solidsOf(given, handle, value, this.plane), given.stacks)
    this.#shapes.set(handle, shape)
    return shape
  }

  /** The same, with all that rides on it. */
  shapeOf(given: SlidePlane, value: unknown, move: Move<unknown>): ItemShape {
    const { from, handle, load } = move
    // The model of an item that is being carried in may only just have loaded.
    if (!from) this.#shapes.delete(handle)
    const own = this.ownShapeOf(given, value, handle)
    if (!load) return own
    const loaded = this.#loaded.get(handle) ?? new ItemShape([...own.parts, ...loadOf(move, this.plane)], given.stacks)
    this.#loaded.set(handle, loaded)
    return loaded
  }
}

/** The solids of a handle's riders, about the handle's own origin. */
export function loadOf({ load, handle }: Move<unknown>, plane: PlaneSpace): Solid[] {
  if (!load) return []
  const { position, angle, height } = spotOf(plane, load.start as FloorPlace)
  return load.riders
    .flatMap((rider) => (isShown(rider.object) && measureItem(rider, plane, handle)?.parts) || [])
    .map(({ corners, low, high, isPassable }) => ({
      corners: corners.map((corner) => turned(corner.sub(position), -angle)),
      low: low - height,
      high: high - height,
      isPassable,
    }))
}
