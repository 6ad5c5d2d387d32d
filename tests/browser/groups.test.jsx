import { OrbitControls } from '@react-three/drei'
import { screen } from '@testing-library/react'
import {
  alongAxis,
  Draggable,
  DragGroup,
  FlyCamera,
  onFloor,
  OrbitCamera,
  orbitPresets,
  snapToItems,
  snapToWalls,
} from 'dollygrip'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { above, area, Crate, mountPlan, place } from '../support/planner.jsx'
import { Ball, flat, mount } from '../support/scene.jsx'

const CLOSE = 1e-5
const three = { a: { at: [-3, 0] }, b: { at: [0, 0] }, c: { at: [3, 0] } }

describe('selecting', () => {
  test('a click selects, Shift, Ctrl or Meta toggles, a drag selects, and only a click off every handle clears', async () => {
    const plan = await mountPlan(three)
    await plan.click([-3, 0])
    expect(plan.selected()).toEqual(['a'])
    for (const [key, x, selected] of [
      ['Shift', 0, 'ab'],
      ['Control', 3, 'abc'],
      ['Meta', -3, 'bc'],
    ]) {
      await keys.down(key)
      await plan.click([x, 0])
      await keys.up(key)
      expect(plan.selected().join('')).toBe(selected)
    }
    await plan.drag([0, 2], [1, 2])
    expect(plan.selected()).toEqual(['b', 'c'])
    await plan.drag([-3, 0], [-3, 1])
    expect([plan.selected(), plan.at('b')]).toEqual([['a'], [0, 0]])
    await plan.click([0, 2])
    expect(plan.calls.onSelectedChange.mock.lastCall).toEqual([[]])
    expect(plan.calls.onSelectedChange).toHaveBeenCalledTimes(6)
  })

  test('a controlled selection shows only what the app gives', async () => {
    const plan = await mountPlan(three, { group: { selected: ['b'] } })
    await plan.click([-3, 0])
    expect([plan.selected(), plan.calls.onSelectedChange.mock.lastCall]).toEqual([['b'], [['a']]])
  })

  test.each([
    ['FlyCamera', <FlyCamera key={0} />],
    ['OrbitControls', <OrbitControls key={0} makeDefault enableDamping={false} />],
  ])('a marquee adds what it touches, leaves %s alone, and is undone by Escape', async (_, extra) => {
    const plan = await mountPlan(three, { group: { marquee: true, defaultSelected: ['c'] }, extra })
    const view = plan.scene.camera.matrixWorld.clone()
    await keys.down('Shift')
    await plan.down([-4, -2])
    await plan.move([-0.4, 1])
    expect(plan.selected()).toEqual(['a', 'b', 'c'])
    await keys.press('Escape')
    await plan.up()
    expect(plan.selected()).toEqual(['c'])
    await plan.drag([-4, -2], [0, 1], [-1, 1])
    await keys.up('Shift')
    expect(plan.selected()).toEqual(['a', 'c'])
    await keys.press('ArrowDown')
    await plan.settle()
    expectNear(['a', 'b', 'c'].flatMap(plan.at), [-3, 0.2, 0, 0, 3, 0.2], CLOSE)
    expectNear(plan.scene.camera.matrixWorld, view, 1e-5)
  })

  test('touch and pen: with additive, a finger toggles and draws a marquee', async () => {
    const plan = await mountPlan(three, { group: { marquee: true, additive: true } })
    await touch.down(1, plan.pixel([3, 0]))
    await touch.up(1)
    await touch.down(1, plan.pixel([-4, -2]))
    await touch.move({ 1: plan.pixel([-2, 1]) })
    await touch.up(1)
    await plan.settle()
    expect(plan.selected()).toEqual(['a', 'c'])
  })
})

describe('moving together', () => {
  const both = { defaultSelected: ['a', 'b'] }

  test('the dragged item takes the grid, and the others neither block it nor snap to it', async () => {
    const onChangeEnd = vi.fn()
    const items = { a: { at: [0, 0] }, b: { at: [1.3, 0], onChangeEnd } }
    const plan = await mountPlan(items, { floor: { grid: 1 }, modifiers: [snapToItems()], group: both })
    await plan.drag([0, 0], [0.8, 0])
    const changes = [
      { id: 'a', value: place(1, 0), startValue: place(0, 0) },
      { id: 'b', value: place(2.3, 0), startValue: place(1.3, 0) },
    ]
    expect(plan.calls.onChange.mock.calls).toEqual([[changes]])
    expect(plan.calls.onChangeEnd.mock.calls).toEqual([[changes]])
    expect(onChangeEnd.mock.calls).toEqual([[place(2.3, 0), undefined, place(1.3, 0)]])
  })

  test('sliders stop where any one must, in one commit', async () => {
    const onChangeEnd = vi.fn()
    const scene = await mount(
      <DragGroup {...both} onChangeEnd={onChangeEnd}>
        {Object.entries({ a: 1, b: 3 }).map(([id, x]) => (
          <Draggable key={id} itemId={id} defaultValue={x} constraint={alongAxis({ direction: [1, 0, 0], max: 5 })}>
            <Ball />
          </Draggable>
        ))}
      </DragGroup>,
      flat,
    )
    await mouse.drag(scene.pixelOf(1, 0), scene.pixelOf(5, 0))
    expect(onChangeEnd.mock.calls).toEqual([
      [
        [
          { id: 'a', value: 3, startValue: 1 },
          { id: 'b', value: 5, startValue: 3 },
        ],
      ],
    ])
  })

  test('they slide along a wall as one, unturned; Escape puts all back; one that is removed drops out', async () => {
    const items = { a: { at: [0, 0] }, b: { at: [2, 1] } }
    const plan = await mountPlan(items, {
      floor: { outline: area(-4, -3, 4, 3) },
      modifiers: [snapToWalls()],
      group: both,
    })
    await plan.down([0, 0])
    await plan.move([4.5, -1])
    expectNear([...plan.at('a'), ...plan.at('b'), plan.angleOf('a')], [1.5, -1, 3.5, 0, 0], CLOSE)
    await keys.press('Escape')
    await plan.up()
    expect(['a', 'b'].flatMap(plan.at)).toEqual([0, 0, 2, 1])
    await plan.down([0, 0])
    await plan.move([1, 0])
    await plan.show({ a: items.a })
    await plan.move([2.5, 0])
    await plan.up()
    expect(plan.calls.onChangeEnd.mock.calls.map(([changes]) => changes.map(({ id }) => id))).toEqual([['a']])
    expectNear(plan.at('a'), [2.5, 0], CLOSE)
  })

  test('the api turns the selection about its centre and moves it, and loses no quick second call', async () => {
    const plan = await mountPlan({ a: { at: [0, 0] }, b: { at: [4, 0] } }, { group: both })
    plan.api.turn(Math.PI / 2)
    await plan.settle()
    expectNear([...plan.at('a'), ...plan.at('b'), plan.angleOf('b')], [2, 2, 2, -2, Math.PI / 2])
    expect(plan.calls.onChangeEnd).toHaveBeenCalledOnce()
    plan.api.move([-1, 0, 0])
    plan.api.turn(Math.PI / 2)
    await plan.settle()
    expectNear(['a', 'b'].flatMap(plan.at), [3, 0, -1, 0])
  })

  test('touch and pen: two fingers drag two items, which block each other', async () => {
    const plan = await mountPlan({ a: { at: [-3, 0] }, b: { at: [3, 0] } })
    await touch.down(1, plan.pixel([-3, 0]))
    await touch.down(2, plan.pixel([3, 0]))
    await touch.move({ 1: plan.pixel([-1, 0]) })
    await touch.move({ 2: plan.pixel([1, 0]) })
    await touch.move({ 1: plan.pixel([0.5, 0]) })
    await plan.settle()
    expectNear(['a', 'b'].flatMap(plan.at), [0, 0, 1, 0], CLOSE)
  })
})

test('200 items are one tab stop, whose keys go from item to item, select and move, and say which', async () => {
  const entry = (i) => [`i${i}`, { at: [2 * (i % 20), 2 * Math.floor(i / 20)], 'aria-label': `Desk ${i}` }]
  const items = Object.fromEntries(Array.from({ length: 200 }, (_, i) => entry(i)))
  const page = (canvas) => (
    <>
      <button>Before</button>
      {canvas}
      <button>After</button>
    </>
  )
  const onKeyDown = vi.fn()
  const plan = await mountPlan(items, { floor: { grid: 0.5 }, group: { onKeyDown }, page })
  const heard = () => document.activeElement.getAttribute('aria-valuetext')
  screen.getByText('Before').focus()
  await keys.press('Tab')
  expect(document.activeElement).toBe(screen.getByRole('slider', { name: 'Items' }))
  expect(heard()).toBe('Desk 0, 1 of 200, not selected, at 0, 0, 0')

  await keys.press('Space', 'PageDown', 'PageDown', 'Space', 'ArrowUp')
  await plan.settle()
  expect(heard()).toBe('Desk 2, 3 of 200, selected, at 4, 0, -0.5')
  expect(['i0', 'i1', 'i2'].flatMap(plan.at)).toEqual([0, -0.5, 2, 0, 4, -0.5])
  expect([plan.stateOf('i0').focused, plan.stateOf('i2').focused]).toEqual([false, true])
  expect(plan.calls.onChangeEnd).toHaveBeenCalledOnce()
  await keys.down('ArrowUp')
  await keys.press('Escape')
  await keys.up('ArrowUp')
  await plan.settle()
  expect([plan.at('i0'), plan.selected()]).toEqual([
    [0, -0.5],
    ['i0', 'i2'],
  ])

  const { i2: _, ...rest } = items
  await keys.press('Delete')
  expect(onKeyDown.mock.lastCall[0].key).toBe('Delete')
  await plan.show(rest)
  expect(heard()).toMatch(/^Desk 3, 3 of 199/)
  await keys.press('PageUp', 'PageUp', 'PageUp', 'Control+a')
  expect(heard()).toMatch(/^Desk 199, 199 of 199, selected/)
  await keys.press('Escape', 'Tab')
  await plan.settle()
  expect([plan.selected(), document.activeElement.textContent]).toEqual([[], 'After'])
})

test('with edgePan, an item at the edge pans only once it moves outward, and a marquee never does', async () => {
  const extra = <OrbitCamera {...orbitPresets.plan} edgePan />
  const plan = await mountPlan({ a: { at: [4.875, 0] } }, { extra, group: { marquee: true } })
  const { scene } = plan
  async function panAfter(...pixels) {
    await mouse.move(...pixels)
    scene.run(0.5)
    await plan.settle()
    return scene.camera.position.x
  }
  await keys.down('Shift')
  await mouse.down([200, 100])
  expect(await panAfter([399, 50])).toBeCloseTo(0, 6)
  await mouse.up()
  await keys.up('Shift')
  await mouse.down([395, 150])
  expect(await panAfter([395, 170])).toBeCloseTo(0, 6)
  expect(await panAfter([415, 170])).toBeGreaterThan(0.5)
  expectNear(plan.pixel(plan.at('a')), [415, 170], 12)
  await mouse.move([300, 170])
  await panAfter([301, 170])
  expectNear(plan.pixel(plan.at('a')), [301, 170], 0.5)
})

describe('picking up from a palette', () => {
  async function mountPalette({ outline = area(-4, -3, 4, 3), late = false } = {}) {
    const calls = { onChangeEnd: vi.fn(), onDragEnd: vi.fn(), onSelectedChange: vi.fn(), onClick: vi.fn() }
    calls.onNoRoom = vi.fn()
    const tree = (pickUp) => (
      <StrictMode>
        <DragGroup onChangeEnd={calls.onChangeEnd} onSelectedChange={calls.onSelectedChange}>
          <Draggable itemId="old" constraint={onFloor({ outline })}>
            <Crate />
          </Draggable>
          {pickUp && (
            <Draggable
              name="new"
              itemId="new"
              constraint={onFloor({ outline })}
              pickUp={pickUp}
              onDragEnd={calls.onDragEnd}
              onNoRoom={calls.onNoRoom}
            >
              <Crate />
            </Draggable>
          )}
        </DragGroup>
      </StrictMode>
    )
    let pressed
    const style = { position: 'fixed', left: 0, top: 0, width: 40, height: 40, zIndex: 1, touchAction: 'none' }
    const page = (canvas) => (
      <>
        {canvas}
        <button style={style} onPointerDown={(event) => (pressed = event)} onClick={calls.onClick} />
      </>
    )
    const scene = await mount(tree(), { ...above, page })
    const add = (event = pressed) => scene.update(tree(event))
    const press = async (down) => {
      await scene.update(tree())
      await down([20, 20])
      if (!late) await add()
    }
    return { scene, calls, add, press, shows: () => scene.find('new').visible }
  }

  test('touch and pen: a finger brings one item, which shows over the canvas and lands at a free place', async () => {
    const { scene, calls, press, shows } = await mountPalette()
    await press((at) => touch.down(1, at))
    await touch.move({ 1: [35, 35] })
    expect(shows()).toBe(false)
    await touch.move({ 1: scene.pixelOf(-4.5, 0, 1) })
    expectNear([...scene.find('new').position, +shows()], [-3.5, 0, 1, 1], CLOSE)
    await touch.move({ 1: scene.pixelOf(0.25, 0, 0) })
    await touch.up(1)
    expect(calls.onChangeEnd.mock.calls).toEqual([[[{ id: 'new', value: place(1, 0), startValue: undefined }]]])
    expect(calls.onSelectedChange.mock.calls).toEqual([[['new']]])
    expect(calls.onDragEnd.mock.calls).toEqual([[{ cancelled: false }]])
  })

  test('a release outside, Escape and a plain click add nothing, and the click reaches the button', async () => {
    const { scene, calls, press, shows } = await mountPalette()
    const ends = [
      () => mouse.move([200, 150], [600, 150]),
      () => mouse.move([200, 150]).then(() => keys.press('Escape')),
      () => {},
    ]
    for (const end of ends) {
      await press((at) => mouse.down(at))
      await end()
      await mouse.up()
      expect(shows()).toBe(false)
    }
    expect(calls.onDragEnd.mock.calls).toEqual(ends.map(() => [{ cancelled: true }]))
    expect([calls.onChangeEnd.mock.calls, calls.onSelectedChange.mock.calls]).toEqual([[], []])
    expect(calls.onClick).toHaveBeenCalledOnce()
    expect(scene.element.getAttribute('data-dollygrip') ?? '').not.toContain('grabbing')
  })

  test('a release before the item has mounted cancels, and so does a full room', async () => {
    const { calls, add, press } = await mountPalette({ late: true, outline: area(-1, -1, 1, 1) })
    await press((at) => mouse.drag(at, [200, 150]))
    await add()
    await press((at) => mouse.down(at))
    await add()
    await mouse.move([200, 150])
    await mouse.up()
    expect(calls.onDragEnd.mock.calls).toEqual([0, 1].map(() => [{ cancelled: true }]))
    expect(calls.onChangeEnd).not.toHaveBeenCalled()
  })

  test('onNoRoom tells of a drop or a click that finds a full room, and of no other cancel', async () => {
    const { calls, add, press } = await mountPalette({ outline: area(-1, -1, 1, 1) })
    await press((at) => mouse.down(at))
    await mouse.move([200, 150], [20, 20])
    await mouse.up()
    await press((at) => mouse.down(at))
    await mouse.move([200, 150])
    await keys.press('Escape')
    await mouse.up()
    await press((at) => mouse.down(at))
    await mouse.up()
    expect([calls.onDragEnd.mock.calls.length, calls.onNoRoom.mock.calls.length]).toEqual([3, 0])

    await add(calls.onClick.mock.lastCall[0])
    await expect.poll(() => calls.onNoRoom).toHaveBeenCalledOnce()
    await press((at) => mouse.down(at))
    await mouse.move([200, 150])
    await mouse.up()
    expect(calls.onNoRoom).toHaveBeenCalledTimes(2)
  })

  test('touch and pen: a finger that has lifted before the item mounts cancels', async () => {
    const { calls, add, press } = await mountPalette({ late: true })
    await press((at) => touch.down(1, at).then(() => touch.up(1)))
    await add()
    expect(calls.onDragEnd.mock.calls).toEqual([[{ cancelled: true }]])
  })

  test('a click from the keyboard puts it down near the middle of the view, and gives it the keys', async () => {
    const { scene, calls, add } = await mountPalette()
    screen.getByRole('button').focus()
    await keys.press('Enter')
    await add(calls.onClick.mock.lastCall[0])
    await nextFrame()
    const landed = scene.find('new').position.clone()
    expect([landed.length(), calls.onChangeEnd.mock.calls.length]).toEqual([1, 1])
    await keys.press('ArrowDown')
    expect(scene.find('new').position.z).toBeCloseTo(landed.z + 0.2)
  })
})
