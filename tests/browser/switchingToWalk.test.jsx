// One click both switches to walking and says where to, whichever camera it leaves.
import { FlyCamera, FollowCamera, KeyframeCamera, OrbitCamera, orbitPresets } from 'dollygrip'
import { createCollider } from 'dollygrip/collide'
import { createRef, StrictMode } from 'react'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { floor } from '../support/building.js'
import { expectNear, forwardOf } from '../support/expect.js'
import { mouse } from '../support/input.js'
import { mount, untilIdle } from '../support/scene.jsx'

const keyframes = [{ position: [0, 5, 9] }, { position: [9, 5, 0] }]
const cameras = {
  orbit: ({ ref }) => <OrbitCamera ref={ref} autoRotate={1} />,
  plan: ({ ref }) => <OrbitCamera key="plan" ref={ref} {...orbitPresets.plan} />,
  follow: ({ ref, model }) => <FollowCamera ref={ref} subject={model} />,
  tour: ({ ref }) => <KeyframeCamera ref={ref} keyframes={keyframes} playing />,
  fly: ({ ref, collider }) => <FlyCamera ref={ref} collider={collider} />,
  walk: ({ ref, collider }) => <FlyCamera ref={ref} collider={collider} mode="walk" />,
  none: () => null,
}

async function open(first, canvas) {
  const model = floor()
  const parts = { ref: createRef(), model, collider: createCollider(model) }
  const element = (name) => (
    <StrictMode>
      {cameras[name](parts)}
      <primitive object={model} />
    </StrictMode>
  )
  const scene = await mount(element(first), { camera: { position: [0, 6, 6] }, ...canvas })
  if (!canvas) scene.run(0.2)
  return { scene, controls: parts.ref.current, switchTo: (name) => scene.update(element(name)) }
}

describe.each(['orbit', 'plan', 'follow', 'tour', 'fly'])('leaving %s', (first) => {
  test.each([
    ['teleport', {}],
    ['teleport', { duration: 0.5 }],
    ['walkTo', {}],
  ])('%s(point, %j) arrives, even if the switch takes some frames', async (method, options) => {
    const { scene, controls, switchTo } = await open(first)
    const point = new Vector3(2, 0, -3)
    const arrived = controls[method](point, options)
    point.setScalar(0)
    scene.run(0.1)
    await switchTo('walk')
    scene.run(9, 10)
    expectNear(scene.camera.position, [2, 1.6, -3], 0.1)
    expect(scene.camera.isPerspectiveCamera).toBe(true)
    expect(forwardOf(scene.camera).y).toBeCloseTo(0)
    expect(await arrived).toBe(true)
  })
})

test('a walk starts from a teleport that was asked for before it, and replaces an earlier walk', async () => {
  const { scene, controls, switchTo } = await open('orbit')
  const results = [controls.teleport([8, 0, 0]), controls.walkTo([0, 0, 0]), controls.walkTo([8, 0, -3])]
  await switchTo('walk')
  scene.frame()
  expectNear(scene.camera.position, [8, 1.6, 0], 0.1)
  scene.run(5, 10)
  expectNear(scene.camera.position, [8, 1.6, -3], 0.1)
  expect(await Promise.all(results)).toEqual([true, false, true])
})

test('on demand, it needs no other reason to draw', async () => {
  const { scene, controls, switchTo } = await open('plan', { frameloop: 'demand' })
  await untilIdle(scene)
  const arrived = controls.teleport([2, 0, -3], { duration: 0.1 })
  await switchTo('walk')
  expect(await arrived).toBe(true)
  expectNear(scene.camera.position, [2, 1.6, -3], 0.1)
})

test.each([
  ['input', () => mouse.drag([100, 100], [150, 100])],
  ['another move', ({ controls }) => controls.setPose({ position: [0, 5, 5] })],
  ['a camera that does not stand', ({ switchTo }) => switchTo('follow')],
  ['an end to all cameras', ({ switchTo }) => switchTo('none')],
])('a teleport that waits is dropped by %s', async (_, interrupt) => {
  const app = await open('orbit')
  const arrived = app.controls.teleport([8, 0, -8])
  await interrupt(app)
  app.scene.frame()
  expect(await arrived).toBe(false)
  await app.switchTo('walk')
  app.scene.run(2, 10)
  expect(app.scene.camera.position.distanceTo(new Vector3(8, 1.6, -8))).toBeGreaterThan(3)
})

test('bad arguments are errors at once, and with no camera running nothing waits', async () => {
  const { controls } = await open('orbit')
  expect(() => controls.teleport([0, NaN, 0])).toThrow(/point is not a finite vector/)
  expect(() => controls.walkTo([0, 0, 0], { speed: -1 })).toThrow(/speed is -1/)
  controls.enabled = false
  expect(await controls.walkTo([0, 0, 0])).toBe(false)
})
