import { FlyCamera, OrderedTransform } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { StrictMode, Suspense, use, useRef } from 'react'
import { expect, test, vi } from 'vitest'
import { floor, slab, wall } from '../support/building.js'
import { expectNear } from '../support/expect.js'
import { keys } from '../support/input.js'
import { mount, untilIdle } from '../support/scene.jsx'

const camera = { position: [0, 1.6, 0], rotation: [0, 0, 0] }

function Walk({ children, ...props }) {
  const model = useRef()
  const collider = useCollider(model)
  return (
    <>
      <FlyCamera mode="walk" autoFocus collider={collider} {...props} />
      <group ref={model}>{children}</group>
    </>
  )
}

async function peakOfJump(scene, fps) {
  let peak = 0
  await keys.press('Space')
  for (let i = 0; i < 2 * fps; i++) {
    scene.frame(1 / fps)
    peak = Math.max(peak, scene.camera.position.y)
  }
  expect(scene.camera.position.y).toBeCloseTo(1.6, 5)
  return peak - 1.6
}

test.each([true, false])('Space jumps exactly jumpHeight at any frame rate (with a floor: %s)', async (solid) => {
  // With these numbers the top comes after half a second, on a frame.
  const props = { jumpHeight: 1, gravity: 8 }
  const scene = await mount(
    solid ? (
      <Walk {...props}>
        <primitive object={floor()} />
      </Walk>
    ) : (
      <FlyCamera mode="walk" autoFocus {...props} />
    ),
    { camera },
  )
  for (const fps of [10, 144]) expect(await peakOfJump(scene, fps)).toBeCloseTo(1, 6)
})

test('a ceiling ends a jump', async () => {
  const scene = await mount(
    <Walk>
      <primitive object={floor()} />
      <primitive object={slab([-9, 9], [1.9, 1.92], [-9, 9])} />
    </Walk>,
    { camera },
  )
  expect(await peakOfJump(scene, 60)).toBeCloseTo(0.175, 3)
})

test('on demand it lands on a model that arrives under Suspense, rests without drawing, and notices the floor go', async () => {
  const { promise, resolve } = Promise.withResolvers()
  const Model = ({ y }) => (
    <group position-y={y}>
      <primitive object={use(promise)} />
    </group>
  )
  const element = (y) => (
    <StrictMode>
      <Walk>
        <Suspense>
          <Model y={y} />
        </Suspense>
      </Walk>
    </StrictMode>
  )
  const scene = await mount(element(-1), { camera, frameloop: 'demand' })
  await untilIdle(scene)
  expect(scene.camera.position.y).toBe(1.6)
  resolve(floor())
  await expect.poll(() => scene.camera.position.y).toBeCloseTo(0.6, 5)
  const drawn = await untilIdle(scene)
  expect(await untilIdle(scene)).toBe(drawn)
  await scene.update(element(-2))
  await untilIdle(scene)
  expect(scene.camera.position.y).toBeCloseTo(-0.4, 5)
})

test('the collider works inside a sheared transform', async () => {
  const scene = await mount(
    <Walk>
      <OrderedTransform steps={[{ shear: { xz: 1 } }]}>
        <primitive object={floor()} />
        <primitive object={wall()} />
      </OrderedTransform>
    </Walk>,
    { camera },
  )
  await keys.down('w')
  scene.run(3)
  const { x, y, z } = scene.camera.position
  expect(x).toBeLessThan(-2)
  expectNear([y, (z - x + 2) / Math.SQRT2], [1.6, 0.25], 1e-3)
})

test('a jump into the top of the bounds comes down again', async () => {
  const scene = await mount(<FlyCamera mode="walk" autoFocus bounds={{ y: [0, 1.8] }} />, { camera })
  expect(await peakOfJump(scene, 60)).toBeCloseTo(0.2, 6)
})

test('on demand, a gamepad’s A jumps from rest', async () => {
  const buttons = [{ pressed: false }]
  vi.spyOn(navigator, 'getGamepads').mockReturnValue([{ mapping: 'standard', axes: [], buttons }])
  let peak = 0
  const onChange = ({ position }) => (peak = Math.max(peak, position[1]))
  const scene = await mount(
    <Walk gamepad onChange={onChange}>
      <primitive object={floor()} />
    </Walk>,
    { camera, frameloop: 'demand' },
  )
  await untilIdle(scene)
  buttons[0].pressed = true
  await expect.poll(() => peak).toBeGreaterThan(1.9)
})

test('on demand, a walker that mounts in place of another camera glides down from its view of the model', async () => {
  const model = floor()
  function Viewer({ walking }) {
    const collider = useCollider(model)
    return walking ? <FlyCamera key="walk" mode="walk" collider={collider} onChange={record} /> : <FlyCamera />
  }
  const heights = []
  const record = ({ position }) => heights.push(position[1])
  const overview = { position: [0, 60, 60], rotation: [-Math.PI / 4, 0, 0] }
  const scene = await mount(<Viewer />, { camera: overview, frameloop: 'demand' })
  await untilIdle(scene)
  await scene.update(<Viewer walking />)
  await expect.poll(() => scene.camera.position.y).toBeCloseTo(1.6, 5)
  await untilIdle(scene)
  expectNear([...scene.camera.position, scene.camera.rotation.x], [0, 1.6, 0, 0], 1e-3)
  expect(heights.filter((y) => y > 2 && y < 59).length).toBeGreaterThan(2)
})

test('on demand, jump() jumps from rest', async () => {
  const controls = { current: null }
  let peak = 0
  const scene = await mount(
    <Walk ref={controls} onChange={({ position }) => (peak = Math.max(peak, position[1]))}>
      <primitive object={floor()} />
    </Walk>,
    { camera, frameloop: 'demand' },
  )
  await untilIdle(scene)
  controls.current.jump()
  await expect.poll(() => peak).toBeGreaterThan(1.9)
})
