import { Vector2 } from 'three'
import type { PointerMove } from '../camera/Intent.js'

/** The speed of a flick is that of the last so many seconds of its drag. */
const RECENT = 0.08
/** Pixels a second, below which a flick has stopped. */
const STOPPED = 2

/** Carries a drag on after its release. */
export class Flick {
  /** The last move of the drag, or of what has followed it. */
  #move?: PointerMove
  /** The drag's last frames, the newest first. */
  #frames: { pixels: Vector2; seconds: number }[] = []
  /** Pixels a second, once it has been let go. */
  #velocity?: Vector2

  /** Whether it needs frames: to coast, or to see that a pointer which is still down has come to rest. */
  get moving(): boolean {
    return !!this.#velocity || this.#frames.some(({ pixels }) => pixels.lengthSq() > 0)
  }

  /** Takes a frame's moves. Once the pointer is no longer `pressed`, it returns the move by which the drag coasts. */
  advance(moves: PointerMove[], pressed: boolean, seconds: number, inertia: number): PointerMove | undefined {
    const last = moves.at(-1)
    if (last && last.gesture !== this.#move?.gesture) this.stop()
    if (pressed && this.#velocity) this.stop()
    this.#move = last ?? this.#move
    if (!this.#move) return undefined
    if (last || pressed) this.#record(moves, seconds)
    else this.#velocity ??= this.#measure()
    if (this.#velocity && (!inertia || this.#velocity.length() < STOPPED)) this.stop()
    if (!this.#velocity || !this.#move) return undefined

    const left = Math.exp(-seconds / inertia)
    const { gesture, to: from } = this.#move
    this.#move = { gesture, from, to: from.clone().addScaledVector(this.#velocity, inertia * (1 - left)) }
    this.#velocity.multiplyScalar(left)
    return this.#move
  }

  stop(): void {
    this.#move = this.#velocity = undefined
    this.#frames = []
  }

  #record(moves: PointerMove[], seconds: number): void {
    if (!seconds) return
    const pixels = new Vector2()
    for (const { gesture, from, to } of moves) if (gesture === this.#move!.gesture) pixels.add(to).sub(from)
    this.#frames.unshift({ pixels, seconds })
    // At a low frame rate, two frames are the least that tell a flick from a jump.
    let age = 0
    const firstOld = this.#frames.findIndex((frame) => (age += frame.seconds) >= RECENT)
    if (firstOld >= 0) this.#frames.splice(Math.max(2, firstOld + 1))
  }

  #measure(): Vector2 {
    const velocity = new Vector2()
    if (this.#frames.filter(({ pixels }) => pixels.lengthSq() > 0).length < 2) return velocity
    for (const { pixels } of this.#frames) velocity.add(pixels)
    return velocity.divideScalar(this.#frames.reduce((sum, { seconds }) => sum + seconds, 0))
  }
}
