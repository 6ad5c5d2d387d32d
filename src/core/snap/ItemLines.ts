import { Box2, Vector2 } from 'three'
import type { StillItems } from '../floor/StillItems.js'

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

function writeLines(ats: Float64Array, first: number, min: number, max: number): void {
  ats[first] = (min + max) / 2
  ats[first + 1] = min
  ats[first + 2] = max
}

const known = /* @__PURE__ */ new WeakMap<StillItems, Map<number, ItemLines>>()

/** The lines of all the items that stand still, along axes that are turned by an angle. */
export class ItemLines {
  readonly #boxes: Box2[]
  /** For each axis, the centre and the two edges of each box in turn. Going through these is faster than sorting them. */
  readonly #ats: Record<Axis, Float64Array>

  static of(still: StillItems, angle: number): ItemLines {
    const byAngle = known.get(still) ?? new Map<number, ItemLines>()
    const lines = byAngle.get(angle) ?? new ItemLines(still, angle)
    known.set(still, byAngle.set(angle, lines))
    return lines
  }

  private constructor({ items }: StillItems, angle: number) {
    const [cos, sin, point] = [Math.cos(angle), Math.sin(angle), new Vector2()]
    const ats = (this.#ats = { x: new Float64Array(3 * items.length), y: new Float64Array(3 * items.length) })
    this.#boxes = items.map((parts, i) => {
      const box = new Box2()
      for (const { corners } of parts)
        for (const { x, y } of corners) box.expandByPoint(point.set(x * cos + y * sin, y * cos - x * sin))
      writeLines(ats.x, 3 * i, box.min.x, box.max.x)
      writeLines(ats.y, 3 * i, box.min.y, box.max.y)
      return box
    })
  }

  /** The centres, or else the edges, that are within `reach` of `at`, from the nearest. */
  near(axis: Axis, isCentre: boolean, at: number, reach: number): ItemLine[] {
    const ats = this.#ats[axis]
    const found: ItemLine[] = []
    for (const first of isCentre ? [0] : [1, 2]) {
      for (let i = first; i < ats.length; i += 3) {
        if (Math.abs(ats[i] - at) <= reach) found.push({ at: ats[i], box: this.#boxes[(i - first) / 3], isCentre })
      }
    }
    return found.sort((a, b) => Math.abs(a.at - at) - Math.abs(b.at - at))
  }
}
