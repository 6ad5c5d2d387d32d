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

test('in the kitchen, a cube pulls the wall cabinet flush with the fridge, and a lamp rides on the worktop', async () => {
  const app = await openStory(stories, 'InAKitchen')
  const labels = () => [...document.querySelectorAll('[aria-hidden] > span')].map(({ textContent }) => textContent)
  expect(labels()).toEqual(['60 cm', '50 cm', '265 cm'])
  await app.drag([
    [0.8, 1.4, -1.325],
    [1.6, 1.4, -1.325],
  ])
  expect([app.find('Wall cabinet').position.x, labels()]).toEqual([0.65, ['60 cm', '265 cm']])
  await app.drag([
    [-0.85, 1.35, 0.73],
    [-0.5, 1.5, -0.87],
  ])
  const lamp = app.find('Lamp').position.clone().sub(app.find('Base unit').position)
  await app.drag([
    [-0.3, 0.5, -0.9],
    [1.2, 0.5, -0.9],
  ])
  expect([app.find('Base unit').position.x, lamp.y]).toEqual([0.7, 0.9])
  expect(app.find('Lamp').position.x).toBeCloseTo(0.7 + lamp.x)
})
