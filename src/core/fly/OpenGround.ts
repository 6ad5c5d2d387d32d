import type { Vector3 } from 'three'
import type { Body, BodySettings } from '../camera/collider.js'
import { Fall } from './Fall.js'

/** The body of a camera with no collider. Nothing stops it, and on foot it keeps its height. */
export class OpenGround implements Body {
  readonly #fall = new Fall()
  #height = 0

  fly(eye: Vector3, travel: Vector3): void {
    eye.add(travel)
  }

  walk(eye: Vector3, travel: Vector3, up: Vector3, jump: boolean, time: number, settings: BodySettings): boolean {
    const before = this.#height
    if (jump && !before) this.#fall.jump(settings)
    this.#height = Math.max(0, before + this.#fall.advance(time, settings))
    if (time && !this.#height) this.#fall.speed = 0
    eye.add(travel).addScaledVector(up, this.#height - before)
    return this.#height > 0 || this.#fall.speed > 0
  }

  bump(rise: number): void {
    this.#fall.bump(rise)
    this.#height = rise < 0 ? Math.max(0, this.#height + rise) : 0
  }

  reset(): void {
    this.#height = this.#fall.speed = 0
  }

  standAt(point: Vector3, _from: Vector3, up: Vector3, { eyeHeight }: BodySettings): Vector3 {
    return point.clone().addScaledVector(up, eyeHeight)
  }
}
