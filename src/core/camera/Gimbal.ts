import { Euler, MathUtils, Quaternion, Vector3 } from 'three'
import { wrapAngle } from '../math/angles.js'

/** Just short of the pole, where a `lookAt` point would lose the heading. */
const MAX_PITCH = Math.PI / 2 - 1e-6

const Y = /* @__PURE__ */ new Vector3(0, 1, 0)
const euler = /* @__PURE__ */ new Euler()
const local = /* @__PURE__ */ new Quaternion()

/** A rotation as a tripod head makes it: yaw about `up`, pitch about a level axis, roll about the line of sight. */
export class Gimbal {
  /** Radians of pitch up, yaw left and roll left. */
  readonly angles = new Vector3()
  /** Turns `up` to +Y, which is the frame that the angles are in. */
  readonly toYUp = new Quaternion()
  /** Turns +Y to `up`. */
  readonly #frame = new Quaternion()
  readonly #up = new Vector3()
  /** The rotation that the angles were last read from or written to. */
  readonly #rotation = new Quaternion()

  /** Reads the angles, unless it has them already. At a pole only they can tell a bank from a yaw. */
  follow(quaternion: Quaternion, up: Vector3): void {
    if (!quaternion.equals(this.#rotation) || !up.equals(this.#up)) this.read(quaternion, up)
  }

  read(quaternion: Quaternion, up: Vector3): this {
    this.#rotation.copy(quaternion)
    this.#up.copy(up)
    this.toYUp.copy(this.#frame.setFromUnitVectors(Y, up)).invert()
    local.multiplyQuaternions(this.toYUp, quaternion)
    this.angles.setFromEuler(euler.setFromQuaternion(local, 'YXZ'))
    return this
  }

  /** Adds to the angles. Pitch stops at the poles. */
  turn(by: Vector3): this {
    this.angles.add(by)
    if (by.x) this.angles.x = MathUtils.clamp(this.angles.x, -MAX_PITCH, MAX_PITCH)
    return this
  }

  write(target: Quaternion): Quaternion {
    this.#rotation.setFromEuler(euler.setFromVector3(this.angles, 'YXZ')).premultiply(this.#frame)
    return target.copy(this.#rotation)
  }

  /** The yaw alone: the way that someone with this view would be standing. */
  writeHeading(target: Quaternion): Quaternion {
    return target.setFromAxisAngle(Y, this.angles.y).premultiply(this.#frame)
  }
}

const start = /* @__PURE__ */ new Gimbal()
const end = /* @__PURE__ */ new Gimbal()

/** Blends yaw, pitch and roll apart, each the short way. A slerp between two level views banks on the way. */
export function levelLerp(from: Quaternion, to: Quaternion, t: number, up: Vector3, target: Quaternion): void {
  const gap = end.read(to, up).angles.sub(start.read(from, up).angles)
  gap.set(gap.x, wrapAngle(gap.y), wrapAngle(gap.z))
  start.angles.addScaledVector(gap, t)
  start.write(target)
}
