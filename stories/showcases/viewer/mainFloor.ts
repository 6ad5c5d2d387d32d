import { Vector3, type Box3, type Object3D } from 'three'
import { partsOf, trianglesOf } from './model.js'

const LEVELS = 200

/** The height of the lowest level that has at least half as much floor as the largest. */
export function mainFloorOf(scene: Object3D, { min, max }: Box3): number {
  const spacing = (max.y - min.y) / LEVELS || 1
  const levels = new Map<number, { area: number; top: number }>()
  const normal = new Vector3()
  for (const { geometry, matrixWorld } of partsOf(scene).filter((part) => part.isMesh)) {
    // A mirrored part's triangles wind the other way.
    const facing = Math.sign(matrixWorld.determinant())
    for (const triangle of trianglesOf(geometry, matrixWorld)) {
      if (facing * triangle.getNormal(normal).y < 0.95) continue
      const { y } = triangle.a
      const level = Math.round((y - min.y) / spacing)
      const { area = 0, top = y } = levels.get(level) ?? {}
      levels.set(level, { area: area + triangle.getArea(), top: Math.max(top, y) })
    }
  }
  const all = [...levels.values()]
  const largest = Math.max(...all.map(({ area }) => area))
  return Math.min(max.y, ...all.filter(({ area }) => area >= largest / 2).map(({ top }) => top))
}
