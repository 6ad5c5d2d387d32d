// Where a path crosses or doubles back on screen, the nearest point hops between branches. So a drag keeps a few
// guesses at where the hand means to be, scores each on how well it explains the recent motion, and shows the best.
// The weights were fitted on the traces in tests/support/tracing.js.
import { MathUtils, type Vector2 } from 'three'
import type { Polyline } from '../../path/Polyline.js'
import { slowedAlong } from './foreshortening.js'
import { ScreenPath, type PathLimits, type ScreenPlace, type ScreenPointer } from './ScreenPath.js'
import { slide } from './slide.js'
import { waitsAtEnd } from './waitsAtEnd.js'

export interface PathFollowerOptions extends PathLimits {
  /**
   * The handle stays on its own stretch of the path until the pointer is this many pixels nearer to another one. Use 0
   * to always take the nearest point, or `Infinity` to never jump.
   * @default 48
   */
  jumpDistance?: number
}

interface Guess extends ScreenPlace {
  /** Which way it last travelled along the path: 1, -1, or 0 before it has moved. */
  direction: number
  cost: number
}

export const JUMP_DISTANCE = 48
const GUESSES = 8
/** Old costs fade to 37% over this many pixels of pointer travel. */
const MEMORY = 300
/** Squared distance is charged for each pixel moved, up to this many an event: a longer hop shows no more. */
const EVIDENCE = 10
/** Turning back is what tells the two legs of an exact out-and-back apart. */
const REVERSAL_COST = 600
/** A guess may outrun the pointer by this many pixels an event, as it does round a tip. It pays for each one more. */
const FREE_LEAP = 16
const LEAP_COST = 100

/** Follows the pointer along a path for one drag, keeping to the branch that the hand is on. */
export class PathFollower {
  /** Best first. */
  #guesses: Guess[]
  #lastPixel?: Vector2
  /** Pixels, in the last event. */
  #lastMoved = 0
  /** The last place where the path showed well, from which a slowed handle is measured. */
  #anchor: number

  /** The drag starts at `along`. */
  constructor(along: number) {
    this.#anchor = along
    this.#guesses = [{ along, distance: 0, direction: 0, cost: 0 }]
  }

  /** Moves on to a new place of the pointer, and returns the distance along the path. */
  follow(
    path: Polyline,
    pointer: ScreenPointer,
    { jumpDistance = JUMP_DISTANCE, ...limits }: PathFollowerOptions = {},
  ): number {
    const screen = new ScreenPath(path, pointer, limits)
    const { min, max, wraps } = screen.range
    this.#lastPixel ??= pointer.view.project(path.pointAt(this.#guesses[0].along))
    const moved = pointer.pixel.distanceTo(this.#lastPixel) || 0
    // The path or its limits may have changed since the last move.
    const clamp = (along: number) => (wraps ? path.clamp(along) : MathUtils.clamp(along, min, max))
    for (const guess of this.#guesses) guess.along = clamp(guess.along)

    const next = this.#slideGuesses(screen, moved)
    const reach = (next[0]?.distance ?? Infinity) - jumpDistance - 1e-6
    const jump = reach > 0 && screen.nearest(reach)
    const waits = jump && jumpDistance > 0 && next.length > 0 && waitsAtEnd(screen, next[0].along, jump.along)
    if (jump && !waits) this.#guesses = [{ ...jump, direction: 0, cost: 0 }]
    else if (next.length) this.#guesses = next
    this.#lastPixel.copy(pointer.pixel)
    this.#lastMoved = moved

    const { along } = this.#guesses[0]
    const slowed = jumpDistance > 0 ? slowedAlong(screen, clamp(this.#anchor), along) : undefined
    if (slowed === undefined) this.#anchor = along
    return slowed ?? along
  }

  /** The best places that the guesses can slide to, best first. */
  #slideGuesses(screen: ScreenPath, moved: number): Guess[] {
    const pace = Math.max(moved, this.#lastMoved)
    const fade = Math.exp(-moved / MEMORY)
    const next: Guess[] = []
    for (const guess of this.#guesses) {
      for (const { along, distance, travel } of slide(screen, guess.along, moved)) {
        const direction = Math.sign(travel) || guess.direction
        const cost =
          guess.cost * fade +
          distance * distance * Math.min(moved, EVIDENCE) +
          LEAP_COST * Math.max(0, Math.abs(travel) - pace - FREE_LEAP) +
          (direction * guess.direction < 0 ? REVERSAL_COST : 0)
        next.push({ along, distance, direction, cost })
      }
    }
    return bestOf(next, 1e-12 * screen.path.length)
  }
}

/** The cheapest few guesses. Those that go the same way within `tolerance` of each other count as one. */
function bestOf(guesses: Guess[], tolerance: number): Guess[] {
  const best: Guess[] = []
  for (const guess of guesses.sort((a, b) => a.cost - b.cost)) {
    const isTwin = (other: Guess) =>
      other.direction === guess.direction && Math.abs(other.along - guess.along) <= tolerance
    if (!best.some(isTwin)) best.push(guess)
    if (best.length === GUESSES) break
  }
  return best
}
