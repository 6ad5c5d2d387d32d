import { alongAxis, aroundAxis, Draggable, DragGroup, onFloor, onPlane } from 'dollygrip'
import { snapToItems, snapToValues, snapToWalls } from 'dollygrip'
import { describe, expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { above, area, corners, Crate, mountPlan, place } from '../support/planner.jsx'
import { Ball, flat, mount } from '../support/scene.jsx'

const CLOSE = 1e-5

describe('footprints', () => {
  test('an item slides along another, hops over it, and goes back on Escape', async () => {
    const plan = await mountPlan({ a: { at: [0, 0] }, b: { at: [2, 0] } })
    await plan.down([0, 0])
    await plan.move([1.4, 0.3])
    expectNear(plan.at('a'), [1, 0.3], CLOSE)
    await plan.move([3.5, 0])
    expectNear(plan.at('a'), [3.5, 0], CLOSE)
    await keys.press('Escape')
    await plan.up()
    expect(plan.at('a')).toEqual([0, 0])
    expect(plan.calls.onChangeEnd).not.toHaveBeenCalled()
  })

  test('a thin wall stops one long move, and a gap lets through what fits', async () => {
    const obstacles = [area(1, -9, 1.01, -2.5), area(1, -1.5, 1.01, 1.5), area(1, 2.49, 1.01, 9)]
    const plan = await mountPlan({ a: { at: [0, 0] }, b: { at: [0, -2] }, c: { at: [0, 2] } }, { floor: { obstacles } })
    for (const z of [0, -2, 2]) await plan.drag([0, z], [3, z])
    expectNear(['a', 'b', 'c'].flatMap(plan.at), [0.5, 0, 3, -2, 0.5, 2], CLOSE)
  })

  test('an item that starts inside a wall or another does not jump, goes no deeper, and can leave', async () => {
    const items = { a: { at: [2.7, -2] }, b: { at: [0, 1] }, c: { at: [0.8, 1] } }
    const plan = await mountPlan(items, { floor: { outline: area(-4, -3, 3, 3) } })
    expect(plan.at('a')).toEqual([2.7, -2])
    await plan.drag([2.7, -2], [3.5, -1.5])
    await plan.drag([0, 1], [0.4, 1.1])
    expectNear(['a', 'b'].flatMap(plan.at), [2.7, -1.5, 0, 1.1], CLOSE)
    await plan.drag([2.7, -1.5], [1, -1.5])
    await plan.drag([0, 1.1], [-2, 1])
    expectNear(['a', 'b'].flatMap(plan.at), [1, -1.5, -2, 1], CLOSE)
  })

  test('a turn pushes an item out from a wall, and stops where there is no room', async () => {
    const items = {
      free: { at: [-3, 0.5], size: [2, 1], options: { outline: area(-9, 0, 9, 9) } },
      tight: { at: [3, 0.5], size: [2, 1], options: { outline: area(-9, 0, 9, 1.5) } },
    }
    const plan = await mountPlan(items)
    for (const { at } of Object.values(items)) {
      await plan.click(at)
      plan.api.turn(Math.PI / 4)
      await plan.settle()
    }
    expectNear([...plan.at('free'), plan.angleOf('free')], [-3, 1.5 * Math.SQRT1_2, Math.PI / 4])
    const jammed = Math.asin(1.5 / Math.sqrt(5)) - Math.atan(1 / 2)
    expectNear([...plan.at('tight'), plan.angleOf('tight')], [3, 0.75, jammed], 1e-4)
    expect(plan.calls.onChangeEnd).toHaveBeenCalledTimes(2)
  })

  test('touch and pen: a rug goes under things, and stays in the room by key too', async () => {
    const items = { rug: { at: [-2, 0], size: [2, 2], height: 0.01, options: { solid: false } }, a: { at: [2, 0] } }
    const plan = await mountPlan(items, { floor: { outline: area(-4, -3, 3, 3), grid: 0.5 } })
    await touch.down(1, plan.pixel([-2, 0]))
    await touch.move({ 1: plan.pixel([4, 0]) })
    await touch.up(1)
    await keys.press('ArrowRight', 'ArrowUp')
    await plan.settle()
    expect(plan.at('rug')).toEqual([2, -0.5])
    await plan.drag([2, 0], [1.5, -0.5])
    expect(plan.at('a')).toEqual([1.5, -0.5])
  })

  test('footprints follow scale and parents, and leave out nested handles and other storeys', async () => {
    const item = (id, value, children, options) => (
      <Draggable name={id} itemId={id} defaultValue={value} constraint={onFloor(options)}>
        {children}
      </Draggable>
    )
    const drawer = (
      <Draggable constraint={alongAxis({ direction: [1, 0, 0] })} defaultValue={0.7}>
        <Crate height={0.5} />
      </Draggable>
    )
    const scene = await mount(
      <DragGroup>
        {item('a', place(-4, 0), [<Crate key={0} />, <group key={1}>{drawer}</group>])}
        {item('upstairs', place(0, 0), <Crate />, { origin: [0, 3, 0] })}
        <group position-x={3} scale={2} rotation-y={Math.PI / 2}>
          {item('b', place(0, 0), <Crate size={[2, 1]} />)}
        </group>
      </DragGroup>,
      above,
    )
    await mouse.drag(scene.pixelOf(-4, 0, 0), scene.pixelOf(0, 0, 0.25))
    expectNear(scene.find('a').position, [0, 0, 0.25], CLOSE)
    scene.frame()
    await mouse.drag(scene.pixelOf(0, 0, 0.7), scene.pixelOf(2.5, 0, 0.7))
    expectNear(scene.find('a').position, [1.5, 0, 0.25], CLOSE)
  })
})

describe('snapping', () => {
  test('a sofa turns its back to a wall at 30° and stands flush, in one commit', async () => {
    const [sin, cos] = [0.5, Math.sqrt(3) / 2]
    const outline = corners([-6 * cos, -1 + 6 * sin], [6 * cos, -1 - 6 * sin], [6, 6], [-6, 6])
    const modifiers = [snapToWalls(), snapToItems()]
    const plan = await mountPlan({ sofa: { at: [1, 2, 2], size: [2, 0.8] } }, { floor: { outline }, modifiers })
    const fromWall = ([x, z]) => x * sin + (z + 1) * cos
    await plan.down([1, 2])
    await plan.move([0.5, -2])
    expectNear([fromWall(plan.at('sofa')), plan.angleOf('sofa'), plan.guides()], [0.4, Math.PI / 6, 1])
    await plan.move([1, 1])
    expectNear([plan.angleOf('sofa'), plan.guides()], [2, 0])
    await plan.move([0, -1 + 0.55 / cos])
    await plan.up()
    expectNear([fromWall(plan.at('sofa')), plan.angleOf('sofa'), plan.guides()], [0.4, Math.PI / 6, 0])
    expect(plan.calls.onChangeEnd).toHaveBeenCalledOnce()
    expect(plan.calls.onChangeEnd.mock.lastCall[0][0].startValue).toEqual(place(1, 2, 2))
  })

  test('against a wall it lines up along it, keeps that wall in a corner, and keys bring it there and away', async () => {
    const items = { sofa: { at: [0, 0], size: [2, 0.8] }, b: { at: [-2, 2] } }
    const modifiers = [snapToWalls(), snapToItems()]
    const plan = await mountPlan(items, { floor: { outline: area(-4, -3, 4, 3) }, modifiers })
    await plan.down([0, 0])
    await plan.move([-1.9, -3.2])
    expectNear([...plan.at('sofa'), plan.guides()], [-2, -2.6, 2])
    await plan.move([4.6, -2.9])
    expectNear([...plan.at('sofa'), plan.angleOf('sofa')], [3, -2.6, 0])
    await plan.move([0, 0])
    await plan.up()
    await keys.press('Shift+ArrowRight', 'Shift+ArrowRight')
    await plan.settle()
    expectNear([...plan.at('sofa'), plan.angleOf('sofa')], [3.6, 0, -Math.PI / 2], CLOSE)
    await keys.press('ArrowLeft')
    await plan.settle()
    expectNear(plan.at('sofa'), [3.4, 0], CLOSE)
  })

  test('a trembling pointer keeps one target and one guide', async () => {
    const items = { a: { at: [0, 2] }, b: { at: [2.5, -1] }, c: { at: [2.65, -3] } }
    const plan = await mountPlan(items, { modifiers: [snapToItems()] })
    await plan.down([0, 2])
    for (const pixels of [102, 104, 102, 104]) {
      await plan.move([pixels / 40, 2])
      expect([plan.at('a')[0], plan.guides()]).toEqual([2.5, 1])
    }
    await plan.move([106 / 40, 2])
    expect(plan.at('a')[0]).toBeCloseTo(2.65, 9)
  })

  test.each([1, 10])('zoomed %i times, x snaps from 5 px, z takes the grid, and Alt lets go', async (zoom) => {
    const scaled = (...numbers) => numbers.map((n) => n / zoom)
    const size = scaled(1, 1)
    const items = {
      a: { at: scaled(-2, 2), size },
      b: { at: scaled(1.3, -2), size },
      unseen: { at: scaled(-0.9, 9), size },
    }
    const camera = { ...above.camera, zoom: 40 * zoom }
    const plan = await mountPlan(items, { floor: { grid: 1 / zoom }, modifiers: [snapToItems()], camera })
    await plan.down(scaled(-2, 2))
    await plan.move(scaled(1.3 + 10 / 40, 1.2))
    expectNear(plan.at('a'), scaled(2, 1))
    await plan.move(scaled(1.3 + 5 / 40, 1.2))
    expectNear(plan.at('a'), scaled(1.3, 1))
    await keys.down('Alt')
    await plan.settle()
    expectNear([...plan.at('a'), plan.guides()], scaled(1, 1, 0))
    await keys.up('Alt')
    await plan.settle()
    expectNear([...plan.at('a'), plan.guides()], [...scaled(1.3, 1), 1])
    await plan.move(scaled(-0.85, 1.2))
    expectNear(plan.at('a'), scaled(-1, 1))
  })

  test('snapToValues gives stops to a slider with steps, a dial and a plane, for the mouse and for keys', async () => {
    const handle = (name, constraint, stops, at) => (
      <Draggable name={name} constraint={constraint} modifiers={[snapToValues(stops)]}>
        <Ball position={at} />
      </Draggable>
    )
    const scene = await mount(
      <>
        {handle('slider', alongAxis({ direction: [1, 0, 0], step: 2 }), [3], [0, 6, 0])}
        {handle('dial', aroundAxis({ axis: [0, 0, 1] }), [Math.PI / 2, 2.5 * Math.PI], [4, 0, 0])}
        {handle('plane', onPlane({ normal: [0, 0, 1] }), [[2, 1, 0]], [-6, -6, 0])}
      </>,
      flat,
    )
    await mouse.drag(scene.pixelOf(0, 6), scene.pixelOf(3.25, 6))
    expect(scene.find('slider').position.x).toBe(3)
    await mouse.drag(scene.pixelOf(4, 0), scene.pixelOf(0.3, 4))
    expect(scene.find('dial').rotation.z).toBeCloseTo(Math.PI / 2, 9)
    await mouse.drag(scene.pixelOf(-6, -6), scene.pixelOf(-4.2, -5.2))
    expectNear(scene.find('plane').position, [2, 1, 0])
    await keys.press('ArrowRight')
    expectNear(scene.find('plane').position, [2.4, 1, 0])
    await keys.press('ArrowLeft')
    expectNear(scene.find('plane').position, [2, 1, 0])
  })

  test('modifiers run in order before any callback, and the limits have the last word', async () => {
    const [onChange, seen] = [vi.fn(), vi.fn((value) => value * 2)]
    const constraint = alongAxis({ direction: [1, 0, 0], max: 7 })
    const modifiers = [(value) => Math.round(value) + 1, seen, (value) => (value > 10 ? NaN : value)]
    const scene = await mount(
      <Draggable name="a" {...{ constraint, modifiers, onChange }}>
        <Ball />
      </Draggable>,
      flat,
    )
    await keys.down('Shift')
    await mouse.drag(...[0, 1.2, 4, 8].map((x) => scene.pixelOf(x, 0)))
    expect(onChange.mock.calls.map(([value]) => value)).toEqual([4, 7])
    expect(seen.mock.calls[1][1]).toMatchObject({ constraint, start: 0, shown: 4, keys: { shift: true }, guides: [] })
    expect(seen.mock.calls[1][1].handle).toBe(scene.find('a'))
  })
})
