import { fail } from '../checks.js'
import type { CheckedKeyframe } from './keyframes.js'
import { SAME_TIME } from './Knots.js'

const SECONDS_PER_LEG = 3

/** What changes on the way from one keyframe to the next. */
export interface LegChange {
  length: number
  /** Radians of turn. A zoom counts too. */
  turn: number
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

/** Each leg's claim on the time: its length, or its turn if that is more. A half turn counts as an average leg. */
function effortsOf(legs: LegChange[]): number[] {
  const lengths = legs.map(({ length }) => length).filter((length) => length > 0)
  const average = lengths.length ? sum(lengths) / lengths.length : 1
  return legs.map(({ length, turn }) => Math.max(length / average, turn > 1e-9 ? turn / Math.PI : 0))
}

/**
 * When each keyframe is reached. `stops` has the keyframes, and then the return to the first if the track is closed.
 * A leg on which nothing changes takes no time, unless the given times leave it some.
 */
export function schedule(stops: Pick<CheckedKeyframe, 'time' | 'hold'>[], legs: LegChange[], duration?: number) {
  const efforts = effortsOf(legs)
  const times = [stops[0].time ?? 0]
  const last = stops.length - 1

  for (let to = 1; to <= last; to++) {
    const given = stops[to].time
    if (given === undefined && to < last) continue
    const from = times.length - 1
    const stretch = efforts.slice(from, to)
    const effort = sum(stretch)
    const earliest = times[from] + sum(stops.slice(from, to).map(({ hold }) => hold))
    const fits = (time: number) => time - earliest > (effort > 0 ? SAME_TIME : -SAME_TIME)

    if (given !== undefined && !fits(given)) {
      fail(`keyframes[${to}].time is ${given}, but the keyframes before it last until ${earliest}. Give a later time.`)
    }
    const end = duration === undefined ? -Infinity : duration - stops[last].hold
    // A timed loop whose last keyframe repeats its first is already back.
    const isBack = effort === 0 && from > 0
    const usualEnd = earliest + (isBack ? 0 : SECONDS_PER_LEG * stretch.length)
    const arrival = given ?? (fits(end) ? end : usualEnd)

    for (let leg = from; leg < to - 1; leg++) {
      const share = effort > 0 ? efforts[leg] / effort : 1 / stretch.length
      times.push(times[leg] + stops[leg].hold + share * (arrival - earliest))
    }
    times.push(arrival)
  }
  return times
}
