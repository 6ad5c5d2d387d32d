// Whether what a ray has hit is really drawn there.
import type { Intersection, Material, Mesh, MeshPhysicalMaterial, Object3D, Plane, Vector3 } from 'three'

/** The renderer's part in clipping. A `WebGLRenderer` is one. */
export interface Clipping {
  clippingPlanes?: readonly Plane[]
  localClippingEnabled?: boolean
}

/** Less opaque than this, a surface shows what is behind it. */
const OPAQUE = 0.9

/** Whether `test` holds for an object or for one of its ancestors. */
export function isWithin(object: Object3D | null, test: (object: Object3D) => boolean): boolean {
  return !!object && (test(object) || isWithin(object.parent, test))
}

export const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

/** Whether an object and all its ancestors are visible. */
export const isShown = (object: Object3D) => !isWithin(object, ({ visible }) => !visible)

/** Grids, axes, gizmos and the kit's own widgets are drawn in the scene, but are no part of it. */
export const isWidget = ({ type, userData }: Object3D) =>
  userData.dollygrip === 'widget' || /Helper$|^TransformControls/.test(type)

/** drei's `<Instance>` is a group that answers for one instance of its parent's mesh. */
type Drawn = Partial<Mesh> & { instance?: { current?: Mesh } }

export function materialAt({ object, face }: Intersection): Material | undefined {
  const { material } = (object as Drawn).instance?.current ?? (object as Drawn)
  return Array.isArray(material) ? material[face?.materialIndex ?? 0] : material
}

/** Glass, wireframes, shadow catchers, cut-outs, skies and shaders such as drei's `<Grid>`. */
export function isSeeThrough(material: Material, isSurface: boolean): boolean {
  const { transparent, opacity, depthWrite, wireframe, transmission, map, alphaMap } = material as MeshPhysicalMaterial
  if (!material.visible || !material.colorWrite || (transparent && opacity < OPAQUE)) return true
  if (!isSurface) return false
  // drei's transmission material keeps its own, under the second name.
  if (wireframe || transmission > 0 || (material as { _transmission?: number })._transmission) return true
  // Labels, leaves and fences are pictures with holes, and there is no telling where the holes are.
  if ((map ?? alphaMap) && (transparent || material.alphaTest > 0 || material.alphaHash)) return true
  return transparent ? /Shader|Shadow/.test(material.type) : !depthWrite
}

function cuts(holder: Partial<Pick<Material, 'clippingPlanes' | 'clipIntersection'>>, point: Vector3): boolean {
  const planes = holder.clippingPlanes ?? []
  const behind = planes.filter((plane) => plane.distanceToPoint(point) < 0).length
  return behind > 0 && (!holder.clipIntersection || behind === planes.length)
}

/** By the renderer's planes, the material's, or those of a `ClippingGroup` above it. */
export function isClipped(hit: Intersection, { clippingPlanes = [], localClippingEnabled }: Clipping): boolean {
  const { point, object } = hit
  const isClippingGroup = (each: Object3D) => 'isClippingGroup' in each && 'enabled' in each && !!each.enabled
  return (
    cuts({ clippingPlanes: [...clippingPlanes] }, point) ||
    (localClippingEnabled !== false && cuts(materialAt(hit) ?? {}, point)) ||
    isWithin(object, (each) => isClippingGroup(each) && cuts(each as object, point))
  )
}
