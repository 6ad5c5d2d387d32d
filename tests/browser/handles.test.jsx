// What a handle reports, and which one the hand means.
import { Group, MeshBasicMaterial } from 'three'
import { Html, Instance, Instances, Line, PerspectiveCamera, PointerLockControls } from '@react-three/drei'
import { alongAxis, Draggable, FlyCamera, onFloor, onPlane, onSurface, useDraggable } from 'dollygrip'
import { PathEditor } from 'dollygrip/editor'
import { createContext, createRef, startTransition, use, useState } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { collectWarnings } from '../support/console.js'
import { expectNear } from '../support/expect.js'
import { keys, mouse, nextFrame } from '../support/input.js'
import { recorder } from '../support/recorder.js'
import { Ball, flat, mount } from '../support/scene.jsx'

const Bead = ({ children = <Ball />, limits, ...props }) => (
  <Draggable name="bead" constraint={alongAxis({ direction: [1, 0, 0], ...limits })} {...props}>
    {children}
  </Draggable>
)
const Wall = ({ z = 3, ...props }) => (
  <mesh position-z={z} {...props}>
    <planeGeometry args={[30, 30]} />
  </mesh>
)
const xOf = (scene, name = 'bead') => +scene.find(name).position.x.toFixed(3)
// A little off centre, since three r170 can miss a sphere exactly at a vertex.
const dragRight = () => mouse.drag([202, 151], [232, 151], [262, 151])

function keepBusy(milliseconds) {
  const until = performance.now() + milliseconds
  while (performance.now() < until);
}

describe('the committed value', () => {
  /** The state lives outside the canvas, so it takes two renders to reach the handle. */
  async function setUp(schedule = (set) => set(), props = {}) {
    const { log, callbacks } = recorder()
    const State = createContext()
    const app = { log }
    function App({ children }) {
      const [value, setValue] = useState(0)
      app.setValue = setValue
      return <State value={{ value, onChange: (next) => schedule(() => setValue(next)) }}>{children}</State>
    }
    function Controlled() {
      if (schedule === startTransition) keepBusy(60)
      return <Bead {...callbacks} {...props} {...use(State)} />
    }
    app.scene = await mount(<Controlled />, { ...flat, page: (canvas) => <App>{canvas}</App> })
    return app
  }

  /** The log as it is in the task of the release, so nothing that waits can be in it. */
  async function dragAndRelease({ log }, from, to) {
    let atRelease
    await mouse.down([from, 150])
    await mouse.move([(from + to) / 2, 150])
    await mouse.move([to, 150])
    addEventListener('mouseup', () => (atRelease = log.splice(0)), { once: true, capture: true })
    await mouse.up()
    return atRelease
  }

  test.each([
    ['a debounce or a server', (set) => void setTimeout(() => set(), 300)],
    ['a slow transition', startTransition],
    ['an app that never answers', () => {}],
  ])('behind %s, there is one commit of the last proposal, in the release', async (_, schedule) => {
    const app = await setUp(schedule)
    expect(await dragAndRelease(app, 200, 260)).toEqual(['start', 'commit 0 → 3', 'end'])
  })

  test('one late answer does not delay later commits, and a value from someone else is not committed', async () => {
    let delay = 300
    const app = await setUp((set) => (delay ? setTimeout(() => set(), delay) : set()))
    await dragAndRelease(app, 200, 220)
    await expect.poll(() => xOf(app.scene)).toBe(1)
    app.scene.frame()
    delay = 0
    expect(await dragAndRelease(app, 220, 260)).toEqual(['start', 'commit 1 → 3', 'end'])
    app.setValue(-1)
    await expect.poll(() => xOf(app.scene)).toBe(-1)
    expect(app.log).toEqual([])
  })

  test('a modifier rounds and caps the commit, and keys that change nothing commit nothing', async () => {
    const app = await setUp(undefined, { modifiers: [(value) => Math.min(2, Math.round(value))] })
    expect(await dragAndRelease(app, 200, 266)).toEqual(['start', 'commit 0 → 2', 'end'])
    await keys.press('ArrowRight', 'ArrowRight')
    expect(app.log).toEqual([])
  })

  test.each([
    [undefined, 0],
    [-2, -2],
  ])('a value that goes back to undefined shows the default of %s, silently', async (defaultValue, shown) => {
    const { log, callbacks } = recorder()
    const scene = await mount(<Bead {...callbacks} defaultValue={defaultValue} value={3} />, flat)
    await scene.update(<Bead {...callbacks} defaultValue={defaultValue} />)
    expect([xOf(scene), log]).toEqual([shown, []])
  })

  test('a value with an Object3D in a field of the app’s own is committed, with that same object', async () => {
    const model = new Group().add(new Group())
    const onChangeEnd = vi.fn()
    const props = { defaultValue: { position: [0, 0, 0], angle: 0, model }, onChangeEnd }
    const constraint = onFloor({ normal: [0, 0, 1] })
    await mount(<Bead {...props} constraint={constraint} />, flat)
    await dragRight()
    expect(onChangeEnd).toHaveBeenCalledOnce()
    expect(onChangeEnd.mock.calls[0][2].model).toBe(model)
  })

  test('a half-typed option of an inline constraint keeps its last good value, and the others go on', async () => {
    const warnings = collectWarnings()
    const scene = await mount(<Bead value={9} limits={{ max: 3 }} />, flat)
    for (let i = 0; i < 2; i++) await scene.update(<Bead value={9} limits={{ max: NaN }} />)
    expect(xOf(scene)).toBe(3)
    await scene.update(<Bead value={-9} limits={{ min: -2, max: NaN }} />)
    expect([xOf(scene), warnings]).toEqual([-2, [expect.stringContaining('max is not')]])
  })
})

describe('a moving camera', () => {
  test('a handle that is held still stays under the pointer while D flies', async () => {
    const scene = await mount(
      <>
        <FlyCamera />
        <Draggable name="bead" constraint={onPlane({ normal: [0, 0, 1] })}>
          <Ball />
        </Draggable>
      </>,
      flat,
    )
    await mouse.down([200, 150])
    await keys.down('d')
    for (const x of [200, 220]) {
      await mouse.move([x, 150])
      scene.run(1)
      expectNear(scene.pixelOf(...scene.find('bead').position), [x, 150], 0.01)
    }
    expect(scene.camera.position.x).toBeGreaterThan(4)
  })

  test.each([0.2, 3])('it stays there while the camera eases to rest after %d s of D', async (seconds) => {
    const scene = await mount(
      <>
        <FlyCamera />
        <Draggable name="bead" constraint={onPlane({ normal: [0, 0, 1] })}>
          <Ball />
        </Draggable>
      </>,
    )
    await mouse.down([200, 150])
    await mouse.move([220, 150])
    await keys.down('d')
    scene.run(seconds)
    await keys.up('d')
    const released = scene.camera.position.x
    for (let i = 0; i < 60; i++) {
      scene.frame()
      expectNear(scene.pixelOf(scene.find('bead').position.x, 0, 0.6), [220, 150], 0.01)
    }
    expect(scene.camera.position.x).toBeGreaterThan(released + 0.05)
  })

  test('a camera that is the handle’s child does not make it run away', async () => {
    const scene = await mount(
      <Bead>
        <Ball />
        <PerspectiveCamera makeDefault position-z={10} />
      </Bead>,
    )
    const [x] = scene.pixelOf(1, 0, 0.6)
    await mouse.down([200, 150])
    for (let i = 0; i < 9; i++) {
      await mouse.move([x + (i % 2), 150])
      scene.frame()
    }
    expect(xOf(scene)).toBeCloseTo(1, 1)
  })
})

describe('what is in the way', () => {
  test('a wall blocks a press, so that the view turns; glass, hidden meshes, lines and occlude={false} do not', async () => {
    const element = (inFront, props) => (
      <>
        <Bead key={Math.random()} {...props} />
        {inFront}
      </>
    )
    const scene = await mount(element(null), flat)
    for (const [inFront, props] of [
      [<Wall key="glass" material-transparent material-opacity={0.4} />],
      [<Wall key="hidden" visible={false} />],
      [<Line key="line" points={[-9, 0, 3, 9, 0, 3]} lineWidth={4} />],
      [<Wall key="wall" />, { occlude: false }],
    ]) {
      await scene.update(element(inFront, props))
      scene.frame()
      await dragRight()
      expect(xOf(scene), `behind ${inFront.key}`).toBe(3)
    }
    await scene.update(element([<Wall key="wall" />, <FlyCamera key="camera" />]))
    scene.frame()
    await dragRight()
    scene.frame()
    expect([xOf(scene), scene.camera.quaternion.y < -0.05]).toEqual([0, true])
  })

  test('a hover asks the scene only when the pointer rests', async () => {
    const scene = await mount([<Bead key="bead" />, <Wall key="wall" name="wall" />], flat)
    const raycast = vi.spyOn(scene.find('wall'), 'raycast')
    const canvas = scene.state.gl.domElement
    // Dispatched, since real moves come too slowly on a busy machine to be told from rests.
    for (let x = 195; x < 205; x++) {
      canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: 150, bubbles: true }))
      await Promise.resolve()
    }
    expect([raycast.mock.calls.length, getComputedStyle(canvas).cursor]).toEqual([0, 'grab'])
    await expect.poll(() => getComputedStyle(canvas).cursor).toBe('auto')
    await mouse.move([201, 151])
    expect(getComputedStyle(canvas).cursor).toBe('auto')
  })

  test('the highest priority starts, then what is drawn on top, then the nearest', async () => {
    const element = ({ onTop, ...dot }, outer) => (
      <group key={Math.random()}>
        <Bead name="outer" {...outer}>
          <Ball radius={2} />
        </Bead>
        <Bead name="dot" {...dot}>
          <Ball radius={0.4} material={new MeshBasicMaterial({ depthTest: !onTop })} />
        </Bead>
      </group>
    )
    const scene = await mount(null, flat)
    for (const [dot, outer, expected] of [
      [{}, {}, [0, 3]],
      [{ onTop: true }, {}, [3, 0]],
      [{ priority: 1 }, {}, [3, 0]],
      [{ onTop: true }, { priority: 1 }, [0, 3]],
    ]) {
      await scene.update(element(dot, outer))
      scene.frame()
      await dragRight()
      expect([xOf(scene, 'dot'), xOf(scene, 'outer')]).toEqual(expected)
    }
  })

  test('an editor’s point under a marker is the one that moves', async () => {
    const onChange = vi.fn()
    const points = [0, 6].map((y) => [0, y, 0])
    const scene = await mount(
      [<Bead key="bead" />, <PathEditor key="" value={{ points }} up={[0, 0, 1]} onChange={onChange} />],
      flat,
    )
    await dragRight()
    expectNear([xOf(scene), ...onChange.mock.lastCall[0].points[0]], [0, 3, 0, 0], 1e-6)
  })
})

test('onSurface finds what drei’s Instances show, with each one’s normal', async () => {
  const [boards, onChange] = [createRef(), vi.fn()]
  const scene = await mount(
    <>
      <Instances ref={boards}>
        <planeGeometry args={[4, 4]} />
        <meshBasicMaterial />
        <Instance />
        <Instance position={[4, 0, -2]} rotation-y={0.6} />
      </Instances>
      <Draggable
        constraint={onSurface(boards)}
        defaultValue={{ point: [0, 0, 0], normal: [0, 0, 1] }}
        onChange={onChange}
      >
        <Ball />
      </Draggable>
    </>,
    flat,
  )
  scene.run(0.05)
  await mouse.drag([200, 150], [280, 150])
  const { point, normal } = onChange.mock.lastCall[0]
  expectNear([...point, ...normal], [4, 0, -2, Math.sin(0.6), 0, Math.cos(0.6)], 1e-5)
})

test('under drei’s PointerLockControls, a handle is dragged from the crosshair while the view holds still', async () => {
  const scene = await mount([<Bead key="bead" />, <PointerLockControls key="controls" makeDefault />])
  await mouse.click([50, 50])
  await expect.poll(() => scene.state.controls.isLocked).toBe(true)
  scene.camera.quaternion.identity()
  scene.frame()
  await mouse.down()
  await mouse.move([70, 50], [89, 50])
  await mouse.up()
  expectNear([scene.pixelOf(xOf(scene), 0)[0] > 225, scene.camera.quaternion.y], [1, 0])
})

test.for([false, true])('a note keeps its input, and a label grabs its handle (transform: %s)', async (transform) => {
  const portal = { current: null }
  const scene = await mount(null)
  const box = { width: 40, height: 40 }
  const html = { portal, transform, center: true }
  portal.current = scene.element
  await scene.update(
    <>
      {/* fiber takes a press on a note for one at the same offset in the canvas, which is where this one shows. */}
      <Bead name="far">
        <Ball position={[-4.6, 3.3, 0]} radius={1} />
      </Bead>
      <Bead>
        <Ball />
        <Html {...html} position-y={2}>
          <div style={box}>Label</div>
        </Html>
      </Bead>
      <Html {...html} position={[-3, -2, 0]}>
        <div style={box}>Note</div>
      </Html>
    </>,
  )
  await expect.poll(() => scene.element.textContent).toBe('LabelNote')
  scene.run(0.05)
  await nextFrame()
  await mouse.drag(scene.pixelOf(-3, -2), scene.pixelOf(-2.7, -2), scene.pixelOf(-2, -2))
  await mouse.drag(scene.pixelOf(0, 2), scene.pixelOf(1, 2), scene.pixelOf(2, 2))
  expectNear([xOf(scene, 'far'), xOf(scene)], [0, 2], 0.05)
})

test('an inline ref round the hook’s own does not end a drag', async () => {
  function Merged() {
    const { ref, handlers } = useDraggable({ constraint: alongAxis({ direction: [1, 0, 0] }) })
    return <Ball name="bead" ref={(object) => ref(object)} {...handlers} />
  }
  const scene = await mount(<Merged />, flat)
  await dragRight()
  expect(xOf(scene)).toBe(3)
})
