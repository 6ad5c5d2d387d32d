import { expect, onTestFinished, test } from 'vitest'
import { commands, page } from 'vitest/browser'
import * as stories from '../../stories/follow/FollowCamera.stories.tsx'
import { expectNear, yawOf } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

test('the character walks by keys and by the stick, and the camera stays in the hall', async () => {
  const app = await openStory(stories, 'ACharacter')
  const { position } = app.find('hero')
  await keys.down('s')
  await eventually(() => expect(position.z).toBeGreaterThan(3.4))
  await keys.up('s')
  await app.settle()
  expect(app.camera.position.z).toBeLessThan(3.75)

  const { left, top } = document.querySelector('.stage div[aria-hidden]').getBoundingClientRect()
  await touch.down(0, [left + 56, top + 4])
  await eventually(() => expect(position.z).toBeLessThan(2.5))
  await touch.up(0)
  await app.settle()
  expect(app.camera.position.z - position.z).toBeGreaterThan(1)
})

test('on an upright phone the figure stands clear of the stick', async () => {
  await page.viewport(375, 600)
  onTestFinished(() => page.viewport(800, 600))
  const app = await openStory(stories, 'ACharacter')
  await app.settle()
  const { right } = document.querySelector('.stage div[aria-hidden]').getBoundingClientRect()
  const [x] = app.at(app.centreOf('hero'))
  expect(x).toBeGreaterThan(right + 60)
  expect(x).toBeLessThan(375 - 40)
})

test('the camera keeps the side of the car that a drag chose', async () => {
  await commands.emulateMedia({ reducedMotion: 'reduce' })
  onTestFinished(() => commands.emulateMedia({ reducedMotion: null }))
  const app = await openStory(stories, 'AVehicle')
  const car = app.find('car')
  const side = () => [Math.sin, Math.cos].map((part) => part(yawOf(app.camera) - yawOf(car)))
  const first = side()
  await mouse.drag([300, 200], [350, 200], [400, 200])
  await app.settle()
  const [chosen, start] = [side(), car.position.clone()]
  expect(Math.abs(chosen[0] - first[0])).toBeGreaterThan(0.3)
  await app.click('Drive')
  await eventually(() => expect(car.position.distanceTo(start)).toBeGreaterThan(8))
  expectNear(side(), chosen, 1e-6)
})
