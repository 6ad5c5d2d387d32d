// The two showcases of keyframes.
import { AnimationMixer, Vector3 } from 'three'
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { cleanup, screen } from '@testing-library/react'
import { CameraTrack } from 'dollygrip'
import { describe, expect, test, vi } from 'vitest'
import * as showcases from '../../stories/showcases/Showcases.stories.tsx'
import { expectNear, expectSameRotation, forwardOf } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { dropFile, eventually, openStory } from '../support/story.jsx'

const slider = (name) => screen.getByRole('slider', { name })

/** The pixel of a time on one of the timeline's sliders, whose thumbs are as wide as they are tall. */
function pixelOn(name, seconds = slider(name).valueAsNumber) {
  const { left, top, width, height } = slider(name).getBoundingClientRect()
  return [left + height / 2 + ((width - height) * seconds) / slider(name).max, top + height / 2]
}

/** Clicks a button, and catches the file that it offers. */
async function download(app, button) {
  const files = vi.spyOn(URL, 'createObjectURL').mockClear()
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {})
  await app.click(button)
  await eventually(() => expect(files).toHaveBeenCalled())
  return files.mock.calls[0][0]
}
const save = async (app) => JSON.parse(await (await download(app, 'Save')).text())

describe('Camera-path editor', { timeout: 120_000 }, () => {
  test('keyframes are moved, retimed, held, replaced, added and deleted, and each is one step to undo', async () => {
    const app = await openStory(showcases, 'CameraPathEditor')
    const start = await save(app)

    await app.drag([start.keyframes[2].position, [-4, 7, -9], [-5, 7, -9]])
    await eventually(() => expectNear(app.stateAt(1).camera.position, [-5, 7, -9], 0.1))
    await mouse.drag(pixelOn('Time of keyframe 2'), pixelOn('Time of keyframe 2', 3), pixelOn('Time of keyframe 2', 4))
    await touch.down(1, pixelOn('Hold of keyframe 2'))
    await touch.move({ 1: pixelOn('Hold of keyframe 2', 5.5) })
    await touch.up(1)
    slider('Lens').focus()
    await keys.press('ArrowLeft')
    const edited = await save(app)
    expect(edited.keyframes.map(({ time }) => time)).toEqual([0, 4, 7.5, 11.5])
    expect(edited.keyframes[1]).toMatchObject({ hold: 1.5, fov: 59 })

    await mouse.click(pixelOn('Playhead', 9))
    const scrubbed = new CameraTrack(edited.keyframes).poseAt(9)
    await eventually(() => expectNear([...app.stateAt(1).camera.position], scrubbed.position))
    expectSameRotation(app.find('playhead').quaternion, scrubbed.quaternion)

    const before = app.camera.position.clone()
    await mouse.drag([100, 300], [140, 300], [180, 300])
    await app.settle()
    expect(app.camera.position.distanceTo(before)).toBeGreaterThan(1)
    await app.click('Replace with view')
    await app.click('Add view after')
    await app.click('Loop')
    const { keyframes, closed } = await save(app)
    expect([keyframes.length, closed]).toEqual([5, true])
    for (const keyframe of keyframes.slice(1, 3)) {
      expect(keyframe).toMatchObject({
        position: [...app.camera.position],
        quaternion: [...app.camera.quaternion],
        fov: 50,
      })
    }
    await app.click('Delete')
    for (let i = 0; i < 7; i++) await app.click('Undo')
    await keys.press('Control+z')
    expect([await save(app), screen.getByText('Undo').ariaDisabled]).toEqual([start, 'true'])
  })

  test('it goes to a keyframe, rides twice with nothing in the way, and Back is still the editing view', async () => {
    const app = await openStory(showcases, 'CameraPathEditor')
    const { camera } = app
    const view = () => [...camera.position, ...forwardOf(camera), camera.fov]
    const home = view()
    const last = [-9, 9, 4, ...new Vector3(9, -6.6, -4).normalize(), 30]

    await mouse.click(pixelOn('Time of keyframe 4'))
    await app.click('Go to 4')
    await eventually(() => expectNear(view(), last, 1e-6))
    for (let ride = 0; ride < 2; ride++) {
      await mouse.click(pixelOn('Playhead', 9.5))
      await app.click('Ride')
      await eventually(() =>
        expect([app.readOut(), screen.getByText('Ride').ariaPressed]).toEqual(['10.0 / 10.0 s', 'false']),
      )
      await app.settle()
      expectNear(view(), last, 1e-6)
      expect([app.find('playhead').visible, app.find('keyframe 4').visible]).toEqual([false, false])
    }
    await app.click('Fly')
    await app.click('Back')
    await eventually(() => expectNear(view(), home, 1e-6))
  })

  test('Escape stops a ride', async () => {
    const app = await openStory(showcases, 'CameraPathEditor')
    await app.click('Ride')
    await keys.press('Escape')
    expect(screen.getByText('Ride').ariaPressed).toBe('false')
    expect(slider('Playhead').valueAsNumber).toBeLessThan(10)
  })

  test('Escape cancels a drag on the timeline, undo waits for one, and a reload keeps the shot', async () => {
    let app = await openStory(showcases, 'CameraPathEditor')
    const [second, third] = ['Time of keyframe 2', 'Time of keyframe 3']
    const times = () => [slider(second).valueAsNumber, slider(third).valueAsNumber]
    async function dragThird(key) {
      await mouse.down(pixelOn(third))
      await mouse.move(pixelOn(third, 7))
      await keys.press(key)
      await mouse.move(pixelOn(third, 8))
      await mouse.up()
    }
    await mouse.drag(pixelOn(second), pixelOn(second, 4))
    await dragThird('Escape')
    expect(times()).toEqual([4, 6])
    await dragThird('Control+z')
    expect(times()).toEqual([4, 8])
    await keys.press('Control+z')
    expect(times()).toEqual([4, 6])

    cleanup()
    app = await openStory(showcases, 'CameraPathEditor')
    expect(times()).toEqual([4, 6])
    await app.click('Reset')
    expect(times()).toEqual([2.5, 6])
  })

  test('a view that stands at a keyframe follows its lens through undo and redo', async () => {
    const app = await openStory(showcases, 'CameraPathEditor')
    await app.click('Go to 1')
    await eventually(() => expectNear(app.camera.position, [0, 2.4, 9], 1e-7))
    slider('Lens').focus()
    for (const [key, fov] of [
      ['End', 100],
      ['Control+z', 50],
      ['Control+y', 100],
    ]) {
      await keys.press(key)
      await eventually(() => expect(app.camera.fov).toBe(fov))
    }
  })

  test('it opens a shot, loses nothing to a bad file, and exports the move and the zoom as glTF', async () => {
    const app = await openStory(showcases, 'CameraPathEditor')
    const keyframes = [
      { position: [0, 3, 9], lookAt: [0, 0, 0], fov: 60, time: 0 },
      { position: [9, 3, 0], lookAt: [0, 0, 0], fov: 30, time: 2 },
    ]
    dropFile('good.json', `\uFEFF${JSON.stringify({ keyframes })}`)
    await eventually(() => expect(app.readOut()).toBe('0.0 / 2.0 s'))
    dropFile('bad.json', JSON.stringify(keyframes.toReversed()))
    await eventually(() =>
      expect(screen.getByRole('alert').textContent).toMatch('Cannot open bad.json: keyframes[1].time is 0'),
    )
    dropFile('far.json', JSON.stringify(keyframes.with(1, { position: [1e200, 0, 0] })))
    await eventually(() => expect(screen.getByRole('alert').textContent).toMatch('far.json: keyframes[1]'))
    await app.click('Dismiss')
    expect(screen.queryByRole('alert')).toBeNull()
    expect(await save(app)).toEqual({ keyframes })

    const file = await download(app, 'Export glTF')
    const { scene, cameras, animations, parser } = await new GLTFLoader().parseAsync(await file.arrayBuffer(), '')
    const mixer = new AnimationMixer(scene)
    mixer.clipAction(animations[0]).play()
    mixer.setTime(0.5)
    expectNear(cameras[0].position, new CameraTrack(keyframes).poseAt(0.5).position, 1e-4)
    const { channels, samplers } = parser.json.animations[0]
    const zoom = channels.find(({ target }) => target.path === 'pointer')
    const { array } = await parser.getDependency('accessor', samplers[zoom.sampler].output)
    expectNear([array[0], array.at(-1)], [Math.PI / 3, Math.PI / 6], 1e-6)

    await app.click('Undo')
    expect(app.readOut()).toBe('0.0 / 10.0 s')
  })

  test('a shot that is far away is framed when it is opened, and after a reload', async () => {
    let app = await openStory(showcases, 'CameraPathEditor')
    const isFramed = () =>
      expectNear(app.at([500, 5, 0]), [app.state.size.width / 2, app.state.size.top + app.state.size.height / 2], 60)
    dropFile(
      'away.json',
      JSON.stringify({
        points: [
          [498, 5, 0],
          [502, 5, 0],
        ],
      }),
    )
    await eventually(isFramed)
    cleanup()
    app = await openStory(showcases, 'CameraPathEditor')
    await eventually(isFramed)
  })
})

test('Scroll story: the camera rests at each chapter for as long as its text stays', async () => {
  const app = await openStory(showcases, 'ScrollStory')
  const textTop = () => screen.getByText('From the front they are one.').getBoundingClientRect().top
  await mouse.move([400, 300])
  for (const [by, to] of [
    [2.05, 2.05],
    [0.75, 2.8],
  ]) {
    await mouse.wheel(by * innerHeight)
    await eventually(() => expect(scrollY).toBeCloseTo(to * innerHeight, -1))
    await app.settle()
    await eventually(() => expectNear([...app.camera.position, app.camera.fov, textTop()], [0, 2, 16, 30, 16], 1e-6))
  }
  await keys.press('End')
  await eventually(() => expectNear(forwardOf(app.camera), [0, -1, 0], 1e-6))
})
