import { PerspectiveCamera, View } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { Guides, PathEditor, TransformGizmo } from 'dollygrip/editor'
import { createRef } from 'react'
import { Box3, Color, Group, MeshBasicMaterial, Plane, Raycaster, Vector3, WebGLRenderTarget } from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'
import * as webgpu from 'three/webgpu'
import { describe, expect, test, vi } from 'vitest'
import { circle } from '../../src/editor/widget/shapes.js'
import { Widget } from '../../src/editor/widget/Widget.js'
import { WidgetMesh } from '../../src/editor/widget/WidgetMesh.js'
import { mouse } from '../support/input.js'
import { flat, mount, pixelOf } from '../support/scene.jsx'

/** Draws one frame, and counts the painted pixels in the column and the row through a point. */
function measure(scene, locate) {
  scene.frame()
  const context = new OffscreenCanvas(400, 300).getContext('2d')
  context.drawImage(scene.state.gl.domElement, 0, 0, 400, 300)
  const [x, y] = locate().map(Math.floor)
  const painted = (...box) => context.getImageData(...box).data.filter((value, i) => i % 4 === 3 && value > 127).length
  return { tall: painted(x, y - 15, 1, 31), wide: painted(x - 15, y, 31, 1) }
}

function expectDot({ tall, wide }, size) {
  expect(Math.abs(tall - size)).toBeLessThanOrEqual(1)
  expect(Math.abs(wide - size)).toBeLessThanOrEqual(1)
}

const red = { color: new Color('red'), opacity: 1 }
const drawDots = (sketch, points) =>
  points.filter((point) => sketch.view.isAhead(point)).forEach((point) => sketch.at(point).fill(circle(7), red))
const vectors = (points) => () => points.map((point) => new Vector3(...point))
const dotsAt = (...points) => <Widget picture={vectors(points)} draw={drawDots} order={1} />
const line = (...ends) => <Widget picture={vectors(ends)} draw={(sketch, [a, b]) => sketch.connect(a, b, 4, red)} />

/** Moves the camera as late as an app can. */
function Recede() {
  useFrame(({ camera }) => void (camera.position.z *= 1.3))
  return null
}

const renderers = {
  WebGLRenderer: { antialias: false },
  async WebGPURenderer({ canvas }) {
    const renderer = new webgpu.WebGPURenderer({ canvas, forceWebGL: true })
    await renderer.init()
    return renderer
  },
}

describe.each(Object.entries(renderers))('on %s', (_, gl) => {
  test('lines and dots keep their size on every frame, under a stretched and mirrored parent, as more are added', async () => {
    const content = (...dots) => (
      <group scale={[-3, 0.5, 0]}>
        {line([-1, 0, 0], [1, 0, 0])}
        {dotsAt(...dots)}
        <Recede />
      </group>
    )
    const scene = await mount(content([0, 6, 0]), { gl, dpr: 2 })
    expect(measure(scene, () => scene.pixelOf(1, 0)).tall).toBe(4)
    expectDot(
      measure(scene, () => scene.pixelOf(0, 3)),
      14,
    )
    await scene.update(content([0, 6, 0], [1, 6, 0], [2, 6, 0], [2, -6, 0]))
    expectDot(
      measure(scene, () => scene.pixelOf(-6, -3)),
      14,
    )
    expect(measure(scene, () => scene.pixelOf(1, 0)).tall).toBe(4)
  })

  test('a shadow pass leaves their size alone', async () => {
    const scene = await mount(
      <>
        <directionalLight castShadow position={[9, 1, 1]} />
        <mesh castShadow receiveShadow position-x={3}>
          <boxGeometry />
          <meshLambertMaterial />
        </mesh>
        {dotsAt([0, 0, 0])}
      </>,
      { gl, shadows: 'basic' },
    )
    expectDot(
      measure(scene, () => scene.pixelOf(0, 0)),
      14,
    )
  })
})

test('a line that passes the camera keeps its width, and what is behind the camera does not show', async () => {
  const scene = await mount(
    <>
      {line([0, -1, 50], [0, -1, -50])}
      {dotsAt([2, 0, 10])}
    </>,
  )
  for (const z of [3, -5]) expect(measure(scene, () => scene.pixelOf(0, -1, z)).wide).toBe(4)
  expect(measure(scene, () => scene.pixelOf(2, 0, 10)).wide).toBe(0)
})

test('in a View, a dot has its size before and after the View is resized', async () => {
  const track = createRef()
  const camera = createRef()
  const page = (canvas) => (
    <div style={{ position: 'relative' }}>
      {canvas}
      <div ref={track} style={{ position: 'absolute', left: 40, top: 20, width: 120, height: 200 }} />
    </div>
  )
  const scene = await mount(
    <View track={track}>
      <PerspectiveCamera ref={camera} makeDefault position={[0, 0, 9]} />
      {dotsAt([1, 1, 0])}
    </View>,
    { page },
  )
  const locate = () => pixelOf([1, 1, 0], camera.current, track.current)
  await expect.poll(() => camera.current && measure(scene, locate).tall).toBeGreaterThan(0)
  expectDot(measure(scene, locate), 14)
  Object.assign(track.current.style, { width: '300px', height: '100px' })
  expectDot(measure(scene, locate), 14)
})

test("the editor's line is drawn, but adds nothing to a raycast or a bounding box", async () => {
  const value = {
    points: [
      [-6, 0.025, 0],
      [6, 0.025, 0],
    ],
  }
  const scene = await mount(<PathEditor value={value} enabled={false} />, flat)
  expect(measure(scene, () => scene.pixelOf(0, 0)).tall).toBe(3)
  expect(new Raycaster(new Vector3(0, 0, 9), new Vector3(0, 0, -1)).intersectObject(scene.state.scene)).toEqual([])
  expect(new Box3().setFromObject(scene.state.scene).isEmpty()).toBe(true)
})

describe.each(Object.entries(renderers))('on %s, the widgets are no part of the scene', (name, gl) => {
  const path = { points: [-6, -3].map((x) => [x, -5, 0]) }
  const withGuide = (value, { guides }) => (guides.push({ points: [[6, -5, 0]] }), value)
  const widgets = (object) => (
    <>
      <TransformGizmo object={object} modifiers={[withGuide]} />
      <PathEditor value={path} toolbar={false} />
      <Guides width={3} />
    </>
  )
  /** Whether the gizmo's X cone, a point of the path and the guide are drawn. */
  const shown = (scene, cone) =>
    [cone, scene.pixelOf(-6, -5), scene.pixelOf(6, -5)].map((pixel) => measure(scene, () => pixel).tall > 8)

  test('no export, traversal or other picture has them', async () => {
    const object = createRef()
    const scene = await mount(<group ref={object}>{widgets(object)}</group>, { ...flat, gl })
    await mouse.down([287, 150])
    await mouse.move([297, 150])
    expect(shown(scene, [297, 150])[2]).toBe(true)
    const { gl: renderer, scene: root } = scene.state
    expect(root.getObjectsByProperty('isMesh', true)).toEqual([])
    expect(root.toJSON().geometries).toBeUndefined()
    expect((await new GLTFExporter().parseAsync(root)).meshes).toBeUndefined()

    const drawn = vi.spyOn(WidgetMesh.prototype, 'onBeforeRender')
    // As drei's <ContactShadows> and a mirror draw, and then as a pass for depth does.
    renderer.setRenderTarget(new WebGLRenderTarget(8, 8))
    renderer.render(root, scene.camera.clone())
    root.overrideMaterial = new MeshBasicMaterial()
    renderer.render(root, scene.camera)
    expect(drawn).not.toHaveBeenCalled()
    // As an effect composer draws the picture itself.
    root.overrideMaterial = null
    renderer.render(root, scene.camera)
    expect(drawn).toHaveBeenCalled()
    await mouse.up()
  })

  test('a section plane cuts the scene, but neither their picture nor a press on them', async () => {
    const object = createRef()
    const clippingPlanes = [new Plane(new Vector3(0, 0, 1), -50)]
    // In the oldest three, WebGPURenderer has planes of its own and there is no ClippingGroup.
    const byGroup = name === 'WebGPURenderer' && 'ClippingGroup' in webgpu
    const holder = byGroup ? Object.assign(new webgpu.ClippingGroup(), { clippingPlanes }) : new Group()
    const scene = await mount(
      <primitive object={holder}>
        <group ref={object} />
        <mesh position={[-8, 6, 0]}>
          <boxGeometry />
        </mesh>
        {widgets(object)}
      </primitive>,
      // Those planes would also cut away the pass that converts the picture's colours.
      { ...flat, gl, flat: true, linear: true },
    )
    if (!byGroup) scene.state.gl.clippingPlanes = clippingPlanes
    await mouse.down([287, 150])
    await mouse.move([297, 150])
    expect(shown(scene, [295, 150])).toEqual([true, true, true])
    expect(measure(scene, () => scene.pixelOf(-8, 6)).tall).toBe(0)
    await mouse.up()
    expect(object.current.position.x).toBeCloseTo(0.5)
  })
})
