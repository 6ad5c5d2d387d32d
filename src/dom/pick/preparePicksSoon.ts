import type { Object3D } from 'three'
import { preparePicks } from '../../core/pick/preparePicks.js'

/** Milliseconds before the work starts, which is also the least time between two looks at a scene. */
const DELAY = 250
/** Milliseconds of work in one task, so that no frame waits long. */
const SLICE = 1

const underWay = /* @__PURE__ */ new WeakSet<Object3D>()

/** Gets a scene's big models ready for picking, between frames. It is cheap to call whenever one may have come. */
export function preparePicksSoon(scene: Object3D): void {
  if (underWay.has(scene)) return
  underWay.add(scene)
  const steps = preparePicks(scene)
  function work(): void {
    const end = performance.now() + SLICE
    while (!steps.next().done) if (performance.now() > end) return void setTimeout(work)
    underWay.delete(scene)
  }
  setTimeout(work, DELAY)
}
