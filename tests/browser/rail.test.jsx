import { FlyCamera, RailCamera } from 'dollygrip'
import { createRef, useState } from 'react'
import { expect, test, vi } from 'vitest'
import { expectNear, forwardOf, yawOf } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { mount, untilIdle } from '../support/scene.jsx'

const points = [
  [0, 0, 0],
  [0, 0, -10],
]

test('W and S ride, other move keys do nothing, and a drag looks around', async () => {
  const scene = await mount(<RailCamera points={points} smoothTime={0} autoFocus />)
  await keys.down('w', 'd')
  scene.run(2)
  await keys.up('w')
  await keys.down('s')
  await mouse.drag([100, 100], [200, 100])
  scene.run(1)
  expectNear([...scene.camera.position, yawOf(scene.camera)], [0, 0, -2.5, -0.26])
})

test('the wheel rides it, and scrolls the page once it is at an end', async () => {
  const scene = await mount(<RailCamera points={points} defaultValue={9} />, {
    page: (canvas) => <div style={{ height: 3000 }}>{canvas}</div>,
  })
  await mouse.move([200, 150])
  for (const along of [9.75, 10]) {
    await mouse.wheel(100)
    scene.run(2)
    expectNear([scene.camera.position.z, scrollY], [-along, 0])
  }
  await mouse.wheel(100)
  await expect.poll(() => scrollY).toBeGreaterThan(50)
})

test('on demand, controlled through React, it plays to the end and then draws nothing', async () => {
  const onFinish = vi.fn()
  function Ride() {
    const [value, setValue] = useState(0)
    return (
      <RailCamera
        points={points.map((point) => [...point])}
        value={value}
        onValueChange={setValue}
        playing
        speed={20}
        onFinish={onFinish}
      />
    )
  }
  const scene = await mount(<Ride />, { frameloop: 'demand' })
  await expect.poll(() => scene.camera.position.z).toBe(-10)
  expect(await untilIdle(scene)).toBe(await untilIdle(scene))
  expect(onFinish).toHaveBeenCalledOnce()
})

test('toggling enabled hands the camera over and back without a jump', async () => {
  const ref = createRef()
  const element = (riding) => (
    <>
      <FlyCamera enabled={!riding} />
      <RailCamera ref={ref} points={points} enabled={riding} />
    </>
  )
  const scene = await mount(element(false))
  await scene.update(element(true))
  scene.run(0.5)
  expectNear(scene.camera.position, [0, 0, 2.5])
  await scene.update(element(false))
  scene.run(1)
  expectNear(scene.camera.position, [0, 0, 2.5])
  await mouse.click([200, 150])
  await keys.press('d')
  scene.run(1)
  expect(scene.camera.position.x).toBeGreaterThan(0)
})

test.for([
  ['the wheel', () => mouse.move([200, 150]).then(() => mouse.wheel(100))],
  ['the arrows', () => mouse.click([200, 150]).then(() => keys.press('ArrowDown', 'ArrowDown'))],
  [
    'a vertical swipe by touch and pen',
    async () => {
      await touch.down(0, [100, 280])
      await touch.move({ 0: [100, 80] }, 16)
      await touch.move({ 0: [100, 80] }, 10)
      await touch.up(0)
    },
  ],
])('a rail that only the app moves leaves %s to the page', async ([, scroll]) => {
  const scene = await mount(<RailCamera points={points} value={0} />, {
    page: (canvas) => <div style={{ height: 3000 }}>{canvas}</div>,
  })
  await scroll()
  await expect.poll(() => scrollY).toBeGreaterThan(30)
  scene.run(1)
  expectNear(forwardOf(scene.camera), [0, 0, -1])
})

test('touch and pen: on such a rail a sideways swipe still looks around', async () => {
  const scene = await mount(<RailCamera points={points} value={0} />)
  await touch.down(0, [100, 150])
  await touch.move({ 0: [200, 150] })
  await touch.up(0)
  scene.frame()
  expectNear([yawOf(scene.camera)], [-0.26], 1e-6)
})
