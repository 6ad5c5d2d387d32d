import { cleanup, screen } from '@testing-library/react'
import { Color, Matrix4, Vector2, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import * as gizmoStories from '../../stories/gizmo/TransformGizmo.stories.tsx'
import { firstThings, pivotOf } from '../../stories/showcases/editor/things.ts'
import * as showcases from '../../stories/showcases/Showcases.stories.tsx'
import { expectNear } from '../support/expect.js'
import { keys, mouse } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

/** Drags the Y arrow of a gizmo that stands at a point, as far on screen as a rise by `height` would take it. */
async function lift(app, centre, height) {
  const at = (y) => new Vector2(...app.at(new Vector3(0, y, 0).add(centre)))
  const toCone = at(1).sub(at(0)).setLength(82)
  await mouse.drag([...at(0).add(toCone)], [...at(height).add(toCone)])
  await app.settle()
}

test('the playground’s crate is lifted, and the camera stays', async () => {
  const app = await openStory(gizmoStories, 'Playground')
  await lift(app, new Vector3(), 1)
  // The arrow lengthens by two pixels on the way, as it is seen more from the side.
  expectNear([...app.find('crate').position, ...app.camera.position], [0, 1, 0, 5, 4.5, 7], 0.04)
})

test('one cube of a thousand is picked and lifted, and an orbit picks no other', async () => {
  const app = await openStory(gizmoStories, 'OneOfAThousand')
  const cubes = app.find('cubes')
  await mouse.click(app.at([6, 0.5, 0]))
  await mouse.drag([100, 500], [110, 500])
  await app.settle()
  await lift(app, new Vector3(6, 0, 0), 1)
  const heightOf = (i) => new Matrix4().fromArray(cubes.instanceMatrix.array, 16 * i).elements[13]
  expect(Array.from({ length: 1000 }, (_, i) => i).filter(heightOf)).toEqual([503])
  const isMarked = (i) => cubes.getColorAt(i, new Color()).r > 0.9
  expect([500, 503].map(isMarked)).toEqual([false, true])
})

test('the scene editor moves two things by steps, changes a pivot and an order in place, frames and undoes', async () => {
  const app = await openStory(showcases, 'SceneEditor')
  const pointOf = (name, y) => app.find(name).localToWorld(new Vector3(0, y, 0))
  const middles = () => [...pointOf('Knot', 0), ...pointOf('Cone', 0)]
  const before = middles()
  await app.click('Steps', { role: 'checkbox' })
  await app.click('Crate')
  await app.click('Knot')
  await app.settle()
  await keys.down('Shift')
  await mouse.click(app.at(app.centreOf('Cone')))
  await keys.up('Shift')
  await app.settle()
  await lift(app, pointOf('Knot', 0).lerp(pointOf('Cone', -0.5), 0.5), 1.1)
  const lifted = before.map((number, i) => number + Number(i % 3 === 1))
  expectNear(middles(), lifted)

  expect(screen.getByLabelText('Pivot').selectedOptions[0].text).toBe('mixed')
  await userEvent.selectOptions(screen.getByLabelText('Pivot'), 'corner')
  expect(screen.getByLabelText('Pivot').value).toBe('corner')
  await userEvent.selectOptions(screen.getByLabelText('Order'), 'translate-rotate-scale')
  await app.settle()
  expectNear(middles(), lifted)
  for (let i = 0; i < 2; i++) await app.click('Undo')
  await keys.press('Control+z')
  await eventually(() => expectNear(middles(), before))
  expect(screen.getByRole('button', { name: 'Undo' }).ariaDisabled).toBe('true')

  await app.click('Knot')
  await keys.press('f')
  await eventually(() => expect(app.camera.position.distanceTo(app.centreOf('Cone'))).toBeLessThan(8))
  await app.settle()
  expectNear(app.at(app.centreOf('Cone')), app.at(new Vector3(0, 0, -1).applyMatrix4(app.camera.matrixWorld)), 40)
})

test('the scene editor keeps its edits through a reload, and Reset is a step to undo', async () => {
  const first = await openStory(showcases, 'SceneEditor')
  await lift(first, first.centreOf('Crate'), 1)
  await userEvent.selectOptions(screen.getByLabelText('Pivot'), 'corner')
  await first.settle()
  const lifted = first.centreOf('Crate')
  expect(lifted.y).toBeCloseTo(1.75, 1)
  cleanup()

  const app = await openStory(showcases, 'SceneEditor')
  expectNear(app.centreOf('Crate'), [...lifted])
  expect(screen.getByLabelText('Pivot').value).toBe('corner')
  await app.click('Reset')
  await eventually(() => expectNear(app.centreOf('Crate'), [0, 0.75, 0]))
  await app.click('Undo')
  await eventually(() => expectNear(app.centreOf('Crate'), [...lifted]))
})

test('the scene editor opens round a stored thing that it cannot read, and says so', async () => {
  const [crate, door] = firstThings.map(({ name, transform }) => ({
    name,
    transform: { ...transform, position: [0, 2, 0] },
  }))
  door.transform.order = 'sideways'
  localStorage.setItem('dollygrip scene editor', JSON.stringify([crate, door]))
  const app = await openStory(showcases, 'SceneEditor')
  expectNear([app.centreOf('Crate').y, app.centreOf('Door').y], [2, 1.5])
  expect(screen.getByRole('alert').textContent).toMatch('One stored item cannot be read')
})

test('in the scene editor Escape takes a drag back, and otherwise clears the selection', async () => {
  const app = await openStory(showcases, 'SceneEditor')
  const [x, y] = app.at(app.centreOf('Crate'))
  await mouse.down([x, y - 82])
  await mouse.move([x, y - 120])
  await keys.press('Escape')
  await mouse.up()
  expect(screen.getByText('Crate').ariaPressed).toBe('true')
  await keys.press('Escape')
  expect(screen.getByText('Crate').ariaPressed).toBe('false')
})

test('the scene editor’s pivots are on each shape’s own box', () => {
  expectNear(pivotOf(firstThings.find(({ name }) => name === 'Tray').geometry, 'corner'), [-1.1, -0.1, 0.8], 1e-6)
})
