import { Box3, Vector3 } from 'three'
import { cleanup, screen } from '@testing-library/react'
import { afterEach, describe, expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { furnished } from '../../stories/showcases/room/layouts.ts'
import { isRoom } from '../../stories/showcases/room/outline.ts'
import * as showcases from '../../stories/showcases/Showcases.stories.tsx'
import { expectNear } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

const KEY = 'dollygrip room planner'
const stored = () => JSON.parse(localStorage.getItem(KEY))
const piece = (id) => stored().pieces.find((each) => each.id === id)
const added = () => stored()?.pieces.slice(furnished.pieces.length) ?? []
const notice = () => document.querySelector('.scene > [role=status]').textContent
const canUndo = () => screen.getByRole('button', { name: 'Undo' }).ariaDisabled === 'false'
const at = (id, kind, position, angle = 0) => ({ id, kind, place: { position, angle } })
// prettier-ignore
const box = (x, z) => [[-x, 0, -z], [-x, 0, z], [x, 0, z], [x, 0, -z]]

async function open({ layout, view } = {}) {
  if (layout) localStorage.setItem(KEY, JSON.stringify(layout))
  const app = await openStory(showcases, 'RoomPlanner')
  if (view) await app.click(view).then(app.settle)
  return app
}

function middleOf(name) {
  const button = screen.getByRole('button', { name })
  button.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const { left, top, width, height } = button.getBoundingClientRect()
  return [left + width / 2, top + height / 2]
}

async function press(app, ...names) {
  for (const name of names) await keys.press(name).then(app.settle)
}

/** Undoes once, and expects that to be the whole history. */
async function expectOneUndo(app, before = furnished) {
  await press(app, 'Control+z')
  expect(stored()).toEqual(JSON.parse(JSON.stringify(before)))
  expect(canUndo()).toBe(false)
}

afterEach(async () => {
  cleanup()
  await page.viewport(800, 600)
})

describe('the room planner', { timeout: 120_000 }, () => {
  test('furnish it from the plan, undo, reload, and walk through it', async () => {
    let app = await open({ view: 'Plan' })
    await mouse.drag(middleOf('Worktop'), app.at([-1, 0, 1]), app.at([-1.5, 0, 2.9]))
    await eventually(() => expect(added()).toHaveLength(1))
    const { position, angle } = added()[0].place
    expectNear([position[2], Math.abs(angle)], [3 - 0.3, Math.PI])

    const riders = () => ['table note', 'lamp'].map((name) => app.find(name).getWorldPosition(new Vector3()))
    const before = riders()
    await app.drag([
      [2.1, 0.75, -0.25],
      [2.4, 0.75, 0.25],
    ])
    const moved = app
      .find('table')
      .position.clone()
      .sub(new Vector3(2.3, 0, -0.5))
    expect(moved.length()).toBeGreaterThan(0.4)
    riders().forEach((rider, i) => expectNear(rider.sub(before[i]), moved, 1e-6))

    await press(app, 'Delete')
    expect([piece('table'), piece('lamp').place.position[1]]).toEqual([undefined, 0])
    await press(app, 'Control+z')
    expect([piece('table').kind, piece('lamp').place.position[1]]).toEqual(['Table', 0.75])

    const table = app.find('table').position.clone()
    cleanup()
    app = await open({ view: 'Walk' })
    expectNear(app.find('table').position, table)
    expect(app.camera.position.y).toBeCloseTo(1.6, 1)
    const start = app.camera.position.clone()
    await keys.down('w')
    await eventually(() => expect(app.camera.position.distanceTo(start)).toBeGreaterThan(0.3))
    await keys.up('w')
    await app.settle()
    await mouse.click(middleOf('Plant'))
    await eventually(() => expect(added().map(({ kind }) => kind)).toEqual(['Worktop', 'Plant']))
  })

  test('a bare list of furniture opens whole, among the fireplace and the windows that its room had', async () => {
    const text =
      '[{"id":"sofa","kind":"Sofa","place":{"position":[-1.9,0,-2.55],"angle":0}},{"id":"rug","kind":"Rug","place":{"position":[-1.9,0,-0.7],"angle":0}},{"id":"armchair","kind":"Armchair","place":{"position":[-2.7,0,1.5],"angle":2.356194490192345}},{"id":"cabinet","kind":"Cabinet","place":{"position":[0.4,0,-2.75],"angle":0}},{"id":"table","kind":"Table","place":{"position":[2,0,-0.5],"angle":0},"note":{"text":"Oil the top","place":{"point":[0.3,0.75,0.1],"normal":[0,1,0]}}},{"id":"chair","kind":"Chair","place":{"position":[2,0,-1.2],"angle":0}},{"id":"plant","kind":"Plant","place":{"position":[-3.7,0,-2.7],"angle":0}},{"id":"Bed 0.25","kind":"Bed","place":{"position":[-0.9,0,1.95],"angle":3.141592653589793}}]'
    localStorage.setItem(KEY, text)
    const app = await open()
    const old = JSON.parse(text)
    for (const { id, place } of old) expectNear(app.find(id).position, place.position)
    expectNear(app.find('table note').position, [0.3, 0.75, 0.1])
    expect([screen.queryByRole('alert'), localStorage.getItem(KEY)]).toEqual([null, text])

    await app.click('Lamp')
    await eventually(() => expect(stored().pieces.slice(0, 8)).toEqual(old))
    expect(
      stored()
        .pieces.slice(8)
        .map(({ kind }) => kind),
    ).toEqual(['Fireplace', 'Window', 'Window', 'Lamp'])
  })

  test('a corner takes its walls’ pieces along, as one undo entry, by pointer or by key', async () => {
    const app = await open({ view: 'Plan' })
    await app.drag([
      [-4, 0, -3],
      [-4, 0, -2.5],
    ])
    await eventually(() => expect(stored().outline[0]).toEqual([-4, 0, -2.5]))
    for (const id of ['door', 'window']) {
      const [x, , z] = piece(id).place.position
      expect(z).toBeCloseTo(-3 + (2 - x) / 12)
    }
    expect(piece('corner worktop').place.position[2]).toBeGreaterThan(-2.3)
    await expectOneUndo(app)

    screen.getByLabelText('Corners of the room').focus()
    await press(app, 'PageUp', 'PageUp', 'ArrowRight')
    expectNear([stored().outline[5][0]], [4.1])
    expect(piece('bay window').place).not.toEqual(furnished.pieces.find(({ id }) => id === 'bay window').place)
    await expectOneUndo(app)
  })

  test('a corner cannot cross a wall, or leave a piece with no place', async () => {
    const layout = { outline: box(1.2, 0.8), pieces: [at('bed', 'Bed', [0, 0, 0], Math.PI / 2)] }
    const app = await open({ layout, view: 'Plan' })
    await mouse.down(app.at([1.2, 0, 0.8]))
    await mouse.move(app.at([0.6, 0, 0.4]))
    await mouse.move(app.at([-1.5, 0, 0]))
    await app.settle()
    expect(app.find('corner 2').position.x).toBeGreaterThan(-1)
    await mouse.up()
    await eventually(() => expect(notice()).toBe('That would leave no room for the bed.'))
    await app.settle()
    expectNear(app.find('corner 2').position, [1.2, 0, 0.8])
    expect([stored(), canUndo()]).toEqual([layout, false])

    const { outline } = furnished
    expect([outline, outline.with(3, [-1, 0, -1])].map(isRoom)).toEqual([true, true])
    const others = [
      outline.toReversed(),
      outline.with(3, [-5, 0, 1]),
      outline.with(3, [-4, 0, 1]),
      outline.with(3, outline[2]),
    ]
    expect(others.filter(isRoom)).toEqual([])
  })

  test('it says when there is no room for a new piece, or for a turn', async () => {
    const app = await open({ layout: { outline: box(1.1, 0.75), pieces: [at('bed', 'Bed', [0, 0, 0], Math.PI / 2)] } })
    await app.click('Sofa')
    await eventually(() => expect(notice()).toBe('There is no room for the sofa.'))
    await mouse.drag(middleOf('Table'), app.at([0, 0, 0.5]), app.at([0, 0, 0]))
    await eventually(() => expect(notice()).toBe('There is no room for the table.'))
    expect(canUndo()).toBe(false)
    await mouse.click(app.at([0, 0.5, 0]))
    await app.settle()
    await press(app, 'r')
    expect(notice()).toBe('There is no room to turn any further.')
  })

  test('a wedged piece does not turn by a hair, and a window’s gaps are drawn from its sides', async () => {
    const app = await open()
    await mouse.click(app.at([-1.3, 0.5, -2.4])).then(app.settle)
    await press(app, 'r')
    expect([notice(), canUndo()]).toEqual(['There is no room to turn any further.', false])

    await mouse.click(app.at([-2.4, 1.6, -3])).then(app.settle)
    expect(notice()).toBe('')
    expect(screen.getByText('60 cm').getBoundingClientRect().left).toBeGreaterThan(app.at([-1.6, 1.45, -3])[0])
  })

  test('undo and Reset cover the drawer, the pin and the door', async () => {
    const app = await open()
    const state = () => [app.find('cabinet drawer').position.z, app.find('table note').position.x]
    const start = state()
    const edits = {
      drawer: () =>
        app.drag(
          [
            [0.3, 0.66, 0.21],
            [0.3, 0.66, 0.9],
          ],
          app.find('cabinet'),
        ),
      pin: () =>
        app.drag(
          [
            [0, 0.99, 0],
            [-0.4, 0.99, 0.1],
          ],
          app.find('table'),
        ),
      door: () => mouse.click(app.at([1.3, 1.2, -3.02])).then(app.settle),
    }
    for (const edit of Object.values(edits)) {
      await edit()
      await expectOneUndo(app)
      expectNear(state(), start)
    }
    for (const edit of Object.values(edits)) await edit()
    expect([piece('cabinet').drawer, piece('door').isOpen]).toEqual([0.35, true])
    expect(state()[1]).toBeLessThan(-0.3)
    await press(app, 'o')
    expect(piece('door').isOpen).toBe(false)
    await app.click('Reset').then(app.settle)
    expectNear(state(), start)
  })

  test('a cube widens a worktop as far as the fridge, and the gap shows until then', async () => {
    const app = await open({ view: 'Plan' })
    await mouse.click(app.at([-0.7, 0.9, -2.5]))
    const label = await eventually(() => screen.getByText('20 cm'))
    expect(label.getBoundingClientRect().left).toBeGreaterThan(app.at([-0.4, 0, -2.7])[0] + 5)
    await app.drag([
      [-0.4, 0.45, -2.7],
      [0.3, 0.45, -2.7],
    ])
    expectNear([piece('worktop').place.position[0], piece('worktop').place.size[0]], [-0.6, 0.8], 1e-5)
    expect(screen.queryByText('20 cm')).toBeNull()
    await expectOneUndo(app)
  })

  test('the ring turns the selection by steps, as one undo entry, and leaves the keys with the furniture', async () => {
    const app = await open({ view: 'Plan' })
    await mouse.click(app.at([-2, 0.02, 1.6]))
    await app.settle()
    const [x, y] = app.at([-2, 0, 1.6])
    const round = (angle) => [x + 64 * Math.sin(angle), y + 64 * Math.cos(angle)]
    await mouse.drag(round(0.7), round(0.85), round(0.98))
    await eventually(() => expect(piece('rug').place.angle).toBeCloseTo(Math.PI / 12))
    await press(app, 'r')
    expect(piece('rug').place.angle).toBeCloseTo(Math.PI / 12 - Math.PI / 4)
    await press(app, 'Control+z')
    await expectOneUndo(app)
  })

  test('the arrows still move a clicked piece after a click on a button', async () => {
    const app = await open({ layout: { outline: box(3, 3), pieces: [at('bed', 'Bed', [0, 0, 0])] }, view: 'Plan' })
    await mouse.click(app.at([0, 0.5, 0]))
    await app.settle()
    await app.click('Turn')
    await keys.press('ArrowRight')
    await eventually(() => expect(app.find('bed').position.x).toBeGreaterThan(0.001))
  })

  test('the room is framed in each view, and a note’s label is clear of its piece', async () => {
    const app = await open()
    for (const view of ['3D', 'Walk', 'Plan', '3D']) {
      if (view !== screen.getByRole('button', { pressed: true }).textContent) await app.click(view)
      await app.settle()
      if (view === 'Walk') continue
      const knobs = furnished.outline.map((_, i) => app.at(app.centreOf(`corner ${i}`)))
      const hidden = knobs.filter((pixel) => document.elementFromPoint(...pixel)?.tagName !== 'CANVAS')
      expect({ view, hidden }).toEqual({ view, hidden: [] })
      const { min, max } = new Box3().setFromObject(app.find('table'))
      const backEdge = Math.min(...[min.x, max.x].map((x) => app.at([x, 0.75, min.z])[1]))
      expect(screen.getByText('Oil the top').getBoundingClientRect().bottom).toBeLessThan(backEdge)
    }
  })

  describe('on a phone', () => {
    async function tap(app, pixel) {
      await touch.down(1, pixel)
      await touch.up(1)
      await app.settle()
    }
    async function swipe(app, from, to) {
      await touch.down(1, from)
      await touch.move({ 1: to })
      await touch.up(1)
      await app.settle()
    }

    test('tap and drag from the palette, select several, turn, pin a note, delete', async () => {
      await page.viewport(375, 600)
      const app = await open()
      await tap(app, middleOf('Lamp'))
      await swipe(app, middleOf('Chair'), app.at([-1.8, 0, 1.8]))
      await eventually(() => expect(added().map(({ kind }) => kind)).toEqual(['Lamp', 'Chair']))

      await tap(app, middleOf('Turn'))
      expect(added()[1].place.angle).toBeCloseTo(-Math.PI / 4)
      screen.getByLabelText('Note').focus()
      await keys.type('Wobbles\n')
      await eventually(() => screen.getByText('Wobbles'))

      await tap(app, middleOf('Multi'))
      await tap(app, app.at([0.15, 1.5, -2.35]))
      await tap(app, middleOf('Delete'))
      expect([piece('fridge'), stored().pieces.at(-1).kind]).toEqual([undefined, 'Lamp'])
    })

    test('a piece that is just beside the turning ring takes the finger', async () => {
      await page.viewport(375, 600)
      const pieces = [at('sofa', 'Sofa', [0, 0, 0]), at('cabinet', 'Cabinet', [0, 0, -1.8])]
      const app = await open({ layout: { outline: box(4, 3), pieces }, view: 'Plan' })
      const [x, y] = app.at([0, 0, 0])
      await tap(app, [x, y])
      await swipe(app, [x, y - 73], [x + 50, y - 73])
      expect(piece('sofa')).toEqual(pieces[0])
      expect(piece('cabinet').place.position[0]).toBeGreaterThan(1)
    })

    test.each([
      [375, 667],
      [667, 375],
    ])('the scene has most of a %i by %i screen', async (width, height) => {
      await page.viewport(width, height)
      const { size } = (await open()).state
      expect(size.width * size.height).toBeGreaterThan(0.55 * width * height)
    })
  })
})
