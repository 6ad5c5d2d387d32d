// A box tree over a path's segments, sorted along a Morton curve. It works on raw arrays because the benchmark shows
// that to be several times faster than Box3 and Line3.
import { findSplit, sortAlongMorton } from './morton.js'

/** One kind of nearness. The tree offers it every segment that might be nearer than its `limit`. */
export interface SegmentSearch {
  /** A squared distance, which `visit` lowers as it finds nearer segments. */
  readonly limit: number
  /** The first and last segments that matter. Others may still be offered. */
  readonly first: number
  readonly last: number
  /** At most the squared distance to anything in the box whose min and max, less `origin`, start at `boxes[at]`. */
  boxDistance(boxes: Float32Array, at: number, origin: Float64Array): number
  visit(segment: number): void
}

const LEAF_SIZE = 12

/** Where a branch's range splits, and its second child. Its first child is the next node. */
const SPLIT = 0
const SECOND = 1
/** The lowest and the highest segment under a node. */
const LOWEST = 2
const HIGHEST = 3

const leafBox = /* @__PURE__ */ new Float64Array(6)

/** Writes the min and max of the segments `order[start..end)` to `box`. */
function measure(p: Float64Array, order: Uint32Array, start: number, end: number, box: Float64Array): void {
  // prettier-ignore
  let x0 = Infinity, y0 = Infinity, z0 = Infinity, x1 = -Infinity, y1 = -Infinity, z1 = -Infinity
  for (let i = start, next = -1; i < end; i++) {
    const first = 3 * order[i]
    for (let at = first === next ? first + 3 : first; at <= first + 3; at += 3) {
      x0 = Math.min(x0, p[at])
      x1 = Math.max(x1, p[at])
      y0 = Math.min(y0, p[at + 1])
      y1 = Math.max(y1, p[at + 1])
      z0 = Math.min(z0, p[at + 2])
      z1 = Math.max(z1, p[at + 2])
    }
    next = first + 3
  }
  box[0] = x0
  box[1] = y0
  box[2] = z0
  box[3] = x1
  box[4] = y1
  box[5] = z1
}

export class SegmentTree {
  readonly #order: Uint32Array
  /** Boxes are kept from the path's own corner, so that Float32 is fine far from the origin. */
  readonly #origin = new Float64Array(6)
  #boxes: Float32Array
  /** Four numbers for each node, named by `SPLIT` and the rest. */
  #links: Uint32Array

  constructor(positions: Float64Array) {
    const count = positions.length / 3 - 1
    const origin = this.#origin
    const unsorted = new Uint32Array(count)
    for (let i = 0; i < count; i++) unsorted[i] = i
    measure(positions, unsorted, 0, count, origin)

    const { codes, order } = sortAlongMorton(positions, origin, unsorted)
    this.#order = order

    // Room for the most nodes that there could be. Pages that are never written cost nothing.
    this.#boxes = new Float32Array(12 * count)
    this.#links = new Uint32Array(8 * count)
    const nodes = this.#build(positions, codes, 0, 0, count)
    this.#boxes = this.#boxes.slice(0, 6 * nodes)
    this.#links = this.#links.slice(0, 4 * nodes)
  }

  /** Fills in a node and all under it, and returns the next free node. */
  #build(positions: Float64Array, codes: Uint32Array, node: number, start: number, end: number): number {
    const boxes = this.#boxes
    const links = this.#links
    const at = 6 * node
    if (end - start <= LEAF_SIZE) {
      measure(positions, this.#order, start, end, leafBox)
      // Each side moves out by more than Float32 can round it in.
      for (let k = 0; k < 3; k++) {
        boxes[at + k] = (leafBox[k] - this.#origin[k]) * (1 - 2 ** -23)
        boxes[at + k + 3] = (leafBox[k + 3] - this.#origin[k]) * (1 + 2 ** -23)
      }
      let lowest = this.#order[start]
      let highest = lowest
      for (let i = start + 1; i < end; i++) {
        lowest = Math.min(lowest, this.#order[i])
        highest = Math.max(highest, this.#order[i])
      }
      links[4 * node + LOWEST] = lowest
      links[4 * node + HIGHEST] = highest
      return node + 1
    }
    const split = findSplit(codes, start, end)
    const first = node + 1
    const second = this.#build(positions, codes, first, start, split)
    const next = this.#build(positions, codes, second, split, end)
    for (let k = 0; k < 3; k++) {
      boxes[at + k] = Math.min(boxes[at + 6 + k], boxes[6 * second + k])
      boxes[at + k + 3] = Math.max(boxes[at + 9 + k], boxes[6 * second + k + 3])
    }
    links[4 * node + SPLIT] = split
    links[4 * node + SECOND] = second
    links[4 * node + LOWEST] = Math.min(links[4 * first + LOWEST], links[4 * second + LOWEST])
    links[4 * node + HIGHEST] = Math.max(links[4 * first + HIGHEST], links[4 * second + HIGHEST])
    return next
  }

  search(search: SegmentSearch, node = 0, start = 0, end = this.#order.length): void {
    const links = this.#links
    if (links[4 * node + LOWEST] > search.last || links[4 * node + HIGHEST] < search.first) return
    if (end - start <= LEAF_SIZE) {
      for (let i = start; i < end; i++) search.visit(this.#order[i])
      return
    }
    const split = links[4 * node + SPLIT]
    const second = links[4 * node + SECOND]
    const toFirst = search.boxDistance(this.#boxes, 6 * (node + 1), this.#origin)
    const toSecond = search.boxDistance(this.#boxes, 6 * second, this.#origin)
    if (toSecond < toFirst && toSecond <= search.limit) this.search(search, second, split, end)
    if (toFirst <= search.limit) this.search(search, node + 1, start, split)
    if (toSecond >= toFirst && toSecond <= search.limit) this.search(search, second, split, end)
  }
}

const SMALL_PATH = 48
const trees = /* @__PURE__ */ new WeakMap<Float64Array, SegmentTree>()

/** A long path's tree, which is built when it is first asked for. A short path has none. */
export function treeOf(positions: Float64Array): SegmentTree | undefined {
  if (positions.length / 3 - 1 <= SMALL_PATH) return undefined
  if (!trees.has(positions)) trees.set(positions, new SegmentTree(positions))
  return trees.get(positions)
}

export function searchSegments(positions: Float64Array, search: SegmentSearch): void {
  // Where a path goes over the same ground many times, the tree cannot single out a sliver of it.
  const isSliver = search.last - search.first < positions.length / 3 / 256
  const tree = isSliver ? undefined : treeOf(positions)
  if (tree) tree.search(search)
  else for (let segment = search.first; segment <= search.last; segment++) search.visit(segment)
}
