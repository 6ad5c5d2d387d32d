import { Vector3 } from 'three'
import { screen } from '@testing-library/react'
import { alongAxis, aroundAxis, Draggable, onPlane, onSurface } from 'dollygrip'
import { createRef } from 'react'
import { describe, expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { recorder } from '../support/recorder.js'
import { Ball, flat, mount } from '../support/scene.jsx'

const board = createRef()
const Board = () => (
  <mesh ref={board}>
    <planeGeometry args={[14, 14]} />
  </mesh>
)
const centreOf = (scene, name = 'ball') => scene.find(name).getWorldPosition(new Vector3())
const onBoard = (x, y) => ({ point: [x, y, 0], normal: [0, 0, 1] })

// Each shows its ball at (2, 0). It is grabbed off centre, and dragged by `by` pixels.
describe.for([
  [
    'alongAxis',
    {
      create: () => alongAxis({ direction: [0, 1, 0], min: -5, max: 5 }),
      ball: [2, 0, 0],
      start: 0,
      by: [9, -40],
      end: 2,
      lands: [2, 2, 0],
      key: [2, 0.1, 0],
    },
  ],
  [
    'aroundAxis',
    {
      create: () => aroundAxis({ axis: [0, 0, 1], step: Math.PI / 2 }),
      ball: [2, 0, 0],
      start: 0,
      by: [-44, -44],
      end: 1.571,
      lands: [0, 2, 0],
      key: [0, 2, 0],
    },
  ],
  [
    'onPlane',
    {
      create: () => onPlane({ normal: [0, 0, 1] }),
      start: [2, 0, 0],
      by: [20, -40],
      end: [3, 2, 0],
      lands: [3, 2, 0],
      key: [2, 0.4, 0],
    },
  ],
  [
    'onSurface',
    {
      create: () => onSurface(board),
      start: onBoard(2, 0),
      by: [20, -40],
      end: onBoard(3, 2),
      lands: [3, 2, 0],
      key: [2, 0.4, 0],
    },
  ],
])('%s', ([, { ball, start, by, end, lands, key, ...kind }]) => {
  const [from, to] = [
    [244, 150],
    [244 + by[0], 150 + by[1]],
  ]
  async function setUp(props) {
    const { log, callbacks } = recorder()
    const scene = await mount(
      <>
        <Draggable constraint={kind.create()} defaultValue={start} aria-label="Thing" {...callbacks} {...props}>
          <Ball name="ball" position={ball} />
        </Draggable>
        <Board />
      </>,
      flat,
    )
    return { scene, log }
  }
  const commit = `commit ${JSON.stringify(start)} → ${JSON.stringify(end)}`

  test('a drag keeps its grab offset, and commits once', async () => {
    const { scene, log } = await setUp()
    await mouse.drag(from, to)
    expect(log).toEqual(['start', end, commit, 'end'])
    expectNear(centreOf(scene), lands, 1e-6)
  })

  test('by touch, a controlled handle proposes but shows only its prop', async () => {
    const { scene, log } = await setUp({ value: start })
    await touch.down(0, from)
    await touch.move({ 0: to }, 1)
    await touch.up(0)
    await expect.poll(() => log).toEqual(['start', end, commit, 'end'])
    expectNear(centreOf(scene), [2, 0, 0])
  })

  test('Escape takes it back', async () => {
    const { scene, log } = await setUp()
    await mouse.down(from)
    await mouse.move(to)
    await keys.press('Escape')
    expect(log).toEqual(['start', end, start, 'cancel'])
    expectNear(centreOf(scene), [2, 0, 0])
  })

  test('its labelled slider moves it by key', async () => {
    const { scene, log } = await setUp()
    screen.getByRole('slider', { name: 'Thing' }).focus()
    await keys.press('ArrowUp')
    expectNear(centreOf(scene), key, 1e-6)
    expect(log).toHaveLength(2)
  })
})

test('a drawer in a cabinet moves alone, and goes with the cabinet', async () => {
  const scene = await mount(
    <Draggable constraint={alongAxis({ direction: [1, 0, 0] })}>
      <Ball name="cabinet" />
      <Draggable constraint={alongAxis({ direction: [0, 1, 0] })}>
        <Ball name="drawer" position-y={2} />
      </Draggable>
    </Draggable>,
    flat,
  )
  await mouse.drag([200, 110], [230, 70])
  scene.frame()
  await mouse.drag([200, 150], [260, 120])
  expectNear([...centreOf(scene, 'cabinet'), ...centreOf(scene, 'drawer')], [3, 0, 0, 3, 4, 0], 1e-6)
})

test('a pin starts on a surface that mounts after it, stands on its normal, and is no surface to itself', async () => {
  const model = createRef()
  const scene = await mount(
    <group ref={model}>
      <Draggable name="pin" constraint={onSurface(model, { align: true })}>
        <Ball radius={0.5} />
      </Draggable>
      <mesh>
        <sphereGeometry args={[5, 128, 64]} />
      </mesh>
    </group>,
    flat,
  )
  expectNear(scene.find('pin').position, [0, 5, 0], 0.02)
  await mouse.drag([200, 50], [200, 100], [259, 150], [260, 150])
  const pin = scene.find('pin')
  scene.frame()
  const stem = new Vector3(0, 5, 0).applyQuaternion(pin.quaternion)
  expectNear(pin.position, stem, 0.02)
  // The ball was grabbed on the side that faced the camera, and that side has turned with it.
  expectNear(scene.pixelOf(...pin.localToWorld(new Vector3(0, 0, 0.5))), [260, 150], 1)
})
