// The ways in which a pointer can be on a grip, and what can be in front of it.
import { Vector2, Vector3, type Intersection, type Object3D } from 'three'
import type { Drag } from '../../core/drag/Drag.js'
import { posePosition } from '../../core/drag/poseMatrix.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import { pickVisible, type Pickable } from '../../core/pick/pickVisible.js'
import { isClipped } from '../../core/pick/clipping.js'
import { isShown, isWidget, materialAt } from '../../core/pick/visibility.js'
import { isControl } from '../overlays.js'
import { sampleOf, toViewport, type CanvasView } from '../CanvasView.js'
import type { Rank } from './rank.js'

export interface Contact {
  /** Where the grip would be grabbed, in the world. */
  point: Vector3
  rank: Rank
  /** What can block it: the scene by default, only what `occlude` names, or nothing at all. */
  hiddenBy: 'scene' | 'named' | 'nothing'
  /** The gesture's first act. */
  first?: () => void
}

/** Pixels from a path within which `clickToMove` takes a press. */
const PATH_REACH = 12
/** Pixels within which a point of a cloud hides what is behind it. */
const POINT_REACH = 2
/** Pixels by which a label may be off the point that it is pinned to. */
const LABEL_SLACK = 3

/** Whether a grip ignores depth where it was hit. If what was hit is only a target, it is whether any of the grip does. */
function isDrawnOnTop(hit: Intersection, grip: Object3D): boolean {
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
  return !!pickVisible(among, ray, view, {
    far,
    ignore: (object) => except.includes(object),
    pointReach: POINT_REACH,
    hiding: true,
  })
}

export function contactByHit(hit: Intersection, grip: Object3D, canvas: CanvasView): Contact | undefined {
  // The kit's own widgets are never clipped, and are drawn over the scene.
  if (!isWidget(grip) && isClipped(hit, canvas.renderer ?? {})) return undefined
  const onTop = isWidget(grip) || isDrawnOnTop(hit, grip)
  const rank = {
    directness: (hit as { inMargin?: boolean }).inMargin ? 0.5 : 1,
    onTop: Number(onTop),
    nearness: -hit.distance,
  }
  return { point: hit.point, rank, hiddenBy: onTop ? 'named' : 'scene' }
}

/** For `clickToMove`. */
export function contactByPath<Value>(
  event: PointerEvent,
  drag: Drag<Value>,
  grip: Object3D,
  canvas: CanvasView,
): Contact | undefined {
  const pointer = sampleOf(canvas, grip.parent, event)
  const found = pointer && drag.constraint!.pick?.(pointer, PATH_REACH, drag.value.shown!)
  if (!found) return undefined
  return {
    point: posePosition(drag.constraint!, found.value).applyMatrix4(pointer.view.toWorld),
    rank: { directness: 0, nearness: -Math.round(found.pixels), shortness: -found.travel },
    hiddenBy: 'named',
    first: () => drag.propose(found.value, { ...pointer, pointer, handle: grip }),
  }
}

/**
 * For a press on a grip's label. drei's `<Html>` leaves an empty group in the scene and centres a
 * box on it, and nothing else ties the two together.
 */
export function contactByLabel(
  event: PointerEvent,
  overlay: Element[],
  grip: Object3D,
  canvas: CanvasView,
): Contact | undefined {
  const pointer = !overlay.some(isControl) && sampleOf(canvas, null, event)
  if (!pointer) return undefined
  const { view, ray } = pointer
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
  return hit && { point: hit, rank: { directness: 1 }, hiddenBy: 'nothing' }
}
