import { Vector3, type BufferAttribute, type InterleavedBufferAttribute, type TypedArray } from 'three'
import { fail } from '../checks.js'
import { copyVec, failVec, type Vec } from '../math/vec.js'

/** A list of vectors, a typed array of x y z, or a geometry's attribute. */
export type Points = readonly Vec[] | TypedArray | BufferAttribute | InterleavedBufferAttribute

const vertex = /* @__PURE__ */ new Vector3()

export function countPoints(points: Points): number {
  if (Array.isArray(points)) return points.length
  if (ArrayBuffer.isView(points)) {
    if (points.length % 3) fail(`points has ${points.length} numbers. Give x, y and z for each point.`)
    return points.length / 3
  }
  return (
    (points as BufferAttribute | undefined)?.count ??
    fail('points is not a list. Give an array of vectors, a typed array or a BufferAttribute.')
  )
}

/** Copies the points as x y z. A closed path repeats its first point at the end. */
export function readPoints(points: Points, closed: boolean): Float64Array {
  const count = countPoints(points)
  if (count === 0) fail('points is empty. Give at least one point.')
  if (count > 2 ** 24) fail(`points has ${count} points. Simplify or split the path: the limit is 2^24.`)

  // A lone point becomes a segment of no length, so that every path has a segment.
  const repeatsFirst = closed || count === 1
  const positions = new Float64Array(3 * (repeatsFirst ? count + 1 : count))
  if (ArrayBuffer.isView(points)) positions.set(points)
  else {
    for (let i = 0; i < count; i++) {
      if ('itemSize' in points) vertex.set(points.getX(i), points.getY(i), points.itemSize > 2 ? points.getZ(i) : 0)
      else if (!copyVec(points[i], vertex)) failVec(`points[${i}]`)
      vertex.toArray(positions, 3 * i)
    }
  }
  for (let i = 0; i < 3 * count; i++) if (!Number.isFinite(positions[i])) failVec(`points[${Math.floor(i / 3)}]`)
  if (repeatsFirst) positions.copyWithin(3 * count, 0, 3)
  return positions
}
