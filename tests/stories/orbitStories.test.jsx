import { expect, test } from 'vitest'
import * as stories from '../../stories/orbit/OrbitCamera.stories.tsx'
import { expectNear, forwardOf, yawOf } from '../support/expect.js'
import { keys, mouse } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

const table = [0, 0.75, 0]

async function dragAndRest(app, from, by, button) {
  await mouse.down(from, button)
  await mouse.move([from[0] + by[0], from[1] + by[1]])
  await app.settle()
  await mouse.up(button)
  await app.settle()
}

test('RoundATown zooms to its table, goes Home, and shows an orthographic front', async () => {
  const app = await openStory(stories, 'RoundATown')
  const start = app.camera.position.clone()
  await mouse.click(app.at(table))
  for (let i = 0; i < 5; i++) await mouse.wheel(-400)
  await eventually(() => expect(app.camera.position.length()).toBeLessThan(8))
  await keys.press('Home')
  await eventually(() => expectNear(app.camera.position, start))
  for (const name of ['orthographic', 'front']) await app.click(name)
  await eventually(() => expectNear([...forwardOf(app.camera), +!!app.camera.isOrthographicCamera], [0, 0, -1, 1]))
})

test.for(['MapPreset', 'PlanPreset'])('%s slides the town under the pointer', async (name) => {
  const app = await openStory(stories, name)
  const [x, y] = app.at(table)
  await dragAndRest(app, [x, y], [90, 40])
  expectNear(app.at(table), [x + 90, y + 40], 2)
})

test('CadPreset orbits with the middle button', async () => {
  const app = await openStory(stories, 'CadPreset')
  const before = yawOf(app.camera)
  await dragAndRest(app, [400, 300], [100, 0], 'middle')
  expectNear([yawOf(app.camera)], [before - 0.6])
})
