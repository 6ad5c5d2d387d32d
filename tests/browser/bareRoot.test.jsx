import * as three from 'three'
import { createRoot, extend } from '@react-three/fiber'
import { FlyCamera } from 'dollygrip'
import { createRef } from 'react'
import { expect, onTestFinished, test } from 'vitest'
import { keys, mouse } from '../support/input.js'

test('under a bare createRoot, which connects no events, a camera takes its input from the canvas', async () => {
  const canvas = document.body.appendChild(document.createElement('canvas'))
  const [root, controls] = [createRoot(canvas), createRef()]
  onTestFinished(() => (root.unmount(), canvas.remove()))
  extend(three)
  await root.configure({ size: { width: 400, height: 300, top: 0, left: 0 }, dpr: 1, frameloop: 'demand' })
  root.render(<FlyCamera ref={controls} />)
  await expect.poll(() => controls.current).toBeTruthy()
  await mouse.click([100, 100])
  await keys.down('w')
  await expect.poll(() => controls.current.getPose().position[2]).toBeLessThan(4.9)
})
