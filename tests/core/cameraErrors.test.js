// Wrong types, tried on every option and argument of every camera.
import { Box3, Mesh, PerspectiveCamera, Vector3 } from 'three'
import { Polyline } from 'dollygrip/core'
import { FlyController, KeyframeController, OrbitController, RailController } from 'dollygrip/dom'
import { describe, expect, test } from 'vitest'
import { flyOptions } from '../../src/core/fly/flyOptions.js'
import { keyframeOptions } from '../../src/core/keyframes/keyframeOptions.js'
import { orbitOptions } from '../../src/core/orbit/orbitOptions.js'
import { railOptions } from '../../src/core/rail/railOptions.js'

const wrong = {
  text: 'model',
  numeral: '3',
  flag: true,
  number: 2,
  list: ['a'],
  object: { x: 'a' },
  mesh: new Mesh(),
  call: () => {},
}

/** Which of those an option rightly takes, where its default does not say. */
const alsoTakes = {
  number: ['value', 'radius', 'lookAhead', 'duration', 'progress'],
  flag: ['fit', 'wheel'],
  mesh: ['fit', 'pick', 'scene', 'lookAt'],
  call: ['pick', 'progress'],
}

function takes(name, option, kind) {
  // A flag counts as true or false, as it would in an `if`.
  if (!option.read) return typeof option.default === 'boolean'
  if (kind === 'number' && typeof option.default === 'number') return true
  return (kind === 'call' && /^on[A-Z]/.test(name)) || alsoTakes[kind]?.includes(name)
}

function errorOf(call) {
  try {
    call()
    return ''
  } catch (error) {
    return error.message
  }
}

const namesFix = (name) => new RegExp(`^dollygrip: .*${name}.*\\. (Give|Use) `)
const path = new Polyline([
  [0, 0, 0],
  [1, 0, 0],
])

describe.each([
  [FlyController, flyOptions, {}],
  [OrbitController, orbitOptions, {}],
  [RailController, railOptions, { path }],
  [KeyframeController, keyframeOptions, { keyframes: [{ position: [0, 0, 0] }] }],
])('%o', (Controller, table, needed) => {
  test('an option of the wrong type is an error that names it and the fix', () => {
    const outcomes = Object.entries(table).flatMap(([name, option]) =>
      Object.entries(wrong).map(([kind, given]) => {
        const error = errorOf(() =>
          new Controller(new PerspectiveCamera(), null, { ...needed, [name]: given }).update(0.1),
        )
        return { name, kind, error, isRight: takes(name, option, kind) ? !error : namesFix(name).test(error) }
      }),
    )
    expect(outcomes.filter(({ isRight }) => !isRight)).toEqual([])
  })
})

const box = new Box3(new Vector3(), new Vector3(1, 1, 1))
const fly = () => new FlyController(new PerspectiveCamera(), null)

test.each([
  ['camera', (given) => new FlyController(given, null)],
  ['domElement', (given) => new FlyController(new PerspectiveCamera(), given)],
  ['options', (given) => fly().setOptions(given)],
  ['options', (given) => fly().flyTo({}, given)],
  ['options', (given) => fly().fit(box, given)],
  ['options', (given) => fly().teleport([0, 0, 0], given)],
  ['pose', (given) => fly().setPose(given)],
  ...['position', 'quaternion', 'lookAt', 'fov', 'height'].map((name) => [
    name,
    (given) => fly().setPose({ [name]: given }),
  ]),
  ['subject', (given) => fly().fit(given)],
  ...['direction', 'padding', 'duration'].map((name) => [name, (given) => fly().fit(box, { [name]: given })]),
  ['point', (given) => fly().teleport(given)],
  ['input', (given) => fly().setInput(given)],
  ...['move', 'turn'].map((name) => [name, (given) => fly().setInput({ [name]: given })]),
  ['speed', (given) => (fly().speed = given)],
  ['value', (given) => new RailController(new PerspectiveCamera(), null, { path }).setValue(given)],
])('a wrong %s in a call is an error that names it and the fix', (name, call) => {
  for (const given of ['model', '0.3', true, ['a']]) expect(() => call(given)).toThrow(namesFix(name))
})
