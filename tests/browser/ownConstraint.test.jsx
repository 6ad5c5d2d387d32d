// The manual's shelf is a constraint of the user's own, made of public parts alone.
import { Draggable, DragGroup, onFloor, snapToItems } from 'dollygrip'
import { test } from 'vitest'
import { onShelf } from '../../docs/dragging.md?example=onShelf'
import { expectNear } from '../support/expect.js'
import { mouse } from '../support/input.js'
import { above, Crate, place } from '../support/planner.jsx'
import { mount } from '../support/scene.jsx'

const tree = (length) => (
  <DragGroup>
    <Draggable name="own" itemId="own" constraint={onShelf(length)} modifiers={[snapToItems()]}>
      <Crate />
    </Draggable>
    <Draggable name="kit" itemId="kit" constraint={onFloor()} defaultValue={place(2, 2)}>
      <Crate />
    </Draggable>
  </DragGroup>
)

test('it snaps to an item, blocks one, and keeps its last good option', async () => {
  const scene = await mount(tree(3), above)
  const at = (x, z) => scene.pixelOf(x, 0, z)
  await mouse.drag(at(0, 0), at(1, 0), at(1.9, 0))
  expectNear(scene.find('own').position, [2, 0, 0], 1e-5)
  await mouse.drag(at(2, 2), at(2, 1.5), at(2, 0.3))
  expectNear(scene.find('kit').position, [2, 0, 1], 1e-5)
  await scene.update(tree(NaN))
  await mouse.drag(at(2, 0), at(3, 0), at(3.8, 0))
  expectNear(scene.find('own').position, [3, 0, 0], 1e-5)
})
