import { Vector2 } from 'three'

/** Sides that differ by less than this sine are parallel, so that rounding never splits a side in two. */
const PARALLEL = 1e-10

/** The corner that is furthest in one direction. No ordinary side is square to that direction, so there is no tie. */
function firstOf(corners: Vector2[]): number {
  const reachOf = ({ x, y }: Vector2) => x + y / Math.PI
  return corners.reduce((best, corner, i) => (reachOf(corner) > reachOf(corners[best]) ? i : best), 0)
}

/** The sum of two convex polygons, which has the sides of both in the order of their directions. All are anticlockwise. */
export function minkowskiSum(a: Vector2[], b: Vector2[]): Vector2[] {
  const [firstA, firstB] = [firstOf(a), firstOf(b)]
  const [sideA, sideB] = [new Vector2(), new Vector2()]
  const corners: Vector2[] = []
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const cornerA = a[(firstA + i) % a.length]
    const cornerB = b[(firstB + j) % b.length]
    corners.push(cornerA.clone().add(cornerB))
    sideA.subVectors(a[(firstA + i + 1) % a.length], cornerA).normalize()
    sideB.subVectors(b[(firstB + j + 1) % b.length], cornerB).normalize()
    const bend = i === a.length ? -1 : j === b.length ? 1 : sideA.cross(sideB)
    if (bend < -PARALLEL) j++
    else if (bend > PARALLEL) i++
    else [i, j] = [i + 1, j + 1]
  }
  return corners
}
