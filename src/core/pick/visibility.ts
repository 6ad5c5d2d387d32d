// What the scene graph says of whether an object is drawn, and whether it is part of the scene.
import type { Intersection, Material, Mesh, Object3D } from 'three'

/** Whether `test` holds for an object or for one of its ancestors. */
export function isWithin(object: Object3D | null, test: (object: Object3D) => boolean): boolean {
  return !!object && (test(object) || isWithin(object.parent, test))
}

/** Whether an object is `outer`, or is under it. */
export const isPartOf = (object: Object3D, outer?: Object3D | null) => isWithin(object, (each) => each === outer)

export const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

/** Whether an object and all its ancestors are visible. */
export const isShown = (object: Object3D) => !isWithin(object, ({ visible }) => !visible)

/** Grids, axes, gizmos and the kit's own widgets are drawn in the scene, but are no part of it. */
export const isWidget = ({ type, userData: { dollygrip } }: Object3D) =>
  dollygrip === 'widget' || (dollygrip !== 'content' && /Helper$|^TransformControls/.test(type))

/** Whether the app has said that an object, or a group that it is in, is content. */
export const isMarkedContent = (object: Object3D) =>
  isWithin(object, ({ userData }) => userData.dollygrip === 'content')

export const isLine = (object: Object3D): boolean => 'isLine' in object || 'isLineSegments2' in object
export const isPoints = (object: Object3D): boolean => 'isPoints' in object

/** The mesh that draws an object. drei's `<Instance>` is a group that answers for one instance of its parent's mesh. */
export const drawnMeshOf = (object: Object3D) =>
  (object as { instance?: { current?: Mesh } }).instance?.current ?? (object as Mesh)

/** The material of the face that was hit, or with no face the object's first. */
export function materialAt({ object, face }: Pick<Intersection, 'object' | 'face'>): Material | undefined {
  const { material } = drawnMeshOf(object)
  return Array.isArray(material) ? material[face?.materialIndex ?? 0] : material
}

/** False for the material of a hit area or of a depth mask, which puts no colour on the screen. */
export const drawsColour = ({ visible, colorWrite, transparent, opacity }: Material) =>
  visible && colorWrite && !(transparent && opacity === 0)
