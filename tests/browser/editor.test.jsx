import { OrbitControls } from '@react-three/drei'
import { screen } from '@testing-library/react'
import { OrbitCamera } from 'dollygrip'
import { PathEditor } from 'dollygrip/editor'
import { createRef, useEffect, useState } from 'react'
import { expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { flat, mount, untilIdle } from '../support/scene.jsx'

const points = [
  [-6, 0, 0],
  [0, 0, 0],
  [0, -6, 0],
]

async function setUp({ start = { points }, children, ...props } = {}, options = flat) {
  const editor = { commits: [], value: start }
  function App() {
    const [value, setValue] = useState(start)
    useEffect(() => void (editor.value = value))
    return (
      <>
        <PathEditor
          value={value}
          onChange={setValue}
          onChangeEnd={(_, edit, from) => editor.commits.push({ ...edit, from: from.points.length })}
          up={[0, 0, 1]}
          {...props}
        />
        {children}
      </>
    )
  }
  const scene = await mount(<App />, options)
  /** Waits for an action, and for the render that follows it. */
  editor.after = async (action) => {
    await action
    await nextFrame()
    await nextFrame()
    scene.frame()
    return editor.value.points
  }
  return { scene, editor }
}
function clickButton(name) {
  const { left, top } = screen.getByRole('button', { name }).getBoundingClientRect()
  return mouse.click([left + 9, top + 9])
}

test('a point is dragged on its plane, from 12 px off, with the camera paused and one commit', async () => {
  const { scene, editor } = await setUp({ children: <OrbitControls makeDefault /> })
  expectNear((await editor.after(mouse.drag([212, 150], [222, 140], [232, 110])))[1], [1, 2, 0], 1e-6)
  expect(editor.commits).toEqual([{ type: 'move', index: 1, from: 3 }])
  expectNear(scene.camera.position, [0, 0, 100], 1e-6)
})

test.each([
  ['a dot', [0, 0, -20], [11, 4], [0, 80]],
  ['the arrow', [0, 0, 0], [0, -36], [0, -90]],
])('%s stays under the pointer as it comes nearer', async (_, point, offset, by) => {
  const start = { points: [point, [-5, 0, 0]] }
  const { scene, editor } = await setUp({ start, up: [0, 1, 0], toolbar: false }, { camera: { position: [0, 6, 6] } })
  const plus = (a, b) => a.map((number, axis) => number + b[axis])
  const from = scene.pixelOf(...point).map(Math.round)
  const [moved] = await editor.after(mouse.drag(plus(from, offset), plus(plus(from, offset), by)))
  expectNear(scene.pixelOf(...moved), plus(scene.pixelOf(...point), by), 0.5)
})

test('a modifier that throws leaves the editor working', async () => {
  const apiRef = createRef()
  function refuse(shape, { edit }) {
    if (edit.type === 'delete') throw new Error('Not that one')
    return shape
  }
  const { editor } = await setUp({ apiRef, modifiers: [refuse] })
  expect(apiRef.current.remove).toThrow('Not that one')
  await editor.after(mouse.drag([200, 150], [220, 110]))
  await editor.after(apiRef.current.insert())
  expect(editor.commits.map(({ type }) => type)).toEqual(['move', 'insert'])
})

test('targets keep their size at any zoom', async () => {
  const { scene, editor } = await setUp({}, { camera: { position: [0, 0, 60] } })
  const [x, y] = scene.pixelOf(-6, 0)
  expect((await editor.after(mouse.drag([x - 12, y], [x - 12, y - 30])))[0][1]).toBeGreaterThan(5)
})

test('the arrow lifts the selected point along up', async () => {
  const { editor } = await setUp({ up: [0, 1, 0] })
  await editor.after(mouse.click([200, 150]))
  expectNear((await editor.after(mouse.drag([200, 114], [230, 74])))[1], [0, 2, 0], 1e-3)
  expect(editor.commits).toEqual([{ type: 'move', index: 1, from: 3 }])
})

test('with a surface, points are dragged on it', async () => {
  const surface = createRef()
  const { editor } = await setUp({
    surface,
    children: (
      <mesh ref={surface} rotation-y={-Math.PI / 4}>
        <planeGeometry args={[30, 30]} />
      </mesh>
    ),
  })
  expectNear((await editor.after(mouse.drag([200, 150], [240, 130])))[1], [2, 1, 2], 1e-5)
})

test('a finger drags a ghost out into a new point: one commit', async () => {
  const { editor } = await setUp()
  await touch.down(0, [140, 150])
  await touch.move({ 0: [140, 90] })
  expectNear((await editor.after(touch.up(0))).flat(), points.toSpliced(1, 0, [-3, 3, 0]).flat(), 1e-6)
  expect(editor.commits).toEqual([{ type: 'insert', index: 1, from: 3 }])
})

test('a click on a ghost, or a double-click on the line, inserts there', async () => {
  const { editor } = await setUp()
  expectNear((await editor.after(mouse.click([200, 210])))[2], [0, -3, 0])
  expectNear((await editor.after(mouse.doubleClick([110, 155])))[1], [-4.5, 0, 0], 1e-6)
  await editor.after(mouse.doubleClick([200, 150]))
  expect(editor.commits.map(({ type }) => type)).toEqual(['insert', 'insert'])
})

test.each([[[200, 150]], [[140, 150]]])('Escape takes back a drag from %j whole', async (from) => {
  const start = { points }
  const { editor } = await setUp({ start })
  await mouse.down(from)
  await editor.after(mouse.move([170, 90]))
  expect(editor.value).not.toBe(start)
  await editor.after(keys.press('Escape'))
  await editor.after(mouse.up())
  expect(editor.value).toBe(start)
  expect(editor.commits).toEqual([])
})

test('the keyboard selects, moves, inserts and deletes, and leaves two points', async () => {
  const { editor } = await setUp({ grid: 1 })
  screen.getByRole('slider', { name: 'Path, point 1 of 3' }).focus()
  await editor.after(keys.press(']'))
  expect((await editor.after(keys.press('ArrowUp')))[1]).toEqual([0, 1, 0])
  expect((await editor.after(keys.press('Insert')))[2]).toEqual([0, -2, 0])
  expect(document.activeElement.ariaLabel).toBe('Path, point 3 of 4')
  for (let i = 0; i < 3; i++) await editor.after(keys.press('Delete'))
  expect(editor.value.points).toEqual([
    [-6, 0, 0],
    [0, 1, 0],
  ])
  expect(editor.commits.map(({ type }) => type)).toEqual(['move', 'insert', 'delete', 'delete'])
})

test('the toolbar closes, smooths, deletes and builds a path from nothing', async () => {
  const { editor } = await setUp({ start: { points: [] } })
  for (const name of [
    'Insert a point',
    'Insert a point',
    'Insert a point',
    'Closed path',
    'Smooth path',
    'Next point',
    'Delete the point',
  ])
    await editor.after(clickButton(name))
  expect(editor.value).toEqual({
    points: [
      [1, 0, 0],
      [2, 0, 0],
    ],
    closed: true,
    smooth: true,
  })
  expect([editor.commits.length, screen.getByRole('button', { name: 'Closed path' }).ariaPressed]).toEqual([6, 'true'])
})

test('an edit that the app turns down is forgotten', async () => {
  const proposals = []
  const { editor } = await setUp({ onChange: (value) => proposals.push(value.points.length) })
  for (let i = 0; i < 2; i++) await editor.after(clickButton('Insert a point'))
  expect(proposals).toEqual([4, 4])
})

test('modifiers round a move and an insert, and refuse a delete or an insert', async () => {
  const whole = (shape) => ({ ...shape, points: shape.points.map((point) => point.map(Math.round)) })
  const threeOrFour = (shape, { edit }) => (edit.type === 'delete' || shape.points.length > 4 ? undefined : shape)
  const selections = []
  const { editor } = await setUp({ modifiers: [whole, threeOrFour], onSelect: (index) => selections.push(index) })
  expect((await editor.after(mouse.drag([80, 150], [63, 150])))[0]).toEqual([-7, 0, 0])
  const four = await editor.after(keys.press('Insert'))
  expect(four[1]).toEqual([-3, 0, 0])
  await editor.after(keys.press('Delete', 'Insert'))
  expect(await editor.after(mouse.drag([200, 210], [260, 210]))).toBe(four)
  expect([editor.commits.map(({ type }) => type), selections]).toEqual([['move', 'insert'], [1]])
})

test('the editor’s keys are its own: + zooms no camera, and the Page keys go from point to point', async () => {
  const { scene, editor } = await setUp({ children: <OrbitCamera /> })
  await mouse.click([80, 150])
  await keys.down('+')
  scene.run(0.5)
  await editor.after(keys.up('+'))
  expect([editor.value.points.length, scene.camera.zoom]).toEqual([4, 20])
  await editor.after(keys.press('PageDown'))
  expect(screen.getByRole('slider', { name: /^Path, point/ }).ariaLabel).toBe('Path, point 3 of 4')
})

test('a disabled editor only draws the line', async () => {
  const { editor } = await setUp({ enabled: false })
  expect(await editor.after(mouse.drag([200, 150], [240, 130]))).toBe(points)
  expect(screen.queryByRole('button')).toBe(null)
})

test('a thousand points take six draw calls at most, and one slider', async () => {
  const many = Array.from({ length: 1000 }, (_, i) => [(i % 40) - 20, Math.floor(i / 40) - 12, 0])
  const { scene, editor } = await setUp({ start: { points: many, smooth: true }, lift: false })
  expect(scene.state.gl.info.render.calls).toBeLessThanOrEqual(6)
  expect(screen.getAllByRole('slider')).toHaveLength(1)
  expectNear((await editor.after(mouse.drag([200, 150], [210, 160])))[500], [0.5, -0.5, 0], 1e-6)
})

test('the selection holds still during an edit', async () => {
  const { editor } = await setUp({ grid: 1 })
  await mouse.click([80, 150])
  await keys.down('ArrowRight')
  await keys.press(']', 'ArrowUp')
  expect(await editor.after(keys.up('ArrowRight'))).toEqual(points.with(0, [-5, 1, 0]))
})

test('a double-click on what hides the line inserts nothing', async () => {
  const wall = createRef()
  const { editor } = await setUp({
    occlude: wall,
    children: (
      <mesh ref={wall} position-z={3}>
        <planeGeometry args={[30, 30]} />
      </mesh>
    ),
  })
  expect(await editor.after(mouse.doubleClick([110, 155]))).toBe(points)
})

test('a style moves the toolbar to another corner', async () => {
  await setUp({ toolbar: { left: 5, bottom: 7 } })
  const { left, bottom, width } = screen.getByRole('group').getBoundingClientRect()
  expect([left, bottom, width < 380]).toEqual([5, 293, true])
})

test('on a narrow canvas, the toolbar wraps so that every button shows', async () => {
  await setUp({}, { ...flat, width: 200 })
  const boxes = screen.getAllByRole('button').map((button) => button.getBoundingClientRect())
  expect(boxes.length).toBeGreaterThan(4)
  expect(boxes.filter(({ left, right }) => left < 0 || right > 200)).toEqual([])
})

test('on demand, a disabled editor draws a new path', async () => {
  const element = (value) => <PathEditor enabled={false} value={value} />
  const scene = await mount(element({ points }), { ...flat, frameloop: 'demand' })
  const idle = await untilIdle(scene)
  await scene.update(element({ points: points.with(2, [3, 3, 0]) }))
  expect(await untilIdle(scene)).toBeGreaterThan(idle)
})

test('a double-click that inserts does not reach the scene behind, and one elsewhere does', async () => {
  const clicks = []
  const floor = (
    <mesh position-z={-3} onDoubleClick={({ point }) => clicks.push(Math.round(point.x))}>
      <planeGeometry args={[30, 30]} />
    </mesh>
  )
  const { editor } = await setUp({ children: floor })
  expect(await editor.after(mouse.doubleClick([110, 155]))).toHaveLength(4)
  await mouse.doubleClick([300, 105])
  expect(clicks).toEqual([5])
})

test('after a double-click, a lift or a toolbar button, the keys act on the selected point', async () => {
  const { scene, editor } = await setUp({ up: [0, 1, 0], grid: 0.5 })
  await editor.after(mouse.doubleClick([110, 155]))
  expect((await editor.after(keys.press('ArrowRight')))[1]).toEqual([-4, 0, 0])
  const [x, y] = scene.pixelOf(-4, 0)
  await editor.after(mouse.drag([x, y - 36], [x, y - 76]))
  expect((await editor.after(keys.press('ArrowRight')))[1]).toEqual([-3.5, 2, 0])
  await editor.after(clickButton('Previous point'))
  expect((await editor.after(keys.press('Delete')))[0]).toEqual([-3.5, 2, 0])
})

test('an inserted point takes the grid, or lands on the surface', async () => {
  const surface = createRef()
  const hill = (
    <mesh ref={surface} position-x={-3}>
      <sphereGeometry args={[2, 32, 32]} />
    </mesh>
  )
  const grid = await setUp({ grid: 2 })
  expect((await grid.editor.after(mouse.doubleClick([110, 155])))[1]).toEqual([-4, 0, 0])
  grid.scene.unmount()
  const { editor } = await setUp({ surface, children: hill })
  expectNear((await editor.after(clickButton('Insert a point')))[1], [-3, 0, 2], 0.02)
})

test('points that are inserted past the end stay on the surface, where keys can move them', async () => {
  const [surface, apiRef] = [createRef(), createRef()]
  const ground = (
    <mesh ref={surface} position-z={1}>
      <planeGeometry args={[10, 10]} />
    </mesh>
  )
  const { editor } = await setUp({ surface, apiRef, children: ground, start: { points: [0, 4].map((x) => [x, 0, 1]) } })
  apiRef.current.select(-1)
  for (let i = 0; i < 2; i++) await editor.after(apiRef.current.insert())
  expectNear(
    editor.value.points.flat(),
    [0, 4, 4.5, 5].flatMap((x) => [x, 0, 1]),
  )
  screen.getByRole('slider').focus()
  expect((await editor.after(keys.press('ArrowLeft')))[2][0]).toBeCloseTo(4.1)
})

test('commands that come before a render all count, whatever else the app keeps in its shape', async () => {
  const apiRef = createRef()
  const { editor } = await setUp({ apiRef, start: { points, topSpeed: Infinity } })
  apiRef.current.toggleClosed()
  apiRef.current.toggleSmooth()
  apiRef.current.insert()
  await editor.after(apiRef.current.select(0))
  await editor.after(mouse.drag([80, 150], [80, 130]))
  expect(editor.value).toMatchObject({ closed: true, smooth: true, topSpeed: Infinity })
  expect(editor.commits.map(({ type }) => type)).toEqual(['closed', 'smooth', 'insert', 'move'])
})
