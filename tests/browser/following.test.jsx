import { Vector3 } from 'three'
import { ContactShadows, Html, View } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { Physics, RigidBody } from '@react-three/rapier'
import { waitFor } from '@testing-library/react'
import { alongAxis, Draggable, FollowCamera } from 'dollygrip'
import { createRef, StrictMode, Suspense } from 'react'
import { EffectComposer } from 'three/examples/jsm/postprocessing/EffectComposer.js'
import { OutputPass } from 'three/examples/jsm/postprocessing/OutputPass.js'
import { RenderPass } from 'three/examples/jsm/postprocessing/RenderPass.js'
import { describe, expect, test, vi } from 'vitest'
import { expectNear, yawOf } from '../support/expect.js'
import { Runner, whereDrawn } from '../support/runner.jsx'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { seeded } from '../support/random.js'
import { Ball, mount, untilIdle } from '../support/scene.jsx'

const camera = { position: [0, 0, 5] }
const CENTRE = [200, 150]

function expectHeld(scene, frames = 12) {
  const random = seeded(1)
  for (let i = 0; i < frames; i++) {
    scene.frame(random(0.005, 0.09))
    expectNear(whereDrawn(scene), CENTRE, 0.5)
  }
}

describe('the subject holds its pixel in the frame that is drawn', () => {
  test('when a later useFrame moves it, among shadows, and the app keeps its onBeforeRender', async () => {
    const subject = createRef()
    const scene = await mount(
      <StrictMode>
        <FollowCamera subject={subject} />
        <ContactShadows position-y={-50} resolution={16} />
        <directionalLight castShadow shadow-mapSize={[16, 16]} />
        <Runner ref={subject} />
      </StrictMode>,
      { camera, shadows: 'basic' },
    )
    const own = (scene.state.scene.onBeforeRender = vi.fn())
    expectHeld(scene)
    expect(subject.current.position.x).toBeGreaterThan(20)
    expect(own.mock.calls.filter((call) => call[2] === scene.camera)).toHaveLength(12)
  })

  test('when the app draws through a composer', async () => {
    let composer
    function Effects() {
      useFrame(({ gl, scene, camera }) => {
        composer ??= Object.assign(new EffectComposer(gl), {
          passes: [new RenderPass(scene, camera), new OutputPass()],
        })
        composer.render()
      }, 1)
      return null
    }
    const subject = createRef()
    expectHeld(
      await mount(
        <>
          <FollowCamera subject={subject} />
          <Effects />
          <Runner ref={subject} />
        </>,
        { camera },
      ),
      5,
    )
  })

  test("in drei's View", async () => {
    const subject = createRef()
    const track = { current: null }
    const page = (canvas) => (
      <div ref={track} style={{ width: 400, height: 300 }}>
        {canvas}
      </div>
    )
    const scene = await mount(
      <View track={track}>
        <FollowCamera subject={subject} />
        <Runner ref={subject} />
      </View>,
      { camera, page },
    )
    await waitFor(() => expect(subject.current).toBeTruthy())
    expectHeld(scene, 5)
  })

  test('when Rapier moves it', async () => {
    const subject = createRef()
    const scene = await mount(
      <Suspense>
        <FollowCamera subject={subject} />
        <Physics>
          <RigidBody linearVelocity={[40, 10, 0]} colliders="ball">
            <Runner ref={subject} speed={0} />
          </RigidBody>
        </Physics>
      </Suspense>,
      { camera },
    )
    await waitFor(() => expect(subject.current).toBeTruthy(), { timeout: 20_000 })
    await nextFrame()
    expectHeld(scene)
    expect(subject.current.getWorldPosition(new Vector3()).x).toBeGreaterThan(10)
  })
})

test('a click lands on the subject where it shows', async () => {
  const [subject, onClick] = [createRef(), vi.fn()]
  const scene = await mount(
    <>
      <FollowCamera subject={subject} />
      <Runner ref={subject} onClick={onClick} />
    </>,
    { camera },
  )
  scene.run(0.2, 10)
  await mouse.click(CENTRE)
  expect(onClick).toHaveBeenCalledOnce()
})

test('an Html label is steady on a subject that moves before the camera does', async () => {
  const [subject, label] = [createRef(), createRef()]
  const scene = await mount(
    <>
      <FollowCamera subject={subject} />
      <Runner ref={subject} priority={-2}>
        <Html ref={label} portal={{ current: document.body }} />
      </Runner>
    </>,
    { camera },
  )
  await waitFor(() => expect(label.current).toBeTruthy())
  for (const seconds of [0.01, 0.08, 0.03]) {
    scene.frame(seconds)
    const { x, y } = label.current.getBoundingClientRect()
    expectNear([x, y], CENTRE, 0.5)
  }
})

test('on demand, it follows in any frame that is drawn, rests, and then draws nothing', async () => {
  const [subject, onRest] = [createRef(), vi.fn()]
  const drawnAt = []
  let leap = 0
  function Leaper() {
    useFrame(() => void (subject.current.position.x = leap))
    const onAfterRender = (_gl, _scene, drawing) => drawnAt.push(subject.current.position.clone().project(drawing).x)
    return <Ball ref={subject} onAfterRender={onAfterRender} frustumCulled={false} />
  }
  const scene = await mount(
    <>
      <FollowCamera subject={subject} onRest={onRest} />
      <Leaper />
    </>,
    { camera, frameloop: 'demand' },
  )
  const frames = await untilIdle(scene)
  onRest.mockClear()
  leap = 1000
  scene.state.invalidate()
  expect((await untilIdle(scene)) - frames).toBeLessThan(6)
  expectNear(scene.camera.position, [1000, 0, 5])
  expectNear(Math.max(...drawnAt.map(Math.abs)), 0)
  expect(onRest).toHaveBeenCalledOnce()
})

test('it waits while its subject is dragged, and then eases after it, even on demand', async () => {
  const subject = createRef()
  const scene = await mount(
    <>
      <FollowCamera subject={subject} />
      <Draggable constraint={alongAxis({ direction: [1, 0, 0] })}>
        <Ball ref={subject} />
      </Draggable>
    </>,
    { camera, frameloop: 'demand' },
  )
  await untilIdle(scene)
  const path = [0.5, 1, 2].map((x) => scene.pixelOf(x, 0, 0))
  await mouse.down(CENTRE)
  for (const pixel of path) {
    await mouse.move(pixel)
    await nextFrame()
    await nextFrame()
  }
  expectNear(scene.camera.position, [0, 0, 5])
  await mouse.up()
  await untilIdle(scene)
  const { x } = subject.current.getWorldPosition(new Vector3())
  expect(x).toSatisfy((moved) => moved > 1.5 && moved < 2)
  expectNear(scene.camera.position, [x, 0, 5])
})

describe('input', () => {
  async function chase(props, canvas = { camera }) {
    const subject = createRef()
    const tree = (more) => (
      <>
        <FollowCamera subject={subject} inertia={0} smoothTime={0} {...props} {...more} />
        <Runner ref={subject} />
      </>
    )
    const scene = await mount(tree(), canvas)
    const distance = () => scene.camera.position.distanceTo(subject.current.position)
    return { scene, distance, render: (more) => scene.update(tree(more)) }
  }

  test('a drag orbits the moving subject, with Shift or the right button too, and the angle is kept', async () => {
    const { scene, distance } = await chase()
    await keys.down('Shift')
    await mouse.drag([50, 50], [100, 50], [150, 50])
    await keys.up('Shift')
    await mouse.down([50, 50], 'right')
    await mouse.move([100, 50])
    await mouse.up('right')
    scene.run(0.5, 10)
    expectNear([yawOf(scene.camera), distance()], [-0.9, 5])
    expectNear(whereDrawn(scene), CENTRE, 0.5)
  })

  test('a flick coasts on, though the subject moves late in each frame', async () => {
    const { scene } = await chase({ inertia: 0.1 })
    await mouse.down([50, 50])
    for (const x of [70, 90, 110, 130]) {
      await mouse.move([x, 50])
      scene.frame(0.02)
    }
    await mouse.up()
    scene.run(1, 10)
    // 1,000 px a second, for a tenth of a second more.
    expectNear(yawOf(scene.camera), -0.006 * 180, 0.01)
  })

  test("the user's zoom stays until the distance prop changes", async () => {
    const { scene, distance, render } = await chase({ distance: 4, minDistance: 3 })
    await mouse.move([30, 30])
    await mouse.wheel(-100)
    await render({ heading: 'subject' })
    scene.run(1, 5)
    expectNear(distance(), 3.4)
    await mouse.wheel(-300)
    scene.frame()
    expectNear(distance(), 3)
    await render({ distance: 6 })
    scene.run(3, 10)
    expectNear(distance(), 6)
  })

  test('the wheel zooms an orthographic camera', async () => {
    const { scene } = await chase({}, { orthographic: true, camera: { ...camera, zoom: 17 } })
    await mouse.move([30, 30])
    await mouse.wheel(-100)
    scene.frame()
    expectNear(scene.camera.zoom, 20)
  })

  test('the arrows orbit and the minus key zooms out, and W is left to the app', async () => {
    const { scene, distance } = await chase({ autoFocus: true, turnSpeed: 1 })
    await keys.down('ArrowRight', '-', 'w')
    scene.run(0.5, 10)
    expectNear([yawOf(scene.camera), distance()], [0.5, 5 * Math.exp(0.75)])
  })

  test('one finger orbits, and two pinch without panning', async () => {
    const { scene, distance } = await chase()
    await touch.down(1, [100, 100])
    await touch.move({ 1: [150, 100] })
    await touch.down(2, [250, 100])
    await touch.move({ 1: [150, 200], 2: [350, 200] })
    scene.frame()
    expectNear([yawOf(scene.camera), distance()], [-0.3, 2.5], 1e-3)
    expectNear(whereDrawn(scene), CENTRE, 0.5)
  })
})
