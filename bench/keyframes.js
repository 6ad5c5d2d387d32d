import { MathUtils } from 'three'
import { CameraTrack } from 'dollygrip/core'
import { check, duration, race, ratio, report } from './measure.js'

const POSES = 20_000

/** A helix, on which a third of the legs watch one subject, and the rest pan or look along the path. */
const keyframesOf = (count) =>
  Array.from({ length: count }, (_, i) => ({
    position: [10 * Math.cos(i), i / 10, 10 * Math.sin(i)],
    lookAt: [[0, 0, 0], [0, 0, 0], [0, 0, 0], [i, 0, 5], undefined][i % 5],
    fov: 40 + 10 * (i % 3),
  }))

/** Times in no order, so that no pose is helped by the one before. */
const shares = Array.from({ length: POSES }, (_, i) => MathUtils.seededRandom(i))

const counts = [10, 100, 1000]
const contenders = (create) => Object.fromEntries(counts.map((count) => [count, create(keyframesOf(count))]))

const posing = race(
  contenders((keyframes) => {
    const track = new CameraTrack(keyframes)
    check(track.poseAt(track.times[7]).position[1] === keyframes[7].position[1], 'the track missed a keyframe')
    return () => shares.forEach((share) => track.poseAt(share * track.duration))
  }),
)
const building = race(contenders((keyframes) => () => new CameraTrack(keyframes)))

report(
  'Keyframes: the cost of a pose at a random time, and of making the track',
  counts.map((count) => ({
    Keyframes: count,
    poseAt: duration(posing[count] / POSES),
    'Beside 10 keyframes': ratio(posing[count], posing[10]),
    'new CameraTrack': duration(building[count]),
  })),
)
