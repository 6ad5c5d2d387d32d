// A camera among other libraries, and in pages that were not made for it.
import { DragControls, Html } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { FlyCamera } from 'dollygrip'
import { createRef } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import { Shake } from '../../docs/camera.md?example=Shake'
import { expectNear, forwardOf, rightOf, yawOf } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { Ball, mount } from '../support/scene.jsx'

const camera = { position: [0, 0, 0], rotation: [0, 0, 0] }
const fly = (children, options, props) =>
  mount(
    <>
      <FlyCamera smoothTime={0} {...props} />
      {children}
    </>,
    { camera, ...options },
  )

async function expectDragToLook(scene, from = [100, 100]) {
  const before = yawOf(scene.camera)
  await mouse.drag(from, [from[0] + 10, from[1]], [from[0] + 50, from[1]], [from[0] + 100, from[1]])
  scene.frame()
  expectNear([yawOf(scene.camera)], [before - 0.26])
}

describe('beside drei', () => {
  test('the manual’s Shake adds only its shake to flying, looking and flyTo', async () => {
    const ref = createRef()
    const scene = await fly(<Shake />, {}, { ref, makeDefault: true, autoFocus: true })
    const yaws = []
    scene.state.scene.onBeforeRender = () => yaws.push(Math.abs(yawOf(scene.camera)))
    await keys.down('w')
    scene.run(10, 30)
    await keys.up('w')
    expect(Math.max(...yaws)).toBeGreaterThan(0.019)
    expect(Math.max(...yaws)).toBeLessThan(0.021)
    expectNear(scene.camera.position, [0, 0, -25])

    await mouse.drag([100, 100], [200, 100])
    scene.run(0.1)
    const arrived = ref.current.flyTo({ position: [1, 2, 3] }, { duration: 0.2 })
    scene.run(0.3)
    expect(await arrived).toBe(true)
    expectNear([yawOf(scene.camera), rightOf(scene.camera).y, forwardOf(scene.camera).y], [-0.26, 0, 0])
  })

  test('an app that aims the camera on every frame still steers the flight', async () => {
    function Aim() {
      useFrame((state) => state.camera.lookAt(30, 0, -400))
      return null
    }
    const scene = await fly(<Aim />, {}, { makeDefault: true, autoFocus: true })
    await keys.down('w')
    scene.run(1)
    expectNear([scene.camera.position.x / scene.camera.position.z], [-30 / 400])
  })

  test('DragControls drags with the camera still, and the camera works afterwards', async () => {
    const scene = await fly(
      <DragControls>
        <Ball name="ball" position-z={-5} />
      </DragControls>,
      {},
      { makeDefault: true },
    )
    await mouse.down([200, 150])
    for (const x of [202, 205, 230, 300]) {
      await mouse.move([x, 150])
      scene.frame()
    }
    await mouse.up()
    scene.frame()
    expect(scene.find('ball').parent.matrix.elements[12]).toBeGreaterThan(2)
    expect(scene.state.controls.enabled).toBe(true)
    expect(Math.abs(yawOf(scene.camera))).toBeLessThan(0.015)
    await expectDragToLook(scene, [50, 50])
  })

  test('an Html note keeps its drag, and the scene beside it still looks', async () => {
    const scene = await fly()
    const portal = { current: scene.element }
    await scene.update(
      <>
        <FlyCamera />
        <Html portal={portal} position-z={-2} center style={{ width: 120 }}>
          A note to select
        </Html>
      </>,
    )
    await expect.poll(() => document.body.textContent).toContain('A note')
    scene.frame()
    await mouse.drag([142, 150], [190, 150], [230, 150])
    scene.frame()
    expectNear([yawOf(scene.camera)], [0])
    expect(getSelection().isCollapsed).toBe(false)
    await expectDragToLook(scene, [50, 50])
  })
})

describe('in a page', () => {
  test('a focusable main between the eventSource and the canvas stops neither looking nor keys', async () => {
    const source = createRef()
    const page = (canvas) => (
      <div ref={source}>
        <main tabIndex={-1}>{canvas}</main>
      </div>
    )
    const scene = await fly(null, { page, eventSource: source })
    await expectDragToLook(scene)
    await mouse.move([700, 550])
    await keys.down('r')
    scene.run(1)
    expectNear(scene.camera.position, [0, 2.5, 0])
  })

  test('with text selected across the canvas, or a link round it, a look works and activates nothing', async () => {
    const onClick = vi.fn((event) => event.preventDefault())
    const page = (canvas) => (
      <>
        <a href="#gone" onClick={onClick} style={{ display: 'block' }}>
          {canvas}
        </a>
        <p>Some text</p>
      </>
    )
    const scene = await fly(null, { page })
    await expectDragToLook(scene)
    getSelection().selectAllChildren(document.body)
    onTestFinished(() => getSelection().removeAllRanges())
    await expectDragToLook(scene)
    expect([onClick.mock.calls.length, location.hash]).toEqual([0, ''])
  })

  test('a tap that rolls 8 px is a click, and turns nothing', async () => {
    const onClick = vi.fn()
    const scene = await fly(<Ball position-z={-2} onClick={onClick} />)
    await touch.down(0, [200, 150])
    await touch.move({ 0: [208, 150] }, 2)
    await touch.up(0)
    scene.frame()
    await expect.poll(() => onClick.mock.calls.length).toBe(1)
    expectNear([yawOf(scene.camera)], [0])
  })

  test('autofill’s plain key events and an input method’s keys are left alone', async () => {
    const onError = vi.fn()
    addEventListener('error', onError)
    onTestFinished(() => removeEventListener('error', onError))
    const scene = await fly(null, {}, { autoFocus: true })
    for (const type of ['keydown', 'keyup']) scene.element.dispatchEvent(new Event(type, { bubbles: true }))
    await cdp().send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'w',
      code: 'KeyW',
      windowsVirtualKeyCode: 229,
    })
    scene.run(1)
    expect([scene.camera.position.z, onError.mock.calls.length]).toEqual([0, 0])
  })

  test('a field in a closed shadow root keeps its keys, with the pointer over the canvas', async () => {
    const field = document.createElement('input')
    const attach = (host) => host?.attachShadow({ mode: 'closed' }).append(field)
    const page = (canvas) => (
      <>
        {canvas}
        <span ref={attach} />
      </>
    )
    const scene = await fly(null, { page })
    await mouse.move([200, 150])
    field.focus()
    await keys.type('wasd')
    scene.run(1)
    expect([field.value, scene.camera.position.length()]).toEqual(['wasd', 0])
  })

  test('with W held in one canvas, a click in another leaves only the second flying', async () => {
    const scenes = [await fly(), await fly()]
    await mouse.click([200, 150])
    await keys.down('w')
    scenes[0].run(1)
    await mouse.click([200, 450])
    // The key repeats.
    await keys.down('w')
    for (const scene of scenes) scene.run(1)
    expectNear(
      scenes.map((scene) => scene.camera.position.z),
      [-2.5, -2.5],
    )
  })
})
