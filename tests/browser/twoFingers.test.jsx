import { Draggable, DragGroup, onFloor } from 'dollygrip'
import { useState } from 'react'
import { expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { touch } from '../support/input.js'
import { above, Crate, place } from '../support/planner.jsx'
import { mount } from '../support/scene.jsx'

/** It builds each state on that of its last render, as most apps do. */
function Pieces({ onChangeEnd, selected }) {
  const [places, setPlaces] = useState({ a: place(-3, -2), b: place(3, -2) })
  const onChange = (changes) =>
    setPlaces({ ...places, ...Object.fromEntries(changes.map(({ id, value }) => [id, value])) })
  return (
    <DragGroup defaultSelected={selected} {...{ onChange, onChangeEnd }}>
      {['a', 'b'].map((id) => (
        <Draggable key={id} name={id} itemId={id} value={places[id]} constraint={onFloor()}>
          <Crate />
        </Draggable>
      ))}
    </DragGroup>
  )
}

test.each([[[]], [['a']], [['a', 'b']]])(
  'touch and pen: two fingers that move in one frame each keep their piece, with %j selected',
  async (selected) => {
    const onChangeEnd = vi.fn()
    const scene = await mount(<Pieces {...{ onChangeEnd, selected }} />, above)
    const at = (x, z) => scene.pixelOf(x, 0, z)
    const shown = () => ['a', 'b'].flatMap((id) => [scene.find(id).position.x, scene.find(id).position.z])
    await touch.down(1, at(-3, -2))
    await touch.down(2, at(3, -2))
    for (const z of [-1, 0, 1]) {
      await touch.move({ 1: at(-2, z), 2: at(2, z / 2) }, 2)
      await vi.waitFor(() => expectNear(shown(), [-2, z, 2, z / 2], 1e-6))
    }
    await touch.up(1)
    await touch.up(2)
    await vi.waitFor(() =>
      expect(onChangeEnd.mock.calls.map(([changes]) => changes.map(({ id }) => id))).toEqual([['a'], ['b']]),
    )
  },
)
