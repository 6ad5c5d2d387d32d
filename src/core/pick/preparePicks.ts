import type { Object3D } from 'three'
import { raycastBoxesOf } from './fastRaycast.js'
import { rehearsePicks } from './rehearsePicks.js'

/** How many runs are measured, or objects looked at, in one step. Either takes well under a millisecond. */
const STEP = 4

/** Does ahead of time, in small steps, what the first pick under `root` would otherwise have to do. */
export function* preparePicks(root: Object3D): Generator<void> {
  const waiting = [root]
  let hasBigModel = false
  for (let seen = 1; waiting.length; seen++) {
    const object = waiting.pop()!
    for (const child of object.children) if (child.visible) waiting.push(child)
    const runs = raycastBoxesOf(object)
    hasBigModel ||= !!runs
    while (runs && !runs.isStale && !runs.isMeasured) {
      runs.measure(STEP)
      yield
    }
    if (seen % STEP === 0) yield
  }
  if (hasBigModel) yield* rehearsePicks()
}
