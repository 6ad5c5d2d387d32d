import * as three from 'three'
import { createRoot, events, extend } from '@react-three/fiber'
import { alongAxis, Draggable, FlyCamera } from 'dollygrip'
import { createRef } from 'react'
import { expect, onTestFinished, test } from 'vitest'
import { keys, mouse } from '../support/input.js'
import { Ball, flat } from '../support/scene.jsx'

async function render(element, options) {
  const canvas = document.body.appendChild(document.createElement('canvas'))
  const root = createRoot(canvas)
  onTestFinished(() => (root.unmount(), canvas.remove()))
  extend(three)
  await root.configure({ size: { width: 400, height: 300, top: 0, left: 0 }, dpr: 1, frameloop: 'demand', ...options })
  root.render(element)
}

test('under a createRoot with events, which it connects after the scene has mounted, a handle drags', async () => {
  const handle = createRef()
  const constraint = alongAxis({ direction: [1, 0, 0] })
  await render(
    <Draggable ref={handle} constraint={constraint}>
      <Ball />
    </Draggable>,
    { ...flat, events },
  )
  await expect.poll(() => handle.current).toBeTruthy()
  await mouse.drag([200, 150], [260, 150])
  expect(handle.current.position.x).toBeCloseTo(3)
})

test('under a bare createRoot, which connects no events, a camera takes its input from the canvas', async () => {
  const controls = createRef()
  await render(<FlyCamera ref={controls} />)
  await expect.poll(() => controls.current).toBeTruthy()
  await mouse.click([100, 100])
  await keys.down('w')
  await expect.poll(() => controls.current.getPose().position[2]).toBeLessThan(4.9)
})
