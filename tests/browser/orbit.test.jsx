// Orbiting, panning and zooming with real input, among boxes that are 3, 30 and 150 m away.
import { Plane, Vector3 } from 'three'
import { Grid } from '@react-three/drei'
import { Draggable, onPlane, OrbitCamera, orbitPresets } from 'dollygrip'
import { createRef } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { cdp, commands } from 'vitest/browser'
import { expectNear, forwardOf, rightOf, yawOf } from '../support/expect.js'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { Ball, mount, untilIdle } from '../support/scene.jsx'

/** With this lens a pixel is 1/300 of the distance, so these points are at pixels 100, 200 and 300 of the middle row. */
const camera = { position: [0, 0, 0], rotation: [0, 0, 0], fov: (360 / Math.PI) * Math.atan(0.5) }
const [near, middle, far] = [
  [-1, 0, -3],
  [0, 0, -30],
  [50, 0, -150],
]
const tall = (canvas) => <div style={{ height: 3000 }}>{canvas}</div>

/** A box with the middle of its front face at `at`. */
const Box = ({ at: [x, y, z], size = -z / 8, children, ...props }) => (
  <mesh position={[x, y, z - size / 2]} {...props}>
    <boxGeometry args={[size, size, size]} />
    {children}
  </mesh>
)

async function orbit(props, { children, ...options } = {}) {
  const ref = createRef()
  const element = (more) => (
    <>
      <OrbitCamera ref={ref} target={[0, 0, -10]} inertia={0} smoothTime={0} {...props} {...more} />
      {[near, middle, far].map((at) => (
        <Box key={at[2]} at={at} />
      ))}
      {children}
    </>
  )
  const scene = await mount(element(), { camera, ...options })
  const start = ref.current.getPose()
  return Object.assign(scene, {
    controls: ref.current,
    set: (more) => scene.update(element(more)),
    reset: () => ref.current.setPose(start),
    distanceTo: (point) => scene.camera.position.distanceTo(new Vector3(...point)),
    async drag(from, to, button) {
      await mouse.down(from, button)
      for (const share of [0.5, 1]) {
        await mouse.move(from.map((each, axis) => each + (to[axis] - each) * share))
        scene.frame()
      }
      await mouse.up(button)
      scene.frame()
    },
    /** Many notches of real input would take too long. */
    notches(count, [clientX, clientY]) {
      for (let i = 0; i < Math.abs(count); i++) {
        const init = { clientX, clientY, deltaY: -100 * Math.sign(count), bubbles: true, cancelable: true }
        scene.state.gl.domElement.dispatchEvent(new WheelEvent('wheel', init))
        scene.frame()
      }
    },
  })
}

describe.for([['perspective'], ['orthographic']])('in a %s view', ([projection]) => {
  const box = [1, 1, -20]
  const create = (props) => orbit({ projection, ...props }, { children: <Box at={box} size={1.5} /> })

  test('the pressed point stays under the pointer through a pan, an orbit, the wheel and a pinch', async () => {
    const scene = await create()
    for (const point of projection === 'perspective' ? [near, middle, far] : [near, box]) {
      scene.reset()
      const [x, y] = scene.pixelOf(...point).map(Math.round)
      await scene.drag([x, y], [x + 90, y + 60], 'right')
      expectNear(scene.pixelOf(...point), [x + 90, y + 60], 0.01)
      await scene.drag([x + 90, y + 60], [x - 10, y + 110])
      expectNear(scene.pixelOf(...point), [x + 90, y + 60], 0.01)
      expectNear([yawOf(scene.camera), Math.asin(forwardOf(scene.camera).y), rightOf(scene.camera).y], [0.6, -0.3, 0])
      scene.notches(3, [x + 90, y + 60])
      expectNear(scene.pixelOf(...point), [x + 90, y + 60], 0.01)
    }
  })

  test('a 2× pinch makes things twice the size, on a screen, on a trackpad and in Safari', async () => {
    const scene = await create()
    const [x, y] = scene.pixelOf(...box).map(Math.round)
    const widthOf = () => scene.pixelOf(2, 1, -20)[0] - scene.pixelOf(...box)[0]
    const width = widthOf()
    const send = (event) => scene.element.dispatchEvent(event)
    const pinches = [
      async () => {
        await touch.down(0, [x - 40, y])
        await touch.down(1, [x + 40, y])
        await touch.move({ 0: [x - 80, y], 1: [x + 80, y] }, 8)
        await touch.cancel()
      },
      async () => {
        const step = { type: 'mouseWheel', x, y, deltaX: 0, deltaY: -20 * Math.LN2, modifiers: 2 }
        for (let i = 0; i < 5; i++) await cdp().send('Input.dispatchMouseEvent', step)
        await nextFrame()
      },
      async () => {
        const at = { clientX: x, clientY: y, cancelable: true }
        send(Object.assign(new MouseEvent('gesturestart', at), { scale: 1 }))
        for (const scale of [1.3, 2]) send(Object.assign(new MouseEvent('gesturechange', at), { scale }))
      },
    ]
    for (const pinch of pinches) {
      scene.reset()
      await pinch()
      scene.frame()
      expectNear([widthOf() / width, ...scene.pixelOf(...box)], [2, x, y], 0.02)
    }
  })

  test('by keyboard alone: Tab, the arrows, Shift, + and - on any layout, and Home', async () => {
    const scene = await create({ turnSpeed: 0.5 })
    const start = scene.controls.getPose()
    async function hold(...names) {
      await keys.down(...names)
      scene.run(0.5)
      await keys.up(...names.toReversed())
    }
    await keys.press('Tab')
    await hold('ArrowRight', 'ArrowUp')
    expectNear([yawOf(scene.camera), Math.asin(forwardOf(scene.camera).y)], [0.25, -0.25])
    expectNear(scene.pixelOf(0, 0, -10), [200, 150], 1e-6)
    await hold('Shift', 'ArrowLeft')
    expectNear(scene.pixelOf(0, 0, -10), [320, 150], 1e-6)
    await cdp().send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: '-', code: 'Slash' })
    scene.run(0.5)
    await cdp().send('Input.dispatchKeyEvent', { type: 'keyUp', key: '-', code: 'Slash' })
    expect(scene.pixelOf(0, 0, -10)[0]).toBeLessThan(260)
    await hold('+')
    expectNear(scene.pixelOf(0, 0, -10), [320, 150], 1e-6)
    await hold('Home')
    scene.run(0.2)
    expectNear([...scene.camera.position, ...scene.controls.target], [...start.position, ...start.lookAt])
  })
})

describe('zooming', () => {
  test('a notch covers 15%; 36 reach the far box, as many go back, and more go through it', async () => {
    const scene = await orbit({}, { page: tall })
    const whole = scene.distanceTo(far)
    await mouse.move([300, 150])
    await mouse.wheel(-100)
    scene.frame()
    expectNear([scene.distanceTo(far) / whole, scrollY], [0.85, 0])
    scene.notches(35, [300, 150])
    expect(scene.distanceTo(far)).toBeLessThan(0.5)
    await mouse.click([20, 20])
    scene.notches(-36, [300, 150])
    expectNear(scene.camera.position, [0, 0, 0], 1e-6)
    scene.notches(70, [300, 150])
    expect(scene.camera.position.z).toBeLessThan(-153)
  })

  test('minDistance and maxDistance stop it', async () => {
    const scene = await orbit({ minDistance: 2, maxDistance: 50 })
    scene.notches(60, [200, 150])
    expectNear([scene.distanceTo(middle)], [2])
    scene.notches(-60, [200, 150])
    expectNear([scene.distanceTo(middle)], [50])
  })

  test('pivot="target" orbits and zooms about the target, wherever the pointer is', async () => {
    const scene = await orbit({ pivot: 'target' })
    scene.notches(2, [100, 150])
    await scene.drag([100, 150], [160, 190])
    expectNear([...scene.pixelOf(0, 0, -10), scene.distanceTo([0, 0, -10])], [200, 150, 7.225], 1e-6)
  })

  test('wheel="pan" scrolls the view, and with Control zooms; wheel={false} scrolls the page', async () => {
    const scene = await orbit({ wheel: 'pan' }, { page: tall })
    await mouse.move([200, 150])
    await mouse.wheel(50)
    scene.frame()
    expectNear(scene.pixelOf(...middle), [200, 100], 1e-6)
    scene.reset()
    await keys.down('Control')
    await mouse.wheel(-100)
    await keys.up('Control')
    scene.frame()
    expectNear([scene.distanceTo(middle)], [25.5])
    await scene.set({ wheel: false })
    await mouse.wheel(100)
    await expect.poll(() => scrollY).toBeGreaterThan(50)
  })

  test('a double-click brings a point to the centre and nearer, but not on a handle', async () => {
    const children = (
      <Draggable constraint={onPlane({ normal: [0, 0, 1], origin: [0, 0, -6] })} defaultValue={[0, 2, -6]}>
        <Ball />
      </Draggable>
    )
    const scene = await orbit({}, { children })
    await mouse.doubleClick([200, 50])
    scene.run(1)
    expectNear(scene.camera.position, [0, 0, 0])
    const before = scene.distanceTo(far)
    await mouse.doubleClick([300, 150])
    scene.run(1)
    expectNear([...scene.pixelOf(...far), scene.distanceTo(far)], [200, 150, before / 2], 1e-6)
  })

  test('a double-tap does the same', async () => {
    const scene = await orbit()
    const before = scene.distanceTo(far)
    // Sent together, so that a busy machine cannot stretch the time between the taps.
    await Promise.all([0, 1].flatMap(() => [touch.down(0, [300, 150]), touch.up(0)]))
    await expect.poll(() => (scene.run(1), scene.distanceTo(far))).toBeCloseTo(before / 2)
    expectNear(scene.pixelOf(...far), [200, 150], 1e-6)
  })
})

describe('depth', () => {
  /** How far off the camera takes the middle of the view to be. */
  function depthAt(scene, pixel = [200, 150]) {
    scene.reset()
    scene.notches(1, pixel)
    return -scene.camera.position.z / 0.15
  }

  test('hidden, clipped and see-through things and grids give none; lines and points do', async () => {
    const positions = (...points) => (
      <bufferGeometry>
        <bufferAttribute attach="attributes-position" args={[new Float32Array(points.flat()), 3]} />
      </bufferGeometry>
    )
    const children = (
      <>
        <Box at={[0, 0, -4]} visible={false} />
        <Box at={[0, 0, -5]}>
          <meshStandardMaterial transparent opacity={0.3} />
        </Box>
        <Box at={[0, 0, -1]} />
        <gridHelper position-z={-6} rotation-x={Math.PI / 2} />
        <Grid position-z={-7} rotation-x={Math.PI / 2} args={[4, 4]} />
        <line>{positions([-9, 4.05, -12], [9, 4.05, -12])}</line>
        <points>{positions([0.1, -7, -21])}</points>
      </>
    )
    const gl = { clippingPlanes: [new Plane(new Vector3(0, 0, -1), -2)] }
    const scene = await orbit({}, { children, gl })
    const pixels = [
      [200, 150],
      [200, 50],
      [200, 250],
    ]
    expectNear(
      pixels.map((pixel) => depthAt(scene, pixel)),
      [30, 12, 21],
      0.1,
    )
  })

  test('a function is asked once for a gesture or a burst, and never while idle; false gives no depth', async () => {
    const pick = vi.fn(() => 40)
    const scene = await orbit({ pick })
    await mouse.move([100, 100], [200, 150])
    scene.run(1)
    expect(pick).not.toHaveBeenCalled()
    scene.notches(10, [200, 150])
    expectNear([scene.camera.position.z], [-40 * (1 - 0.85 ** 10)])
    await scene.drag([100, 100], [200, 200])
    scene.run(1)
    expect(pick).toHaveBeenCalledTimes(2)
    await scene.set({ pick: false })
    expectNear([depthAt(scene)], [10])
  })
})

describe('inertia and autoRotate', () => {
  test('a flick coasts alike at 30 and 144 fps, and a drag that has stopped does not', async () => {
    const scene = await orbit({ inertia: 0.1 })
    async function flick(fps, pause) {
      scene.reset()
      await mouse.down([200, 150])
      for (let frame = 1; frame <= fps / 6; frame++) {
        await mouse.move([200 + (frame * 720) / fps, 150])
        scene.frame(1 / fps)
      }
      expectNear([yawOf(scene.camera)], [-0.72])
      scene.run(pause, fps)
      await mouse.up()
      scene.run(1 / 6, fps)
      return yawOf(scene.camera)
    }
    const coasted = -0.72 - 720 * 0.006 * 0.1 * (1 - Math.exp(-10 / 6))
    expectNear([await flick(30, 0), await flick(144, 0), await flick(30, 0.2)], [coasted, coasted, -0.72])
  })

  test('autoRotate circles the target, and pauses for a press and under reduced motion', async () => {
    const scene = await orbit({ autoRotate: 0.5 })
    scene.run(1)
    expectNear([yawOf(scene.camera), ...scene.pixelOf(0, 0, -10)], [0.5, 200, 150], 1e-6)
    await mouse.down([20, 20])
    scene.run(1)
    await mouse.up()
    expectNear([yawOf(scene.camera)], [0.5])
    scene.run(1.5)
    expectNear([yawOf(scene.camera)], [1], 0.02)
    await commands.emulateMedia({ reducedMotion: 'reduce' })
    onTestFinished(() => commands.emulateMedia({ reducedMotion: null }))
    scene.run(1)
    expectNear([yawOf(scene.camera)], [1], 0.02)
  })

  test('on demand it draws for a drag, takes no flick from one that rested, and then draws nothing', async () => {
    const [onStart, onRest] = [vi.fn(), vi.fn()]
    const scene = await orbit({ inertia: 0.1, onStart, onRest }, { frameloop: 'demand' })
    await untilIdle(scene)
    await mouse.down([200, 150])
    await mouse.move([220, 150], [250, 150], [280, 150], [300, 150])
    await untilIdle(scene)
    await mouse.up()
    expect(await untilIdle(scene)).toBe(await untilIdle(scene))
    expectNear([yawOf(scene.camera), onStart.mock.calls.length, onRest.mock.calls.length], [-0.6, 1, 1])
  })
})

describe('buttons and presets', () => {
  test('Shift swaps orbit and pan, a button can zoom, and a still right-click is a context menu', async () => {
    const scene = await orbit({ buttons: { middle: 'zoom' } })
    const menus = vi.fn((event) => event.preventDefault())
    document.addEventListener('contextmenu', menus)
    onTestFinished(() => document.removeEventListener('contextmenu', menus))
    await keys.down('Shift')
    await scene.drag([200, 150], [250, 150])
    await scene.drag([250, 150], [200, 150], 'right')
    await keys.up('Shift')
    const before = scene.distanceTo(middle)
    await scene.drag([250, 150], [250, 50], 'middle')
    expectNear([...scene.pixelOf(...middle), yawOf(scene.camera)], [250, 150, 0.3], 1e-6)
    expect(scene.distanceTo(middle)).toBeLessThan(before * 0.6)
    expect(menus).not.toHaveBeenCalled()
    await mouse.click([200, 150], { button: 'right' })
    expect(menus).toHaveBeenCalledOnce()
  })

  test('map slides the ground under the pointer at one height, and stays above the horizon', async () => {
    const ground = (
      <mesh position-y={-10} rotation-x={-Math.PI / 2}>
        <planeGeometry args={[200, 200]} />
      </mesh>
    )
    const scene = await orbit({ ...orbitPresets.map, target: [0, -10, -10] }, { children: ground })
    await scene.drag([200, 150], [300, 250])
    expectNear([...scene.pixelOf(0, -10, -10), scene.camera.position.y], [300, 250, 0], 1e-6)
    await scene.drag([200, 290], [200, 10], 'right')
    expectNear([Math.acos(-forwardOf(scene.camera).y)], [1.45])
  })

  test('plan looks straight down, and pans with every button and with the arrows', async () => {
    const scene = await orbit({ ...orbitPresets.plan, autoFocus: true })
    await scene.drag([200, 150], [250, 170])
    await keys.down('ArrowUp')
    scene.run(0.25)
    expect(scene.camera.isOrthographicCamera).toBe(true)
    expectNear([...forwardOf(scene.camera), ...rightOf(scene.camera)], [0, -1, 0, 1, 0, 0])
    expectNear(scene.pixelOf(0, 0, -10), [250, 230], 1e-6)
  })

  test('cad leaves the left button to the app', async () => {
    const scene = await orbit(orbitPresets.cad)
    await scene.drag([200, 150], [300, 150])
    expectNear(scene.camera.position, [0, 0, 0])
    await scene.drag([200, 150], [300, 150], 'middle')
    expectNear([yawOf(scene.camera)], [-0.6])
  })

  test('cooperative leaves the wheel and one finger to the page, and takes Control and two fingers', async () => {
    const scene = await orbit({ cooperative: true }, { page: tall })
    await mouse.move([200, 150])
    await keys.down('Control')
    await mouse.wheel(-100)
    await keys.up('Control')
    await touch.down(0, [180, 150])
    await touch.down(1, [220, 150])
    await touch.move({ 0: [180, 70], 1: [220, 70] }, 8)
    await touch.cancel()
    scene.frame()
    expectNear([...scene.pixelOf(...middle), scene.camera.position.z, scrollY], [200, 70, -4.5, 0], 0.01)

    const pose = scene.controls.getPose()
    await mouse.wheel(40)
    await expect.poll(() => scrollY).toBe(40)
    await touch.down(0, [100, 250])
    await touch.move({ 0: [100, 50] }, 8)
    await touch.move({ 0: [100, 50] }, 10)
    await touch.up(0)
    await expect.poll(() => scrollY).toBeGreaterThan(100)
    scene.run(0.2)
    expect(scene.controls.getPose()).toEqual(pose)
  })

  test('with cooperative, a finger that sets off sideways orbits, and may then go up without scrolling', async () => {
    const scene = await orbit({ cooperative: true }, { page: tall })
    await touch.down(0, [200, 150])
    await touch.move({ 0: [300, 150] })
    await touch.move({ 0: [300, 50] })
    await touch.up(0)
    scene.frame()
    expectNear([yawOf(scene.camera), Math.asin(forwardOf(scene.camera).y), scrollY], [-0.6, 0.6, 0])
  })

  test.each([
    ['ground', 0.5],
    ['screen', 0],
  ])('with pan=%j, twisting two fingers by 0.5 turns the view by %d', async (pan, yaw) => {
    const scene = await orbit({ pan })
    const [x, y] = [80 * Math.cos(0.5), 80 * Math.sin(0.5)]
    await touch.down(0, [120, 150])
    await touch.down(1, [280, 150])
    await touch.move({ 0: [200 - x, 150 - y], 1: [200 + x, 150 + y] })
    await touch.cancel()
    scene.frame()
    expectNear([yawOf(scene.camera)], [yaw], 0.01)
  })

  test.each(['before', 'during'])('a palm that lands %s an orbit by pen does nothing', async (when) => {
    const scene = await orbit()
    const pen = (type, x) =>
      cdp().send('Input.dispatchMouseEvent', { type, x, y: 150, button: 'left', buttons: 1, pointerType: 'pen' })
    if (when === 'before') await touch.down(0, [330, 260])
    await pen('mousePressed', 200)
    await pen('mouseMoved', 240)
    if (when === 'during') await touch.down(0, [330, 260])
    await touch.move({ 0: [380, 280] })
    await pen('mouseMoved', 300)
    await pen('mouseReleased', 300)
    await touch.move({ 0: [330, 200] })
    scene.frame()
    expectNear([yawOf(scene.camera), scene.distanceTo(middle), ...scene.pixelOf(...middle)], [-0.6, 30, 200, 150])
  })
})

describe('while a handle is dragged', () => {
  const handleAt = (x) => (
    <Draggable name="handle" constraint={onPlane({ normal: [0, 0, 1], origin: [0, 0, -6] })} defaultValue={[x, 2, -6]}>
      <mesh>
        <circleGeometry args={[0.3]} />
      </mesh>
    </Draggable>
  )
  const pixelOfHandle = (scene) => scene.pixelOf(...scene.find('handle').position)

  test('the camera does not orbit, the wheel still zooms, and the handle stays under the pointer', async () => {
    const scene = await orbit({}, { children: handleAt(0) })
    await mouse.down([200, 50])
    await mouse.move([250, 60])
    await mouse.wheel(100)
    scene.frame()
    expect(scene.camera.position.z).toBeGreaterThan(0.5)
    expectNear([...pixelOfHandle(scene), yawOf(scene.camera)], [250, 60, 0], 0.5)
  })

  test('with edgePan, one grabbed 5 px from the edge pans only once it moves outward', async () => {
    const scene = await orbit({ edgePan: true }, { children: handleAt(3.9) })
    await mouse.down([395, 50])
    await mouse.move([395, 100])
    scene.run(0.5)
    expectNear(scene.camera.position, [0, 0, 0])
    await mouse.move([399, 100])
    scene.run(0.5)
    expect(scene.camera.position.x).toBeGreaterThan(0.2)
    expectNear([...pixelOfHandle(scene), scene.camera.position.y], [399, 100, 0], 0.5)
    await mouse.move([300, 100])
    const { x } = scene.camera.position
    scene.run(0.5)
    expect(scene.camera.position.x).toBe(x)
  })
})
