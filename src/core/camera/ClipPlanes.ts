import { MathUtils, Vector3, type Box3, type Camera } from 'three'
import { hasLens } from './lens.js'
import type { View } from './View.js'

/** What a rig needs to have between the near and far planes, in its parent's space. */
export interface ClipRange {
  /** How near things may come. */
  nearest?: number
  farthest?: number
  /** A thing to keep whole. */
  box?: Box3
  /**
   * The depths between which everything is drawn. It is slow, so it is asked only before a plane is moved inwards.
   * Without it, `near` never rises.
   */
  measureDrawn?: () => [front: number, back: number]
}

/** The most that `far` may be over `near` before a depth buffer starts to confuse surfaces. */
const DEPTH_RATIO = 1e4

const centre = /* @__PURE__ */ new Vector3()
const point = /* @__PURE__ */ new Vector3()

/** How far ahead the nearest and farthest corners of a box are. */
export function depthsOf(box: Box3, view: View): [front: number, back: number] {
  const { x, y, z } = point.set(0, 0, 1).applyQuaternion(view.quaternion)
  const half = box.getSize(point).dot({ x: Math.abs(x), y: Math.abs(y), z: Math.abs(z) }) / 2
  const middle = view.depthOf(box.getCenter(centre))
  return [middle - half, middle + half]
}

/** fiber's mark for a camera whose projection the app sees to. */
export const isManual = (camera: Camera) => !!(camera as { manual?: boolean }).manual

type Planes = { near: number; far: number }

/** Moves a camera's near and far planes while its own would cut what matters, and puts them back afterwards. */
export class ClipPlanes {
  /** What was last fitted. */
  fitted?: Box3
  readonly #cameras = new Map<Camera, { own: Planes; written: Planes }>()

  /** The planes that the app gave a camera. */
  ownOf(camera: Camera): Planes {
    if (!hasLens(camera)) return { near: 0, far: Infinity }
    if (!this.#cameras.has(camera))
      this.#cameras.set(camera, { own: { near: 0, far: 0 }, written: { near: 0, far: 0 } })
    const { own, written } = this.#cameras.get(camera)!
    if (camera.near !== written.near) own.near = written.near = camera.near
    if (camera.far !== written.far) own.far = written.far = camera.far
    return own
  }

  /** How far ahead the app's own near plane is, in a view's space. It is 0 for one that is behind the camera. */
  nearOf(camera: Camera, view: View): number {
    return Math.max(0, this.ownOf(camera).near) / view.lensScale
  }

  /** With no `range` the camera has its own planes. It is true if they have moved. */
  update(camera: Camera, view: View, range?: ClipRange): boolean {
    if (!hasLens(camera)) return false
    const own = this.ownOf(camera)
    const { near, far } = range && !isManual(camera) ? this.#choose(own, view, range) : own
    if (near === camera.near && far === camera.far) return false
    Object.assign(camera, { near, far })
    Object.assign(this.#cameras.get(camera)!.written, { near, far })
    return true
  }

  #choose(own: Planes, view: View, range: ClipRange): Planes {
    const { lensScale } = view
    let { nearest = Infinity, farthest = 0 } = range
    let size = 0
    for (const box of [this.fitted, range.box]) {
      if (!box) continue
      const [front, back] = depthsOf(box, view)
      const diagonal = box.min.distanceTo(box.max)
      if (back <= 0 || !diagonal) continue
      // From inside a box, anything may be near.
      const inside = range.nearest ?? Math.min(diagonal / 50, (4 * own.near) / lensScale)
      nearest = Math.min(nearest, front > diagonal / 50 ? front : inside)
      farthest = Math.max(farthest, back)
      size = Math.max(size, diagonal)
    }
    nearest *= lensScale
    farthest *= lensScale
    size *= lensScale
    const far = farthest > own.far ? 1.5 * farthest : own.far
    if (view.height) {
      // An orthographic camera spreads its depth evenly, so a tiny model needs a shorter range.
      if (!size || far <= 2 * DEPTH_RATIO * size) return { near: own.near, far }
      const back = Math.max(farthest, own.near, lensScale * (range.measureDrawn?.()[1] ?? 0))
      return { near: own.near, far: Math.min(far, back + 100 * size) }
    }
    if (nearest < 2 * own.near) return { near: nearest / 4, far }
    const wanted = far > own.far && nearest < Infinity ? Math.min(far / DEPTH_RATIO, nearest / 4) : 0
    if (wanted <= own.near) return { near: own.near, far }
    const front = lensScale * (range.measureDrawn?.()[0] ?? 0)
    return { near: MathUtils.clamp(front / 2, own.near, wanted), far }
  }
}
