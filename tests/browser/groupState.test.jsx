// A group whose app changes its items under it, or leaves them uncontrolled.
import { screen } from '@testing-library/react'
import { Draggable, DragGroup, onFloor, onPlane, OrbitCamera, orbitPresets } from 'dollygrip'
import { StrictMode, useState } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { keys, mouse } from '../support/input.js'
import { above, area, Crate, mountPlan, place } from '../support/planner.jsx'
import { mount } from '../support/scene.jsx'

const CLOSE = 1e-5
const outline = area(-4, -3, 4, 3)
const pair = { a: { at: [0, 0] }, b: { at: [2, 1] } }
const both = { defaultSelected: ['a', 'b'] }

/** Its `onChange` builds on the items of its own render, as an app with an undo history does. */
async function mountApp() {
  const app = { onChangeEnd: vi.fn() }
  function App() {
    const [items, setItems] = useState([
      { id: 'a', value: place(0, 0) },
      { id: 'b', value: place(2, 1) },
    ])
    Object.assign(app, { items, setItems })
    function apply(item, changes) {
      const change = changes.find(({ id }) => id === item.id)
      return change ? { ...item, value: change.value } : item
    }
    return (
      <DragGroup
        {...both}
        onChange={(changes) => setItems(items.map((item) => apply(item, changes)))}
        onChangeEnd={app.onChangeEnd}
      >
        {items.map(({ id, ...props }) => (
          <Draggable key={id} itemId={id} constraint={onFloor({ outline })} {...props}>
            <Crate />
          </Draggable>
        ))}
      </DragGroup>
    )
  }
  const scene = await mount(
    <StrictMode>
      <App />
    </StrictMode>,
    above,
  )
  app.pixel = (x, z) => scene.pixelOf(x, 0, z)
  app.expectItems = (items) => expect.poll(() => app.items).toEqual(items)
  return app
}

test.each([
  ['deletes the dragged item', ([, b]) => [b], [{ id: 'b', value: place(2, 1) }]],
  ['deletes the whole selection', () => [], []],
  [
    'locks the dragged item',
    ([a, b]) => [{ ...a, enabled: false }, b],
    [
      { id: 'a', value: place(0, 0), enabled: false },
      { id: 'b', value: place(2, 1) },
    ],
  ],
])('when the app %s in mid-drag, the cancel does not undo that', async (_, edit, expected) => {
  const app = await mountApp()
  await mouse.down(app.pixel(0, 0))
  await mouse.move(app.pixel(1, 0))
  await expect.poll(() => app.items[1].value).toEqual(place(3, 1))
  app.setItems(edit)
  await app.expectItems(expected)
  await mouse.up()
  expect(app.onChangeEnd).not.toHaveBeenCalled()
})

test('the commit has what each item was last asked, and undoing it puts them back for the next drag', async () => {
  const app = await mountApp()
  const start = app.items
  for (const count of [1, 2]) {
    await mouse.drag(app.pixel(0, 0), app.pixel(-0.7, 0), app.pixel(-1, -1))
    expect(app.onChangeEnd).toHaveBeenCalledTimes(count)
    const changes = app.onChangeEnd.mock.lastCall[0]
    expect(changes.map(({ id, startValue }) => ({ id, value: startValue }))).toEqual(start)
    expectNear(
      changes.flatMap(({ value }) => value.position),
      [-1, 0, -1, 1, 0, 0],
      CLOSE,
    )
    await app.expectItems(changes.map(({ id, value }) => ({ id, value })))
    app.setItems(start)
    await app.expectItems(start)
  }
})

test('uncontrolled items move together, and Escape cancels a drag or a held key before it clears the selection', async () => {
  const uncontrolled = (x, z) => ({ at: [x, z], value: undefined, defaultValue: place(x, z) })
  const plan = await mountPlan({ a: uncontrolled(0, 0), b: uncontrolled(2, 1) }, { group: both })
  await plan.drag([0, 0], [-1, 0])
  await plan.down([-1, 0])
  await plan.move([-2, -2])
  await keys.press('Escape')
  await plan.up()
  await keys.down('ArrowUp')
  await keys.press('Escape')
  await keys.up('ArrowUp')
  await plan.settle()
  expectNear(['a', 'b'].flatMap(plan.at), [-1, 0, 1, 1], CLOSE)
  expect([plan.selected(), plan.calls.onChangeEnd.mock.calls.length]).toEqual([['a', 'b'], 1])
})

test('an item that the app adds, moves or enlarges in mid-drag blocks where it now is', async () => {
  const plan = await mountPlan({ a: pair.a })
  const showB = (b) => plan.show({ a: pair.a, b })
  await plan.down([0, 0])
  await plan.move([-1, 0])
  await showB({ at: [1, 0] })
  await plan.move([0.9, 0])
  expectNear(plan.at('a'), [0, 0], CLOSE)
  await showB({ at: [3, 0] })
  await plan.move([2.9, 0], [-1, 0])
  await showB({ at: [3, 0], options: { footprint: [3, 3] } })
  await plan.move([2.8, 0])
  expectNear(plan.at('a'), [1, 0], CLOSE)
  await plan.up()
})

test('an item is not blocked by the one that it rides on', async () => {
  const scene = await mount(
    <DragGroup>
      <Draggable itemId="platform" constraint={onFloor()}>
        <Crate size={[5, 5]} height={0.25} />
        <Draggable
          name="chair"
          itemId="chair"
          defaultValue={place(2, 0)}
          constraint={onFloor({ origin: [0, 0.25, 0] })}
        >
          <Crate />
        </Draggable>
      </Draggable>
    </DragGroup>,
    above,
  )
  await mouse.drag(scene.pixelOf(2, 0, 0), scene.pixelOf(0, 0, 0))
  expectNear(scene.find('chair').position, [0, 0.25, 0], CLOSE)
})

test('a model that loads while it is carried from a palette lands by its real size', async () => {
  const tree = (pickUp, model) => (
    <Draggable name="new" constraint={onFloor({ outline })} pickUp={pickUp}>
      {model}
    </Draggable>
  )
  let pressed
  const page = (canvas) => (
    <>
      {canvas}
      <button style={{ position: 'fixed', inset: 0, width: 40, height: 40 }} onPointerDown={(e) => (pressed = e)} />
    </>
  )
  const scene = await mount(null, { ...above, page })
  await mouse.down([20, 20])
  await scene.update(tree(pressed))
  await mouse.move(scene.pixelOf(0, 0, 0))
  await scene.update(tree(pressed, <Crate size={[2, 1]} />))
  await mouse.move(scene.pixelOf(3.9, 0, 0))
  await mouse.up()
  expectNear(scene.find('new').position, [3, 0, 0], CLOSE)
})

test('two items with one id get one warning that names it', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const tree = (...ids) => (
    <StrictMode>
      <DragGroup>
        {ids.map((id, i) => (
          <Draggable key={i} itemId={id} constraint={onPlane()} />
        ))}
      </DragGroup>
    </StrictMode>
  )
  const warnings = () => warn.mock.calls.flat().filter((text) => /itemId/.test(text))
  const scene = await mount(tree('sofa', 'bed'))
  await scene.update(tree('bed', 'sofa'))
  expect(warnings()).toEqual([])
  await scene.update(tree('bed', 'sofa', 'bed'))
  await scene.update(tree('bed', 'sofa', 'bed', 'rug'))
  expect(warnings()).toEqual([expect.stringContaining('"bed"')])
})

test('Ctrl+A selects all with Caps Lock on', async () => {
  const plan = await mountPlan(pair)
  screen.getByRole('slider').dispatchEvent(new KeyboardEvent('keydown', { key: 'A', ctrlKey: true, bubbles: true }))
  await plan.settle()
  expect(plan.selected()).toEqual(['a', 'b'])
})

test('the keys stay with an item after Escape, and in the scene after the last item has gone', async () => {
  const plan = await mountPlan({ a: pair.a }, { extra: <OrbitCamera {...orbitPresets.plan} /> })
  await plan.down([0, 0])
  await plan.move([1, 0])
  await keys.press('Escape')
  await plan.up()
  await keys.press('ArrowLeft')
  await plan.settle()
  expect(plan.at('a')[0]).toBeLessThan(0)
  await plan.show({})
  expect(document.activeElement).toBe(plan.scene.element)
})
