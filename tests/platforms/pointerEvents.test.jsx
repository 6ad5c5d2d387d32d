import { Vector3 } from 'three'
import { noEvents, PointerEvents } from '@react-three/xr'
import { PolylineDraggable } from 'dollygrip'
import { PathEditor } from 'dollygrip/editor'
import { describe, expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { mouse, nextFrame, touch } from '../support/input.js'
import { Ball, flat, mount } from '../support/scene.jsx'

// prettier-ignore
const track = [[0, 0, 0], [6, 0, 0]]
const Bead = (props) => (
  <PolylineDraggable points={track} defaultValue={1} {...props}>
    <Ball />
  </PolylineDraggable>
)
const committed = (spy) => spy.mock.lastCall[0]

describe.each([
  ['at once', false],
  ['on the next frame', true],
])('under <PointerEvents>, which reports %s', (_, batchEvents) => {
  const open = (content) =>
    mount(
      <>
        <PointerEvents batchEvents={batchEvents} />
        {content}
      </>,
      { ...flat, events: noEvents, frameloop: 'always' },
    )
  async function drag(from, to) {
    await mouse.down(from)
    await nextFrame()
    await mouse.move(to)
    await mouse.up()
  }

  test('the mouse drags a handle and a point of the editor', async () => {
    const [onChangeEnd, onChange] = [vi.fn(), vi.fn()]
    const value = { points: track.map(([x]) => [x, -4, 0]) }
    const scene = await open(
      <>
        <Bead onChangeEnd={onChangeEnd} />
        <PathEditor value={value} up={new Vector3(0, 0, 1)} toolbar={false} onChange={onChange} />
      </>,
    )
    await drag(scene.pixelOf(1, 0), scene.pixelOf(4, 0))
    expect(committed(onChangeEnd)).toBeCloseTo(4)
    await drag(scene.pixelOf(6, -4), scene.pixelOf(7, -2))
    expectNear(committed(onChange).points[1], [7, -2, 0], 1e-6)
  })

  test('a tap that is over before it is reported still ends', async () => {
    const onGestureEnd = vi.fn()
    const scene = await open(<Bead onGestureEnd={onGestureEnd} />)
    scene.state.setFrameloop('never')
    await nextFrame()
    await touch.down(0, scene.pixelOf(1, 0))
    await touch.up(0)
    scene.frame()
    await expect.poll(() => onGestureEnd.mock.calls).toEqual([[{ cancelled: false }]])
  })
})
