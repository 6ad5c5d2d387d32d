import { Vector3 } from 'three'
import { failValue } from '../core/checks.js'
import { readVec, type Vec } from '../core/math/vec.js'
import { BodySpace } from './BodySpace.js'
import { ColliderBody } from './ColliderBody.js'
import { sceneOf, type SceneCollider } from './createCollider.js'
import { readWalkerOptions, type WalkerOptions } from './spaceIn.js'
import { StepEasing } from './StepEasing.js'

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
  const { up } = settings
  const { gait } = body
  const space = new BodySpace(body.nearby, up, settings)
  const easing = new StepEasing(space)
  const eye = new Vector3()
  let lastFeet: Vector3 | undefined
  return {
    move(feet, travel, seconds, { jump = false } = {}) {
      if (!feet?.isVector3) failValue('feet', feet, "a Vector3, such as an object's position")
      if (!(seconds >= 0)) failValue('seconds', seconds, 'the length of the frame, 0 or more')
      const level = readVec('travel', travel, new Vector3()).projectOnPlane(up)
      if (!lastFeet?.equals(feet)) {
        readVec('feet', feet, eye).addScaledVector(up, settings.eyeHeight)
        body.reset(false)
        easing.lag = 0
      }
      const wasGrounded = gait.state === 'standing'
      const from = space.above(feet, -easing.lag)
      body.walk(eye, level, up, jump, Math.min(seconds, LONGEST_FRAME), settings)
      const grounded = gait.state === 'standing'
      const to = space.above(eye, -gait.eyeHeight)
      // A fall is not eased at its end, but a ledge that a jump has caught is.
      if (grounded && (wasGrounded || space.rise(from, to) > 0)) easing.follow(from, to)
      easing.ease(to, seconds)
      feet.copy(to).addScaledVector(up, easing.lag)
      lastFeet = feet.clone()
      return { grounded }
    },
  }
}
