import { Vector3 } from 'three'
import {
  alongAxis,
  aroundAxis,
  Draggable,
  DragGroup,
  onFloor,
  onPlane,
  onSurface,
  snapToItems,
  PolylineDraggable,
} from 'dollygrip'
import { Guides, PathEditor, TransformGizmo } from 'dollygrip/editor'
import { createRef, useState } from 'react'
import { expect, test, vi } from 'vitest'
import { Walker } from '../../docs/xr.md?example=Walker'
import { floor, slab, stairs } from '../support/building.js'
import { expectNear } from '../support/expect.js'
import { Ball } from '../support/scene.jsx'
import { countPixels, enterXR, frames } from './headset.jsx'

const hip = [0.3, 1.2, 0]
const Knob = (props) => <Ball radius={0.02} {...props} />
const between = (from, to, share) => new Vector3(...from).lerp(new Vector3(...to), share).toArray()

/** Takes a pointer through places in small moves, with its button down. `aim` puts it on a place. */
async function carry(pointer, aim, [first, ...places]) {
  await aim(first)
  await pointer.press()
  let last = first
  for (const place of places) {
    for (const share of [0.5, 1]) await aim(between(last, place, share))
    last = place
  }
  await pointer.release()
}

const wall = createRef()
// Each case is a constraint, where its knob is drawn, the places that the knob is taken through, and the value then.
// prettier-ignore
const cases = [
  ['a drawer that comes towards the eye', () => alongAxis({ direction: [0, 0, 1] }), [0, 1.6, -1], [[0, 1.6, -1], [0, 1.6, -0.7]], [0.3]],
  ['a door', () => aroundAxis({ origin: [-1, 0, -1], axis: [0, -1, 0], min: 0, max: 2 }), [-0.5, 0.7, -1], [[-0.5, 0.7, -1], [-0.6, 0.7, -0.7], [-0.7, 0.7, -0.6]], [Math.atan2(4, 3)]],
  ['a table top', () => onPlane({ origin: [0.5, 0.6, -0.5] }), [0, 0, 0], [[0.5, 0.6, -0.5], [0.9, 0.6, -0.2], [0.8, 0.6, 0.6]], [0.8, 0.6, 0.6]],
  ['a wall', () => onSurface(wall), [0, 0, 0], [[1, 1.5, -1.5], [1.3, 1.9, -1.5]], [1.3, 1.9, -1.5]],
]

function Workshop({ log }) {
  // prettier-ignore
  const [shape, setShape] = useState({ points: [[-1, 2, -1], [-0.4, 2, -1]] })
  return (
    <>
      <primitive ref={wall} object={useState(() => slab([0.8, 2], [1, 3], [-1.6, -1.5]))[0]} />
      {cases.map(([name, constraint, at]) => (
        <Draggable
          key={name}
          constraint={constraint()}
          defaultValue={name === 'a wall' ? { point: [1, 1.5, -1.5], normal: [0, 0, 1] } : undefined}
          onChangeEnd={(value) => (log[name] = [value.point ?? value].flat())}
        >
          <Knob position={at} />
        </Draggable>
      ))}
      <group position={[0, 0.9, -1.2]} scale={0.1}>
        {/* prettier-ignore */}
        <PolylineDraggable points={[[0, 0, 0], [3, 0, 0], [3, 0, 3], [3, 3, 3]]} onChangeEnd={(along) => (log.path = along)}>
          <Ball radius={0.2} />
        </PolylineDraggable>
      </group>
      <PathEditor value={shape} onChange={setShape} onChangeEnd={({ points }) => (log.points = points)} />
    </>
  )
}

// prettier-ignore
async function expectAllToFollow(log, pointer, aim, tolerance) {
  for (const [name, , , places, value] of cases) {
    await carry(pointer, aim, places)
    expect(log).toHaveProperty(name)
    expectNear(log[name], value, tolerance)
  }
  await carry(pointer, aim, [[0, 0.9, -1.2], [0.3, 0.9, -1.2], [0.3, 0.9, -0.9], [0.3, 1.05, -0.9]])
  expectNear([log.path], [7.5], 10 * tolerance)
  await carry(pointer, aim, [[-0.4, 2, -1], [-0.2, 2, -0.6]])
  await expect.poll(() => log.points).toBeDefined()
  expectNear(log.points[1], [-0.2, 2, -0.6], tolerance)
}

test("a controller's ray drags within every constraint, and in the editor, while the controller itself moves", async () => {
  const log = {}
  const { right } = await enterXR(<Workshop log={log} />)
  await expectAllToFollow(log, right, (at) => right.aim([0.4 + at[0] / 5, 1.2, 0.1], at), 0.05)
})

test('a controller that grabs takes each handle to the place nearest to it', async () => {
  const log = {}
  const { hand } = await enterXR(<Workshop log={log} />)
  await expectAllToFollow(log, hand, (at) => hand.aim(at), 0.02)
})

test('a bare hand pinches a drawer and pulls it, whatever it does sideways', async () => {
  const onChangeEnd = vi.fn()
  const { hand } = await enterXR(
    <Draggable constraint={alongAxis({ direction: [0, 0, 1] })} onChangeEnd={onChangeEnd}>
      <Ball radius={0.15} position={[0, 1.5, -0.6]} />
    </Draggable>,
    { hands: true },
  )
  // prettier-ignore
  await carry(hand, (at) => hand.aim(at), [[0, 1.5, -0.55], [0.2, 1.3, -0.3]])
  // The fingertip itself moves 2 cm as it pinches.
  expectNear([onChangeEnd.mock.lastCall[0]], [0.25], 0.03)
})

function Slider({ height, calls, ...props }) {
  const record = (name) => (value) => calls.push([name, value?.cancelled])
  return (
    <Draggable
      name={`slider ${height}`}
      constraint={alongAxis({ direction: [1, 0, 0] })}
      {...Object.fromEntries(
        ['onDragStart', 'onDragEnd', 'onChangeEnd', 'onClick'].map((name) => [name, record(name)]),
      )}
      {...props}
    >
      {({ hovered, dragging }) => (
        <Ball key={dragging} name={hovered ? 'hovered' : ''} radius={0.05} position={[0, height, -2]} />
      )}
    </Draggable>
  )
}

test('two controllers move two handles, and leaving the session cancels the one that is still held', async () => {
  const [low, high] = [[], []]
  const { scene, left, right, leave } = await enterXR(
    <>
      <Slider height={1} calls={low} />
      <Slider height={2} calls={high} />
    </>,
  )
  const places = () => [1, 2].map((height) => scene.find(`slider ${height}`).position.x)
  await Promise.all([left.aim(hip, [0, 1, -2]), right.aim(hip, [0, 2, -2])])
  await expect.poll(() => scene.state.scene.getObjectsByProperty('name', 'hovered').length).toBe(2)
  await Promise.all([left.press(), right.press()])
  await Promise.all([left.aim(hip, [-0.5, 1, -2]), right.aim(hip, [0.5, 2, -2])])
  await Promise.all([left.aim(hip, [-1, 1, -2]), right.aim(hip, [1, 2, -2])])
  expectNear(places(), [-1, 1], 0.05)
  await left.release()
  await leave()
  await expect.poll(() => places()[1]).toBe(0)
  expectNear(places(), [-1, 0], 0.05)
  expect(new Set(low.flat().filter(Boolean))).toEqual(new Set(['onDragStart', 'onDragEnd', 'onChangeEnd']))
  expect(high.flat().filter(Boolean)).toEqual(['onDragStart', 'onDragEnd', true])
  await expect.poll(() => scene.find('hovered')).toBeUndefined()
})

test('a wall blocks the ray, though the eye sees past it, and a shaky press is no drag', async () => {
  const calls = []
  const onGestureEnd = vi.fn()
  const { scene, right } = await enterXR(
    <>
      <primitive object={slab([0.2, 2], [0, 3], [-1.1, -1])} />
      <Slider height={1} calls={calls} onGestureEnd={onGestureEnd} />
    </>,
  )
  // prettier-ignore
  await carry(right, (at) => right.aim([1, 1, 0], at), [[0, 1, -2], [0.5, 1, -2]])
  expect(onGestureEnd).not.toHaveBeenCalled()
  // prettier-ignore
  await carry(right, (at) => right.aim([0, 1, 0], at), [[0, 1, -2], [0.02, 1, -2]])
  expect(onGestureEnd.mock.calls).toEqual([[{ cancelled: false }]])
  expect(scene.find('slider 1').position.x).toBe(0)
})

test('a trigger selects an item of a group, and slides it up to another, along a guide', async () => {
  const onSelectedChange = vi.fn()
  const { scene, right } = await enterXR(
    <DragGroup onSelectedChange={onSelectedChange}>
      {[0, 2].map((x) => (
        <Draggable
          key={x}
          name={`${x}`}
          itemId={`${x}`}
          constraint={onFloor()}
          modifiers={[snapToItems()]}
          defaultValue={{ position: [x, 0, -2], angle: 0 }}
        >
          <primitive object={slab([-0.5, 0.5], [0, 0.5], [-0.5, 0.5])} />
        </Draggable>
      ))}
      <Guides color="#ff00ff" />
    </DragGroup>,
  )
  const aim = (at) => right.aim(hip, at)
  await carry(right, aim, [[0, 0.5, -2]])
  expect(onSelectedChange).toHaveBeenLastCalledWith(['0'])
  await right.press()
  await aim([1.4, 0.5, -2.01])
  expect(await countPixels(scene, [255, 0, 255])).toBeGreaterThan(10)
  await right.release()
  expectNear(scene.find('0').position, [1, 0, -2], 0.02)
})

test.each(['ray', 'grip'])('the gizmo shows, and moves, turns and scales by a %s', async (kind) => {
  const [object, onChangeEnd] = [createRef(), vi.fn()]
  const { scene, right, hand } = await enterXR(
    <>
      <group ref={object} position={[0, 1.6, -0.6]} />
      <TransformGizmo object={object} onChangeEnd={onChangeEnd} colors={{ x: '#ff0000' }} />
    </>,
  )
  const [cone, cube, ring] = [87, 61, 116]
  const { position, rotation, scale } = object.current
  /** Goes through places that are so many pixels right and up from the centre. At this distance, a pixel is 1 mm. */
  async function pull(...pixels) {
    const places = pixels.map(([x, y]) => [position.x + x / 1000, position.y + y / 1000, position.z])
    await (kind === 'ray'
      ? carry(right, (at) => right.aim(hip, at), places)
      : carry(hand, (at) => hand.aim(at), places))
  }
  expect(await countPixels(scene, [255, 0, 0])).toBeGreaterThan(10)
  await pull([cone, 0], [cone + 100, 0])
  expectNear(position, [0.1, 1.6, -0.6], 0.01)
  await pull([cone, 0], [cone - 100, 0])
  await pull([cube, 0], [2 * cube, 0])
  expectNear(scale, [2, 1, 1], 0.15)
  await pull([0.8 * ring, 0.6 * ring], [0, ring], [-0.6 * ring, 0.8 * ring])
  expectNear([rotation.z], [Math.PI / 2], 0.15)
  expect(onChangeEnd).toHaveBeenCalledTimes(4)
})

test("the manual's walker goes the way that the head faces, up the stairs, and stops at a wall", async () => {
  const building = createRef()
  const parts = [floor(), ...stairs(3, 0.2, 0.3), slab([-9, 9], [0, 4], [-3.2, -3]), slab([-1.2, -1], [0, 4], [-9, 9])]
  const { scene, device } = await enterXR(
    <>
      <group ref={building}>
        {parts.map((part) => (
          <primitive key={part.id} object={part} />
        ))}
      </group>
      <Walker building={building} />
    </>,
  )
  const expectHeadAt = (place) =>
    vi.waitFor(
      () => {
        // A real head is never still.
        device.position.x = 0.3 + (Date.now() % 7) / 2000
        expectNear(scene.camera.getWorldPosition(new Vector3()), place, 0.07)
      },
      { timeout: 40_000, interval: 10 },
    )
  await expectHeadAt([0.3, 1.6, 0])
  device.controllers.left.updateAxes('thumbstick', 0, -1)
  await expectHeadAt([0.3, 2.2, -2.75])
  await frames(30)
  device.quaternion.set(0, Math.SQRT1_2, 0, Math.SQRT1_2)
  await expectHeadAt([-0.75, 2.2, -2.75])
  await frames(20)
  await expectHeadAt([-0.75, 2.2, -2.75])
})
