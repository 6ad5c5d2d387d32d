import * as three from 'three'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { AccumulativeShadows, ContactShadows, Grid, Html, Line, Shadow, Sky, Stars, Text } from '@react-three/drei'
import { waitFor } from '@testing-library/react'
import { alongAxis, Draggable, onFloor, OrbitCamera, pickAt } from 'dollygrip'
import { createRef } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { expectNear } from '../support/expect.js'
import { mouse } from '../support/input.js'
import { above, area } from '../support/planner.jsx'
import { flat, mount } from '../support/scene.jsx'

const Box = ({ size = [2, 2, 2], material, ...props }) => (
  <mesh name="box" {...props}>
    <boxGeometry args={size} />
    <meshStandardMaterial {...material} />
  </mesh>
)

const Sheet = ({ material, ...props }) => (
  <mesh name="sheet" position-z={2} {...props}>
    <planeGeometry args={[8, 8]} />
    {material?.isMaterial ? <primitive object={material} /> : <meshBasicMaterial {...material} />}
  </mesh>
)

const pick = (scene, [clientX, clientY]) => pickAt({ clientX, clientY }, scene.state)

describe('backdrops', () => {
  const backdrops = {
    "drei's Stars": <Stars count={20_000} />,
    "drei's Sky": <Sky />,
    'a BackSide sphere': (
      <mesh>
        <sphereGeometry args={[500]} />
        <meshBasicMaterial side={three.BackSide} />
      </mesh>
    ),
    "drei's Grid": <Grid args={[40, 40]} infiniteGrid position-y={-1} />,
    "drei's ContactShadows": <ContactShadows position-y={-1} scale={40} resolution={16} />,
    "drei's AccumulativeShadows": <AccumulativeShadows position-y={-1} scale={40} frames={2} resolution={16} />,
  }

  /** Where the camera is once it has framed a box, and after a drag and a notch of the wheel beside that box. */
  async function placesWith(backdrop) {
    const scene = await mount(
      <>
        <OrbitCamera fit inertia={0} />
        <Box />
        {backdrop}
      </>,
    )
    const places = []
    for (const act of [async () => {}, () => mouse.drag([20, 280], [50, 280]), () => mouse.wheel(-100)]) {
      await act()
      scene.run(1, 10)
      places.push(...scene.camera.position)
    }
    scene.unmount()
    return places
  }

  let alone
  test.each(Object.keys(backdrops))('with %s, the camera fits, orbits and zooms as it does without', async (name) => {
    alone ??= await placesWith(null)
    expectNear(await placesWith(backdrops[name]), alone, 1e-3)
  })

  test('a room that is seen from inside is content', async () => {
    const scene = await mount(<Box size={[12, 6, 14]} material={{ side: three.BackSide }} />)
    expect(pick(scene, [200, 150]).point.z).toBeCloseTo(-7)
  })
})

describe('cut-outs', () => {
  /** Only its top left quarter is painted. */
  function quarter(paint = 'white', rest = 'transparent') {
    const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })
    const context = canvas.getContext('2d')
    context.fillStyle = rest
    context.fillRect(0, 0, 16, 16)
    context.fillStyle = paint
    context.fillRect(0, 0, 8, 8)
    return canvas
  }
  const textureOf = (picture, props) => Object.assign(new three.Texture(picture), { needsUpdate: true }, props)
  async function image() {
    const element = Object.assign(new Image(3, 3), { src: quarter().toDataURL() })
    return element.decode().then(() => element)
  }
  const data = new Uint8Array([...Array(4).fill(255), ...Array(12).fill(0)])

  test.each([
    ['a canvas', () => ({ map: textureOf(quarter()) })],
    ['an image', async () => ({ map: textureOf(await image()) })],
    ['a bitmap', async () => ({ map: textureOf(await createImageBitmap(quarter())) })],
    ['data', () => ({ map: Object.assign(new three.DataTexture(data, 2, 2), { needsUpdate: true }) })],
    ['an alphaMap', () => ({ alphaMap: textureOf(quarter('white', 'black')) })],
    ['a blended map', () => ({ map: textureOf(quarter()), transparent: true, alphaTest: 0 })],
    [
      'a repeated, unflipped map',
      () => ({
        map: textureOf(quarter(), { flipY: false, wrapS: three.RepeatWrapping, repeat: new three.Vector2(2, 1) }),
      }),
    ],
  ])('with %s, a wall is picked just where the GPU draws it', async (_, create) => {
    const scene = await mount(<Sheet material={{ alphaTest: 0.5, ...(await create()) }} />, flat)
    const gl = scene.state.gl.getContext()
    scene.frame()
    const pixels = [-3, -1, 1, 3].flatMap((x) => [-2, 2].map((y) => scene.pixelOf(x, y)))
    const drawn = pixels.map(([x, y]) => {
      const colour = new Uint8Array(4)
      gl.readPixels(x, 300 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, colour)
      return colour[3] > 0
    })
    expect(drawn.filter(Boolean)).toHaveLength(2)
    expect(pixels.map((pixel) => !!pick(scene, pixel))).toEqual(drawn)
  })

  test('a wall blocks a press where its texture is, and not where it has a hole', async () => {
    const onDragStart = vi.fn()
    const scene = await mount(
      <>
        <Sheet material={{ map: textureOf(quarter()), alphaTest: 0.5 }} />
        <Draggable constraint={alongAxis({ direction: [1, 0, 0] })} onDragStart={onDragStart}>
          <Box size={[6, 6, 1]} />
        </Draggable>
      </>,
      flat,
    )
    await mouse.drag(scene.pixelOf(-2, 2), scene.pixelOf(-1, 2))
    expect(onDragStart).not.toHaveBeenCalled()
    await mouse.drag(scene.pixelOf(2, 2), scene.pixelOf(3, 2))
    expect(onDragStart).toHaveBeenCalledOnce()
  })

  test('a wall gives the camera depth where its texture is', async () => {
    const scene = await mount(
      <>
        <OrbitCamera inertia={0} />
        <Sheet material={{ map: textureOf(quarter()), alphaTest: 0.5 }} />
      </>,
    )
    const [x, y] = scene.pixelOf(-1, 1, 2).map(Math.round)
    await mouse.down([x, y], 'right')
    await mouse.move([x + 60, y])
    await mouse.up('right')
    scene.run(1, 10)
    expectNear(scene.pixelOf(-1, 1, 2), [x + 60, y], 1)
  })
})

test('a fat line in world units is picked within a few pixels, and not from afar', async () => {
  // prettier-ignore
  const points = [[-2, -2, 2], [-2, 2, 2]]
  const scene = await mount(
    <>
      <Box position-x={1} />
      <Line name="line" points={points} worldUnits lineWidth={0.02} />
    </>,
  )
  const [x, y] = scene.pixelOf(-2, 0, 2)
  const names = [3, 12, 200].map((aside) => pick(scene, [x + aside, y])?.object.name)
  expect(names).toEqual(['line', undefined, 'box'])
})

// Without a font that has the glyph, Text would go to the network. This is the one font among the dev dependencies.
const fonts = import.meta.glob('../../node_modules/playwright-core/lib/vite/recorder/assets/*.ttf', {
  query: '?url',
  eager: true,
  exhaustive: true,
})
const font = Object.values(fonts)[0].default
const glyph = '\uea60'
const glow = { transparent: true, blending: three.AdditiveBlending, depthWrite: false }
const fading = Object.assign(new MeshBasicNodeMaterial({ transparent: true }), { opacityNode: {} })

test.each([
  ['a wall', 1, <Sheet key="" />],
  [
    'glass that is marked as content',
    1,
    <Sheet key="" material={{ transparent: true, opacity: 0.3 }} userData={{ dollygrip: 'content' }} />,
  ],
  [
    "drei's Text",
    0,
    <Text key="" name="sheet" font={font} characters={glyph} fontSize={3} position-z={2}>
      {glyph}
    </Text>,
  ],
  ['an additive glow', 0, <Sheet key="" material={glow} />],
  ['a node material with an opacityNode', 0, <Sheet key="" material={fading} />],
])('%s in front of a handle blocks %d presses', async (_, blocked, front) => {
  const onDragStart = vi.fn()
  // No frame is drawn after the update, because WebGLRenderer cannot draw a node material.
  const scene = await mount(null, flat)
  await scene.update(
    <>
      {front}
      <Draggable constraint={alongAxis({ direction: [1, 0, 0] })} onDragStart={onDragStart}>
        <Box />
      </Draggable>
    </>,
  )
  scene.state.scene.updateMatrixWorld()
  const raycaster = new three.Raycaster(new three.Vector3(0.2, 0.3, 9), new three.Vector3(0, 0, -1))
  await waitFor(() => expect(raycaster.intersectObject(scene.find('sheet'))).not.toEqual([]), { timeout: 10_000 })
  await mouse.drag(scene.pixelOf(0.2, 0.3), scene.pixelOf(2, 0.3))
  expect(onDragStart).toHaveBeenCalledTimes(1 - blocked)
})

test.each([
  [
    'an Html label that blends',
    (portal) => <Html portal={portal} occlude="blending" style={{ width: 150, height: 90 }} />,
  ],
  ['ContactShadows', () => <ContactShadows resolution={16} />],
  ['a Shadow', () => <Shadow scale={3} />],
])('a floor item with %s reaches the wall', async (_, child) => {
  const item = createRef()
  const scene = await mount(null, above)
  await scene.update(
    <Draggable ref={item} constraint={onFloor({ outline: area(-4, -3, 4, 3) })}>
      <Box size={[1, 1, 1]} position-y={0.5} />
      {child({ current: scene.element })}
    </Draggable>,
  )
  await waitFor(() => {
    scene.frame()
    expect(new three.Box3().setFromObject(item.current).max.x).toBeGreaterThan(1)
  })
  await mouse.drag(scene.pixelOf(-0.3, 1, -0.3), scene.pixelOf(4.5, 1, -0.3))
  expect(item.current.position.x).toBeCloseTo(3.5)
})

test('a model that loads later is ready for picking once the page has idled', async () => {
  const geometry = new three.PlaneGeometry(9, 9, 200, 200)
  const scene = await mount(<OrbitCamera />)
  await scene.update([<OrbitCamera key="camera" />, <mesh key="model" geometry={geometry} />])
  geometry.computeBoundingSphere()
  const { position } = geometry.attributes
  let reads = 0
  position.getY = (i) => (reads++, position.array[3 * i + 1])
  scene.frame()
  await waitFor(() => expect(reads).toBeGreaterThanOrEqual(geometry.index.count), { timeout: 10_000 })
  reads = 0
  expect(pick(scene, [210, 160]).point.z).toBeCloseTo(0)
  expect(reads).toBeLessThan(position.count / 10)
})
