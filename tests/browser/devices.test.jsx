import { FlyCamera, TouchStick } from 'dollygrip'
import { createRef } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import { expectNear, forwardOf, yawOf } from '../support/expect.js'
import { mouse, touch } from '../support/input.js'
import { Ball, mount, untilIdle } from '../support/scene.jsx'

const camera = { position: [0, 0, 0], rotation: [0, 0, 0] }
const fly = (props, options) => mount(<FlyCamera smoothTime={0} {...props} />, { camera, ...options })

test('keys go by position on AZERTY, and not while an IME composes', async () => {
  const scene = await fly({ autoFocus: true })
  const send = (type, key, code) => cdp().send('Input.dispatchKeyEvent', { type, key, code })
  await send('rawKeyDown', 'z', 'KeyW')
  await send('rawKeyDown', 'Process', 'KeyD')
  scene.run(1)
  await send('keyUp', 'Process', 'KeyW')
  scene.run(1)
  expectNear(scene.camera.position, [0, 0, -2.5])
})

describe('pointer lock', () => {
  // Automated moves under lock cannot be given deltas of this size.
  const moveBy = (scene, deltas) => {
    for (const movementX of deltas)
      scene.element.dispatchEvent(new PointerEvent('pointermove', { movementX, pointerType: 'mouse' }))
    const before = yawOf(scene.camera)
    scene.frame()
    return Math.round((before - yawOf(scene.camera)) / 0.001)
  }
  // `pointerLockElement` changes up to a frame before the event that tells the page.
  const nextLockChange = () =>
    new Promise((resolve) => document.addEventListener('pointerlockchange', resolve, { once: true }))
  /** Chromium refuses a lock that follows several others closely, so this clicks until one is granted. */
  const lock = async (at = [30, 30]) => {
    const changed = nextLockChange().then(() => true)
    const pause = () => new Promise((resolve) => setTimeout(resolve, 2000, false))
    do await mouse.click(at)
    while (!(await Promise.race([changed, pause()])))
    await expect.poll(() => document.pointerLockElement).toBeTruthy()
  }

  test('a click locks, asking for raw input; the mouse then looks; spikes are dropped and flicks kept', async () => {
    const request = vi.spyOn(Element.prototype, 'requestPointerLock')
    const onLockChange = vi.fn()
    const scene = await fly({ look: 'lock', lookSpeed: 0.001, onLockChange })
    await lock()
    expect(request).toHaveBeenCalledWith({ unadjustedMovement: true })
    await expect.poll(() => onLockChange.mock.calls).toEqual([[true]])
    expect(moveBy(scene, [900, 3])).toBe(3)
    expect(moveBy(scene, [12, 15, -720, 14])).toBe(41)
    expect(moveBy(scene, [40, 120, 300, 380])).toBe(840)
    expect(moveBy(scene, [2, -400, -380])).toBe(-778)
    const before = yawOf(scene.camera)
    await mouse.move([40, 30], [50, 30], [60, 30])
    scene.frame()
    expect(yawOf(scene.camera)).not.toBe(before)
    await scene.update(null)
    await expect.poll(() => document.pointerLockElement).toBe(null)
    expect(onLockChange).toHaveBeenLastCalledWith(false)
  })

  test('a locked click picks at the crosshair, and the cursor picks again after unlocking', async () => {
    const [ref, onClick] = [createRef(), vi.fn()]
    await mount(
      <>
        <FlyCamera ref={ref} look="lock" />
        <Ball position-z={-5} onClick={onClick} />
      </>,
      { camera },
    )
    await lock()
    await mouse.down()
    await mouse.up()
    expect(onClick).toHaveBeenCalledOnce()
    const changed = nextLockChange()
    ref.current.unlock()
    await changed
    await expect.poll(() => document.pointerLockElement).toBe(null)
    await mouse.click([30, 30])
    expect(onClick).toHaveBeenCalledOnce()
  })

  test.for([
    ['refused', () => Promise.reject(new DOMException('no', 'SecurityError'))],
    ['missing', undefined],
    [
      'refused with no promise, as in Safari 17',
      () => void setTimeout(() => document.dispatchEvent(new Event('pointerlockerror'))),
    ],
  ])(
    'when the lock is %s the app is told, dragging looks, and the next click retries',
    async ([, requestPointerLock]) => {
      const onLockChange = vi.fn()
      const scene = await fly({ look: 'lock', onLockChange })
      scene.element.requestPointerLock = requestPointerLock
      await mouse.click([30, 30])
      await expect.poll(() => onLockChange.mock.calls).toEqual([[false, expect.any(Error)]])
      await mouse.drag([100, 100], [200, 100])
      scene.frame()
      expectNear([yawOf(scene.camera)], [-0.26])
      delete scene.element.requestPointerLock
      await lock()
    },
  )
})

describe('touch', () => {
  const page = (canvas) => <div style={{ height: 3000 }}>{canvas}</div>

  test.each(['drag', 'steer', 'lock', 'right-drag'])(
    'with look="%s", one finger looks, stops on lifting, and scrolls nothing',
    async (look) => {
      const scene = await fly({ look }, { page })
      await touch.down(0, [100, 250])
      await touch.move({ 0: [200, 150] })
      await touch.up(0)
      scene.run(1)
      expectNear([yawOf(scene.camera), Math.asin(forwardOf(scene.camera).y), scrollY], [-0.26, 0.26, 0], 1e-6)
    },
  )

  test('two fingers pinch to go forward and slide to pan, without turning', async () => {
    const scene = await fly()
    await touch.down(0, [150, 150])
    await touch.down(1, [250, 150])
    await touch.move({ 0: [50, 150], 1: [350, 150] })
    scene.frame()
    expectNear(scene.camera.position, [0, 0, -2.5], 1e-6)
    await touch.move({ 0: [90, 230], 1: [390, 230] })
    scene.frame()
    expectNear([...scene.camera.position, ...forwardOf(scene.camera)], [-0.5, 1, -2.5, 0, 0, -1], 1e-6)
  })

  test('touch={false} leaves the page to scroll', async () => {
    const scene = await fly({ touch: false }, { page })
    await touch.down(0, [100, 280])
    await touch.move({ 0: [100, 80] })
    await touch.move({ 0: [100, 80] }, 10)
    await touch.up(0)
    scene.frame()
    await expect.poll(() => scrollY).toBeGreaterThan(50)
    expectNear(forwardOf(scene.camera), [0, 0, -1])
  })

  test('a TouchStick moves while another finger looks, and lets go when cancelled', async () => {
    const ref = createRef()
    const withStick = (canvas) => (
      <div style={{ position: 'relative' }}>
        {canvas}
        <TouchStick controls={ref} />
      </div>
    )
    const scene = await fly({ ref }, { page: withStick })
    await touch.down(0, [80, 220])
    await touch.move({ 0: [80, 120] })
    scene.run(1)
    expectNear(scene.camera.position, [0, 0, -2.5], 1e-6)
    await touch.down(1, [250, 100])
    await touch.move({ 1: [350, 100] })
    scene.run(1)
    await touch.cancel()
    scene.run(1)
    expectNear(scene.camera.position, [2.5 * Math.sin(0.26), 0, -2.5 - 2.5 * Math.cos(0.26)], 1e-6)
  })
})

describe('gamepads', () => {
  function plugIn() {
    const pad = {
      mapping: 'standard',
      axes: [0.1, -0.05, 0.08, 0],
      buttons: Array.from({ length: 16 }, () => ({ value: 0 })),
    }
    navigator.getGamepads = () => [null, pad]
    onTestFinished(() => delete navigator.getGamepads)
    return pad
  }

  test('sticks and triggers work outside a dead zone, for one canvas only', async () => {
    const pad = plugIn()
    const [scene, other] = [await fly({ gamepad: true }), await fly({ gamepad: true })]
    scene.run(1)
    expectNear([...scene.camera.position, yawOf(scene.camera)], [0, 0, 0, 0], 0)
    pad.axes = [0, -1, 0, 0]
    scene.run(1)
    other.run(1)
    pad.axes = [0, 0, 1, 0]
    pad.buttons[7].value = 1
    scene.run(1)
    expectNear([...scene.camera.position, yawOf(scene.camera), other.camera.position.z], [0, 2.5, -2.5, -1.5, 0])
  })

  test('on demand an idle pad draws nothing, and a push wakes the camera', async () => {
    const pad = plugIn()
    const scene = await fly({ gamepad: true }, { frameloop: 'demand' })
    const idle = await untilIdle(scene)
    expect(await untilIdle(scene)).toBe(idle)
    pad.axes = [0, -1, 0, 0]
    await expect.poll(() => scene.camera.position.z).toBeLessThan(-0.1)
    pad.axes = [0, 0, 0, 0]
    expect(await untilIdle(scene)).toBeGreaterThan(idle)
  })

  test('a forbidden API does no harm', async () => {
    plugIn()
    navigator.getGamepads = () => {
      throw new DOMException('no', 'SecurityError')
    }
    const scene = await fly({ gamepad: true, autoForward: true })
    scene.run(1)
    expectNear(scene.camera.position, [0, 0, -2.5])
  })
})
