// What the editor edits, and each edit as a function from one shot to the next.
import { CameraTrack, type CameraKeyframe, type TrackOptions, type Triple } from 'dollygrip/core'
import type { PathEdit } from 'dollygrip/editor'
import { MathUtils, Vector3 } from 'three'

/** Every keyframe has a time, so that an edit to one does not shift the others. */
export interface Keyframe extends CameraKeyframe {
  position: Triple
  lookAt?: Triple
  time: number
}

/** Only a closed shot has a `duration`: when the camera is back at the start. */
export interface Shot extends TrackOptions {
  keyframes: Keyframe[]
}

/** Seconds. */
const NEW_LEG = 3
const SHORTEST_LEG = 0.1

export const trackOf = (shot: Shot) => new CameraTrack(shot.keyframes, shot)

export const departureOf = ({ time, hold = 0 }: Keyframe) => time + hold

/** Drops the dust that adding tenths of a second leaves. */
const tidy = (seconds: number) => Number(seconds.toFixed(6))

/** Delays the keyframes from `first` on, and the end of a loop. */
function delay(shot: Shot, first: number, seconds: number): Shot {
  return {
    ...shot,
    keyframes: shot.keyframes.map((keyframe, index) =>
      index < first ? keyframe : { ...keyframe, time: tidy(keyframe.time + seconds) },
    ),
    duration: shot.duration && tidy(shot.duration + seconds),
  }
}

/** A file may have two keyframes that are alike at one time. Once an edit makes them differ, they need time apart. */
function withKeyframes(shot: Shot, keyframes: Keyframe[]): Shot {
  let next = { ...shot, keyframes }
  for (let i = 1; i < next.keyframes.length; i++) {
    const leg = next.keyframes[i].time - departureOf(next.keyframes[i - 1])
    if (leg < 1e-6) next = delay(next, i, SHORTEST_LEG - leg)
  }
  const lastLeg = (next.duration ?? Infinity) - departureOf(next.keyframes.at(-1)!)
  return lastLeg < 1e-6 ? setLoopEnd(next, 0) : next
}

export function change(shot: Shot, index: number, changes: Partial<Keyframe>): Shot {
  return withKeyframes(shot, shot.keyframes.with(index, { ...shot.keyframes[index], ...changes }))
}

/** Moves a keyframe in time, as far as its neighbours allow. */
export function retime(shot: Shot, index: number, time: number): Shot {
  const { keyframes, duration = Infinity } = shot
  const earliest = index ? departureOf(keyframes[index - 1]) + SHORTEST_LEG : 0
  const latest = (keyframes[index + 1]?.time ?? duration) - (keyframes[index].hold ?? 0) - SHORTEST_LEG
  return earliest > latest ? shot : change(shot, index, { time: tidy(MathUtils.clamp(time, earliest, latest)) })
}

/** The rest of the shot waits for a longer hold, so no move gets faster. */
export function setHold(shot: Shot, index: number, seconds: number): Shot {
  const hold = tidy(Math.max(seconds, 0))
  return change(delay(shot, index + 1, hold - (shot.keyframes[index].hold ?? 0)), index, { hold })
}

export function setLoopEnd(shot: Shot, time: number): Shot {
  return { ...shot, duration: tidy(Math.max(time, departureOf(shot.keyframes.at(-1)!) + SHORTEST_LEG)) }
}

export function toggleLoop(shot: Shot): Shot {
  const duration = shot.closed ? undefined : departureOf(shot.keyframes.at(-1)!) + NEW_LEG
  return { ...shot, closed: !shot.closed, duration }
}

/** Adds a keyframe after the one at `index`, and makes time for it. */
export function addAfter(shot: Shot, index: number, view: Omit<Keyframe, 'time'>): Shot {
  const later = delay(shot, index + 1, NEW_LEG)
  const time = tidy(departureOf(shot.keyframes[index]) + NEW_LEG)
  return withKeyframes(later, later.keyframes.toSpliced(index + 1, 0, { ...view, time }))
}

/** The others keep their times, unless that would leave a wait at the start. */
export function remove(shot: Shot, index: number): Shot {
  const rest = withKeyframes(shot, shot.keyframes.toSpliced(index, 1))
  return index === 0 ? delay(rest, 0, -rest.keyframes[0].time) : rest
}

/** A keyframe with a rotation keeps it. One with only a `lookAt` goes on looking there. */
function move(shot: Shot, index: number, position: Triple): Shot {
  const { position: from, lookAt, quaternion } = shot.keyframes[index]
  if (!lookAt || !quaternion) return change(shot, index, { position })
  const moved = new Vector3(...lookAt).sub(new Vector3(...from)).add(new Vector3(...position))
  return change(shot, index, { position, lookAt: moved.toArray() })
}

/** Adds a keyframe before the one at `index`, with the view that the shot has half-way there. */
function split(shot: Shot, index: number): Shot {
  const track = trackOf(shot)
  const departure = departureOf(shot.keyframes[index - 1])
  const arrival = shot.keyframes[index]?.time ?? shot.duration
  if (arrival === undefined) return addAfter(shot, index - 1, track.poseAt(departure))
  const time = tidy((departure + arrival) / 2)
  return withKeyframes(shot, shot.keyframes.toSpliced(index, 0, { ...track.poseAt(time), time }))
}

/** Does to a shot what a `<PathEditor>` has done to its positions since the gesture began. */
export function followPathEdit(shot: Shot, points: readonly Triple[], edit: PathEdit & { index: number }): Shot {
  if (edit.type === 'delete') return remove(shot, edit.index)
  if (points.length > shot.keyframes.length) return move(split(shot, edit.index), edit.index, points[edit.index])
  const cancelled = edit.type === 'insert' || points[edit.index] === shot.keyframes[edit.index].position
  return cancelled ? shot : move(shot, edit.index, points[edit.index])
}
