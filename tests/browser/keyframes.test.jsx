import { PerspectiveCamera, Vector3 } from 'three'
import { ScrollControls, useScroll } from '@react-three/drei'
import { CameraTrack, FlyCamera, KeyframeCamera, KeyframeController, OrbitCamera } from 'dollygrip'
import { createRef, Profiler, StrictMode, useState } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { silenceErrors } from '../support/console.js'
import { expectNear, forwardOf, rightOf, yawOf } from '../support/expect.js'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { mount, untilIdle } from '../support/scene.jsx'

/** With `ease={false}`, x is ten times the time. */
const keyframes = [0, 1, 2].map((time) => ({ position: [10 * time, 0, 0], lookAt: [10 * time, 0, -5], time }))
const zooming = keyframes.map((keyframe, i) => ({ ...keyframe, fov: 60 - 20 * i }))
const Dolly = (props) => <KeyframeCamera keyframes={keyframes} ease={false} {...props} />

test('it plays, zooms, finishes once, and starts again from the beginning', async () => {
  const [ref, onFinish] = [createRef(), vi.fn()]
  const dolly = (playing) => <Dolly ref={ref} keyframes={zooming} playing={playing} onFinish={onFinish} />
  const scene = await mount(dolly(true))
  scene.run(0.5)
  expectNear([...scene.camera.position, scene.camera.fov, ref.current.value], [5, 0, 0, 50, 0.5])
  expect(scene.camera.projectionMatrix.elements[5]).toBeCloseTo(1 / Math.tan((25 * Math.PI) / 180))
  scene.run(2)
  expect([scene.camera.position.x, scene.camera.fov, onFinish.mock.calls.length]).toEqual([20, 20, 1])
  await scene.update(dolly(false))
  await scene.update(dolly(true))
  scene.run(1.5)
  expectNear(scene.camera.position, [5, 0, 0])
})

test('it leaves alone a camera with no keyframes, and a fov that they do not give; equal ones keep their track', async () => {
  const ref = createRef()
  const scene = await mount(<Dolly ref={ref} keyframes={[]} playing defaultValue={1} />)
  scene.run(1)
  expect([...scene.camera.position, ref.current.track]).toEqual([0, 0, 5, null])
  await scene.update(<Dolly ref={ref} defaultValue={1} />)
  scene.frame()
  expect([...scene.camera.position, scene.camera.fov]).toEqual([10, 0, 0, 75])
  const { track } = ref.current
  await scene.update(<Dolly ref={ref} keyframes={structuredClone(keyframes)} />)
  expect(ref.current.track).toBe(track)
  await scene.update(<Dolly ref={ref} keyframes={new CameraTrack([{ position: [1, 2, 3] }])} />)
  scene.frame()
  expectNear(scene.camera.position, [1, 2, 3])
})

test('mounted to play at its end, it starts again', async () => {
  const onFinish = vi.fn()
  const scene = await mount(<Dolly playing defaultValue={2} transitionTime={0} onFinish={onFinish} />)
  scene.run(0.5)
  expectNear([scene.camera.position.x, onFinish.mock.calls.length], [5, 0])
})

test.each([true, false])('orthographic=%s: keyframes of either projection frame the same', async (orthographic) => {
  // Both show 10 units from top to bottom at the origin.
  const views = [
    { position: [0, 0, 5], lookAt: [0, 0, 0], fov: 90 },
    { position: [0, 0, 40], lookAt: [0, 0, 0], fov: 50, height: 10 },
  ]
  const scene = await mount(null, { orthographic })
  for (const [list, progress] of [
    [[views[0]], 0],
    [views, 0],
    [views, 1],
  ]) {
    await scene.update(<KeyframeCamera keyframes={list} progress={progress} />)
    scene.frame()
    expectNear(scene.pixelOf(0, 2.5), [200, 75], 1e-6)
    expect(!!scene.camera.isOrthographicCamera).toBe(orthographic)
  }
})

test('a bad keyframe is an error that names it', async () => {
  silenceErrors()
  await expect(mount(<Dolly keyframes={keyframes.toReversed()} />)).rejects.toThrow('keyframes[1].time is 1')
})

test('progress wins over value and playing, keeps its last good number, and playing goes on from it', async () => {
  const scene = await mount(<Dolly progress={0.25} value={2} playing />)
  scene.run(1)
  expectNear(scene.camera.position, [5, 0, 0])
  const progress = createRef()
  await scene.update(<Dolly progress={progress} playing />)
  for (const [current, x] of [
    [7, 20],
    [0.5, 10],
    [NaN, 10],
  ]) {
    progress.current = current
    scene.frame()
    expectNear(scene.camera.position, [x, 0, 0])
  }
  await scene.update(<Dolly playing />)
  scene.run(0.5)
  expectNear(scene.camera.position, [15, 0, 0])
})

describe('a scroll story', () => {
  const scrolled = () => scrollY / (document.documentElement.scrollHeight - innerHeight)
  const page = (canvas) => (
    <div style={{ height: 6000 }}>
      <div style={{ position: 'fixed' }}>{canvas}</div>
    </div>
  )

  test.each(['none', 'drag'])('with look=%s, the page scrolls as usual, with no render or idle frame', async (look) => {
    const onRender = vi.fn()
    const story = (
      <StrictMode>
        <Profiler id="story" onRender={onRender}>
          <Dolly progress={scrolled} look={look} />
        </Profiler>
      </StrictMode>
    )
    const scene = await mount(story, { page, frameloop: 'demand' })
    await mouse.click([200, 150])
    await untilIdle(scene)
    expect(onRender).toHaveBeenCalled()
    onRender.mockClear()
    async function swipe() {
      await touch.down(1, [200, 250])
      await touch.move({ 1: [200, 50] })
      await touch.up(1)
    }
    for (const scroll of [() => mouse.wheel(200), () => keys.press('ArrowDown'), () => keys.press('Space'), swipe]) {
      const before = scrollY
      await scroll()
      await expect.poll(() => scrollY).toBeGreaterThan(before + 30)
      await untilIdle(scene)
      await expect.poll(() => scene.camera.position.x - 20 * scrolled()).toBeCloseTo(0, 6)
    }
    expect(await untilIdle(scene)).toBe(await untilIdle(scene))
    expectNear(forwardOf(scene.camera), [0, 0, -1])
    expect(onRender).not.toHaveBeenCalled()
    expect(scene.element.hasAttribute('tabindex')).toBe(look !== 'none')
  })

  test("it follows drei's ScrollControls as the docs say, also after the canvas has rendered again", async () => {
    const onRender = vi.fn()
    function ScrollCamera() {
      const { el } = useScroll()
      onRender()
      return <Dolly progress={() => el.scrollTop / (el.scrollHeight - el.clientHeight)} />
    }
    const story = (
      <ScrollControls pages={2} damping={0.02}>
        <ScrollCamera />
      </ScrollControls>
    )
    const scene = await mount(story, { frameloop: 'demand' })
    await mouse.move([200, 150])
    // The element starts 1 px in, and scrolls 600 px.
    for (const [pixels, x] of [
      [299, 10],
      [150, 15],
    ]) {
      await untilIdle(scene)
      onRender.mockClear()
      await mouse.wheel(pixels)
      await expect.poll(() => scene.camera.position.x).toBeCloseTo(x, 1)
      await expect.poll(async () => (await untilIdle(scene)) - (await untilIdle(scene))).toBe(0)
      expect(onRender).not.toHaveBeenCalled()
      await scene.update(story)
    }
  })

  test('in plain three it takes its up from the camera, and polls until it is disposed', async () => {
    const camera = new PerspectiveCamera()
    camera.up.set(0, 0, 1)
    const progress = vi.fn(() => 0)
    const controls = new KeyframeController(camera, null, {
      keyframes: [0, 1].map((y) => ({ position: [0, y, 0], lookAt: [5, y, 0] })),
      progress,
    })
    const onWake = vi.fn()
    controls.addEventListener('wake', onWake)
    while (controls.update(0));
    expectNear(rightOf(camera), [0, -1, 0])
    await nextFrame()
    expect(onWake).not.toHaveBeenCalled()
    progress.mockReturnValue(1)
    await expect.poll(() => onWake.mock.calls.length).toBe(1)
    controls.dispose()
    progress.mockClear()
    await nextFrame()
    await nextFrame()
    expect(progress).not.toHaveBeenCalled()
  })
})

test('only with look does a drag or an arrow look around, and resetLook undoes that', async () => {
  const ref = createRef()
  const scene = await mount(<Dolly ref={ref} />)
  await mouse.drag([100, 100], [200, 100])
  scene.run(0.5)
  expect(yawOf(scene.camera)).toBeCloseTo(0)
  await scene.update(<Dolly ref={ref} look="drag" smoothTime={0} />)
  await mouse.drag([100, 100], [200, 100])
  await keys.down('w', 'ArrowLeft')
  scene.run(1)
  await keys.up('w', 'ArrowLeft')
  expectNear([...scene.camera.position, yawOf(scene.camera)], [0, 0, 0, 1.5 - 0.26])
  ref.current.resetLook()
  scene.run(3)
  expectNear(forwardOf(scene.camera), [0, 0, -1])
})

test('under reduced motion playing cuts from keyframe to keyframe, a pause stays put, and scrubbing is exact', async () => {
  await commands.emulateMedia({ reducedMotion: 'reduce' })
  onTestFinished(() => commands.emulateMedia({ reducedMotion: null }))
  const ref = createRef()
  const scene = await mount(<Dolly ref={ref} playing end="bounce" />)
  const shown = []
  for (let frame = 0; frame < 230; frame++) {
    scene.frame()
    if (shown.at(-1) !== scene.camera.position.x) shown.push(scene.camera.position.x)
  }
  expect(shown).toEqual([0, 10, 20, 10, 0])
  await scene.update(<Dolly ref={ref} />)
  scene.frame()
  expect(scene.camera.position.x).toBe(0)
  ref.current.setValue(0.3)
  scene.frame()
  expect(scene.camera.position.x).toBeCloseTo(3)
})

test.each([FlyCamera, OrbitCamera])('it takes over from $name, and hands back, with no jump', async (Other) => {
  const ref = createRef()
  const banked = zooming.map((keyframe) => ({ ...keyframe, roll: 0.4 }))
  const scene = await mount(<Other ref={ref} />)
  ref.current.setPose({ position: [0, 6, 8], lookAt: [9, 0, 0] })
  const { camera } = scene
  function runSmoothly(seconds) {
    for (let frame = 0; frame < 60 * seconds; frame++) {
      const before = camera.clone()
      scene.frame()
      expect(camera.position.distanceTo(before.position)).toBeLessThan(0.5)
      expect(camera.quaternion.angleTo(before.quaternion)).toBeLessThan(0.05)
      expect(Math.abs(camera.fov - before.fov)).toBeLessThan(0.6)
    }
  }
  await scene.update(<Dolly ref={ref} keyframes={banked} playing />)
  runSmoothly(2)
  expectNear([...camera.position, camera.fov], [10, 0, 0, 40], 1e-6)
  await scene.update(<Other ref={ref} />)
  runSmoothly(1)
  expectNear([...camera.position, camera.fov], [10, 0, 0, 40], 1e-6)
  expectNear(ref.current.getPose().lookAt, new Vector3(10, 0, -5), 1e-6)
})

test('on demand, controlled through React, it plays to the end and then draws nothing', async () => {
  const onFinish = vi.fn()
  function Tour() {
    const [value, setValue] = useState(0)
    return <Dolly value={value} onValueChange={setValue} playing speed={4} onFinish={onFinish} />
  }
  const scene = await mount(<Tour />, { frameloop: 'demand' })
  await expect.poll(() => scene.camera.position.x).toBe(20)
  expect(await untilIdle(scene)).toBe(await untilIdle(scene))
  expect(onFinish).toHaveBeenCalledOnce()
})
