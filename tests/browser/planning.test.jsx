import { createPortal } from '@react-three/fiber'
import { alongAxis, Draggable, DragGroup, onFloor, onPlane, onWall } from 'dollygrip'
import { screen } from '@testing-library/react'
import { Guides, TransformGizmo } from 'dollygrip/editor'
import { createRef, StrictMode, useEffect, useRef, useState } from 'react'
import { Group, Vector3 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { above, area, Crate, mountPlan } from '../support/planner.jsx'
import { mount } from '../support/scene.jsx'

const CLOSE = 1e-5
const outline = area(-4, -3, 4, 3)
const floor = { outline }
const idsIn = ({ mock }) => mock.calls.map(([changes]) => changes.map(({ id }) => id))

const table = { at: [0, 0], size: [2, 1.5], height: 0.75, options: { top: true } }
const lamp = { at: [-3, 0], size: [0.5, 0.5], height: 0.5, options: { stacks: true } }
const doorIn = (walls) => ({
  at: [0, -3],
  size: [1, 0.5],
  height: 2,
  constraint: onWall({ outline: walls, through: true }),
})

test('touch and pen: a finger puts a lamp on a table, and it then rides, even when it is locked', async () => {
  const plan = await mountPlan({ table, lamp }, { floor })
  await touch.down(1, plan.pixel([-3, 0]))
  await touch.move({ 1: plan.pixel([0.5, 0]) })
  await touch.up(1)
  await plan.show({ table, lamp: { ...lamp, enabled: false } })
  expectNear(plan.scene.find('lamp').position, [0.5, 0.75, 0], CLOSE)

  await plan.down([-0.5, 0])
  await plan.move([0.5, 1])
  expectNear(plan.scene.find('lamp').position, [1.5, 0.75, 1], CLOSE)
  await keys.press('Escape')
  await plan.up()
  expectNear(plan.scene.find('lamp').position, [0.5, 0.75, 0], CLOSE)
  await plan.drag([-0.5, 0], [-0.5, 1])
  expect(idsIn(plan.calls.onChangeEnd)).toEqual([['lamp'], ['table', 'lamp']])
})

test('a door goes round a corner by mouse and back by keys, and settles on a wall that has moved', async () => {
  const plan = await mountPlan({ door: doorIn(outline), table }, { floor })
  await plan.drag([0, -3], [3.9, -2.4])
  expectNear([...plan.at('door'), plan.angleOf('door')], [4, -2.4, -Math.PI / 2], CLOSE)
  await keys.press('ArrowUp', 'ArrowUp')
  await plan.settle()
  expectNear([...plan.at('door'), plan.angleOf('door')], [3.5, -3, 0], CLOSE)

  await plan.show({ door: doorIn(area(-4, -2, 4, 3)), table })
  plan.calls.onChangeEnd.mockClear()
  expect(plan.api.settle()).toEqual([])
  await plan.settle()
  expectNear(plan.at('door'), [3.5, -2], CLOSE)
  expect(idsIn(plan.calls.onChangeEnd)).toEqual([['door']])
  expect(plan.api.distances('table')).toEqual({ left: 3, right: 3, front: 2.25, back: 2.25 })
  expect(() => plan.api.distances('sofa')).toThrow(/id is "sofa"/)
})

test('a wall that is dragged pushes the furniture as one commit, and Escape puts it all back', async () => {
  const commit = vi.fn()
  function Planner() {
    const [end, setEnd] = useState(4)
    const [editing, setEditing] = useState(false)
    const [place, setPlace] = useState({ position: [3, 0, -2], angle: 0 })
    const group = useRef()
    useEffect(() => void group.current.settle({ commit: !editing }), [end, editing])
    return (
      <DragGroup apiRef={group} onChange={([{ value }]) => setPlace(value)} onChangeEnd={commit}>
        <Draggable name="crate" itemId="crate" value={place} constraint={onFloor({ outline: area(-4, -3, end, 3) })}>
          <Crate />
        </Draggable>
        <Draggable
          constraint={alongAxis({ direction: [1, 0, 0] })}
          value={end}
          onChange={setEnd}
          onDragStart={() => setEditing(true)}
          onDragEnd={() => setEditing(false)}
        >
          <Crate />
        </Draggable>
      </DragGroup>
    )
  }
  const scene = await mount(
    <StrictMode>
      <Planner />
    </StrictMode>,
    above,
  )
  const isAt = (x) => vi.waitFor(() => expectNear(scene.find('crate').position.x, x, CLOSE))
  async function pushTo(x) {
    await mouse.move(scene.pixelOf(x, 0, 0))
    await isAt(x - 0.5)
  }
  await mouse.down(scene.pixelOf(4, 0, 0))
  await pushTo(1)
  await keys.press('Escape')
  await mouse.up()
  await isAt(3)

  await mouse.down(scene.pixelOf(4, 0, 0))
  await pushTo(1)
  await pushTo(2)
  await mouse.up()
  await vi.waitFor(() => expect(commit).toHaveBeenCalledTimes(1))
  const [{ value, startValue }] = commit.mock.calls[0][0]
  expectNear([startValue.position[0], value.position[0]], [3, 1.5], CLOSE)
})

test('the turning ring is there only while every selected item can turn', async () => {
  const inGroup = <TransformGizmo translate={false} rotate="y" />
  const plan = await mountPlan({ door: doorIn(outline), table, lamp: { ...lamp, at: [2.5, -2.5] } }, { floor, inGroup })
  await plan.click([0, -3])
  // The ring would pass over the lamp, and take this press.
  await plan.drag([2.45, -2.5], [2.45, 0])
  expectNear(plan.at('lamp'), [2.5, 0], CLOSE)
  await plan.click([-0.7, 0])
  await plan.drag([0, 2.5], [-2.5, 0])
  expectNear(plan.angleOf('table'), -Math.PI / 2, CLOSE)
})

test('touch and pen: a cube resizes a turned item by finger and by keys, in one commit each, and Escape takes it back', async () => {
  const resize = { min: [0.5, 1, 1], max: [5, 1, 1] }
  const items = { a: { at: [0, 0, Math.PI / 2], size: [2, 1], options: { resize } }, b: { at: [0, -2.5] } }
  const gizmo = <TransformGizmo translate={false} rotate={false} step={{ translate: 0.25 }} />
  const plan = await mountPlan(items, { floor, group: { defaultSelected: ['a'] }, inGroup: gizmo })
  const commits = () => plan.calls.onChangeEnd.mock.calls.map(([[{ value }]]) => [value.size[0], value.position[2]])
  await plan.settle()
  await touch.down(1, plan.pixel([0, -1]))
  await touch.move({ 1: plan.pixel([0, -2.8]) })
  await touch.up(1)
  await plan.settle()
  expect(commits()).toEqual([[3, -0.5]])

  await plan.down([0, 1])
  await plan.move([0, 2])
  expect(plan.at('a')).toEqual([0, 0])
  await keys.press('Escape')
  await plan.up()
  screen.getByRole('slider', { name: 'Transform' }).focus()
  await keys.press('ArrowLeft')
  expect(commits()).toEqual([
    [3, -0.5],
    [2.75, -0.625],
  ])
})

test('the distances that show follow an item that is drawn bigger, and one that is dragged but not selected', async () => {
  const distances = (length) => `${length.toFixed(1)} m`
  const shown = () => screen.queryAllByText(/ m$/).map(({ textContent }) => textContent)
  const options = { floor, inGroup: <Guides distances={distances} /> }
  const items = { a: { at: [0, 0] }, b: { at: [3, 0] } }
  const group = { selected: ['a'] }
  const plan = await mountPlan(items, { ...options, group })
  await plan.settle()
  expect(shown()).toEqual(['3.5 m', '2.0 m', '2.5 m', '2.5 m'])
  await plan.show({ ...items, b: { ...items.b, size: [2, 1] } })
  expect(shown()).toEqual(['3.5 m', '1.5 m', '2.5 m', '2.5 m'])

  group.selected = []
  await plan.show(items)
  expect(shown()).toEqual([])
  await plan.down([0, 0])
  await plan.move([-1, 1])
  expect(shown()).toEqual(['2.5 m', '4.5 m', '1.5 m', '3.5 m'])
  await plan.up()
  expect(shown()).toEqual([])
})

test('uncontrolled, in StrictMode and under a turned and scaled parent, things stack, ride, hang and settle', async () => {
  const [apiRef, onChangeEnd] = [createRef(), vi.fn()]
  const item = (id, position, constraint, size, height) => (
    <Draggable name={id} itemId={id} defaultValue={{ position, angle: 0 }} constraint={constraint}>
      <Crate size={size} height={height} />
    </Draggable>
  )
  const tree = (walls) => (
    <StrictMode>
      <group name="room" position={[0.5, 2, 0]} rotation-y={0.4} scale={0.8}>
        <DragGroup apiRef={apiRef} onChangeEnd={onChangeEnd}>
          {item('table', [0, 0, 0], onFloor({ outline: walls, top: true }), [2, 1.5], 0.75)}
          {item('lamp', [-3, 0, 0], onFloor({ outline: walls, stacks: true }), [0.5, 0.5], 1)}
          {item('cabinet', [-2, 1.4, -2.75], onWall({ outline: walls, elevation: 1.4 }), [1, 0.5], 0.7)}
        </DragGroup>
      </group>
    </StrictMode>
  )
  const scene = await mount(tree(outline), above)
  scene.frame()
  const pixel = ([x, z]) => scene.pixelOf(...scene.find('room').localToWorld(new Vector3(x, 0, z)))
  const drag = (...path) => mouse.drag(...path.map(pixel))
  const expectAt = (id, position) => expectNear(scene.find(id).position, position, 0.05)

  await drag([-3, 0], [0.5, -0.5])
  await drag([-2, -2.75], [0.5, -2.9])
  expectAt('cabinet', [0.5, 1.4, -2.75])
  await drag([-0.5, 0], [-0.5, -2.9])
  expectAt('lamp', [0.5, 0.75, -2.25])
  expectAt('table', [0, 0, -1.75])
  expect(apiRef.current.distances('cabinet').front).toBeCloseTo(0, 5)

  await scene.update(tree(area(-4, -2, 4, 3)))
  expect(apiRef.current.settle()).toEqual([])
  expectAt('cabinet', [0.5, 1.4, -1.75])
  expectAt('table', [0, 0, -1.25])
  expectAt('lamp', [0.5, 0.75, -1.25])
  expect(idsIn(onChangeEnd)).toEqual([['lamp'], ['cabinet'], ['table', 'lamp'], ['cabinet', 'table', 'lamp']])
})

test('touch and pen: a finger takes a door to another wall, and Escape takes it back', async () => {
  const plan = await mountPlan({ door: doorIn(outline) }, { floor })
  await touch.down(1, plan.pixel([0, -3]))
  await touch.move({ 1: plan.pixel([-3.9, 1]) })
  await plan.settle()
  expectNear([...plan.at('door'), plan.angleOf('door')], [-4, 1, Math.PI / 2], CLOSE)
  await keys.press('Escape')
  await touch.up(1)
  await plan.settle()
  expectNear([...plan.at('door'), plan.angleOf('door')], [0, -3, 0], CLOSE)
  expect(plan.calls.onChangeEnd).not.toHaveBeenCalled()
})

test('a wall cabinet from a palette goes to a free place on a wall', async () => {
  const constraint = onWall({ outline, elevation: 1.4 })
  const plan = await mountPlan({ door: doorIn(outline) }, { floor })
  const pickUp = new MouseEvent('click')
  await plan.show({ door: doorIn(outline), cabinet: { at: [0, 0], size: [1, 0.5], constraint, pickUp } })
  const [x, z] = plan.at('cabinet')
  expect(Math.abs(z)).toBeCloseTo(2.75, 5)
  expect(z > 0 || Math.abs(x) >= 1 - CLOSE).toBe(true)
  expect(idsIn(plan.calls.onChangeEnd)).toEqual([['cabinet']])
})

test('move and turn say whether there was room', async () => {
  const plan = await mountPlan({ a: { at: [0, 0], size: [7, 1] } }, { floor, group: { defaultSelected: ['a'] } })
  const { move, turn } = plan.api
  expect([move([0.5, 0, 0]), move([0.5, 0, 0]), turn(0.2), turn(1.3)]).toEqual([true, false, true, false])
})

test('an item on a wall that is given no value starts on the nearest', async () => {
  const scene = await mount(
    <Draggable name="shelf" constraint={onWall({ outline: area(-4, -3, 4, 5), elevation: 1.5 })}>
      <Crate />
    </Draggable>,
    above,
  )
  expectNear(scene.find('shelf').position, [0, 1.5, -2.5], CLOSE)
})

test('a click that slips inside a palette button is still its click', async () => {
  const [onClick, onDragEnd] = [vi.fn(), vi.fn()]
  let pressed
  const page = (canvas) => (
    <>
      {canvas}
      <button
        style={{ position: 'fixed', inset: 0, width: 40, height: 40 }}
        onPointerDown={(e) => (pressed = e)}
        onClick={onClick}
      />
    </>
  )
  const scene = await mount(null, { ...above, page })
  await mouse.down([20, 20])
  await scene.update(<Draggable constraint={onFloor(floor)} pickUp={pressed} onDragEnd={onDragEnd} />)
  await mouse.move([25, 22])
  await mouse.up()
  expect(onDragEnd.mock.calls).toEqual([[{ cancelled: true }]])
  expect(onClick).toHaveBeenCalledTimes(1)
})

test.each([
  ['a group', (item, side) => [0, 1].map((i) => <group key={i}>{i === side && item}</group>)],
  [
    'another item',
    (item, side) => [
      side === 0 && item,
      <Draggable key="b" itemId="b" constraint={onPlane()}>
        {side === 1 && item}
      </Draggable>,
    ],
  ],
  ['a portal', (item, side) => createPortal(item, [new Group(), new Group()][side])],
])('an item that moves into %s in one update is not taken for a twin, even under a held key', async (_, arrange) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const item = <Draggable key="a" itemId="a" constraint={onPlane()} />
  const tree = (side) => (
    <StrictMode>
      <DragGroup>{arrange(item, side)}</DragGroup>
    </StrictMode>
  )
  const scene = await mount(tree(1))
  for (const side of [0, 1]) await scene.update(tree(side))
  screen.getByRole('slider', { name: 'Items' }).focus()
  for (const side of [0, 1]) {
    await keys.down('ArrowRight')
    await scene.update(tree(side))
    await keys.up('ArrowRight')
  }
  expect(warn.mock.calls.flat().filter((text) => /itemId/.test(text))).toEqual([])
})
