import type { Box2 } from 'three'
import type { StillItems } from '../floor/StillItems.js'
import { bisect } from '../math/bisect.js'

export type Axis = 'x' | 'y'

/** An edge or the centre of an item's box, across one axis. */
export interface ItemLine {
  at: number
  box: Box2
  isCentre: boolean
}

export function linesOf(box: Box2, axis: Axis): ItemLine[] {
  const [min, max] = [box.min[axis], box.max[axis]]
  return [(min + max) / 2, min, max].map((at, i) => ({ at, box, isCentre: i === 0 }))
}

const known = /* @__PURE__ */ new WeakMap<StillItems, ItemLines>()

/** The lines of all the items that stand still, sorted, so that those near a place are found without looking at the rest. */
export class ItemLines {
  readonly #sorted: Record<Axis, ItemLine[]>

  static of(still: StillItems): ItemLines {
    if (!known.has(still)) known.set(still, new ItemLines(still))
    return known.get(still)!
  }

  private constructor({ shapes }: StillItems) {
    const sorted = (axis: Axis) => shapes.flatMap(({ box }) => linesOf(box, axis)).sort((a, b) => a.at - b.at)
    this.#sorted = { x: sorted('x'), y: sorted('y') }
  }

  between(axis: Axis, min: number, max: number): ItemLine[] {
    return this.#sorted[axis].slice(this.#firstFrom(axis, min), this.#firstFrom(axis, max))
  }

  /** The first line on each side of `at`, within `reach` of it, that `accepts` takes. */
  around(axis: Axis, at: number, reach: number, accepts: (line: ItemLine) => boolean): ItemLine[] {
    const lines = this.#sorted[axis]
    const above = this.#firstFrom(axis, at)
    return [1, -1].flatMap((step) => {
      for (let i = step > 0 ? above : above - 1; lines[i] && Math.abs(lines[i].at - at) <= reach; i += step) {
        if (accepts(lines[i])) return [lines[i]]
      }
      return []
    })
  }

  #firstFrom(axis: Axis, at: number): number {
    const lines = this.#sorted[axis]
    return bisect(0, lines.length, (index) => lines[index].at >= at)
  }
}
