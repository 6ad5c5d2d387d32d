// The camera-path editor's edits and files.
import { expect, test } from 'vitest'
import * as edits from '../../stories/showcases/director/shot.ts'
import { readShot, writeShot } from '../../stories/showcases/director/shotFile.ts'
import { sample, shotFormat } from '../../stories/showcases/director/storedShot.ts'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'

const read = (data) => readShot(JSON.stringify(data))
const timesOf = ({ keyframes }) => keyframes.map(({ time }) => time)
const line = [0, 1, 2].map((x) => ({ position: [x, 0, 0] }))

test('a keyframe is retimed between its neighbours, and a hold delays the rest', () => {
  const shot = read(line)
  expect(timesOf(edits.retime(shot, 1, 4))).toEqual([0, 4, 6])
  expect(timesOf(edits.retime(shot, 1, 9))).toEqual([0, 5.9, 6])
  expect(timesOf(edits.retime(shot, 2, 0))).toEqual([0, 3, 3.1])
  expect(timesOf(edits.setHold(shot, 1, 2))).toEqual([0, 3, 8])
  expect(timesOf(edits.remove(shot, 0))).toEqual([0, 3])
  expect(timesOf(edits.addAfter(shot, 0, { position: [0, 5, 0] }))).toEqual([0, 3, 6, 9])
})

test('after any edits a shot plays as its times say, and opens as it was saved', () => {
  const random = seeded(1)
  const point = () => [random(-9, 9), random(-9, 9), random(-9, 9)]
  const pointsOf = ({ keyframes }) => keyframes.map(({ position }) => position)
  const choices = [
    (shot, i) => edits.retime(shot, i, random(-1, 20)),
    (shot, i) => edits.setHold(shot, i, random(-1, 2)),
    (shot, i) => edits.change(shot, i, { fov: random(10, 100) }),
    (shot, i) => edits.addAfter(shot, i, { position: point(), lookAt: point() }),
    (shot, i) => (shot.keyframes.length > 1 ? edits.remove(shot, i) : shot),
    (shot) => edits.toggleLoop(shot),
    (shot) => (shot.closed ? edits.setLoopEnd(shot, random(0, 20)) : shot),
    (shot, i) => edits.followPathEdit(shot, pointsOf(shot).with(i, point()), { type: 'move', index: i }),
    (shot, i) =>
      edits.followPathEdit(shot, pointsOf(shot).toSpliced(i + 1, 0, point()), { type: 'insert', index: i + 1 }),
  ]
  for (let round = 0; round < 60; round++) {
    // Keyframes that are alike open with one time.
    let shot = read({ keyframes: [line[0], line[1], line[1], line[2], line[0]], closed: round % 2 === 0 })
    for (let step = 0; step < 10; step++) {
      const pick = (list) => Math.floor(random(0, list.length))
      shot = choices[pick(choices)](shot, pick(shot.keyframes))
      const track = edits.trackOf(shot)
      expectNear(track.times, timesOf(shot))
      expect(track.duration).toBeCloseTo(shot.duration ?? edits.departureOf(shot.keyframes.at(-1)))
      expect(writeShot(readShot(writeShot(shot)))).toEqual(writeShot(shot))
    }
  }
})

test('a list of poses, one pose and a path open too, and what the editor does not know is kept', () => {
  const pose = { position: [1, 2, 3], quaternion: [0, 0, 0, 1], lookAt: [1, 2, 0] }
  expect(read([pose]).keyframes).toEqual([{ ...pose, time: 0 }])
  expect(read(pose)).toEqual(read([pose]))
  const points = line.map(({ position }) => position)
  expect(read({ points, closed: true, smooth: true })).toEqual(read({ keyframes: line, closed: true }))
  expect(read({ title: 'Opening', keyframes: [{ position: { x: 1, y: 2, z: 3 }, name: 'Door', fov: null }] })).toEqual({
    title: 'Opening',
    keyframes: [{ position: [1, 2, 3], name: 'Door', time: 0 }],
  })
})

test('a stored shot opens without a keyframe that cannot be read, which stays stored', () => {
  const odd = { position: 'here', time: 1 }
  const { value, unread } = shotFormat.read({ keyframes: sample.keyframes.toSpliced(1, 0, odd) })
  expect(value).toEqual(sample)
  expect(shotFormat.write(value, unread).keyframes).toEqual([...sample.keyframes, odd])
})

test.each([
  ['[{ "position": [0, 1e200, 0] }]', 'keyframes[0] has 1e+200, which is too far'],
  ['[{ "position": [0, 0, 0], "hold": 1e200 }]', 'over a day'],
  [' \n', 'it is empty'],
  ['{ "keyframes": [', 'it is not JSON'],
  ['null', 'it has no list of "keyframes"'],
  ['{ "asset": {} }', 'it has no list of "keyframes"'],
  ['[]', 'keyframes is empty'],
  ['[null]', 'keyframes[0] has no position'],
  ['[{ "position": [0, null, 0] }]', 'keyframes[0].position is not a finite vector'],
  ['[{ "position": [0, 0, null] }]', 'keyframes[0].position is not a finite vector'],
  ['[{ "position": [0, 0, 0], "fov": "50" }]', 'keyframes[0].fov is "50"'],
  ['[{ "position": [0, 0, 0], "look_at": [0, 0, 1] }]', 'keyframes[0] has "look_at". Spell it "lookAt"'],
  ['{ "keyframes": [{ "position": [0, 0, 0] }], "closed": "false" }', 'closed is "false"'],
])('opening %s says why it cannot', (text, cause) => {
  expect(() => readShot(text)).toThrow(cause)
})
