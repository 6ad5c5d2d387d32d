import { Box3, Matrix4, Sphere, Vector3, type Mesh, type Object3D } from 'three'
import type { CameraLink } from './CameraLink.js'
import { isBackdrop } from '../pick/backdrop.js'
import { looseBoxOf } from '../pick/boxOf.js'

/**
 * The depths between which a camera draws a scene, with its helpers and what hangs from the camera. It may run on every
 * frame, so it goes by each object's box and reads no vertices.
 */
export function drawnDepths(
  scene: Object3D,
  { home, view }: CameraLink,
  leavesOut?: (mesh: Mesh) => boolean,
): [front: number, back: number] {
  const roots = [scene, home]
  // What is left out is usually most of the scene, so then the rest is brought up to date mesh by mesh.
  for (const root of roots) root.updateWorldMatrix(true, !leavesOut)
  const fromWorld = home.parent?.matrixWorld.clone().invert() ?? new Matrix4()
  const eye = home.getWorldPosition(new Vector3())
  const [box, sphere, toView] = [new Box3(), new Sphere(), new Matrix4()]
  let [nearest, back] = [Infinity, 0]

  function measure(object: Object3D): void {
    const mesh = object as Mesh
    if (!mesh.geometry?.attributes?.position || leavesOut?.(mesh)) return
    if (leavesOut) mesh.updateWorldMatrix(true, false)
    box.copy(looseBoxOf(mesh))
    toView.multiplyMatrices(fromWorld, mesh.matrixWorld)
    box.getBoundingSphere(sphere).applyMatrix4(toView)
    if (!(sphere.radius >= 0 && sphere.radius < Infinity)) return
    back = Math.max(back, view.depthOf(sphere.center) + sphere.radius)
    // The sphere is quicker to place than the box, and rules out nearly all of a big scene.
    if (sphere.distanceToPoint(view.position) >= nearest) return
    const distance = box.applyMatrix4(toView).distanceToPoint(view.position)
    // The camera is inside the box of a sky, but nowhere near the sky itself.
    if (distance < nearest && (distance > 0 || isBackdrop(mesh, eye) !== true)) nearest = distance
  }

  for (const root of roots) root.traverseVisible(measure)
  // For its distance, a thing is least far ahead in a corner of the picture.
  return [nearest / Math.hypot(1, (view.spread / 2) * Math.hypot(1, view.aspect)), back]
}
