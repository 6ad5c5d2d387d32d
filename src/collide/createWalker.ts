import { MathUtils, Vector3 } from 'three'
import { failValue } from '../core/checks.js'
import { readVec, type Vec } from '../core/math/vec.js'
import { ColliderBody } from './ColliderBody.js'
import { sceneOf, type SceneCollider } from './createCollider.js'
import { EASING } from './EyeLevel.js'
import { readWalkerOptions, type WalkerOptions } from './spaceIn.js'

/** Seconds. A longer frame, as the first one after a pause is, counts as this long. */
const LONGEST_FRAME = 0.25

export interface Walker {
  /**
   * Moves `feet` by the level part of `travel`, as far as walls and edges allow, and lets it fall for `seconds`. Both
   * vectors are in the world. `jump` starts a jump if the walker is on the ground.
   */
  move(feet: Vector3, travel: Vec, seconds: number, options?: { jump?: boolean }): { grounded: boolean }
}

/** The body of a walking camera, for a character of your own. */
export function createWalker(collider: SceneCollider, options: WalkerOptions = {}): Walker {
  const body = new ColliderBody(sceneOf(collider))
  const settings = readWalkerOptions(options)
  const { up, radius, stepHeight, maxSlope } = settings
  const { gait } = body
  const eye = new Vector3()
  let lastFeet: Vector3 | undefined
  /** How far `feet` is above the body's own, which take each step at once. */
  let lag = 0
  return {
    move(feet, travel, seconds, { jump = false } = {}) {
      if (!feet?.isVector3) failValue('feet', feet, "a Vector3, such as an object's position")
      if (!(seconds >= 0)) failValue('seconds', seconds, 'the length of the frame, 0 or more')
      const level = readVec('travel', travel, new Vector3()).projectOnPlane(up)
      if (!lastFeet?.equals(feet)) {
        readVec('feet', feet, eye).addScaledVector(up, settings.eyeHeight)
        body.reset(false)
        lag = 0
      }
      const wasGrounded = gait.state === 'standing'
      const before = feet.dot(up) - lag
      body.walk(eye, level, up, jump, Math.min(seconds, LONGEST_FRAME), settings)
      const grounded = gait.state === 'standing'
      feet.copy(eye).addScaledVector(up, -gait.eyeHeight)

      // A ramp or a lift is followed exactly, and so is a fall to its end.
      const rise = feet.dot(up) - before
      const isStep = Math.abs(rise) > Math.max(radius / 4, level.length() * Math.tan(maxSlope))
      if (isStep && grounded && (wasGrounded || rise > 0)) lag = MathUtils.clamp(lag - rise, -stepHeight, stepHeight)
      lag = Math.abs(lag) < radius * 1e-4 ? 0 : lag * Math.exp(-seconds / EASING)
      feet.addScaledVector(up, lag)
      lastFeet = feet.clone()
      return { grounded }
    },
  }
}
