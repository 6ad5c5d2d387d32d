import { Guides, PathEditor, TransformGizmo } from 'dollygrip/editor'
import { Component } from 'react'
import { Group, Matrix4 } from 'three'
import { expect, test, vi } from 'vitest'
import { flat, mount } from '../support/scene.jsx'

class Boundary extends Component {
  state = {}
  static getDerivedStateFromError = (error) => ({ error })
  componentDidCatch = (error) => this.props.onError(error)
  render = () => (this.state.error ? null : this.props.children)
}

const callbacks = (...names) => names.map((name) => [name, 'save'])
const ofGrips = [
  ['controls', 'orbit'],
  ['aria-label', 5],
]

/** Each row is a prop, something wrong to give it, and the name that the error should have if that is longer. */
const cases = [
  [
    (props) => <TransformGizmo object={new Group()} {...props} />,
    [
      ['object', 'crate'],
      ['object', [new Group(), {}]],
      ['value', 5],
      ['value', new Matrix4()],
      ['value', [null], 'value[0]'],
      ['value', { position: ['1', 0, 0] }, 'value.position'],
      ['value', { quaternion: 'up' }, 'value.quaternion'],
      ['value', { quaternion: [0, 0, 0] }, 'value.quaternion'],
      ['value', { scale: '2' }, 'value.scale'],
      ['translate', ['x']],
      ['rotate', 'w'],
      ['scale', 2],
      ['space', 'parent'],
      ['anchor', 'centre'],
      ['size', '100'],
      ['step', 0.5],
      ['step', { move: 1 }],
      ['step', { rotate: '15' }, 'step.rotate'],
      ['scaleFrom', 'centre'],
      ['box', [1, 1, 1]],
      ['readout', 'mm'],
      ['colors', 'red'],
      ['colors', { x: [1, 0, 0] }, 'colors.x'],
      ['modifiers', () => {}],
      ...callbacks('onChange', 'onChangeEnd', 'onDragStart', 'onDragEnd', 'onGestureEnd', 'onKeyDown', 'getValueText'),
      ...ofGrips,
    ],
  ],
  [
    (props) => <PathEditor value={{ points: [[0, 0, 0]] }} {...props} />,
    [
      ['value', undefined],
      ['value', [[0, 0, 0]]],
      ['value', { points: [{ x: 0, y: 0 }] }, 'value.points[0]'],
      ['value', { points: [[0, '1', 0]] }, 'value.points[0]'],
      ['up', 'y'],
      ['up', [0, 0, 0]],
      ['surface', true],
      ['surface', {}],
      ['grid', '1'],
      ['toolbar', 'left'],
      ['color', [1, 0, 0]],
      ['apiRef', 'api'],
      ['modifiers', [undefined]],
      ['occlude', 'walls'],
      ['priority', '1'],
      ...callbacks('onChange', 'onChangeEnd', 'onSelect'),
      ...ofGrips,
    ],
  ],
  [
    Guides,
    [
      ['color', {}],
      ['width', '2px'],
    ],
  ],
]

test('a wrong option or value of the gizmo, the path editor or the guides is an error that names it and the fix', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  // fiber reports an error that a boundary has caught to the window as well.
  vi.spyOn(window, 'reportError').mockImplementation(() => {})
  const scene = await mount(null, flat)
  const wrong = []
  for (const [Widget, rows] of cases) {
    for (const [prop, given, name = prop] of rows) {
      let message = 'no error'
      await scene.update(
        <Boundary key={Math.random()} onError={(error) => (message = error.message)}>
          <Widget {...{ [prop]: given }} />
        </Boundary>,
      )
      if (!message.startsWith(`dollygrip: ${name} `) || !/Give|Use/.test(message)) wrong.push(`${name}: ${message}`)
    }
  }
  expect(wrong).toEqual([])
})
