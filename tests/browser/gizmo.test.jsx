import { OrbitControls, PerspectiveCamera, View } from '@react-three/drei'
import { screen } from '@testing-library/react'
import { alongAxis, Draggable, DragGroup, onFloor, OrderedTransform } from 'dollygrip'
import { TransformGizmo } from 'dollygrip/editor'
import { createRef, StrictMode, useImperativeHandle, useState } from 'react'
import { Box3, Matrix4, Quaternion, Vector3 } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { describe, expect, test, vi } from 'vitest'
import { expectNear, expectSameRotation } from '../support/expect.js'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { flat, mount, untilIdle } from '../support/scene.jsx'

// In the flat view a unit is 20 px. From the centre, a cone is 87 px out, a cube 61, a square (40, 40) and a ring 116.
const at = (x, y) => [200 + x, 150 - y]
const round = (degrees, radius = 116) =>
  at(radius * Math.cos((degrees * Math.PI) / 180), radius * Math.sin((degrees * Math.PI) / 180))
const aboutZ = (degrees) => new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), (degrees * Math.PI) / 180)
const stateOf = (object) => ['position', 'quaternion', 'rotation', 'scale'].map((key) => object[key].toArray())

const Box = ({ size = [1, 1, 1], ...props }) => (
  <mesh {...props}>
    <boxGeometry args={size} />
  </mesh>
)

function logged() {
  const log = []
  const callbacks = {
    onDragStart: () => log.push('start'),
    onChangeEnd: (_, { mode, axes }) => log.push(`${mode} ${axes}`),
    onDragEnd: ({ cancelled }) => log.push(cancelled ? 'cancel' : 'end'),
  }
  return { log, callbacks }
}

/** Draws a frame, and gives the box round what is painted: left, top, width and height. */
function painted(scene) {
  scene.frame()
  const context = new OffscreenCanvas(400, 300).getContext('2d')
  context.drawImage(scene.state.gl.domElement, 0, 0)
  const { data } = context.getImageData(0, 0, 400, 300)
  const box = new Box3()
  for (let i = 0; i < 400 * 300; i++)
    if (data[4 * i + 3] > 127) box.expandByPoint(new Vector3(i % 400, Math.floor(i / 400)))
  return box.isEmpty() ? [] : [box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y]
}

describe('by mouse and touch', () => {
  test('each kind of grip moves an ordered object in the world, says how far, and commits once', async () => {
    const object = createRef()
    const { log, callbacks } = logged()
    const scene = await mount(
      <StrictMode>
        <group scale={[1, 3, 1]} rotation-z={Math.PI / 2}>
          <TransformGizmo object={object} {...callbacks} />
          <OrderedTransform ref={object} order="translate-scale-rotate" pivot={[1, 0, 0]} position={[-1, 0, 0]} />
        </group>
      </StrictMode>,
      flat,
    )
    const centre = () => object.current.localToWorld(new Vector3(1, 0, 0))
    async function expectReadout(text) {
      scene.frame()
      expect(scene.element.textContent).toBe(text)
      await mouse.up()
      scene.frame()
      expect(scene.element.textContent).toBe('')
    }

    await mouse.down(at(87, 10))
    await mouse.move(at(117, 40))
    await expectReadout('X 1.5')
    expectNear(centre(), [1.5, 0, 0], 1e-6)
    await mouse.drag(at(70, 40), at(40, 60))
    await mouse.drag(at(0, 107), at(0, 87))
    expectNear(centre(), [0, 0, 0], 1e-6)

    await mouse.down(at(2, 0))
    await mouse.move(at(22, 0))
    await expectReadout('× 1.22')
    const scale = object.current.scale.toArray()
    await mouse.down(round(45))
    await mouse.move(...[135, 225, 315, 405, 495].map((degrees) => round(degrees)))
    await expectReadout('Z 450°')
    expectNear(centre(), [0, 0, 0], 1e-6)
    expect(object.current.scale.toArray()).toEqual(scale)
    const gestures = ['translate x', 'translate xy', 'translate y', 'scale xyz', 'rotate z']
    expect(log).toEqual(gestures.flatMap((gesture) => ['start', gesture, 'end']))
  })

  test('a finger drags a grip while the camera stays, and a second finger takes no other', async () => {
    const object = createRef()
    const { log, callbacks } = logged()
    const scene = await mount(
      <>
        <OrbitControls makeDefault />
        <Box ref={object} size={[2, 1, 1]} />
        <TransformGizmo object={object} scaleFrom="opposite" step={{ scale: 0.25 }} {...callbacks} />
      </>,
      flat,
    )
    await touch.down(0, at(61, 11))
    await touch.down(1, at(0, 87))
    await touch.move({ 0: at(91, 11), 1: at(0, 130) })
    await touch.up(1)
    await touch.up(0)
    scene.run(0.2)
    expectNear([...object.current.position, ...object.current.scale], [0.5, 0, 0, 1.5, 1, 1])
    expectNear(scene.camera.position, [0, 0, 100], 1e-6)
    expect(log).toEqual(['start', 'scale x', 'end'])
  })

  test('it is pressed through what is in front, which hears nothing, and an axis that is not offered lets the press by', async () => {
    const object = createRef()
    const [heard, slid] = [vi.fn(), vi.fn()]
    await mount(
      <>
        <Box ref={object} />
        <Draggable constraint={alongAxis({ direction: [0, 1, 0] })} onChangeEnd={slid}>
          <Box size={[30, 30, 1]} position-z={5} onPointerDown={heard} onClick={heard} />
        </Draggable>
        <TransformGizmo object={object} translate="xz" rotate={false} scale={false} />
      </>,
      flat,
    )
    await mouse.click(at(87, 0))
    await mouse.drag(at(87, 0), at(107, 0))
    expect([heard.mock.calls, slid.mock.calls]).toEqual([[], []])
    // Y is not offered, and Z points at the camera.
    await mouse.drag(at(20, 87), at(20, 107))
    await mouse.drag(at(20, 0), at(20, 20))
    expectNear(object.current.position, [1, 0, 0], 1e-6)
    expect(slid).toHaveBeenCalledTimes(2)
  })

  test('a tap beside a grip reaches the object below, but a tap on it or a drag from beside it does not', async () => {
    const object = createRef()
    const onClick = vi.fn()
    await mount(
      <>
        <Box ref={object} />
        <Box size={[4, 6, 1]} position-x={5} onClick={onClick} />
        <TransformGizmo object={object} translate={false} rotate="z" scale={false} />
      </>,
      flat,
    )
    for (const [x, rise] of [
      [100, 0],
      [110, 20],
      [110, 0],
    ]) {
      await touch.down(0, at(x, 0))
      if (rise) await touch.move({ 0: at(x, rise) })
      await touch.up(0)
    }
    await vi.waitFor(() => expect(onClick.mock.lastCall?.[0].clientX).toBe(310))
    expect(onClick).toHaveBeenCalledOnce()
  })

  test('a grip’s margin yields to a handle that is under the finger, but its line does not', async () => {
    const object = createRef()
    const { log, callbacks } = logged()
    const onClick = () => log.push('click')
    await mount(
      <>
        <Box ref={object} />
        <Draggable constraint={alongAxis({ direction: [0, 1, 0] })} onChangeEnd={() => log.push('slid')}>
          <Box size={[4, 6, 1]} position-x={5} onClick={onClick} />
        </Draggable>
        <Box size={[4, 6, 1]} position-x={-5} onClick={onClick} onPointerDown={onClick} />
        <TransformGizmo
          object={object}
          translate={false}
          rotate="z"
          scale={false}
          onChangeEnd={callbacks.onChangeEnd}
        />
      </>,
      flat,
    )
    async function slide(x) {
      await touch.down(0, at(x, 0))
      await touch.move({ 0: at(x, 20) })
      await touch.up(0)
    }
    // The ring is 100 px out, over a handle on the right and over a plain mesh on the left.
    for (const x of [110, 102, -110]) await slide(x)
    for (const x of [110, 102, -110]) await mouse.click(at(x, 0))
    expect(log).toEqual(['slid', 'rotate z', 'rotate z', 'click'])
  })

  test('a value moves instance 7 of 1,000 as far as the pointer, and the commit is what its modifiers allowed', async () => {
    const commit = vi.fn()
    function Instances() {
      const [value, setValue] = useState({ position: [0, 0, 0] })
      const place = (mesh) => mesh?.setMatrixAt(7, new Matrix4().setPosition(...value.position))
      return (
        <instancedMesh name="all" ref={place} args={[undefined, undefined, 1000]} scale={2}>
          <TransformGizmo
            value={value}
            modifiers={[({ position: [x], ...rest }) => ({ ...rest, position: [Math.min(x, 2), 0, 0] })]}
            onChange={setValue}
            onChangeEnd={commit}
          />
        </instancedMesh>
      )
    }
    const scene = await mount(<Instances />, flat)
    const xOf = (index) => scene.find('all').instanceMatrix.array[16 * index + 12]
    await mouse.down(at(87, 0))
    await mouse.move(at(97, 0), at(107, 0), at(127, 0))
    await vi.waitFor(() => expectNear([xOf(6), xOf(7), xOf(8), scene.find('all').position.x], [0, 1, 0, 0], 1e-6))
    await mouse.move(at(190, 0))
    await mouse.up()
    await vi.waitFor(() =>
      expect(commit.mock.calls.map(([value, , start]) => [start.position[0], value.position[0]])).toEqual([[0, 2]]),
    )
  })
})

test('a modifier keeps a shape above the floor by its box, however far off its origin is', async () => {
  const object = createRef()
  function aboveFloor(value, { boxOf }) {
    const [x, y, z] = value.position
    return { ...value, position: [x, y - Math.min(boxOf(value).min.y, -1) - 1, z] }
  }
  await mount(
    <>
      <group ref={object} position={[-40, -20, 0]}>
        <mesh name="shape" position={[40, 20, 0]}>
          <boxGeometry args={[4, 1, 1]} />
        </mesh>
      </group>
      <TransformGizmo object={object} anchor="center" modifiers={[aboveFloor]} />
    </>,
    flat,
  )
  const centre = () => object.current.children[0].getWorldPosition(new Vector3())
  await mouse.drag(round(45), round(135))
  expectNear(centre(), [0, 1, 0], 1e-5)
})

test('modifiers run before an object is written, again when Shift goes down, and for keys', async () => {
  const object = createRef()
  const [written, commit] = [[], vi.fn()]
  const wholeWithShift = (value, context) =>
    context.keys.shift ? { ...value, position: value.position.map(Math.round) } : value
  const noTurns = (value, { detail, latest }) => (detail.mode === 'rotate' ? latest : value)
  await mount(
    <>
      <Box ref={object} />
      <TransformGizmo
        object={object}
        modifiers={[wholeWithShift, noTurns]}
        onChange={() => written.push(object.current.position.x)}
        onChangeEnd={({ position }) => commit(position)}
      />
    </>,
    flat,
  )
  await mouse.drag(round(45), round(90))
  await keys.press('ArrowUp')
  await mouse.down(at(87, 0))
  await mouse.move(at(112, 0))
  await keys.down('Shift')
  await mouse.up()
  await keys.up('Shift')
  expectNear(written, [1.25, 1], 1e-6)
  expect([commit.mock.calls, object.current.rotation.z]).toEqual([[[[1, 0, 0]]], 0])
})

test('Escape, another selection and a removed object each cancel the drag, and it attaches again with no remount', async () => {
  const [a, b] = [createRef(), createRef()]
  const { log, callbacks } = logged()
  const turned = [0, 0, 7]
  const content = (object, hasB = true) => (
    <>
      <TransformGizmo object={object} {...callbacks} />
      <Box ref={a} rotation={turned} />
      {hasB && <Box ref={b} position-y={-1} />}
    </>
  )
  const scene = await mount(content(a), flat)
  const [before, slider] = [stateOf(a.current), screen.getByRole('slider')]
  async function interrupt(from, act) {
    await mouse.down(from)
    await mouse.move(at(0, 120))
    await act()
    await mouse.move(at(-50, 120))
    await mouse.up()
    expect(log.splice(0)).toEqual(['start', 'cancel'])
    expect(stateOf(a.current)).toEqual(before)
  }
  await interrupt(round(-45), () => keys.press('Escape'))
  await interrupt(round(-45), () => scene.update(content(b)))
  expect(screen.getByRole('slider')).toBe(slider)

  const removed = b.current
  await interrupt(at(87, -20), async () => removed.removeFromParent())
  expect(removed.position.toArray()).toEqual([0, -1, 0])
  await scene.update(content(b, false))
  expect([painted(scene).at(2) < 40, screen.queryByRole('slider')]).toEqual([true, null])

  await scene.update(content([a, b]))
  await mouse.drag(at(87, -10), at(107, -10))
  expectNear([a.current.position.x, b.current.position.x], [1, 1], 1e-6)
})

test('one tab stop reaches every grip, a held key is one commit, and Escape takes it back', async () => {
  const object = createRef()
  const { log, callbacks } = logged()
  const step = { translate: 0.5, rotate: Math.PI / 12, scale: 1 }
  const scene = await mount(
    <>
      <Box ref={object} />
      <TransformGizmo object={object} step={step} {...callbacks} aria-label="Crate" />
    </>,
    {
      ...flat,
      page: (canvas) => (
        <>
          <button autoFocus>Before</button>
          {canvas}
          <button>After</button>
        </>
      ),
    },
  )
  const slider = screen.getByRole('slider', { name: 'Crate' })
  async function spoken() {
    await nextFrame()
    scene.frame()
    return slider.ariaValueText
  }
  await keys.press('Tab')
  await keys.down('ArrowRight', 'ArrowRight')
  await keys.up('ArrowRight')
  expect(await spoken()).toBe('move along X, 1 of 14, at 1, 0, 0')
  await keys.down('ArrowLeft')
  await keys.press('Escape')
  await keys.up('ArrowLeft')
  // These two come with no render between them.
  for (const key of ['PageUp', 'ArrowUp']) {
    for (const type of ['keydown', 'keyup'])
      slider.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }))
  }
  expect(await spoken()).toBe('scale evenly, 14 of 14, scaled 2, 2, 2')

  log.length = 0
  for (let i = 0; i < 13; i++) await keys.press(']', 'ArrowUp')
  expect(new Set(log).size).toBe(13)
  await keys.press('Tab')
  expect(document.activeElement.textContent).toBe('After')
})

test('after a press, the keys move the grip that was pressed, and a scene on demand draws and then rests', async () => {
  const object = createRef()
  const scene = await mount(
    <>
      <Box ref={object} />
      <TransformGizmo object={object} step={{ rotate: Math.PI / 12 }} />
    </>,
    { ...flat, frameloop: 'demand' },
  )
  await mouse.click(round(45))
  const drawn = await untilIdle(scene)
  await keys.press('ArrowUp', 'ArrowUp')
  expectSameRotation(object.current.quaternion, aboutZ(30))
  expect(await untilIdle(scene)).toBeGreaterThan(drawn)
})

test('on demand, it finds a ref that fills late, speaks the app’s words, and puts an inline list back when it unmounts', async () => {
  const [a, b] = [createRef(), createRef()]
  const { log, callbacks } = logged()
  const late = createRef()
  function Late() {
    const [isThere, setThere] = useState(false)
    useImperativeHandle(late, () => ({ arrive: () => setThere(true) }))
    return (
      isThere && (
        <group ref={a}>
          <Box ref={b} position-x={2} />
        </group>
      )
    )
  }
  const getValueText = (values, { mode, axes }) => `${mode} ${axes} of ${values.length}`
  const content = (hasGizmo = true) => (
    <StrictMode>
      {hasGizmo && <TransformGizmo object={[a, b]} getValueText={getValueText} {...callbacks} />}
      <Late />
    </StrictMode>
  )
  const scene = await mount(content(), { ...flat, frameloop: 'demand' })
  await untilIdle(scene)
  expect(screen.queryByRole('slider')).toBeNull()
  late.current.arrive()
  expect((await screen.findByRole('slider')).ariaValueText).toBe('translate x of 2')

  await mouse.down(at(87, 0))
  await mouse.move(at(107, 0))
  await scene.update(content())
  await mouse.move(at(127, 0))
  expectNear([a.current.position.x, b.current.position.x], [2, 2], 1e-6)
  await scene.update(content(false))
  await mouse.up()
  expect([a.current.position.x, log]).toEqual([0, ['start', 'cancel']])
})

test('on a group’s selection it turns and moves the items through their constraints, in one commit each, and does not scale', async () => {
  const commit = vi.fn()
  const outline = [
    [-9, 0, -3],
    [9, 0, -3],
    [9, 0, 3],
    [-9, 0, 3],
  ]
  const content = (selected) => (
    <DragGroup selected={selected} onChangeEnd={commit}>
      {[-2, 2].map((x, i) => (
        <Draggable
          key={i}
          itemId={'ab'[i]}
          constraint={onFloor({ outline })}
          defaultValue={{ position: [x, 0, 0], angle: 0 }}
        >
          <Box />
        </Draggable>
      ))}
      <TransformGizmo translate="xz" rotate="y" />
    </DragGroup>
  )
  const scene = await mount(content(['a', 'b']), {
    orthographic: true,
    camera: { zoom: 20, position: [0, 100, 0], up: [0, 0, -1] },
  })
  const committed = () => commit.mock.lastCall[0].flatMap(({ value }) => [...value.position, value.angle])
  expect(screen.getByRole('slider', { name: 'Transform' }).ariaValueText).toContain('1 of 4')

  await mouse.drag(round(45), round(90), round(135))
  expectNear(committed(), [0, 0, 2, Math.PI / 2, 0, 0, -2, Math.PI / 2], 1e-6)
  await mouse.down(at(0, -87))
  await mouse.move(at(0, -140))
  scene.frame()
  expect(scene.element.textContent).toBe('Z 0.5')
  await mouse.up()
  expectNear(committed(), [0, 0, 2.5, Math.PI / 2, 0, 0, -1.5, Math.PI / 2], 1e-3)

  await mouse.down(at(87, -10))
  await mouse.move(at(127, -10))
  await scene.update(content([]))
  await mouse.up()
  expect(commit).toHaveBeenCalledTimes(2)
  expectNear(painted(scene), [190, 110, 19, 99], 1)
})

test('a selection that is dragged out and back to the press commits nothing', async () => {
  const commit = vi.fn()
  await mount(
    <DragGroup selected={['a']} onChangeEnd={commit}>
      <Draggable itemId="a" constraint={onFloor()} defaultValue={{ position: [1 / 30, 0, 1 / 70], angle: 1 / 3 }}>
        <Box />
      </Draggable>
      <TransformGizmo translate="xz" rotate="y" />
    </DragGroup>,
    { orthographic: true, camera: { zoom: 20, position: [0, 100, 0], up: [0, 0, -1] } },
  )
  for (const from of [at(87, 0), at(82, 82)]) await mouse.drag(from, at(110, 40), from)
  expect(commit).not.toHaveBeenCalled()
  await mouse.drag(at(87, 0), at(110, 40))
  expect(commit).toHaveBeenCalledTimes(1)
})

test('in a drei View, it measures from the View', async () => {
  const object = createRef()
  const page = (canvas) => (
    <>
      <View style={{ position: 'absolute', left: 100, top: 50, width: 300, height: 200, zIndex: 1 }}>
        <PerspectiveCamera makeDefault position={[0, 0, 10]} fov={90} />
        <Box ref={object} />
        <TransformGizmo object={object} rotate={false} />
      </View>
      {canvas}
    </>
  )
  const scene = await mount(<View.Port />, { page, eventSource: document.body })
  await screen.findByRole('slider')
  scene.run(0.1)
  await mouse.drag([337, 150], [357, 150])
  // A unit is 10 px, and the arrow shortens as the eye comes to look along it.
  const { x } = object.current.position
  expectNear([10 * x + 87 * Math.sqrt(10 / Math.hypot(10, x))], [107], 0.01)
})

const renderers = {
  WebGLRenderer: { antialias: false },
  async WebGPURenderer({ canvas }) {
    const renderer = new WebGPURenderer({ canvas, forceWebGL: true })
    await renderer.init()
    return renderer
  },
}

test.each(Object.entries(renderers))(
  'on %s it is as big in any view and under any parent, and adds nothing to the scene’s bounds',
  async (_, gl) => {
    const content = (position, parent) => (
      <group {...parent}>
        <TransformGizmo value={{ position }} size={30} />
      </group>
    )
    const scene = await mount(content([0, 0, 0]), { gl, camera: { position: [0, 0, 10], fov: 90 } })
    expectNear(painted(scene), [157, 107, 86, 86], 1)
    await scene.update(content([-100, 0, -290], { scale: [-3, 0.2, 1], position: [0, 200, 0] }))
    expectNear(painted(scene), [307, 7, 86, 86], 1)
    expect(new Box3().setFromObject(scene.state.scene).isEmpty()).toBe(true)
    await scene.update(content([0, 0, 20]))
    expect(painted(scene)).toEqual([])
  },
)
