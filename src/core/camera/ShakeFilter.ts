import { Quaternion } from 'three'

/** Radians. A bigger turn is never a shake. */
const WIDEST = 0.5

const turn = /* @__PURE__ */ new Quaternion()

/**
 * drei's CameraShake notes the camera's rotation at each `change` event, and on every frame sets it to that plus some
 * noise. Adopting the result would add the noise up. So while anything listens for `change`, small turns that come on
 * frame after frame are left on the camera, but kept out of the view. Once they stop, the last one is adopted.
 */
export class ShakeFilter {
  #listened = false
  /** The frames in a row on which other code has turned the camera, and whether this one is among them. */
  #frames = 0
  #counted = false
  /** The camera's rotation as last read or written, and what it would be without those turns. */
  readonly #seen = new Quaternion()
  readonly #steady = new Quaternion()

  /** Whether the camera's last turn may be part of a shake. */
  get suspects(): boolean {
    return this.#frames > 0
  }

  /** Returns the rotation that the view should have. */
  read(rotation: Quaternion): Quaternion {
    if (!this.#frames) this.#steady.copy(this.#seen)
    if (this.#listened && !this.#counted && !rotation.equals(this.#seen)) {
      this.#counted = true
      this.#frames++
    }
    if (this.suspects && rotation.angleTo(this.#steady) > WIDEST) this.#frames = 0
    this.#seen.copy(rotation)
    return this.#frames > 1 ? this.#steady : rotation
  }

  /** The kit has turned the view, and the camera with it. */
  wrote(before: Quaternion, after: Quaternion): void {
    if (this.suspects) this.#steady.premultiply(turn.copy(before).invert().premultiply(after)).normalize()
    if (this.#frames > 1) this.#steady.copy(after)
    this.#seen.copy(after)
  }

  /** Called before each step of a controller that has a listener for `change`. */
  nextFrame(rotation: Quaternion): void {
    this.#listened = true
    this.read(rotation)
    if (!this.#counted) this.#frames = 0
    this.#counted = false
  }

  stop(): void {
    this.#listened = false
    this.#frames = 0
  }
}
