// A handle in the pages that apps really have.
import { screen } from '@testing-library/react'
import { alongAxis, Draggable } from 'dollygrip'
import { createRef } from 'react'
import { useHotkeys } from 'react-hotkeys-hook'
import { expect, test, vi } from 'vitest'
import { keys, mouse, nextFrame, touch } from '../support/input.js'
import { Ball, flat, mount } from '../support/scene.jsx'

const bead = (props) => (
  <Draggable name="bead" constraint={alongAxis({ direction: [1, 0, 0], step: 1 })} {...props}>
    <Ball />
  </Draggable>
)
const xOf = (scene) => scene.find('bead').position.x
const dragRight = (scene) => mouse.drag(...[0, 1, 2, 3].map((x) => scene.pixelOf(x, 0)))

test.for([
  ['selected text', (canvas) => <div>Before {canvas} after</div>],
  ['a link', (canvas) => <a href="#followed">{canvas}</a>],
  ['a draggable card', (canvas) => <div draggable>{canvas}</div>],
  [
    'a label',
    (canvas) => (
      <label>
        {canvas} <input type="checkbox" />
      </label>
    ),
  ],
])('inside %s it drags, and the end of the drag activates nothing', async ([, page]) => {
  const scene = await mount(bead(), { ...flat, page })
  getSelection().selectAllChildren(document.body)
  await dragRight(scene)
  getSelection().removeAllRanges()
  expect([xOf(scene), location.hash, document.querySelector(':checked')]).toEqual([3, '', null])
})

test('a focusable box between the eventSource and the canvas lets presses through', async () => {
  const source = createRef()
  const page = (canvas) => (
    <div ref={source} style={{ width: 400 }}>
      <main tabIndex={-1}>{canvas}</main>
    </div>
  )
  const scene = await mount(bead(), { ...flat, page, eventSource: source })
  await dragRight(scene)
  expect(xOf(scene)).toBe(3)
})

test('in a form, the app’s shortcuts work, nothing is sent, and the arrows move it', async () => {
  const [undo, onSubmit] = [vi.fn(), vi.fn((event) => event.preventDefault())]
  function Form({ children }) {
    useHotkeys('ctrl+z', undo)
    return (
      <form onSubmit={onSubmit}>
        {children}
        <button>Send</button>
      </form>
    )
  }
  const scene = await mount(bead(), { ...flat, page: (canvas) => <Form>{canvas}</Form> })
  await dragRight(scene)
  await keys.press('Control+z', 'Enter', 'ArrowRight')
  screen.getByRole('slider').focus()
  await keys.press('Control+z', 'Enter', 'ArrowRight')
  expect([undo.mock.calls.length, onSubmit.mock.calls.length, xOf(scene)]).toEqual([2, 0, 5])
  expect(document.activeElement).toBe(screen.getByRole('slider'))
})

test('Tab leaves a scroller where it is if the handle shows, and brings one that does not into view', async () => {
  const page = (canvas) => (
    <>
      <button>Before</button>
      <div role="region" tabIndex={-1} style={{ height: 150, overflow: 'auto' }}>
        {canvas}
      </div>
    </>
  )
  const scene = await mount(bead(), { ...flat, page, height: 900 })
  const scroller = screen.getByRole('region')
  async function tabFrom(scrollTop) {
    scroller.scrollTop = scrollTop
    screen.getByText('Before').focus()
    await keys.press('Tab')
    await nextFrame()
    return scroller.scrollTop
  }
  expect(await tabFrom(380)).toBe(380)
  await tabFrom(0)
  expect(scene.pixelOf(0, 0)[1]).toBeLessThan(scroller.getBoundingClientRect().bottom)
})

test('a screen reader that nudges by the input’s own step moves it', async () => {
  const scene = await mount(bead(), flat)
  const slider = screen.getByRole('slider')
  for (const method of ['stepUp', 'stepUp', 'stepDown', 'stepUp']) {
    slider[method]()
    slider.dispatchEvent(new Event('input', { bubbles: true }))
  }
  expect(xOf(scene)).toBe(2)
})

test('touch and pen: a tap that rolls 8 px is a click, and no drag', async () => {
  const [onClick, onDragStart] = [vi.fn(), vi.fn()]
  await mount(bead({ onClick, onDragStart }), flat)
  await touch.down(0, [196, 150])
  await touch.move({ 0: [204, 150] })
  await touch.up(0)
  await expect.poll(() => onClick).toHaveBeenCalledOnce()
  expect(onDragStart).not.toHaveBeenCalled()
})
