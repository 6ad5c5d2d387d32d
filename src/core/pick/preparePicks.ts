import type { Mesh, Object3D } from 'three'
import { raycastBoxesOf } from './fastRaycast.js'
import { rehearsePicks } from './rehearsePicks.js'
import { hasVertices, shapeBox } from './shapeBox.js'

/** How many runs are measured, or objects looked at, in one step. Either takes well under a millisecond. */
const STEP = 4
/** The most vertices of a geometry that is measured whole, within a step. */
const SMALL = 8000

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
    const mesh = object as Mesh
    if (!runs && hasVertices(mesh.geometry) && mesh.geometry.attributes.position.count <= SMALL) shapeBox(mesh)
    if (seen % STEP === 0) yield
  }
  if (hasBigModel) yield* rehearsePicks()
}
