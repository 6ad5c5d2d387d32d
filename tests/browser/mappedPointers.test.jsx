// Pointers that do not go straight from the page's pixels to the camera.
import { Camera, PerspectiveCamera } from 'three'
import { OrthographicCamera, RenderTexture } from '@react-three/drei'
import { events } from '@react-three/fiber'
import { alongAxis, Draggable, onPlane, PolylineDraggable } from 'dollygrip'
import { PathEditor, TransformGizmo } from 'dollygrip/editor'
import { expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { mouse, nextFrame } from '../support/input.js'
import { Ball, flat, mount, pixelOf } from '../support/scene.jsx'

// prettier-ignore
const track = [[0, 0, 0], [6, 0, 0]]
const Bead = (props) => (
  <PolylineDraggable points={track} defaultValue={1} {...props}>
    <Ball />
  </PolylineDraggable>
)
const committed = (spy) => spy.mock.lastCall[0]

test('in a RenderTexture a handle follows the pointer, and waits while the pointer is off that mesh', async () => {
  const onChangeEnd = vi.fn()
  // The texture shows 20 by 15 units, on a screen of half that size.
  const scene = await mount(
    <mesh position={[-2, 3, 0]}>
      <planeGeometry args={[10, 7.5]} />
      <meshBasicMaterial>
        <RenderTexture attach="map" samples={0}>
          <OrthographicCamera makeDefault zoom={20} position={[0, 0, 9]} />
          <Bead onChangeEnd={onChangeEnd} />
        </RenderTexture>
      </meshBasicMaterial>
    </mesh>,
    flat,
  )
  await expect.poll(() => document.querySelector('[type=range]')).not.toBe(null)
  await nextFrame()
  scene.frame()
  await mouse.drag(scene.pixelOf(-1.5, 3), scene.pixelOf(0, 3), scene.pixelOf(8, -5))
  expect(committed(onChangeEnd)).toBeCloseTo(4, 1)
})

test("under a map's camera, whose projection holds the whole view, handles, the editor and the gizmo follow the pointer", async () => {
  const real = new PerspectiveCamera(50, 4 / 3)
  real.position.set(5, 9, 12)
  real.lookAt(2, 0, 0)
  real.updateMatrixWorld()
  const camera = Object.assign(new Camera(), { manual: true })
  camera.projectionMatrix.multiplyMatrices(real.projectionMatrix, real.matrixWorldInverse)
  function compute({ offsetX, offsetY }, { raycaster, pointer }) {
    raycaster.setFromCamera(pointer.set(offsetX / 200 - 1, 1 - offsetY / 150), real)
    raycaster.camera = camera
  }
  const [onBead, onSlider, onEdit, onMove] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()]
  const scene = await mount(
    <>
      <Bead onChangeEnd={onBead} />
      <Draggable constraint={alongAxis({ direction: [0, 0, 1] })} onChangeEnd={onSlider}>
        <Ball position-x={-3} radius={0.2} />
      </Draggable>
      <PathEditor value={{ points: track.map(([x]) => [x, 0, 4]) }} toolbar={false} onChange={onEdit} />
      <TransformGizmo
        value={{ position: [0, 0, -9], quaternion: [0, 0, 0, 1], scale: [1, 1, 1] }}
        translate="x"
        rotate={false}
        scale={false}
        onChange={onMove}
      />
    </>,
    { camera, events: (store) => ({ ...events(store), compute }) },
  )
  const at = (...point) => pixelOf(point, real, scene.state.gl.domElement)
  scene.run(2 / 60)
  const context = new OffscreenCanvas(400, 300).getContext('2d')
  context.drawImage(scene.state.gl.domElement, 0, 0)
  const [x, y] = at(6, 0, 4)
  const painted = context.getImageData(x, y - 15, 1, 31).data.filter((value, i) => i % 4 === 3 && value > 127)
  expect(Math.abs(painted.length - 14)).toBeLessThanOrEqual(1)

  await mouse.drag(at(1, 0, 0), at(4, 0, 0))
  expect(committed(onBead)).toBeCloseTo(4, 1)
  await mouse.drag(at(-3, 0, 0), at(-3, 0, -4))
  expectNear([committed(onSlider)], [-4], 0.15)
  await mouse.drag(at(6, 0, 4), at(5, 0, 2))
  expectNear(committed(onEdit).points[1], [5, 0, 2], 0.1)
  await mouse.drag(at(4, 0, -9), at(7, 0, -9))
  // The arrow keeps its size on screen, so 3 units on and 3% nearer, the grabbed point is 0.11 closer to the centre.
  expectNear(committed(onMove).position, [3.11, 0, -9], 0.15)
})

test('on a canvas that CSS has turned, a handle follows the pointer, even beyond the edge', async () => {
  const onChangeEnd = vi.fn()
  await mount(
    <Draggable constraint={onPlane({ normal: [0, 0, 1] })} defaultValue={[1, 0, 0]} onChangeEnd={onChangeEnd}>
      <Ball />
    </Draggable>,
    {
      ...flat,
      resize: { offsetSize: true },
      page: (canvas) => <div style={{ position: 'absolute', top: 100, rotate: '90deg' }}>{canvas}</div>,
    },
  )
  await mouse.drag([200, 270], [220, 300], [400, 330])
  expectNear(committed(onChangeEnd), [4, 10, 0], 0.06)
})
