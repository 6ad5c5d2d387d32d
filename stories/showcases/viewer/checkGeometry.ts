import { Box3, type Mesh, type Object3D } from 'three'
import { partsOf, trianglesOf } from './model.js'

/** An error whose message is for the user, and completes "Cannot open house.glb: ". */
export class BadFile extends Error {}

// Over a hundred times the Earth's radius, in millimetres.
const FARTHEST = 1e12

/** The bounds of a scene. It throws if the scene's geometry would draw as nothing, or as nonsense. */
export function checkGeometry(scene: Object3D): Box3 {
  const parts = partsOf(scene)
  if (!parts.length) throw new BadFile('it holds no meshes.')
  for (const { geometry } of parts) {
    const { count } = geometry.attributes.position
    if (geometry.index?.array.some((index) => index >= count || index < 0)) {
      throw new BadFile('its geometry refers to vertices that it does not have.')
    }
  }

  const bounds = new Box3().setFromObject(scene, true)
  const limits = [...bounds.min, ...bounds.max]
  if (limits.some(Number.isNaN)) throw new BadFile('some of its coordinates are not numbers.')
  if (limits.some((limit) => Math.abs(limit) > FARTHEST)) throw new BadFile('some of its coordinates are out of range.')
  if (bounds.min.equals(bounds.max) || !parts.some(hasSize)) throw new BadFile('its geometry has no size.')

  // The loader takes these on trust from the file, and wrong ones make parts vanish.
  for (const geometry of new Set(parts.map((part) => part.geometry))) {
    geometry.computeBoundingBox()
    geometry.computeBoundingSphere()
  }
  return bounds
}

/** False for a mesh in which no triangle has an area. */
function hasSize({ isMesh, geometry, matrixWorld }: Mesh): boolean {
  if (!isMesh) return true
  for (const triangle of trianglesOf(geometry, matrixWorld)) if (triangle.getArea() > 0) return true
  return false
}
