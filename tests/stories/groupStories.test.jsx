import { expect, test } from 'vitest'
import * as stories from '../../stories/group/DragGroup.stories.tsx'
import { openStory } from '../support/story.jsx'

test('a crate stands flush with the edge that it is dragged over', async () => {
  const app = await openStory(stories, 'OnAFloor')
  await app.drag([
    [-2, 0.6, -1.5],
    [-4.2, 0.6, 0],
  ])
  expect(app.find('Long crate').position.x).toBe(-3.6)
})

test('linked sliders stop together', async () => {
  const app = await openStory(stories, 'LinkedSliders')
  await app.drag([
    [-1.65, -1, 0],
    [-1.65, 2, 0],
  ])
  expect(['Drums', 'Bass', 'Keys'].map((name) => app.find(name).position.y)).toEqual([2.8, 4, 0.5])
})
