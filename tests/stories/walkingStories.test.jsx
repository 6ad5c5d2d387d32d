import { expect, onTestFinished, test } from 'vitest'
import { page } from 'vitest/browser'
import * as stories from '../../stories/walk/Walking.stories.tsx'
import { expectNear } from '../support/expect.js'
import { keys, mouse } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

test('a click on the picture upstairs takes the stair to it', async () => {
  const app = await openStory(stories, 'WalkingByTapping')
  await mouse.click(app.at([-1.7, 4.35, -6.95]))
  await eventually(() => expectNear(app.camera.position, [-1.7, 4, -6.7], 0.2))
})

test('a click on the door shuts it, and goes nowhere, even on a narrow screen', async () => {
  onTestFinished(() => page.viewport(800, 600))
  await page.viewport(320, 600)
  const app = await openStory(stories, 'WalkingByTapping')
  await mouse.click(app.at(app.centreOf('door').toArray()))
  await eventually(() => expect(app.centreOf('door').z).toBeCloseTo(-3))
  await app.settle()
  expectNear(app.camera.position, [0, 1.6, 6], 1e-5)
})

test('the tour walks to the next room, says what is there, and stops on Escape', async () => {
  const app = await openStory(stories, 'ATourOnFoot')
  await app.click('Take the tour')
  await eventually(() => expect(app.readOut()).toBe('The knot'))
  expect(app.camera.position.z).toBeLessThan(-1)
  await keys.press('Escape')
  expect(app.readOut()).toBe('Walk about, or take the tour')
})
