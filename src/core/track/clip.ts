import { AnimationClip, Quaternion, QuaternionKeyframeTrack, VectorKeyframeTrack } from 'three'
import type { Pose } from '../camera/pose.js'

const SAMPLES_PER_SECOND = 60

/** Samples a camera's position and rotation at each of `knots`, which are times, and evenly in between. */
export function sampleClip(name: string, knots: number[], poseAt: (seconds: number) => Pose): AnimationClip {
  const times = [0]
  for (let span = 1; span < knots.length; span++) {
    const seconds = knots[span] - knots[span - 1]
    const count = Math.ceil(seconds * SAMPLES_PER_SECOND)
    for (let left = count - 1; left >= 0; left--) {
      const time = knots[span] - (seconds * left) / count
      // A clip keeps its times as 32-bit floats, and glTF wants each to be later than the last.
      if (Math.fround(time) > Math.fround(times.at(-1)!)) times.push(time)
    }
  }

  const positions: number[] = []
  const rotations: number[] = []
  let previous = new Quaternion()
  for (const time of times) {
    const { position, quaternion } = poseAt(time)
    // A quaternion and its negative are one rotation, but some players take the long way from one to the other.
    const sign = previous.dot(new Quaternion(...quaternion)) < 0 ? -1 : 1
    previous = new Quaternion().fromArray(quaternion.map((part) => sign * part))
    positions.push(...position)
    rotations.push(...previous)
  }
  return new AnimationClip(name || 'CameraTrack', knots.at(-1), [
    new VectorKeyframeTrack(`${name}.position`, times, positions),
    new QuaternionKeyframeTrack(`${name}.quaternion`, times, rotations),
  ])
}
