// What holds for every story, at the size of a phone. A new story is tested with no more work.
import { Box3, Vector3 } from 'three'
import { _roots } from '@react-three/fiber'
import { render } from '@testing-library/react'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { commands, page } from 'vitest/browser'
import { collectWarnings } from '../support/console.js'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { pixelOf } from '../support/scene.jsx'
import { composeStory, eventually } from '../support/story.jsx'

const modules = Object.values(import.meta.glob('../../stories/**/*.stories.tsx', { eager: true }))
const stories = modules.flatMap((module) =>
  Object.keys(module)
    .filter((name) => name !== 'default')
    .map((name) => ({ title: `${module.default.title}/${name}`, module, name })),
)

// Under reduced motion nothing moves by itself, so whatever changes is an answer to the test's input.
beforeAll(() => Promise.all([page.viewport(375, 600), commands.emulateMedia({ reducedMotion: 'reduce' })]))
afterAll(() => Promise.all([page.viewport(800, 600), commands.emulateMedia({ reducedMotion: null })]))

const stick = '.stage div[aria-hidden][style*=touch-action]'
const all = (selector) => [...document.querySelectorAll(selector)]
const rootOf = () => _roots.get(document.querySelector('canvas'))
const stateOf = () => rootOf()?.store.getState()
const isShown = (element) => element.checkVisibility({ opacityProperty: true }) && element.offsetWidth > 2

function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect()
  return [left + width / 2, top + height / 2]
}

async function open({ module, name }) {
  const view = render(composeStory(module, name).element)
  await eventually(() => {
    expect(document.querySelector('canvas').width).not.toBe(300)
    if (document.querySelector('canvas').parentElement.matches('.stage > *')) return
    expect(stateOf().gl.info.memory.geometries).toBeGreaterThan(0)
  })
  await nextFrame()
  await nextFrame()
  return view
}

/** The buttons, fields and sticks that are off the side of the page, or that something covers. */
function controlsOutOfReach() {
  // The timeline's sliders lie over one another, and take presses only on their thumbs.
  const takesPresses = (control) => getComputedStyle(control).pointerEvents !== 'none'
  const controls = all(`button, input, select, textarea, ${stick}`).filter(isShown).filter(takesPresses)
  const blocked = controls.filter((control) => {
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    const isClipped = document.querySelector('.stage').scrollTop > 0 || document.querySelector('.stage').scrollLeft > 0
    const [x, y] = centreOf(control)
    const reach = 0.4 * control.offsetHeight
    return isClipped || [y - reach, y, y + reach].some((row) => !control.contains(document.elementFromPoint(x, row)))
  })
  scrollTo(0, 0)
  return blocked.map((control) => control.outerHTML)
}

/** The pixel at the middle of each handle. */
function handlePixels() {
  const { internal, camera, gl } = stateOf() ?? { internal: { interaction: [] } }
  const boxes = internal.interaction
    .filter((object) => object.visible && object.__r3f.handlers.onPointerDown)
    .map((object) => new Box3().setFromObject(object))
  return boxes
    .filter((box) => !box.isEmpty())
    .map((box) => pixelOf(box.getCenter(new Vector3()), camera, gl.domElement))
}

/** Changes when the camera, anything in the scene, or any text does. */
function fingerprint() {
  const state = stateOf()
  const matrices = [state?.camera.matrixWorld.elements, state?.camera.projectionMatrix.elements]
  state?.scene.traverse((object) => matrices.push(object.matrixWorld.elements))
  return [matrices, document.body.textContent, all('input').map((input) => input.value), scrollY].join()
}

/** Gestures, of which a story has to answer one: a drag, a pinch, a push on the stick, or a tap on its first button. */
function* gestures([x, y]) {
  async function swipe(from, dx, dy) {
    await touch.down(0, from)
    await touch.move({ 0: [from[0] + dx, from[1] + dy] }, 2)
    await touch.up(0)
  }
  yield () => swipe([x, y], 40, -40)
  yield async () => {
    await touch.down(0, [x - 20, y])
    await touch.down(1, [x + 20, y])
    await touch.move({ 0: [x - 60, y], 1: [x + 60, y] }, 2)
    await touch.cancel()
  }
  for (const control of all(`${stick}, .panel button`).filter(isShown)) yield () => swipe(centreOf(control), 0, 0)
}

async function answersTouch(at) {
  const before = fingerprint()
  for (const gesture of gestures(at)) {
    await gesture()
    for (let frame = 0; frame < 6; frame++) {
      if (fingerprint() !== before) return true
      await nextFrame()
    }
  }
  return false
}

const KEYS_OR_MOUSE = /W ?A ?S ?D|\b(Tab|Shift|Alt|Ctrl|Esc|Escape|Home)\b|[Cc]lick|wheel|right-drag|[Mm]ouse/
const cameraKeys = { W: 'w', '↑': 'ArrowUp', Home: 'Home' }
const hintKeys = () => all('.hint kbd').map((key) => key.textContent)

/** The buttons after whose click the keys do not reach the scene. Where the hint starts with a camera's key, it has to take it. */
async function buttonsThatKeepTheKeys() {
  const keeping = []
  for (const button of all('button').filter(isShown)) {
    if (!button.isConnected || button.disabled || !hintKeys().length) continue
    button.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    await mouse.click(centreOf(button))
    await nextFrame()
    const key = cameraKeys[hintKeys()[0]]
    let isTaken = !key
    if (key) {
      addEventListener('keydown', (event) => (isTaken = event.defaultPrevented), { once: true })
      await keys.press(key)
    }
    const isLost = document.activeElement.matches('body, button') || !isTaken
    if (hintKeys().length && isLost) keeping.push(button.textContent)
  }
  return keeping
}

test.for(stories)('$title shows its code, and works on a phone', async (story) => {
  const { parameters } = story.module[story.name]
  expect(parameters.docs.source.originalSource).toMatch(/from 'dollygrip/)
  await open(story)

  expect.soft(document.documentElement.scrollWidth).toBeLessThanOrEqual(375)
  expect.soft(controlsOutOfReach()).toEqual([])
  expect.soft(document.querySelector('.hint').innerText).not.toMatch(KEYS_OR_MOUSE)
  const canvas = document.querySelector('canvas')
  const handles = handlePixels()
  const inView = handles.filter((pixel) => document.elementFromPoint(...pixel) === canvas)
  // A showcase is a whole room or scene, of which a phone need show only a part.
  const needed = story.title.startsWith('Showcases') ? Math.min(1, handles.length) : handles.length
  expect.soft(inView.length, 'handles in view').toBeGreaterThanOrEqual(needed)
  expect.soft(await answersTouch(inView[0] ?? centreOf(canvas)), 'answers a finger').toBe(true)
  expect.soft(await buttonsThatKeepTheKeys()).toEqual([])

  await page.viewport(560, 380)
  onTestFinished(() => page.viewport(375, 600))
  await eventually(() => expect(innerWidth).toBe(560))
  expect.soft(controlsOutOfReach(), 'on its side').toEqual([])
  if (document.querySelector('.stage.page')) return
  const scene = canvas.parentElement.parentElement
  expect.soft(scene.offsetWidth * scene.offsetHeight, 'scene on its side').toBeGreaterThan(0.4 * 560 * 380)
})

/** What a visitor can choose with a control: every option, or both ends. */
function valuesOf({ control, options }) {
  const values = {
    select: options,
    range: [control.min, control.max],
    boolean: [false, true],
    text: ['', 'A name'],
    color: ['', 'rgba(200, 0, 0, 1)'],
  }
  return values[control.type]
}

/** The props that React last gave to a component, in the scene or in the page. */
function propsOf(component, container) {
  const pageRoot = container[Object.keys(container).find((key) => key.startsWith('__reactContainer'))].stateNode
  const waiting = [pageRoot.current, rootOf().fiber.current]
  for (const fiber of waiting) {
    if (fiber.type === component) return fiber.memoizedProps
    waiting.push(...[fiber.child, fiber.sibling].filter(Boolean))
  }
  return undefined
}

// Stories that show one file differ only in their args, so one of them does for all.
const fileOf = ({ module, name }) => module[name].parameters?.docs.source.originalSource
const withControls = stories
  .filter(({ module, name }) => module.default.argTypes ?? module[name].argTypes)
  .filter((story, index, list) => list.findIndex((other) => fileOf(other) === fileOf(story)) === index)

test.for(withControls)('$title: every value of every control reaches the component', async ({ module, name }) => {
  const warnings = collectWarnings()
  const view = await open({ module, name })
  for (const [prop, argType] of Object.entries(composeStory(module, name).argTypes)) {
    for (const value of valuesOf(argType)) {
      const { element, props } = composeStory(module, name, { [prop]: value })
      view.rerender(element)
      const given = () => ({ [prop]: propsOf(module.default.component, view.container)[prop] })
      await vi.waitFor(() => expect(given()).toEqual({ [prop]: props[prop] }), { timeout: 10_000, interval: 1 })
    }
    await nextFrame()
    expect(stateOf().camera.matrixWorld.elements.every(Number.isFinite), `the view after ${prop}`).toBe(true)
  }
  expect(warnings).toEqual([])
})
