import { Box3, Matrix4, Sphere, Vector3, type Mesh, type Object3D } from 'three'
import type { CameraLink } from '../camera/CameraLink.js'
import type { ClipRange } from '../camera/ClipPlanes.js'
import { isBackdrop } from '../pick/backdrop.js'
import { looseBoxOf } from '../pick/boxOf.js'
import type { Anchor } from './OrbitMoves.js'

/** What an orbiting view keeps between its planes: what was last held, and in an orthographic view the whole scene. */
export function clipRangeOf(link: CameraLink, anchor?: Anchor, sceneBox?: Box3, scene?: Object3D): ClipRange {
  const { view } = link
  const box = view.height ? sceneBox : anchor?.box
  const measureDrawn = () => drawnDepths(scene, link)
  if (!anchor) return { box, measureDrawn }
  const depth = view.depthOf(anchor.point)
  const nearest = Math.min(view.distance, depth > 0 ? depth : Infinity)
  return { nearest: Math.max(nearest, anchor.closeUp / 10), farthest: depth, box, measureDrawn }
}

/**
 * The depths between which a camera draws a scene, with its helpers and what hangs from the camera. It may run on every
 * frame, so it goes by each object's box and reads no vertices.
 */
function drawnDepths(scene: Object3D | undefined, { home, view }: CameraLink): [front: number, back: number] {
  const roots = scene ? [scene, home] : [home]
  for (const root of roots) root.updateWorldMatrix(true, true)
  const fromWorld = home.parent?.matrixWorld.clone().invert() ?? new Matrix4()
  const eye = home.getWorldPosition(new Vector3())
  const [box, sphere, toView] = [new Box3(), new Sphere(), new Matrix4()]
  let [nearest, back] = [Infinity, 0]

  function measure(object: Object3D): void {
    const mesh = object as Mesh
    if (!mesh.geometry?.attributes?.position) return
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
