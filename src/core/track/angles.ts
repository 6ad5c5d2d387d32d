import { Euler, Quaternion, type Vector3 } from 'three'
import { Gimbal } from '../camera/Gimbal.js'

/** A gimbal's angles in radians: yaw to the left about `up`, then pitch up, then roll to the left. */
export interface Angles {
  yaw: number
  pitch: number
  roll: number
}

/** Within this many radians of straight up or down, rounding in a quaternion can pass for any yaw and roll. */
const POLE = 2e-3

const gimbal = /* @__PURE__ */ new Gimbal()
const unturned = /* @__PURE__ */ new Quaternion()

/** The angles that look along a direction. Straight up or down has no yaw, and a zero vector has neither. */
export function anglesAlong(direction: Vector3, up: Vector3): { yaw?: number; pitch?: number } {
  gimbal.follow(unturned, up)
  const { x, y, z } = direction.clone().applyQuaternion(gimbal.toYUp)
  const level = Math.sqrt(x * x + z * z)
  return {
    yaw: level > 1e-9 * Math.abs(y) ? Math.atan2(-x, -z) : undefined,
    pitch: level || y ? Math.atan2(y, level) : undefined,
  }
}

export function anglesOf(quaternion: Quaternion, up: Vector3): Angles {
  const { x: pitch, y: yaw, z: roll } = gimbal.read(quaternion, up).angles
  if (Math.cos(pitch) > POLE) return { yaw, pitch, roll }
  // This order takes the yaw from the camera's right-hand side, which is level at a pole.
  const { x, y } = new Euler().setFromQuaternion(quaternion.clone().premultiply(gimbal.toYUp), 'YZX')
  return { yaw: y, pitch: x, roll: 0 }
}

export function quaternionOf({ yaw, pitch, roll }: Angles, up: Vector3): Quaternion {
  gimbal.read(unturned, up).angles.set(pitch, yaw, roll)
  return gimbal.write(new Quaternion())
}
