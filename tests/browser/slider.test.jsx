import { fireEvent, screen } from '@testing-library/react'
import { PolylineDraggable } from 'dollygrip'
import { expect, test } from 'vitest'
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
  expect([slider.type, slider.min, slider.max, slider.value, slider.ariaValueText]).toEqual([
    'range',
    '1',
    '9',
    '5',
    '5 m, 50%',
  ])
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

test('a screen reader’s nudge moves one stop, and a value that it sets is taken', async () => {
  const { log, slider } = await setUp({ step: 2, defaultValue: 4 })
  fireEvent.input(slider, { target: { value: 4.5 } })
  fireEvent.input(slider, { target: { value: 10 } })
  expect(log).toEqual([6, 'commit 4 → 6', 10, 'commit 6 → 10'])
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
