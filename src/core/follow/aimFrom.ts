import type { Vector3 } from 'three'
import type { Gimbal } from '../camera/Gimbal.js'

/**
 * Sets the angles of the arm that ends at `eye`, and returns its length. The eye is given from the subject's origin, in
 * the world. From straight above the subject, the gimbal keeps the heading that it has. If the arm would reach out less
 * than `leastRun` on the level, it keeps its pitch too.
 */
export function aimFrom(gimbal: Gimbal, eye: Vector3, offset: Vector3, leastRun: number): number {
  const { x, y, z } = eye.clone().applyQuaternion(gimbal.toYUp)
  const level = Math.hypot(x, z)
  // Seen from above, the eye is `offset.x` to the right of the origin, and the rest of the way behind it.
  const behind = Math.sqrt(Math.max(0, level ** 2 - offset.x ** 2))
  const [run, rise] = [Math.max(0, behind - offset.z), y - offset.y]
  if (run >= leastRun) {
    if (level > 1e-9 * Math.abs(y)) gimbal.angles.y = Math.atan2(x, z) - Math.atan2(offset.x, behind)
    gimbal.angles.x = -Math.atan2(rise, run)
  }
  return Math.hypot(run, rise)
}
