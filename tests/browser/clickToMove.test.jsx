import { Draggable, FlyCamera, alongAxis } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { useState } from 'react'
import { expect, test } from 'vitest'
import { floor } from '../support/building.js'
import { expectNear } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { Ball, mount, untilIdle } from '../support/scene.jsx'

const START = [0, 1.6, 0]
const SPOT = [1, 0, -4]

function Walk({ children, ...props }) {
  const [model] = useState(floor)
  const collider = useCollider(model)
  return (
    <>
      <FlyCamera mode="walk" clickToMove collider={collider} {...props} />
      <primitive object={model} />
      {children}
    </>
  )
}

async function open(element = <Walk />) {
  const scene = await mount(element, { camera: { position: START, rotation: [0, 0, 0] } })
  scene.run(0.1)
  return { scene, spot: scene.pixelOf(...SPOT) }
}

async function tap(at) {
  await touch.down(1, at)
  await touch.up(1)
}

test.each([
  ['a click', mouse.click],
  ['a tap', tap],
])('%s walks there', async (_, press) => {
  const { scene, spot } = await open()
  const clicked = new Promise((resolve) => addEventListener('click', resolve, { once: true }))
  await press(spot)
  await clicked
  scene.run(0.5)
  expect(scene.camera.position.z).toSatisfy((z) => z < 0 && z > -1)
  scene.run(4)
  expectNear(scene.camera.position, [1, 1.6, -4], 0.1)
})

test.each([
  ['by default', <Walk key="" clickToMove={undefined} />, mouse.click],
  ['after a drag', <Walk key="" look="none" />, (at) => mouse.drag([at[0] - 30, at[1]], at)],
  ['on the sky', <Walk key="" />, (at) => mouse.click([at[0], 20])],
  ['with the right button', <Walk key="" />, (at) => mouse.click(at, { button: 'right' })],
  [
    'on a handle',
    <Walk key="">
      <Draggable constraint={alongAxis({ direction: [1, 0, 0] })}>
        <Ball position={SPOT} />
      </Draggable>
    </Walk>,
    mouse.click,
  ],
  [
    'if the app prevents it',
    <Walk key="">
      <Ball position={SPOT} onClick={(event) => event.nativeEvent.preventDefault()} />
    </Walk>,
    mouse.click,
  ],
])('it stays where it is %s', async (_, element, press) => {
  const { scene, spot } = await open(element)
  await press(spot)
  scene.run(1)
  expectNear(scene.camera.position, START, 1e-6)
})

test('rendering on demand, it asks for frames until it has arrived, and then for none', async () => {
  const scene = await mount(<Walk />, { frameloop: 'demand', camera: { position: START, rotation: [0, 0, 0] } })
  await untilIdle(scene)
  await mouse.click(scene.pixelOf(0, 0, -3))
  await untilIdle(scene)
  expectNear(scene.camera.position, [0, 1.6, -3], 0.1)
})

test('a drag looks around on the way, and a move key stops the walk', async () => {
  const { scene, spot } = await open()
  await mouse.click(spot)
  scene.run(0.5)
  await mouse.drag([200, 100], [300, 100])
  scene.run(0.5)
  const { z } = scene.camera.position
  expect(z).toBeLessThan(-1)
  await keys.press('s')
  scene.run(3)
  expect(scene.camera.position.z).toBeCloseTo(z, 0)
})
