import { Euler, Quaternion, Vector3 } from 'three'

/** Radians: yaw to the left about `up`, then pitch up, then roll to the left. */
export interface Angles {
  yaw: number
  pitch: number
  roll: number
}

/** Within this many radians of straight up or down, rounding in a quaternion can pass for any yaw and roll. */
const POLE = 2e-3

/** Converts between rotations and a tripod's angles, for any `up`. */
export class Horizon {
  readonly #fromYUp: Quaternion
  readonly #toYUp: Quaternion

  constructor(up: Vector3) {
    this.#fromYUp = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), up)
    this.#toYUp = this.#fromYUp.clone().invert()
  }

  /** The angles that look along a direction. Straight up or down has no yaw, and a zero vector has neither. */
  anglesAlong(direction: Vector3): { yaw?: number; pitch?: number } {
    const { x, y, z } = direction.clone().applyQuaternion(this.#toYUp)
    const level = Math.sqrt(x * x + z * z)
    return {
      yaw: level > 1e-9 * Math.abs(y) ? Math.atan2(-x, -z) : undefined,
      pitch: level || y ? Math.atan2(y, level) : undefined,
    }
  }

  anglesOf(quaternion: Quaternion): Angles {
    const rotation = this.#toYUp.clone().multiply(quaternion)
    const { x: pitch, y: yaw, z: roll } = new Euler().setFromQuaternion(rotation, 'YXZ')
    if (Math.cos(pitch) > POLE) return { yaw, pitch, roll }
    // This order takes the yaw from the camera's right-hand side, which is level at a pole.
    const { x, y } = new Euler().setFromQuaternion(rotation, 'YZX')
    return { yaw: y, pitch: x, roll: 0 }
  }

  quaternionOf({ yaw, pitch, roll }: Angles): Quaternion {
    return new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ')).premultiply(this.#fromYUp)
  }
}
