// A pin that stands along the normal swings as it moves, so no one ray says where its head is under the pointer. The
// search is for the pixel of the tip, by Newton's method.
import { Vector2, Vector3 } from 'three'
import type { PointerSample } from '../../drag/constraint.js'
import type { SurfacePlace } from './surfaceUnder.js'

/** A place, with the pixels of the handle's origin and of the point by which it is held. */
interface Trial {
  place: SurfacePlace
  tip: Vector2
  held: Vector2
  /** Pixels from `held` to the pointer. */
  miss: number
}

/** Pixels from the pointer that count as under it. */
const UNDER = 0.1
/** Pixels by which a place elsewhere must be nearer to the pointer, for the handle to leap there. */
const CLEARLY = 1
/** Pixels by which the tip is moved, to see how the held point follows. */
const NUDGE = 0.25
/** Pixels' worth of space. A place further than this from the start is on another surface. */
const NEAR_START = 20
/** In the pin's own lengths. A pointer that is off the surface, and further away than this, is not worth the rays. */
const RANGE = 4
const ROUNDS = 6
/** The shares of a step to try. */
const SHARES = [1, 1 / 2, 1 / 4, 1 / 8]
const HALVINGS = 5
/** The ways in which a pin may show, in its own lengths: end-on, and lying along the screen's axes. */
// prettier-ignore
const LEANS = [[0, 0], [0, -1], [1, 0], [0, 1], [-1, 0]]

/**
 * The place that has the held point nearest to the pointer, going on from the last one. `under` gives the place at a
 * pixel, and `heldAt` the held point for a place. There is none if the pointer is further away than the pin is long.
 */
export function placeUnderHand(
  from: { start: SurfacePlace; last: SurfacePlace },
  { pixel, view }: PointerSample,
  under: (pixel: Vector2) => SurfacePlace | undefined,
  heldAt: (place: SurfacePlace) => Vector3,
): SurfacePlace | undefined {
  function trialOf(place: SurfacePlace): Trial {
    const point = heldAt(place)
    const held = view.project(point)
    const miss = view.isAhead(point) ? held.distanceTo(pixel) : Infinity
    return { place, tip: view.project(new Vector3(...place.point)), held, miss }
  }

  function tryAt(tip: Vector2): Trial | undefined {
    const place = under(tip)
    return place && trialOf(place)
  }

  /** How the held point moves for a pixel of the tip. At an edge, it is taken to move as the tip does. */
  function slope({ tip, held }: Trial, direction: Vector2): Vector2 {
    const moved = tryAt(tip.clone().addScaledVector(direction, NUDGE))?.held.sub(held).divideScalar(NUDGE)
    return moved && moved.length() < 1 / NUDGE ** 2 ? moved : direction
  }

  /** At a rounded outline the pin points outwards, so a step that leaves the surface is brought back along the pin. */
  function land({ tip, held }: Trial, step: Vector2): Trial | undefined {
    const goal = tip.clone().add(step)
    const inwards = tip.clone().sub(held).setLength(step.length())
    const at = (share: number) => tryAt(goal.clone().addScaledVector(inwards, share))
    const direct = at(0)
    let landed = direct ?? at(1)
    for (let i = 0, [off, on] = [0, 1]; i < HALVINGS && landed && !direct; i++) {
      const share = (off + on) / 2
      const trial = at(share)
      if (trial) [landed, on] = [trial, share]
      else off = share
    }
    return landed
  }

  function improve(trial: Trial): Trial | undefined {
    const [x, y] = [slope(trial, new Vector2(1, 0)), slope(trial, new Vector2(0, 1))]
    const wanted = pixel.clone().sub(trial.held)
    const step = new Vector2(wanted.cross(y), x.cross(wanted)).divideScalar(x.cross(y) || 1)
    for (const share of SHARES) {
      const next = land(trial, step.clone().multiplyScalar(share))
      if (next && next.miss < trial.miss - UNDER / 2) return next
    }
    return undefined
  }

  function refine(trial: Trial, rounds = ROUNDS): Trial {
    const next = rounds > 0 && trial.miss > UNDER && trial.miss < Infinity && improve(trial)
    return next ? refine(next, rounds - 1) : trial
  }

  /** How far a point is from a place in space, in pixels' worth. */
  function pixelsBetween({ point }: SurfacePlace, other: Vector3): number {
    const tip = new Vector3(...point)
    return other.distanceTo(tip) / view.pixelSizeAt(tip)
  }

  const lengthAt = (place: SurfacePlace) => pixelsBetween(place, heldAt(place))
  const last = trialOf(from.last)
  const stem = last.miss < Infinity ? last.held.clone().sub(last.tip) : new Vector2()
  // On a flat face, and for a handle that is held by its origin, the first ray is the answer.
  const carried = tryAt(pixel.clone().sub(stem))
  const length = lengthAt(last.place)
  const isInRange = carried || last.miss < RANGE * length
  let best = carried && carried.miss <= UNDER ? carried : isInRange ? refine(last) : last
  // Past an edge or across a gap, the pin may lean any way.
  const leans = length > CLEARLY ? LEANS.map(([x, y]) => new Vector2(x, y).multiplyScalar(length)) : []
  for (const lean of [stem, ...leans]) {
    if (best.miss <= CLEARLY) break
    const seed = lean === stem ? carried : tryAt(pixel.clone().sub(lean))
    const other = seed && refine(seed)
    if (other && other.miss < best.miss - CLEARLY) best = other
  }
  if (best.miss > UNDER + lengthAt(best.place)) return undefined
  // The start may be a little off the surface, where no ray would find it again.
  const isNearStart = pixelsBetween(best.place, new Vector3(...from.start.point)) < NEAR_START
  return isNearStart && trialOf(from.start).miss <= UNDER ? from.start : best.place
}
