// What can be pressed: the points, and a ghost in the middle of each span that inserts one.
import { Vector2, Vector3 } from 'three'
import type { ScreenView } from '../core/screen/ScreenView.js'
import { countSpans, pointAtSpan, type PathShape } from './shape.js'

/** Pixels from a dot's centre that count as on it: a target 28 px wide. */
export const REACH = 14
/** Pixels. A span that is shorter on screen has no room for a ghost. */
const GHOST_ROOM = 4 * REACH

export interface Target {
  /** The point's index, or the index that a ghost's new point would get. */
  index: number
  ghost: boolean
  position: Vector3
}

export function listTargets(shape: PathShape): Target[] {
  const points = shape.points.map((point, index) => ({ index, ghost: false, position: new Vector3(...point) }))
  const ghosts = Array.from({ length: countSpans(shape) }, (_, span) => ({
    index: span + 1,
    ghost: true,
    position: pointAtSpan(shape, span + 0.5),
  }))
  return [...points, ...ghosts]
}

const a = /* @__PURE__ */ new Vector2()
const b = /* @__PURE__ */ new Vector2()

/** The targets that a view has room for. */
export function shownTargets(targets: Target[], pointCount: number, view: ScreenView): Target[] {
  return targets.filter(({ index, ghost, position }) => {
    if (!view.isAhead(position)) return false
    return (
      !ghost ||
      view.project(targets[index - 1].position, a).distanceTo(view.project(targets[index % pointCount].position, b)) >=
        GHOST_ROOM
    )
  })
}

/** The target with the least distance, if that is within `reach`. */
export function nearestTarget(targets: Target[], distanceTo: (position: Vector3) => number, reach = REACH) {
  let best: Target | undefined
  let least = reach
  for (const target of targets) {
    const distance = distanceTo(target.position)
    if (distance < least) [best, least] = [target, distance]
  }
  return best
}

export function targetAt(targets: Target[], pixel: Vector2, view: ScreenView): Target | undefined {
  return nearestTarget(targets, (position) => view.project(position, a).distanceTo(pixel))
}
