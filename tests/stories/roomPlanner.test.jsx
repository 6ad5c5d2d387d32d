import { Vector3 } from 'three'
import { cleanup, screen } from '@testing-library/react'
import { afterEach, expect, test } from 'vitest'
import { page } from 'vitest/browser'
import * as showcases from '../../stories/showcases/Showcases.stories.tsx'
import { expectNear } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

const stored = () => JSON.parse(localStorage.getItem('dollygrip room planner'))
const kinds = () => stored()?.map(({ kind }) => kind)

function middleOf(name) {
  const { left, top, width, height } = screen.getByRole('button', { name }).getBoundingClientRect()
  return [left + width / 2, top + height / 2]
}

afterEach(async () => {
  cleanup()
  await page.viewport(800, 600)
})

test('furnish it from the plan, undo, reload, and walk through it', { timeout: 120_000 }, async () => {
  let app = await openStory(showcases, 'RoomPlanner')
  const noteAt = () => app.find('table note').getWorldPosition(new Vector3())
  await app.click('Plan')
  await app.settle()

  await mouse.drag(middleOf('Bed'), app.at([-1, 0, 1]), app.at([-0.9, 0, 2.6]))
  await eventually(() => expect(kinds()).toContain('Bed'))
  const { position, angle } = stored().at(-1).place
  expectNear([position[2], Math.abs(angle)], [3 - 1.05, Math.PI])

  const note = noteAt()
  await app.drag([
    [2.5, 0.75, -0.3],
    [1.7, 0.75, 0.1],
  ])
  const moved = app
    .find('table')
    .position.clone()
    .sub(new Vector3(2, 0, -0.5))
  expect(moved.length()).toBeGreaterThan(0.6)
  expectNear(noteAt().sub(note), moved, 1e-6)
  await keys.press('r')
  await eventually(() => expect(app.find('table').rotation.y).toBeCloseTo(-Math.PI / 4))
  await app.settle()
  await keys.press('Delete')
  await eventually(() => expect(kinds()).not.toContain('Table'))
  await keys.press('Control+z')
  await eventually(() => expect(kinds()).toContain('Table'))
  await keys.press('Control+z')
  await eventually(() => expect(app.find('table').rotation.y).toBeCloseTo(0))
  await keys.press('Control+Shift+z')
  await eventually(() => expect(app.find('table').rotation.y).toBeCloseTo(-Math.PI / 4))

  const table = app.find('table').position.clone()
  cleanup()
  app = await openStory(showcases, 'RoomPlanner')
  expectNear(app.find('table').position, table)
  await app.click('Walk')
  await app.settle()
  expect(app.camera.position.y).toBeCloseTo(1.6, 1)
  const start = app.camera.position.clone()
  await keys.down('w')
  await eventually(() => expect(app.camera.position.distanceTo(start)).toBeGreaterThan(0.3))
  await keys.up('w')
})

test(
  'on a phone: tap and drag from the palette, select several, turn, pin a note, delete',
  { timeout: 120_000 },
  async () => {
    await page.viewport(375, 600)
    const app = await openStory(showcases, 'RoomPlanner')
    async function tap(pixel) {
      await touch.down(1, pixel)
      await touch.up(1)
      await app.settle()
    }
    await tap(middleOf('Plant'))
    await eventually(() => expect(kinds()).toHaveLength(8))
    await touch.down(1, middleOf('Chair'))
    await touch.move({ 1: app.at([-1, 0, 1.8]) })
    await touch.up(1)
    await eventually(() => expect(kinds().slice(7)).toEqual(['Plant', 'Chair']))

    await tap(middleOf('Turn'))
    await eventually(() => expect(stored().at(-1).place.angle).toBeCloseTo(-Math.PI / 4))
    screen.getByLabelText('Note').focus()
    await keys.type('Wobbles\n')
    await eventually(() => expect(screen.getByText('Wobbles')).toBeTruthy())

    await tap(middleOf('Multi'))
    await tap(app.at(app.centreOf('sofa')))
    await tap(middleOf('Delete'))
    await eventually(() => expect(kinds()).toEqual(['Rug', 'Armchair', 'Cabinet', 'Table', 'Chair', 'Plant', 'Plant']))
  },
)

test('the ring turns the selection by steps, as one undo entry, and leaves the keys with the furniture', async () => {
  const app = await openStory(showcases, 'RoomPlanner')
  await mouse.click(app.at([-1.9, 0.02, -0.7]))
  await app.settle()
  const centre = app.find('rug').position.clone()
  const radius = 64 / (app.at([centre.x + 1, 0, centre.z])[0] - app.at(centre)[0])
  const round = (angle) => app.at([centre.x + radius * Math.sin(angle), 0, centre.z + radius * Math.cos(angle)])
  await mouse.down(round(0))
  await mouse.move(round(0.3), round(0.55))
  await mouse.up()
  await eventually(() => expect(stored().find(({ id }) => id === 'rug').place.angle).toBeCloseTo(Math.PI / 6))
  await keys.press('r')
  await eventually(() => expect(app.find('rug').rotation.y).toBeCloseTo(Math.PI / 6 - Math.PI / 4))
  await app.settle()
  await keys.press('Control+z')
  await keys.press('Control+z')
  await eventually(() => expect(app.find('rug').rotation.y).toBeCloseTo(0))
})
