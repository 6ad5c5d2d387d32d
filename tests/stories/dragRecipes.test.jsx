import { Matrix4, Vector3 } from 'three'
import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import * as recipes from '../../stories/recipes/DragRecipes.stories.js'
import { expectNear } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

test('a marker turns at junctions, by pointer and by key, and does not hop to a road that it cannot reach', async () => {
  const app = await openStory(recipes, 'NetworkOfPaths')
  const { position } = app.find('marker')
  // prettier-ignore
  await app.drag([[-1.5, 0, 0], [0, 0.1, 0], [0.1, 1, 0], [0, 2, 0], [1, 2.1, 0]])
  expectNear(position, [1, 2, 0], 0.05)
  // prettier-ignore
  await app.drag([[1, 2, 0], [0, 1.9, 0], [0, 0, 0], [-1.5, 0, 0]])
  expectNear(position, [-1.5, 0, 0], 0.05)
  await keys.press('Shift+ArrowLeft', 'ArrowDown', 'ArrowDown')
  expect(position.x).toBeCloseTo(-2)
  expect(position.y).toBeLessThan(-0.3)

  await mouse.down(app.at(position.toArray()))
  await mouse.move(app.at([-2, -1.8, 0]), app.at([-0.7, -2, 0]), app.at([-0.7, -0.7, 0]))
  expectNear(position, [-0.7, -2, 0], 0.05)
})

test('one instance moves, by mouse or by a finger, and can be picked again outside the old bounds', async () => {
  const app = await openStory(recipes, 'OneInstance')
  const placeOf = (index) => {
    const matrix = new Matrix4()
    app.find('crates').getMatrixAt(index, matrix)
    return new Vector3().setFromMatrixPosition(matrix)
  }
  // prettier-ignore
  await app.drag([[4.5, 0.3, 4.5], [7.5, 0.3, 4.5]])
  expectNear(placeOf(99), [7.5, 0, 4.5], 0.05)
  await touch.down(0, app.at([0.5, 0.3, 0.5]))
  await touch.move({ 0: app.at([1, 0.3, 6]) })
  await touch.up(0)
  await eventually(() => expectNear(placeOf(55), [1, 0, 6], 0.05))
  // prettier-ignore
  await app.drag([[7.5, 0.3, 4.5], [7.5, 0.3, 0]])
  expectNear(placeOf(99), [7.5, 0, 0], 0.05)
  expectNear([...placeOf(0), ...placeOf(45)], [-4.5, 0, -4.5, 0.5, 0, -0.5])
})

test('a kinematic body follows the pointer, pushes a crate, and goes back on Escape', async () => {
  const app = await openStory(recipes, 'RapierBody')
  await eventually(() => screen.getByRole('slider'))
  await app.settle()
  await mouse.down(app.at([0, 0.8, 3]))
  for (const z of [2, 1, 0.7, 0.4, 0.1, -0.2]) {
    await mouse.move(app.at([0, 0.8, z]))
    await eventually(() => expectNear(app.centreOf('block'), [0, 0.4, z], 0.05))
  }
  await eventually(() => expect(app.centreOf('crate 0').z).toBeLessThan(-0.9))
  await keys.press('Escape')
  await eventually(() => expectNear(app.centreOf('block'), [0, 0.4, 3], 0.05))
})
