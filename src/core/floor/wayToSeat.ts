import type { Vector3 } from 'three'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { withinLimits, type Company, type Item } from '../drag/constraint.js'
import { posePosition, poseQuaternion } from '../drag/poseMatrix.js'
import { ItemShape } from './ItemShape.js'
import { solidsOf } from './solidsOf.js'

/** An item that misses its wall or its top by no more than this share of its radius has only been rounded. */
const ROUNDED = 0.05

/** From an item whose position has been rounded, straight to its wall or its top, in its parent's space. */
export function wayToSeat({ constraint, value, object }: Item, company: Company): Vector3 | undefined {
  const given = constraint.plane
  if (!given?.elevation && !given?.stacks) return undefined
  const plane = new PlaneSpace(given)
  const seated = withinLimits(constraint, value, { from: value, handle: object, ...company }) ?? value
  // Its neighbours in a row stay where they are, so it must not go sideways.
  const sideways = plane.axes[0].clone().applyQuaternion(poseQuaternion(constraint, seated))
  const way = posePosition(constraint, seated).sub(posePosition(constraint, value)).projectOnPlane(sideways)
  return way.length() <= ROUNDED * new ItemShape(solidsOf(given, object, value, plane)).radius ? way : undefined
}
