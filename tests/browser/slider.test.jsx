import { cleanup, fireEvent, screen } from '@testing-library/react'
import { alongAxis, alongPath, aroundAxis, Draggable, onPlane, Polyline, PolylineDraggable } from 'dollygrip'
import { describe, expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { blurWindow, keys, mouse } from '../support/input.js'
import { recorder } from '../support/recorder.js'
import { Ball, flat, mount } from '../support/scene.jsx'

const page = (canvas) => (
  <>
    <button style={{ position: 'fixed', right: 0 }}>before</button>
    {canvas}
    <button>after</button>
  </>
)

async function setUp(props) {
  const { log, callbacks } = recorder()
  const element = (more) => (
    <PolylineDraggable
      points={[
        [0, 0],
        [10, 0],
      ]}
      defaultValue={5}
      aria-label="Volume"
      {...callbacks}
      {...props}
      {...more}
    >
      {({ focused }) => <Ball name={focused ? 'focused' : 'idle'} />}
    </PolylineDraggable>
  )
  const scene = await mount(element(), { ...flat, page })
  screen.getByText('before').focus()
  await keys.press('Tab')
  return { scene, log, element, slider: screen.queryByRole('slider', { name: 'Volume' }) }
}

test('it is a labelled range input that Tab reaches, with a ring round the handle', async () => {
  const { scene, slider } = await setUp({
    min: 1,
    max: 9,
    getValueText: (value, { progress }) => `${value} m, ${100 * progress}%`,
  })
  expect(document.activeElement).toBe(slider)
  expect([slider.type, slider.ariaValueText]).toEqual(['range', '5 m, 50%'])
  expect((slider.value - slider.min) / (slider.max - slider.min)).toBe(0.5)
  const { left, top, width } = slider.parentElement.getBoundingClientRect()
  expectNear([left + width / 2, top + width / 2], scene.pixelOf(5, 0), 1)
  expect(getComputedStyle(slider.parentElement).outlineStyle).toBe('solid')
  await expect.poll(() => scene.find('focused')).toBeDefined()
  await keys.press('Tab')
  expect(getComputedStyle(slider.parentElement).outlineStyle).toBe('none')
  await expect.poll(() => scene.find('idle')).toBeDefined()
})

test('arrows move 1%, Page keys 10%, and Home and End go to the limits', async () => {
  const { log } = await setUp({ onChangeEnd: undefined })
  await keys.press('ArrowRight', 'ArrowUp', 'ArrowLeft', 'PageDown', 'Shift+ArrowRight', 'End', 'ArrowRight', 'Home')
  expect(log).toEqual([5.1, 5.2, 5.1, 4.1, 5.1, 10, 0])
})

test('a held key is one commit, also for a controlled handle whose prop lags', async () => {
  const { scene, element, log } = await setUp({ step: 1, value: 5 })
  await keys.down('ArrowRight', 'ArrowRight', 'ArrowRight')
  await scene.update(element({ value: 8 }))
  await keys.up('ArrowRight')
  expect(log).toEqual([6, 7, 8, 'commit 5 → 8'])
})

test.for([
  ['Escape', () => keys.press('Escape')],
  ['window blur', blurWindow],
])('%s cancels a held key', async ([, cancel]) => {
  const { log } = await setUp({ step: 1 })
  await keys.down('ArrowRight')
  await cancel()
  await keys.up('ArrowRight')
  expect(log).toEqual([6, 5])
})

describe('assistive technology', () => {
  const axis = (limits) => alongAxis({ direction: [1, 0, 0], ...limits })
  const zigzag = [0, 0.01, 0.02, 7, 10].map((x) => [x, 0])

  async function operate(constraint, defaultValue) {
    const commits = []
    const handle = (
      <Draggable {...{ constraint, defaultValue }} onChangeEnd={(value) => commits.push(value)}>
        <Ball />
      </Draggable>
    )
    await mount(handle, flat)
    const slider = screen.getByRole('slider')
    const set = (value) => fireEvent.input(slider, { target: { value } })
    return { commits, slider, set, add: (amount) => set(slider.valueAsNumber + amount) }
  }

  test.for([0, 1, 5])('sets a 0 to 100 handle with a step of %d to what it asks for', async (step) => {
    const { commits, set } = await operate(axis({ min: 0, max: 100, step }), 0)
    const values = [10, 50, 55, 45, 100, 0]
    values.forEach(set)
    expect(commits).toEqual(values)
  })

  test('sets a handle that is between round numbers, and a hinge of several turns', async () => {
    const { commits, set } = await operate(axis({ min: 0, max: 100 }), 37.42)
    set(10)
    expect(commits).toEqual([10])
    cleanup()
    const dial = await operate(aroundAxis({ axis: [0, 0, 1], min: 0, max: 20 }), 1)
    dial.set(dial.slider.max / 2)
    expect(dial.commits[0]).toBeCloseTo(10, 5)
  })

  test.for([
    ['a 0.4 m drawer', axis({ min: 0, max: 0.4 }), 0.1234567],
    ['a 2,400 mm range', axis({ min: 0, max: 2400 }), 1000],
    ['fine stops', axis({ min: 0, max: 2400, step: 0.1 }), 1000.3],
    ['coarse stops', axis({ min: 1, max: 9, step: 2 }), 5],
    ['open ends', axis({}), 3],
    ['one open end and stops', axis({ min: 0, step: 0.25 }), 3],
    ['a dial', aroundAxis({ axis: [0, 0, 1] }), 1],
    ['uneven vertices', alongPath(new Polyline(zigzag), { snapToVertices: true }), 0.01],
    ['a value that is no number', onPlane({ normal: [0, 0, 1] }), [1, 2, 0]],
  ])('increments and decrements by one key step, on %s', async ([, constraint, start]) => {
    const { commits, slider, add } = await operate(constraint, start)
    slider.focus()
    await keys.press('ArrowRight', 'ArrowLeft')
    const byKey = commits.splice(0).flat()
    expect(byKey).not.toEqual([])
    // Chrome adds 1 to the input, and WebKit adds its `step`.
    for (const amount of [1, Number(slider.step)]) {
      add(amount)
      add(-amount)
      expectNear(commits.splice(0).flat(), byKey)
    }
  })

  test('hears of the handle after a press, by attributes that the oldest Firefox reads too', async () => {
    await setUp()
    await keys.press('Tab')
    await mouse.click([300, 150])
    const standIn = document.activeElement
    const attributes = () => ['role', 'aria-label'].map((name) => standIn.getAttribute(name))
    expect(attributes()).toEqual(['application', 'Volume, 5'])
    standIn.blur()
    expect(attributes()).toEqual([null, null])
  })
})

test('a click gives the handle the keys, with no ring until one is pressed', async () => {
  const { log, slider } = await setUp()
  await keys.press('Tab')
  await mouse.click([300, 150])
  expect(getComputedStyle(slider.parentElement).outlineStyle).toBe('none')
  await keys.press('ArrowLeft')
  expect(getComputedStyle(slider.parentElement).outlineStyle).toBe('solid')
  expect(log).toEqual([4.9, 'commit 5 → 4.9'])
})

test('a disabled handle is skipped, and keyboard={false} leaves the slider out', async () => {
  const { scene, element } = await setUp({ enabled: false })
  expect(document.activeElement.textContent).toBe('after')
  await scene.update(element({ keyboard: false }))
  expect(screen.queryByRole('slider')).toBe(null)
})

test('a held key still commits if the handle’s parent is hidden meanwhile', async () => {
  const { scene, log } = await setUp({ step: 1 })
  await keys.down('ArrowRight')
  scene.state.scene.visible = false
  await keys.down('ArrowRight')
  await keys.up('ArrowRight')
  expect(log).toEqual([6, 'commit 5 → 6'])
})
