// An app's own unit tests, with @react-three/test-renderer. This file runs in Node, and again in jsdom.
import * as three from 'three'
import ReactThreeTestRenderer from '@react-three/test-renderer'
import * as kit from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { PathEditor, TransformGizmo } from 'dollygrip/editor'
import { createRef, StrictMode, useRef } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'

const { alongAxis, aroundAxis, Draggable, FlyCamera, onPlane, onSurface, PolylineDraggable, RailCamera } = kit
const points = [
  [0, 0, 0],
  [4, 0, 0],
  [4, 0, 4],
]

globalThis.IS_REACT_ACT_ENVIRONMENT = true

async function create(element, options) {
  const renderer = await ReactThreeTestRenderer.create(<StrictMode>{element}</StrictMode>, options)
  onTestFinished(() => renderer.unmount())
  return renderer
}

test.each([
  ['path', (props) => <PolylineDraggable points={points} value={5} {...props} />, [4, 0, 1]],
  ['axis', (props) => <Draggable constraint={alongAxis({ direction: [0, 1, 0] })} value={2} {...props} />, [0, 2, 0]],
  [
    'hinge',
    (props) => <Draggable constraint={aroundAxis({ axis: [0, 1, 0], origin: [1, 0, 0] })} value={Math.PI} {...props} />,
    [2, 0, 0],
  ],
  ['plane', (props) => <Draggable constraint={onPlane()} value={[1, 0, 2]} {...props} />, [1, 0, 2]],
  [
    'surface',
    (props) => <Draggable constraint={onSurface(null)} value={{ point: [1, 2, 3], normal: [0, 1, 0] }} {...props} />,
    [1, 2, 3],
  ],
])('a handle on a %s shows its value, and passes events on', async (_, element, position) => {
  const events = ['PointerDown', 'PointerMove', 'PointerOut', 'Click']
  const handlers = Object.fromEntries(events.map((name) => [`on${name}`, vi.fn()]))
  const renderer = await create(element({ ...handlers, children: <mesh /> }))
  const [handle] = renderer.scene.children
  expectNear(handle.instance.position, position)
  for (const name of events) await renderer.fireEvent(handle, name)
  expect(Object.values(handlers).map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1, 1])
})

test('setValue moves a handle, and calls onChange', async () => {
  const [api, onChange] = [createRef(), vi.fn()]
  const renderer = await create(<PolylineDraggable points={points} apiRef={api} onChange={onChange} />)
  api.current.setValue(3)
  expectNear([...renderer.scene.children[0].instance.position, onChange.mock.lastCall[0]], [3, 0, 0, 3])
})

test('the editor draws, and takes commands', async () => {
  const [api, onChange] = [createRef(), vi.fn()]
  const renderer = await create(<PathEditor value={{ points }} apiRef={api} onChange={onChange} />)
  await renderer.advanceFrames(2, 1 / 60)
  await ReactThreeTestRenderer.act(() => api.current.insert())
  expect(onChange).toHaveBeenCalledWith({ points: points.toSpliced(1, 0, [2, 0, 0]) }, { type: 'insert', index: 1 })
})

test('a gizmo mounts before its object, passes over events, and leaves the object alone', async () => {
  const object = createRef()
  const renderer = await create(
    <>
      <TransformGizmo object={object} translate="x" rotate="y" scale={false} />
      <mesh ref={object} position-x={2} />
    </>,
  )
  await renderer.advanceFrames(2, 1 / 60)
  const grip = renderer.scene.find(({ props }) => props.onPointerDown)
  await renderer.fireEvent(grip, 'pointerDown')
  await renderer.advanceFrames(2, 1 / 60)
  expectNear(object.current.position, [2, 0, 0])
})

test('an ordered transform has its matrix', async () => {
  const renderer = await create(<kit.OrderedTransform order="translate-scale-rotate" position-x={1} scale={3} />)
  expectNear(new three.Vector3().setFromMatrixPosition(renderer.scene.children[0].instance.matrix), [3, 0, 0])
})

test('a rail shows its value', async () => {
  const camera = new three.PerspectiveCamera()
  const renderer = await create(<RailCamera points={points} value={5} />, { camera })
  await renderer.advanceFrames(1, 1 / 60)
  expectNear(camera.position, [4, 0, 1])
})

test('an orbit camera frames the scene, and shows a plan', async () => {
  const controls = createRef()
  const renderer = await create(
    <>
      <kit.OrbitCamera ref={controls} fit {...kit.orbitPresets.plan} />
      <mesh position={[7, 0, 3]}>
        <boxGeometry />
      </mesh>
    </>,
    { width: 400, height: 300 },
  )
  await ReactThreeTestRenderer.act(() => renderer.advanceFrames(2, 1 / 60))
  const { lookAt, height } = controls.current.getPose()
  expectNear([...lookAt, height], [7, 0, 3, 1 / 0.9])
})

test('a walker stops at a wall', async () => {
  const [camera, controls] = [new three.PerspectiveCamera().translateY(1.6), createRef()]
  function Room() {
    const room = useRef(null)
    return (
      <group ref={room}>
        <FlyCamera ref={controls} mode="walk" radius={0.5} collider={useCollider(room)} />
        <mesh position-y={5}>
          <boxGeometry args={[10, 10, 10]} />
        </mesh>
      </group>
    )
  }
  const renderer = await create(<Room />, { camera })
  controls.current.setInput({ move: [0, 0, 1] })
  await renderer.advanceFrames(240, 1 / 60)
  expectNear(camera.position, [0, 1.6, -4.5], 1e-3)
})
