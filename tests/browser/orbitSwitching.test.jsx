// An orbit camera with fiber's cameras, the kit's other cameras and drei's helpers.
import { Bounds, GizmoHelper, PerspectiveCamera, useGizmoContext, View } from '@react-three/drei'
import { Draggable, FlyCamera, onPlane, OrbitCamera, orbitPresets, RailCamera } from 'dollygrip'
import { createRef, StrictMode, Suspense, use, useEffect, useImperativeHandle, useRef } from 'react'
import { expect, test, vi } from 'vitest'
import { Shake } from '../../docs/camera.md?example=Shake'
import { expectNear, forwardOf, rightOf, yawOf } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { watchListeners } from '../support/listeners.js'
import { Ball, mount, pixelOf, untilIdle } from '../support/scene.jsx'

const Block = ({ size = [1, 1, 1], ...props }) => (
  <mesh {...props}>
    <boxGeometry args={size} />
  </mesh>
)

test('fiber draws with the other camera, which survives a resize, and has its own back on unmount', async () => {
  const element = (props) => (
    <StrictMode>
      {props && <OrbitCamera {...props} />}
      <Block />
    </StrictMode>
  )
  const scene = await mount(element({}))
  const own = scene.camera
  const pixel = scene.pixelOf(1, 1, 0)
  await scene.update(element({ projection: 'orthographic' }))
  scene.run(1)
  expect(scene.camera.isOrthographicCamera).toBe(true)
  expectNear(scene.pixelOf(1, 1, -3), pixel, 1e-6)
  scene.state.gl.domElement.parentElement.parentElement.style.width = '600px'
  await expect.poll(() => scene.state.size.width).toBe(600)
  scene.frame()
  expectNear(scene.pixelOf(1, 1, -3), [pixel[0] + 100, pixel[1]], 1e-6)
  await scene.update(element())
  expect(scene.camera).toBe(own)
  expectNear(scene.pixelOf(1, 1, 0), [pixel[0] + 100, pixel[1]], 1e-6)
})

test.for([
  ['a plan', orbitPresets.plan, {}],
  ['an orthographic canvas', { fit: true }, { orthographic: true, camera: { position: [0, 5, 0] } }],
  ['a negative near plane', {}, { orthographic: true, camera: { position: [0, 5, 0], zoom: 40, near: -99 } }],
])('in %s, what is high above the camera’s first place can be clicked and dragged', async ([, props, canvas]) => {
  const onClick = vi.fn()
  const scene = await mount(
    <>
      <OrbitCamera {...props} />
      <Block size={[6, 1, 6]} />
      <Ball position={[-1, 40, 0]} onClick={onClick} />
      <Draggable name="handle" constraint={onPlane({ origin: [0, 30, 0] })} defaultValue={[1, 30, 0]}>
        <Ball />
      </Draggable>
    </>,
    canvas,
  )
  scene.frame()
  await mouse.click(scene.pixelOf(-1, 40, 0))
  await mouse.drag(scene.pixelOf(1, 30, 0), scene.pixelOf(2, 30, 1))
  expect(onClick).toHaveBeenCalledOnce()
  expectNear(scene.find('handle').position, [2, 30, 1], 0.05)
})

test('one camera in place of another is a whole mode switch: nothing jumps, and the keys follow', async () => {
  const ref = createRef()
  const cameras = {
    orbit: <OrbitCamera key="orbit" ref={ref} target={[0, 0, 0]} />,
    plan: <OrbitCamera key="plan" ref={ref} {...orbitPresets.plan} />,
    fly: <FlyCamera ref={ref} />,
  }
  const element = (mode) => (
    <>
      {cameras[mode]}
      <Block />
    </>
  )
  const page = (canvas) => (
    <>
      {canvas}
      <button style={{ width: 99, height: 40 }}>Switch</button>
    </>
  )
  const scene = await mount(element('orbit'), { page, camera: { position: [3, 2, 4] } })
  for (const next of ['fly', 'plan', 'fly', 'orbit', 'plan', 'orbit']) {
    let last = scene.pixelOf(0.5, 0.5, 0.5)
    await mouse.click([20, 320])
    await scene.update(element(next))
    for (let i = 0; i < 45; i++) {
      scene.frame()
      const now = scene.pixelOf(0.5, 0.5, 0.5)
      expectNear(now, last, i ? 3 : 0.1)
      last = now
    }
    expect(!!scene.camera.isOrthographicCamera).toBe(next === 'plan')
    expect(ref.current.camera).toBe(scene.camera)
    expect(document.activeElement).toBe(scene.element)
  }
})

test('on demand, a model that loads late is framed, and then nothing is drawn', async () => {
  const { promise, resolve } = Promise.withResolvers()
  const Model = () => use(promise)
  const model = createRef()
  const scene = await mount(
    <>
      <OrbitCamera fit={model} />
      <group ref={model}>
        <Suspense>
          <Model />
        </Suspense>
      </group>
    </>,
    { frameloop: 'demand' },
  )
  await untilIdle(scene)
  resolve(<Block size={[4000, 10, 10]} position-x={7000} />)
  await expect.poll(() => Math.round(scene.pixelOf(9000, 0, 5)[0])).toBe(380)
  expect(await untilIdle(scene)).toBe(await untilIdle(scene))
})

test('drei’s Bounds sets its target, and the manual’s Shake adds only its shake', async () => {
  const ref = createRef()
  const element = (extra) => (
    <>
      <OrbitCamera ref={ref} makeDefault autoFocus smoothTime={0} />
      <Bounds fit clip>
        <Ball position={[9, 0, 0]} />
      </Bounds>
      {extra}
    </>
  )
  const scene = await mount(element())
  scene.run(2)
  expectNear([...ref.current.target, ...scene.pixelOf(9, 0, 0)], [9, 0, 0, 200, 150], 0.5)
  await scene.update(element(<Shake />))
  scene.run(0.1)
  await keys.down('ArrowLeft')
  scene.run(6, 30)
  expectNear([...ref.current.target, rightOf(scene.camera).y], [9, 0, 0, 0], 0.2)
})

test('drei’s GizmoHelper turns it to the top, from where it orbits with a level horizon', async () => {
  const gizmo = createRef()
  function Link() {
    const context = useGizmoContext()
    useImperativeHandle(gizmo, () => context)
    return null
  }
  const scene = await mount(
    <>
      <OrbitCamera makeDefault />
      <GizmoHelper>
        <Link />
      </GizmoHelper>
    </>,
  )
  gizmo.current.tweenCamera(scene.camera.up.clone())
  scene.run(1)
  expectNear(forwardOf(scene.camera), [0, -1, 0], 0.02)
  await mouse.drag([200, 150], [250, 50])
  scene.run(1)
  expectNear([rightOf(scene.camera).y, ...scene.camera.up], [0, 0, 1, 0])
})

test('in a View, on a turned and moved rig, the pressed point stays under a finger in both projections', async () => {
  const ref = createRef()
  const page = (canvas) => (
    <>
      <View id="view" style={{ position: 'absolute', left: 300, top: 200, width: 300, height: 200, zIndex: 1 }}>
        <group position={[20, 3, 0]} rotation-y={Math.PI / 2}>
          <PerspectiveCamera makeDefault position-z={5} />
        </group>
        <OrbitCamera ref={ref} inertia={0} />
        <Block position={[14.5, 3, 0]} size={[1, 4, 4]} />
      </View>
      {canvas}
    </>
  )
  const scene = await mount(<View.Port />, { page, eventSource: document.body, width: 800, height: 600 })
  await expect.poll(() => document.querySelector('#view[tabindex]')).toBeTruthy()
  scene.run(0.1)
  const start = ref.current.getPose()
  const where = () => pixelOf([15, 4, 1], ref.current.camera, document.querySelector('#view'))
  for (const height of [undefined, 8]) {
    ref.current.setPose({ ...start, height })
    scene.run(0.1)
    const at = where()
    await touch.down(0, at)
    await touch.move({ 0: [at[0] + 60, at[1] + 30] })
    await touch.up(0)
    scene.run(0.1)
    expectNear([...where(), yawOf(ref.current.camera)], [...at, -0.36], 0.01)
  }
})

test('it has a camera’s manners: a field keeps its keys, an orbit is no click, and nothing is left behind', async () => {
  const onClick = vi.fn()
  const page = (canvas) => (
    <>
      {canvas}
      <input />
    </>
  )
  const scene = await mount(null, { page })
  const html = document.body.outerHTML
  const listeners = watchListeners()
  await scene.update(
    <>
      <OrbitCamera cooperative edgePan gamepad inertia={0} />
      <Block onClick={onClick} />
    </>,
  )
  const added = listeners()
  document.querySelector('input').focus()
  await mouse.move([200, 150])
  await keys.type('+-')
  await keys.press('ArrowLeft')
  scene.run(0.5)
  expect([document.querySelector('input').value, ...scene.camera.position]).toEqual(['+-', 0, 0, 5])
  await mouse.drag([200, 150], [210, 150])
  scene.frame()
  expectNear([yawOf(scene.camera), onClick.mock.calls.length], [-0.06, 0])
  await scene.update(null)
  expect([listeners().filter((type) => added.includes(type)), document.body.outerHTML]).toEqual([[], html])
})

test.for([
  ['fit', (controls, block) => controls.fit(block, { direction: 'left' })],
  ['flyTo', (controls) => controls.flyTo({ position: [-4, 0, 0], lookAt: [0, 0, 0] })],
])('a %s straight after leaving a plan still ends in the app’s own projection', async ([, move]) => {
  const ref = createRef()
  const element = (props) => (
    <>
      <OrbitCamera ref={ref} {...props} />
      <Block name="block" />
    </>
  )
  const scene = await mount(element(orbitPresets.plan))
  scene.run(1)
  await scene.update(element())
  void move(ref.current, scene.find('block'))
  scene.run(1.5)
  expect(scene.camera.type).toBe('PerspectiveCamera')
  expectNear([yawOf(scene.camera)], [-Math.PI / 2], 1e-6)
})

test('in StrictMode, a move that an effect makes as the camera is switched arrives, and the keys stay', async () => {
  function Cameras({ walking, pose }) {
    const controls = useRef(null)
    useEffect(() => {
      if (pose) void controls.current.flyTo(pose)
    }, [pose])
    return walking ? <FlyCamera ref={controls} mode="walk" /> : <OrbitCamera ref={controls} />
  }
  const element = (view) => (
    <StrictMode>
      <Cameras {...view} />
    </StrictMode>
  )
  const scene = await mount(element())
  await mouse.click([50, 50])
  for (const [walking, position] of [
    [true, [4, 1.6, 3]],
    [false, [-2, 5, 7]],
  ]) {
    await scene.update(element({ walking, pose: { position, lookAt: [0, 1, 0] } }))
    scene.run(1.2)
    expectNear(scene.camera.position, position, 1e-6)
    expect(document.activeElement).toBe(scene.element)
  }
})

test.for([
  ['a plan', (ref) => <OrbitCamera ref={ref} {...orbitPresets.plan} />, true],
  [
    'a rail',
    () => (
      <RailCamera
        points={[
          [0, 0, 9],
          [1, 0, 9],
        ]}
      />
    ),
    false,
  ],
  ['a disabled camera', () => <OrbitCamera enabled={false} />, false],
  ['no camera', () => null, false],
])('in StrictMode, a walker’s fit that is followed by %s resolves as the rule says', async ([, next, arrives]) => {
  const ref = createRef()
  const element = (camera) => (
    <StrictMode>
      {camera}
      <Block name="room" size={[8, 1, 2]} position-x={30} />
    </StrictMode>
  )
  const scene = await mount(element(<FlyCamera ref={ref} mode="walk" />))
  const arrived = ref.current.fit(scene.find('room'))
  await scene.update(element(next(ref)))
  scene.run(1)
  expect(await arrived).toBe(arrives)
  if (arrives) expectNear([...scene.pixelOf(26, 0, 0), ...scene.pixelOf(34, 0, 0)], [20, 150, 380, 150], 0.01)
})
