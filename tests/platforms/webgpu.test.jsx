// The same scene is worked on under each renderer, and has to look as it does under WebGLRenderer.
import {
  alongAxis,
  Draggable,
  DragGroup,
  FlyCamera,
  onFloor,
  OrderedTransform,
  PolylineDraggable,
  snapToItems,
} from 'dollygrip'
import { Guides, PathEditor, TransformGizmo } from 'dollygrip/editor'
import { useState } from 'react'
import { Plane, Vector3 } from 'three'
import { ClippingGroup, WebGPURenderer } from 'three/webgpu'
import { beforeAll, expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { keys, mouse } from '../support/input.js'
import { mount } from '../support/scene.jsx'

const Box = ({ color, ...props }) => (
  <mesh {...props}>
    <boxGeometry args={[0.6, 0.6, 0.6]} />
    <meshBasicMaterial color={color} />
  </mesh>
)

// prettier-ignore
function Everything() {
  const [shape, setShape] = useState({ points: [[-4, 0, 3], [-1, 0, 3], [3, 0, 3]] })
  const [pose, setPose] = useState({ position: [6, 0, -7], quaternion: [0, 0, 0, 1], scale: [1, 1, 1] })
  return (
    <>
      <FlyCamera smoothTime={0} />
      <PathEditor value={shape} onChange={setShape} toolbar={false} color="#0000ff" />
      <PolylineDraggable name="bead" points={[[-5, 0, 0], [-3, 0, 0]]}><Box color="red" /></PolylineDraggable>
      <Draggable name="lift" constraint={alongAxis({ direction: [0, 1, 0] })}><Box color="yellow" position={[5, 0, 0]} /></Draggable>
      <OrderedTransform order="rotate-scale-translate" position={[-6, 0, -5]} rotation-y={0.7} scale={[3, 1, -1]}><Box color="teal" /></OrderedTransform>
      <TransformGizmo value={pose} onChange={setPose} size={50} colors={{ x: '#00ff00' }} />
      <DragGroup>
        {[[-1, 0, -6], [2, 0, -2]].map((position, i) => (
          <Draggable key={i} itemId={`${i}`} constraint={onFloor()} modifiers={[snapToItems()]} defaultValue={{ position, angle: 0 }}>
            <Box color="gray" />
          </Draggable>
        ))}
        <Guides color="#ff00ff" />
      </DragGroup>
    </>
  )
}

function pictureOf(scene) {
  scene.run(2 / 60)
  const context = new OffscreenCanvas(400, 300).getContext('2d')
  context.drawImage(scene.state.gl.domElement, 0, 0)
  return context.getImageData(0, 0, 400, 300).data
}

/** Uses each component, and returns the pictures that were drawn on the way. */
async function work(gl) {
  const scene = await mount(<Everything />, { gl, flat: true, camera: { position: [0, 9, 9], fov: 50 } })
  const at = scene.pixelOf
  const pictures = [pictureOf(scene)]
  await mouse.drag(at(-5, 0, 0), at(-3.5, 0, 0))
  await mouse.drag(at(5, 0, 0), at(5, 1, 0))
  expectNear([scene.find('bead').position.x, scene.find('lift').position.y], [-3.5, 1], 0.1)
  const [x, y] = at(6, 0, -7)
  await mouse.drag([x, y], [x + 20, y])
  await mouse.drag(at(1, 0, 3), at(1, 0, 4.5))
  await mouse.down(at(2, 0, -2))
  await mouse.move(at(-0.95, 0, -1))
  pictures.push(pictureOf(scene))
  await mouse.up()
  await mouse.click([5, 5])
  await keys.down('s')
  scene.run(0.4, 10)
  await keys.up('s')
  expect(scene.camera.position.length()).toBeGreaterThan(13.5)
  pictures.push(pictureOf(scene))
  const { backend } = scene.state.gl
  scene.unmount()
  return { pictures, backend }
}

// prettier-ignore
const colours = { red: [255, 0, 0], yellow: [255, 255, 0], teal: [0, 128, 128], gray: [128, 128, 128], blue: [0, 0, 255], white: [255, 255, 255], green: [0, 255, 0], magenta: [255, 0, 255] }

/** The indices of the pixels that have a colour. */
function pixelsOf(picture, colour) {
  const has = (i) => picture[4 * i + 3] > 127 && colour.every((part, j) => Math.abs(picture[4 * i + j] - part) < 30)
  return new Set(Array.from({ length: picture.length / 4 }, (_, i) => i).filter(has))
}

let expected
beforeAll(async () => {
  expected = (await work({ antialias: false })).pictures
}, 60_000)

test('under WebGLRenderer, every colour shows in mid-drag', () => {
  expect(Object.keys(colours).filter((name) => pixelsOf(expected[1], colours[name]).size <= 20)).toEqual([])
})

test.each([
  ['WebGPU', false],
  ['its WebGL fallback', true],
])('on %s, everything works and draws the same pixels', async (_, forceWebGL) => {
  const complaints = vi.spyOn(console, 'error')
  const { pictures, backend } = await work(({ canvas }) => new WebGPURenderer({ canvas, forceWebGL }).init())
  expect(!!backend.isWebGPUBackend).toBe(!forceWebGL)
  expect(complaints).not.toHaveBeenCalled()
  for (const [i, picture] of pictures.entries()) {
    for (const [name, colour] of Object.entries(colours)) {
      const [drawn, wanted] = [pixelsOf(picture, colour), pixelsOf(expected[i], colour)]
      expect(drawn.symmetricDifference(wanted).size, `${name} in picture ${i}`).toBeLessThanOrEqual(0.15 * wanted.size)
    }
  }
})

test('on WebGPU, a ClippingGroup cuts a box but not the gizmo', async () => {
  const section = Object.assign(new ClippingGroup(), { clippingPlanes: [new Plane(new Vector3(0, 0, 1), -3)] })
  const scene = await mount(
    <primitive object={section}>
      <Box color="teal" position={[-3, -2, 0]} />
      <TransformGizmo value={{}} colors={{ x: '#00ff00' }} />
    </primitive>,
    { gl: ({ canvas }) => new WebGPURenderer({ canvas }).init(), flat: true },
  )
  const picture = pictureOf(scene)
  expect([pixelsOf(picture, colours.teal).size, pixelsOf(picture, colours.green).size > 100]).toEqual([0, true])
})
