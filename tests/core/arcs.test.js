import { Vector3 } from 'three'
import { CameraTrack } from 'dollygrip/core'
import { expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'

const lookAt = [1, 2, 3]
const subject = new Vector3(...lookAt)
const view = (offset, more) => ({
  position: subject
    .clone()
    .add(new Vector3(...offset))
    .toArray(),
  lookAt,
  arc: true,
  ...more,
})
const posesOf = (track) => Array.from({ length: 401 }, (_, i) => track.poseAt((i / 400) * track.duration))
const offsetOf = ({ position }) => new Vector3(...position).sub(subject)

test.each([
  ['Y', [0, 1, 0], [0, 3, 4], [0, 3, -4], [4, 3, 0]],
  ['Z', [0, 0, 1], [0, -4, 3], [0, 4, 3], [4, 0, 3]],
])(
  'with %s up, an arc to the far side goes round at a steady distance, with its subject in the centre',
  (_, up, from, to, middle) => {
    const poses = posesOf(new CameraTrack([view(from), view(to)], { up }))
    for (const pose of poses) {
      expect(offsetOf(pose).length()).toBeCloseTo(5, 2)
      expectNear(pose.lookAt, lookAt, 0.01)
    }
    expectNear(offsetOf(poses[200]), middle, 1e-3)
  },
)

test('two opposite arcs close into a circle, at an even speed', () => {
  const places = posesOf(new CameraTrack([view([0, 0, 5]), view([0, 0, -5])], { closed: true })).map(offsetOf)
  places.forEach((place, i) =>
    expectNear(place, [5 * Math.sin((i * Math.PI) / 200), 0, 5 * Math.cos((i * Math.PI) / 200)], 0.01),
  )
})

test('an arc changes its distance without overshooting, and the legs beside it join it with no corner', () => {
  const track = new CameraTrack([
    view([-6, 1, 9], { arc: false }),
    view([0, 0, 5]),
    view([2, 0, -1], { arc: false, hold: 0 }),
    view([-4, 2, -5]),
  ])
  const distances = Array.from({ length: 50 }, (_, i) =>
    offsetOf(track.poseAt(track.times[1] + (i / 49) * (track.times[2] - track.times[1]))).length(),
  )
  expect(distances).toEqual(distances.toSorted((a, b) => b - a))
  for (const time of track.times.slice(1, 3)) {
    const [before, at, after] = [-0.005, 0, 0.005].map((shift) => offsetOf(track.poseAt(time + shift)))
    expect(after.sub(at).angleTo(at.sub(before))).toBeLessThan(0.15)
  }
})

test('an arc from straight above comes down in one plane, and one with no lookAt is an error', () => {
  for (const pose of posesOf(new CameraTrack([view([0, 5, 0]), view([5, 0, 0])])))
    expect(offsetOf(pose).z).toBeCloseTo(0, 6)
  expect(() => new CameraTrack([{ position: [0, 0, 1], arc: true }])).toThrow(/keyframes\[0\] has arc but no lookAt/)
})
