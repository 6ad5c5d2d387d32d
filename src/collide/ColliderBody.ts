import { Vector3 } from 'three'
import type { Body, BodySettings } from '../core/camera/collider.js'
import { Capsule } from './Capsule.js'
import { NearbyMeshes } from './NearbyMeshes.js'
import type { SceneIndex } from './SceneIndex.js'
import { MAX_STRIDES, Walker } from './Walker.js'

const move = /* @__PURE__ */ new Vector3()
const before = /* @__PURE__ */ new Vector3()

/** One camera among the scene. */
export class ColliderBody implements Body {
  readonly #nearby: NearbyMeshes
  readonly #capsule: Capsule
  readonly #walker: Walker
  #placed = false

  constructor(scene: SceneIndex) {
    this.#nearby = new NearbyMeshes(scene)
    this.#capsule = new Capsule(this.#nearby)
    this.#walker = new Walker(this.#capsule)
  }

  reset(): void {
    this.#placed = false
  }

  bump(rise: number): void {
    this.#walker.bump(rise)
  }

  fly(eye: Vector3, travel: Vector3, { radius }: BodySettings): void {
    const capsule = this.#capsule.setShape(radius)
    // A camera that was put somewhere new has no near instances yet, so all of them are looked at.
    const changed = this.#nearby.update(!this.#placed)
    if (changed || !this.#placed) capsule.free(eye, false)
    this.#placed = true

    let left = travel.length()
    for (let i = 0; i < MAX_STRIDES && left > 0; i++) {
      // In the open it can go as far as the nearest thing in one move.
      const open = left > 4 * capsule.stride ? capsule.clearance(eye, left) : 0
      const length = Math.min(left, Math.max(open, capsule.stride))
      left -= length
      move.copy(travel).setLength(length)
      if (open >= length) eye.add(move)
      else {
        before.copy(eye)
        capsule.focus(eye)
        if (!capsule.slide(eye, move, false) && capsule.clearance(eye) < -radius / 10) capsule.free(eye, false)
        if (eye.distanceTo(before) < length * 1e-6) break
      }
    }
  }

  walk(eye: Vector3, travel: Vector3, up: Vector3, jump: boolean, time: number, settings: BodySettings): boolean {
    this.#capsule.setUp(up)
    // On demand, a frame of no time may be the only one that a change to the scene gets.
    const changed = this.#nearby.update(time === 0 || !this.#placed)
    if (!this.#placed || (changed && this.#walker.isLost(eye, settings))) this.#walker.place(eye, settings)
    this.#placed = true
    return this.#walker.walk(eye, travel, jump, time, settings)
  }

  standAt(point: Vector3, from: Vector3, up: Vector3, settings: BodySettings): Vector3 | undefined {
    const { radius, eyeHeight } = settings
    const capsule = new Capsule(this.#nearby)
    capsule.setUp(up)
    this.#nearby.update(true)
    // A picked point is on a surface. The side that counts is the one that it was seen from.
    const eye = from
      .clone()
      .sub(point)
      .setLength(radius / 1000)
      .add(point)
    capsule.setShape(radius).slide(eye, move.set(0, 0, 0), false)
    const drop = capsule.below(eye)?.distance
    if (drop === undefined) return undefined

    // It stands up from a crouch, so that a low ceiling stops it.
    const walker = new Walker(capsule)
    walker.place(eye.addScaledVector(up, Math.min(radius, eyeHeight) - drop), settings)
    for (let i = 0; i < 100 && walker.walk(eye, new Vector3(), false, 0.02, settings); i++);
    return eye
  }
}
