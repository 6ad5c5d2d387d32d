import { Vector3, type Box3 } from 'three'

/** The eight corners of a box. An empty one counts as the origin. */
export function cornersOf(box: Box3): Vector3[] {
  if (box.isEmpty()) return [new Vector3()]
  const { min, max } = box
  return [0, 1, 2, 3, 4, 5, 6, 7].map(
    (i) => new Vector3(i & 4 ? max.x : min.x, i & 2 ? max.y : min.y, i & 1 ? max.z : min.z),
  )
}
