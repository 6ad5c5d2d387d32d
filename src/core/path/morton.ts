import { bisect } from '../math/bisect.js'

// Sorts a path's segments along a Morton curve, so that neighbours in the order are neighbours in space.

const BITS = 10
const CELLS = 1 << BITS

/** Puts two zero bits between each of the low ten. */
function spread(n: number): number {
  n = (n | (n << 16)) & 0x030000ff
  n = (n | (n << 8)) & 0x0300f00f
  n = (n | (n << 4)) & 0x030c30c3
  return (n | (n << 2)) & 0x09249249
}

function mortonCodes(p: Float64Array, [x0, y0, z0, x1, y1, z1]: Float64Array): Uint32Array {
  const codes = new Uint32Array(p.length / 3 - 1)
  const scale = (CELLS - 0.5) / (Math.max(x1 - x0, y1 - y0, z1 - z0) || 1)
  for (let i = 0, at = 0; i < codes.length; i++, at += 3) {
    codes[i] =
      spread((((p[at] + p[at + 3]) / 2 - x0) * scale) | 0) |
      (spread((((p[at + 1] + p[at + 4]) / 2 - y0) * scale) | 0) << 1) |
      (spread((((p[at + 2] + p[at + 5]) / 2 - z0) * scale) | 0) << 2)
  }
  return codes
}

/** One stable pass of a radix sort, so that segments in the same cell stay in path order. */
function sortPass(
  codes: Uint32Array,
  order: Uint32Array,
  shift: number,
  toCodes: Uint32Array,
  toOrder: Uint32Array,
): void {
  const starts = new Uint32Array(CELLS + 1)
  for (let i = 0; i < codes.length; i++) starts[((codes[i] >> shift) & (CELLS - 1)) + 1]++
  for (let i = 1; i < CELLS; i++) starts[i] += starts[i - 1]
  for (let i = 0; i < codes.length; i++) {
    const to = starts[(codes[i] >> shift) & (CELLS - 1)]++
    toCodes[to] = codes[i]
    toOrder[to] = order[i]
  }
}

/** The segments of a path that fills `box` in their new `order`, and their `codes`. It overwrites `unsorted`. */
export function sortAlongMorton(positions: Float64Array, box: Float64Array, unsorted: Uint32Array) {
  const spare = mortonCodes(positions, box)
  const codes = new Uint32Array(spare.length)
  const order = new Uint32Array(spare.length)
  sortPass(spare, unsorted, 0, codes, order)
  sortPass(codes, order, BITS, spare, unsorted)
  sortPass(spare, unsorted, 2 * BITS, codes, order)
  return { codes, order }
}

/** Where the sorted codes' highest differing bit changes, or the middle if they are all alike. */
export function findSplit(codes: Uint32Array, start: number, end: number): number {
  const differing = codes[start] ^ codes[end - 1]
  if (!differing) return (start + end) >> 1
  const bit = 1 << (31 - Math.clz32(differing))
  return bisect(start + 1, end - 1, (index) => (codes[index] & bit) !== 0)
}
