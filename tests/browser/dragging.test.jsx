import * as three from 'three'
import { useFrame } from '@react-three/fiber'
import { Polyline, PolylineDraggable, useSnapToPolyline } from 'dollygrip'
import { createRef, useState } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { cdp, commands, server } from 'vitest/browser'
import { collectWarnings, silenceErrors } from '../support/console.js'
import { expectNear } from '../support/expect.js'
import { blurWindow, keys, mouse, nextFrame, touch } from '../support/input.js'
import { recorder } from '../support/recorder.js'
import { Ball, flat, mount, untilIdle } from '../support/scene.jsx'
import { frame, onScreen } from '../support/tracing.js'

const corner = [
  [0, 0],
  [5, 0],
  [5, 5],
]
const Slider = ({ children = <Ball />, ...props }) => (
  <PolylineDraggable name="handle" points={corner} {...props}>
    {children}
  </PolylineDraggable>
)
const positionOf = (scene, name = 'handle') => scene.find(name).position

describe('a drag', () => {
  test('it starts at the first point, follows the path round a corner, and commits once', async () => {
    const { log, callbacks } = recorder()
    const scene = await mount(<Slider {...callbacks} />, flat)
    expectNear(positionOf(scene), [0, 0, 0])
    await mouse.drag(scene.pixelOf(0, 0), scene.pixelOf(3, -2), scene.pixelOf(7, 2), scene.pixelOf(19, 7))
    expect(log).toEqual(['start', 3, 7, 10, 'commit 0 → 10', 'end'])
    expect(callbacks.onChange.mock.lastCall[1]).toMatchObject({ progress: 1, segment: 1, t: 1, point: { x: 5, y: 5 } })
    expectNear(positionOf(scene), [5, 5, 0])
  })

  test('it keeps the offset at which it was grabbed, starts after 3 px, and swallows the click', async () => {
    const { log, callbacks } = recorder()
    const [onClick, onPointerDown] = [vi.fn(), vi.fn()]
    const scene = await mount(<Slider {...callbacks} onClick={onClick} onPointerDown={onPointerDown} />, flat)
    await mouse.drag([208, 150], [210, 150])
    expect([log, onClick.mock.calls.length]).toEqual([[], 1])
    await mouse.drag([208, 150], [212, 150])
    expectNear(positionOf(scene), [0.2, 0, 0])
    expect([onClick.mock.calls.length, onPointerDown.mock.calls.length]).toEqual([1, 2])
  })

  test('in perspective under a turned and stretched parent, clicks change nothing and a drag lands under the pointer', async () => {
    const { log, callbacks } = recorder()
    const scene = await mount(
      <group name="parent" scale={[2, 0.7, 1]} rotation={[0.3, 0.6, 0.2]} position={[-4, -1, 0]}>
        <Slider defaultValue={1} {...callbacks} />
      </group>,
      { camera: { position: [0, 0, 8] } },
    )
    const at = (...point) => scene.pixelOf(...scene.find('parent').localToWorld(new three.Vector3(...point)))
    for (let i = 0; i < 10; i++) await mouse.click(at(1.2, 0.1, 0))
    expect(log).toEqual([])
    await mouse.drag(at(1, 0, 0), at(4, 0, 0), at(5, 3, 0))
    // Firefox rounds the pointer to whole pixels.
    expectNear(positionOf(scene), [5, 3, 0], server.browser === 'firefox' ? 0.05 : 1e-3)
  })

  test('a swapped child and new inline props do not end it; a release outside the window ends it once', async () => {
    const { log, callbacks } = recorder()
    const element = () => (
      <Slider {...callbacks} points={corner.map((point) => [...point])} up={[0, 1, 0]} ref={() => {}}>
        {({ dragging }) => <Ball key={dragging} name={`dragging ${dragging}`} />}
      </Slider>
    )
    const scene = await mount(element(), flat)
    await mouse.down([200, 150])
    await mouse.move([220, 150])
    await scene.update(element())
    expect(scene.find('dragging true')).toBeDefined()
    await mouse.move([240, 150], [900, 10])
    await mouse.up()
    expect(log).toEqual(['start', 1, 2, 10, 'commit 0 → 10', 'end'])
  })

  test.for([
    ['Escape', () => keys.press('Escape')],
    ['window blur', blurWindow],
    ['disabling', (scene, props) => scene.update(<Slider {...props} enabled={false} />)],
    ['losing its points', (scene, props) => scene.update(<Slider {...props} points={[]} />)],
    ['unmounting', (scene) => scene.update(null)],
  ])('%s cancels it: back to the start, with no commit', async ([, cancel]) => {
    const { log, callbacks } = recorder()
    const controls = { enabled: true }
    const props = { ...callbacks, defaultValue: 1, controls }
    const scene = await mount(<Slider {...props} />, flat)
    await mouse.down([220, 150])
    await mouse.move([260, 150])
    expect(controls.enabled).toBe(false)
    await cancel(scene, props)
    expect(controls.enabled).toBe(true)
    await mouse.move([280, 150])
    await mouse.up()
    expect(log).toEqual(['start', 3, 1, 'cancel'])
  })

  test('a camera that follows the handle does not make it run away', async () => {
    function Follow() {
      useFrame(({ camera, scene }) => void (camera.position.x = scene.getObjectByName('handle').position.x))
      return null
    }
    const scene = await mount(
      <>
        <Slider
          points={[
            [0, 0],
            [99, 0],
          ]}
        />
        <Follow />
      </>,
      flat,
    )
    await mouse.down([200, 150])
    for (let i = 0; i < 5; i++) {
      await mouse.move([240, 150])
      scene.run(0.1)
    }
    expectNear(positionOf(scene), [2, 0, 0])
  })

  test('the kit renders only when hover, focus or dragging changes, and sets the cursor', async () => {
    const states = []
    const scene = await mount(<Slider keyboard={false}>{(state) => states.push(state) && <Ball />}</Slider>, flat)
    const cursor = () => getComputedStyle(scene.state.gl.domElement).cursor
    const after = async (action) => {
      await action
      await nextFrame()
      await nextFrame()
      return cursor()
    }
    states.length = 0
    expect(await after(mouse.move([200, 150], [201, 150]))).toBe('grab')
    await mouse.down()
    expect(await after(mouse.move([205, 150], [206, 150], [207, 150], [208, 150]))).toBe('grabbing')
    expect(states.map(({ hovered, dragging }) => [hovered, dragging])).toEqual([
      [true, false],
      [true, true],
    ])
    await mouse.up()
    expect(await after(mouse.move([20, 20]))).toBe('auto')
    expect(states.at(-1)).toEqual({ hovered: false, dragging: false, focused: false, selected: false })
  })

  test('on demand it draws each move, then nothing', async () => {
    const scene = await mount(<Slider />, { ...flat, frameloop: 'demand' })
    const idle = await untilIdle(scene)
    await mouse.drag([200, 150], [260, 150])
    const drawn = await untilIdle(scene)
    expect(drawn).toBeGreaterThan(idle)
    expect(scene.find('handle').matrixWorld.elements[12]).toBeCloseTo(3)
    expect(await untilIdle(scene)).toBe(drawn)
  })
})

describe('the value', () => {
  test('fed back through React, it does not move twice', async () => {
    function Controlled() {
      const [value, setValue] = useState(1)
      return <Slider value={value} onChange={setValue} />
    }
    const scene = await mount(<Controlled />, flat)
    await mouse.drag([220, 150], [240, 150], [260, 150], [270, 150])
    await expect.poll(() => positionOf(scene).x).toBeCloseTo(3.5, 9)
  })

  test('a controlled handle shows only its prop, goes on proposing, and commits its last proposal', async () => {
    const { log, callbacks } = recorder()
    const scene = await mount(<Slider value={1} {...callbacks} />, flat)
    await mouse.drag([220, 150], [260, 150], [300, 110])
    expect(log).toEqual(['start', 3, 7, 'commit 1 → 7', 'end'])
    expectNear(positionOf(scene), [1, 0, 0])
  })

  test('when the points change it is kept, and clamped for display, with no callback', async () => {
    const { log, callbacks } = recorder()
    const scene = await mount(<Slider defaultValue={8} points={[]} {...callbacks} />, flat)
    expect([scene.find('handle').visible, document.querySelector('input')]).toEqual([false, null])
    await mouse.drag([200, 150], [260, 150])
    await scene.update(
      <Slider
        points={[
          [0, 0],
          [2, 0],
        ]}
        {...callbacks}
      />,
    )
    expectNear(positionOf(scene), [2, 0, 0])
    await scene.update(<Slider {...callbacks} />)
    expectNear(positionOf(scene), [5, 3, 0])
    expect([scene.find('handle').visible, log]).toEqual([true, []])
  })

  test('the hook moves any object, setValue clamps, and equal points share one Polyline', async () => {
    const [api, other, onChange] = [createRef(), createRef(), vi.fn()]
    function Bead() {
      const result = useSnapToPolyline({ points: corner, onChange })
      const { ref, handlers } = result
      return <Ball name="bead" ref={ref} {...handlers} onUpdate={() => (api.current = result)} />
    }
    const scene = await mount(
      <>
        <Bead />
        <Slider defaultValue={9} apiRef={other} />
      </>,
      flat,
    )
    await mouse.drag([200, 150], [240, 150])
    expectNear(positionOf(scene, 'bead'), [2, 0, 0])
    api.current.setValue(99)
    expect(onChange).toHaveBeenLastCalledWith(10, expect.objectContaining({ progress: 1 }))
    expect(api.current.polyline).toBe(other.current.polyline)
  })

  test('it takes a closed curve, and align turns the handle along it until it is switched off', async () => {
    const ring = new three.EllipseCurve(0, 0, 4, 4)
    const facing = () => new three.Vector3(0, 0, 1).applyQuaternion(scene.find('handle').quaternion)
    const scene = await mount(<Slider points={ring} align up={[0, 0, 1]} />, flat)
    await mouse.drag(scene.pixelOf(4, 0), scene.pixelOf(3, -3), scene.pixelOf(0, -4))
    expectNear([...positionOf(scene), ...facing()], [0, -4, 0, 1, 0, 0], 0.02)
    await scene.update(<Slider points={ring} align="-z" up={[0, 0, 1]} />)
    expectNear(facing(), [-1, 0, 0], 0.02)
    await scene.update(<Slider points={ring} />)
    expectNear(facing(), [0, 0, 1])
    expect(Object.keys(scene.find('handle'))).toEqual(
      expect.not.arrayContaining(['points', 'align', 'value', 'enabled']),
    )
  })

  test('half-typed numbers keep the last good value and warn once; min above max pins to min', async () => {
    const warnings = collectWarnings()
    const scene = await mount(<Slider value={4} max={3} />, flat)
    for (let i = 0; i < 2; i++) await scene.update(<Slider value={NaN} max={NaN} />)
    expectNear(positionOf(scene), [3, 0, 0])
    await scene.update(<Slider value={4} min={2} max={1} />)
    expectNear(positionOf(scene), [2, 0, 0])
    expect(warnings).toHaveLength(3)
  })

  test('a vertex that is not finite is an error that names it', async () => {
    silenceErrors()
    await expect(
      mount(
        <Slider
          points={[
            [0, 0],
            [1, 1],
            [NaN, 2],
          ]}
        />,
      ),
    ).rejects.toThrow('points[2]')
  })
})

describe('which handle takes a press', () => {
  test('of two on one ray only the nearer, and none that is hidden or disabled', async () => {
    const line = (z) => [
      [0, 0, z],
      [5, 0, z],
    ]
    const scene = await mount(
      <>
        <Slider name="far" points={line(0)} />
        <Slider name="near" points={line(2)} />
        <Slider name="disabled" points={line(4)} enabled={false}>
          <Ball material-wireframe />
        </Slider>
        <group visible={false}>
          <Slider name="hidden" points={line(6)} />
        </group>
      </>,
      flat,
    )
    await mouse.drag([200, 150], [260, 150])
    expectNear(
      ['far', 'near', 'disabled', 'hidden'].map((name) => positionOf(scene, name).x),
      [0, 3, 0, 0],
    )
  })

  test('occlude blocks a handle behind it, but not one in front', async () => {
    const wall = createRef()
    const element = (z) => (
      <>
        <Ball ref={wall} radius={2} position-z={z} />
        <Slider occlude={[wall]} />
      </>
    )
    const scene = await mount(element(5), flat)
    await mouse.drag([203, 152], [263, 152])
    expectNear(positionOf(scene), [0, 0, 0])
    await scene.update(element(-5))
    scene.frame()
    await mouse.drag([203, 152], [263, 152])
    expectNear(positionOf(scene), [3, 0, 0])
  })

  test('clickToMove brings the nearest handle to a press within 12 px, and goes on as a drag', async () => {
    const { log, callbacks } = recorder()
    const scene = await mount(
      <>
        <Slider name="low" clickToMove />
        <Slider clickToMove defaultValue={10} {...callbacks} />
      </>,
      flat,
    )
    await mouse.click([314, 110])
    expect(log).toEqual([])
    await mouse.click([310, 110])
    expect(log.splice(0)).toEqual([7, 'commit 10 → 7'])
    scene.frame()
    await mouse.drag([240, 155], [260, 155])
    expectNear(positionOf(scene, 'low'), [3, 0, 0])
    await mouse.click([305, 105])
    expect(log).toEqual([])
  })
})

describe('touch and pen', () => {
  const page = (canvas) => <div style={{ height: 3000 }}>{canvas}</div>

  test('a finger on a handle drags it and scrolls nothing; elsewhere the page scrolls', async () => {
    const scene = await mount(<Slider defaultValue={5} />, { ...flat, page })
    await touch.down(0, [300, 150])
    await touch.move({ 0: [300, 70] })
    await touch.up(0)
    expectNear([...positionOf(scene), scrollY], [5, 4, 0, 0], 1e-6)
    await touch.down(0, [50, 280])
    await touch.move({ 0: [50, 80] })
    await touch.move({ 0: [50, 80] }, 10)
    await touch.up(0)
    await expect.poll(() => scrollY).toBeGreaterThan(50)
  })

  test('a cancelled pointer cancels the drag', async () => {
    const { log, callbacks } = recorder()
    await mount(<Slider {...callbacks} />, flat)
    await touch.down(0, [200, 150])
    await touch.move({ 0: [260, 150] }, 1)
    await touch.cancel()
    expect(log).toEqual(['start', 3, 0, 'cancel'])
  })

  test('a pen drags', async () => {
    const scene = await mount(<Slider />, flat)
    for (const [type, x, buttons] of [
      ['mousePressed', 200, 1],
      ['mouseMoved', 260, 1],
      ['mouseReleased', 260, 0],
    ]) {
      await cdp().send('Input.dispatchMouseEvent', { type, x, y: 150, button: 'left', buttons, pointerType: 'pen' })
    }
    expectNear(positionOf(scene), [3, 0, 0])
  })
})

test.for(['suzuka', 'garmin-run', 'blue-hills', 'mojstrovka', 'turf-route1', 'gcode-cube'])(
  'a real mouse drags a handle along %s',
  async (name, { skip }) => {
    const points = (await commands.readShared(`paths/${name}`)) ?? skip()
    const path = new Polyline(points, { closed: name === 'suzuka' })
    const camera = frame(points, 0.6, 1)
    const screen = onScreen(path, camera)
    const onChange = vi.fn()
    const radius = camera.position.distanceTo(path.pointAt(0)) / 50
    const scene = await mount(
      <Slider points={path} onChange={onChange}>
        <Ball radius={radius} />
      </Slider>,
      { camera, width: 800, height: 600 },
    )
    const end = Math.min(0.95 * screen.length, 1500)
    await mouse.drag(...Array.from({ length: 121 }, (_, i) => screen.pixelAt((end * i) / 120).toArray()))
    const [along] = onChange.mock.lastCall
    expect(Math.abs(screen.lengthAt(along) - end)).toBeLessThan(3)
    expect(path.closestToPoint(positionOf(scene)).distance).toBeLessThan(1e-6)
  },
)
