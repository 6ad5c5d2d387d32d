// The ways in which a pointer can be on a grip, and what can be in front of it.
import { Vector2, Vector3, type Intersection, type Object3D } from 'three'
import type { PointerSample } from '../../core/drag/constraint.js'
import type { ScreenView } from '../../core/drag/ScreenView.js'
import { pickVisible, type Pickable } from '../../core/pick/pickVisible.js'
import { isShown, materialAt } from '../../core/pick/visibility.js'
import { isControl } from '../overlays.js'
import { toViewport, type CanvasView } from './CanvasView.js'

/** Pixels within which a point of a cloud hides what is behind it. */
const POINT_REACH = 2
/** Pixels by which a label may be off the point that it is pinned to. */
const LABEL_SLACK = 3

/** Whether a grip ignores depth where it was hit. If what was hit is only a target, it is whether any of the grip does. */
export function isDrawnOnTop(hit: Intersection, grip: Object3D): boolean {
  const material = materialAt(hit)
  if (material?.visible && isShown(hit.object)) return !material.depthTest
  let onTop = false
  grip.traverseVisible((object) => (onTop ||= materialAt({ ...hit, object })?.depthTest === false))
  return onTop
}

/** Whether something shows in front of a point in the world. A line is too thin to count, as a handle's own track is. */
export function isOccluded(point: Vector3, view: ScreenView, among: Pickable, except: Object3D[]): boolean {
  const ray = view.rayThrough(view.project(point))
  const far = ray.origin.distanceTo(point) * (1 - 1e-4)
  return !!pickVisible(among, ray, view, { far, ignore: (object) => except.includes(object), pointReach: POINT_REACH })
}

/**
 * Where in the world a pointer is on a grip's label. drei's `<Html>` leaves an empty group in the scene and centres a
 * box on it, and nothing else ties the two together.
 */
export function labelHit(
  grip: Object3D,
  overlay: Element[],
  canvas: CanvasView,
  { view, ray }: PointerSample,
): Vector3 | undefined {
  if (overlay.some(isControl)) return undefined
  const centres = overlay.map((node) => {
    const { left, top, width, height } = node.getBoundingClientRect()
    return toViewport(canvas, new Vector2(left + width / 2, top + height / 2))
  })
  let hit: Vector3 | undefined
  grip.traverseVisible((object) => {
    if (object === grip || object.type !== 'Group' || object.children.length) return
    const anchor = object.getWorldPosition(new Vector3())
    const isPinned = centres.some((centre) => centre.distanceTo(view.project(anchor)) < LABEL_SLACK)
    if (isPinned && view.isAhead(anchor)) hit = ray.closestPointToPoint(anchor, new Vector3())
  })
  return hit
}
