import type { Vector3 } from 'three'

const HALVINGS = 10
/** Radians. The furthest that a move is turned aside. */
const WIDEST_TURN = 1.52

/** The value nearest to `bad` that still passes a test, between one that does and one that does not. */
export function lastPassing(good: number, bad: number, passes: (value: number) => unknown): number {
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (good + bad) / 2
    if (passes(middle)) good = middle
    else bad = middle
  }
  return good
}

/**
 * What is left of a level move that `allows` refuses. An edge has no surface to slide along, so this goes straight up to
 * it, then turns the rest of the move as little as it must. Along a straight edge that is just what a wall would leave.
 */
export function deflect(move: Vector3, up: Vector3, allows: (move: Vector3) => unknown): Vector3 {
  const shortened = (share: number) => move.clone().multiplyScalar(share)
  const share = allows(shortened(2 ** -HALVINGS)) ? lastPassing(0, 1, (value) => allows(shortened(value))) : 0
  const straight = shortened(share)
  const turned = (angle: number) =>
    shortened((1 - share) * Math.cos(angle))
      .applyAxisAngle(up, angle)
      .add(straight)
  const widest = [WIDEST_TURN, -WIDEST_TURN].find((angle) => allows(turned(angle)))
  return widest ? turned(lastPassing(widest, 0, (angle) => allows(turned(angle)))) : straight
}
