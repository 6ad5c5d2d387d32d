// Every option and value of a handle, a group, a constraint and a modifier, given something of the wrong type.
import { Group, PerspectiveCamera } from 'three'
import {
  alongAxis,
  alongPath,
  aroundAxis,
  onFloor,
  onPlane,
  onSurface,
  Polyline,
  snapToItems,
  snapToValues,
  snapToWalls,
} from 'dollygrip'
import { DragController } from 'dollygrip/dom'
import { expect, test } from 'vitest'
import { handleOptions } from '../../src/dom/drag/options.js'
import { DragGroupController } from '../../src/dom/group/DragGroupController.js'
import { groupOptions } from '../../src/dom/group/options.js'

const path = new Polyline([
  [0, 0],
  [1, 0],
])
const flags = ['enabled', 'keyboard', 'focusRing', 'clickToMove', 'additive', 'marquee']
const fieldsOf = (table) => Object.keys(table).filter((name) => !flags.includes(name))

function handle(options) {
  const element = document.body.appendChild(document.createElement('div'))
  try {
    new DragController(new Group(), new PerspectiveCamera(), element, { constraint: onPlane(), ...options }).dispose()
  } finally {
    element.remove()
  }
}

const limits = ['min', 'max', 'step']
const plane = ['origin', 'normal', 'grid']
const valueOn = (constraint, good) => (fields) =>
  handle({ constraint, value: good ? { ...good, ...fields } : fields.value })
const takers = [
  ['a handle', handle, fieldsOf(handleOptions)],
  ['a group', (options) => new DragGroupController().setOptions(options), fieldsOf(groupOptions)],
  ['alongAxis', (options) => alongAxis({ direction: [1, 0], ...options }), ['origin', 'direction', ...limits]],
  ['aroundAxis', (options) => aroundAxis({ axis: [1, 0], ...options }), ['origin', 'axis', ...limits]],
  [
    'alongPath',
    (options) => alongPath(options.path ?? path, options),
    ['path', 'jumpDistance', 'align', 'up', ...limits],
  ],
  ['onPlane', onPlane, ['polygon', 'inset', ...plane]],
  ['onFloor', onFloor, ['outline', 'obstacles', 'footprint', ...plane]],
  ['onSurface', (options) => onSurface(options.surface ?? null, options), ['surface', 'align']],
  ['snapToItems', snapToItems, ['reach']],
  ['snapToWalls', snapToWalls, ['reach']],
  ['snapToValues', (options) => snapToValues(options.values ?? [], options), ['values', 'reach']],
  ['an axis', valueOn(alongAxis({ direction: [1, 0] })), ['value']],
  ['a hinge', valueOn(aroundAxis({ axis: [1, 0] })), ['value']],
  ['a path', valueOn(alongPath(path)), ['value']],
  ['a floor place', valueOn(onFloor(), { position: [0, 0, 0], angle: 0 }), ['position', 'angle']],
  ['a surface place', valueOn(onSurface(null), { point: [0, 0, 0], normal: [0, 1, 0] }), ['point', 'normal']],
]

const wrong = { text: '0.5', number: 2, flag: true, object: { a: 1 }, list: ['x'], function: () => {} }
/** The options for which one of those is right. */
const rightFor = {
  text: /^(aria-|itemId)/,
  number: /^(min|max|step|grid|inset|reach|priority|jumpDistance|angle)$|^(an axis|a hinge|a path)$/,
  flag: /^align$/,
  object: /^controls$/,
  list: /^(selected|defaultSelected|controls|values)$/,
  function: /^(on|get)[A-Z]\w+$/,
}

test.each(takers)('%s names what is wrong, and the fix', (taker, take, names) => {
  for (const name of names) {
    for (const [kind, given] of Object.entries(wrong)) {
      if (rightFor[kind].test(name) || (name === 'value' && rightFor[kind].test(taker))) continue
      const named = new RegExp(`^dollygrip: \\S*${name.replace('defaultValue', 'value')}.* (Give|Use) `)
      expect.soft(() => take({ [name]: given }), `${name}: ${kind}`).toThrow(named)
    }
  }
})

test.each([
  [
    () => handle({ constraint: onFloor(), value: { position: [0, 0, 0], angle: 1e15 } }),
    /value\.angle .* Give radians/,
  ],
  [() => new DragGroupController().api.turn(1e15), /angle .* Give radians/],
  [() => handle({ constraint: onPlane }), /constraint .* onPlane\(\)/],
  [() => snapToItems(8), /options is 8/],
  [() => alongAxis(), /options is undefined/],
])('mistake %# is named too', (make, message) => {
  expect(make).toThrow(message)
})
