import type { Vector3 } from 'three'
import type { Company } from '../drag/constraint.js'
import type { Follower, Motion } from './Follower.js'

/** A motion that every follower can make, with the value of each. */
export interface Agreement {
  motion: Motion
  values: unknown[]
}

/** How often the followers may change the motion. Two slides settle any square corner. */
const MOST_CHANGES = 6
/** Radians. */
const SAME_WAY = 1e-3
/** These find where a motion jams to within a millionth of it. */
const HALVINGS = 20

/**
 * Finds how near some items can come to a motion, all together, from the one that they have made. Where one slides
 * along something or is pushed out by it, the rest go with it. There is no agreement if they cannot move at all.
 */
export function moveRigidly(
  followers: Follower[],
  made: Agreement,
  wanted: Motion,
  companies: Company[],
): Agreement | undefined {
  const whole = agreeOn(followers, made.values, wanted, companies)
  if (whole) return whole

  let best: Agreement | undefined
  let [low, high] = [0, 1]
  for (let i = 0; i < HALVINGS; i++) {
    const share = (low + high) / 2
    // Each try goes on from the last that worked, so that no part of a turn is made twice.
    const part = agreeOn(followers, (best ?? made).values, between(made.motion, wanted, share), companies)
    if (part) [best, low] = [part, share]
    else high = share
  }
  // The floor's tolerance lets a wedged item turn by a hair, which would be an undo entry that shows nothing.
  const turned = Math.abs((best?.motion.turn?.angle ?? 0) - (made.motion.turn?.angle ?? 0))
  return turned > 0 && turned < SAME_WAY ? undefined : best
}

/** Goes round the followers, each of which may change the motion, until all in a row have taken it as it is. */
function agreeOn(
  followers: Follower[],
  from: unknown[],
  { offset, turn }: Motion,
  companies: Company[],
): Agreement | undefined {
  const motion = { offset: offset.clone(), turn }
  const values = [...from]
  const slips = followers.map((): Vector3[] => [])
  for (let i = 0, agreed = 0; agreed < followers.length; i = (i + 1) % followers.length) {
    const { value, slip, turned } = followers[i].attempt(motion, values[i], companies[i])
    if (!turned) return undefined
    values[i] = value
    agreed++
    if (!slip) continue

    // One that is pushed the same way twice running is being pushed back by another, so they are wedged.
    const isWedged = (slips[i].at(-1)?.angleTo(slip) ?? Infinity) < SAME_WAY
    if (isWedged || slips[i].length >= MOST_CHANGES) return undefined
    slips[i].push(slip)
    motion.offset.add(slip)
    agreed = 1
  }
  return { motion, values }
}

function between(from: Motion, to: Motion, share: number): Motion {
  const [start, end] = [from.turn?.angle ?? 0, to.turn?.angle ?? 0]
  const turn = to.turn ?? from.turn
  return {
    offset: from.offset.clone().lerp(to.offset, share),
    turn: turn && { ...turn, angle: start + share * (end - start) },
  }
}
