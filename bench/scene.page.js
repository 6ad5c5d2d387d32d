// For the suites that run in the browser. Frames are timed without the GPU's part, which would hide everything else.
import * as THREE from 'three'
import { createRoot, events, extend, flushSync } from '@react-three/fiber'

extend(THREE)
let scenes = 0

export async function mount(children, options) {
  const canvas = document.body.appendChild(document.createElement('div')).appendChild(document.createElement('canvas'))
  const root = createRoot(canvas)
  // As `<Canvas>` does.
  const onCreated = (state) => state.events.connect(canvas.parentElement)
  await root.configure({
    frameloop: 'never',
    events,
    onCreated,
    size: { width: 800, height: 600, top: 0, left: 0 },
    ...options,
  })
  const store = root.render(children)
  await new Promise((resolve) => setTimeout(resolve, 1500))
  const state = store.getState()
  const context = state.gl.getContext()
  for (const name of ['clear', 'drawElements', 'drawArrays', 'drawElementsInstanced', 'uniformMatrix4fv'])
    context[name] = () => {}
  let time = 0
  // Each scene has a mouse of its own, so that drags in several can take turns.
  const pointerId = ++scenes

  /** Dispatches a mouse's event at a pixel of the canvas, and runs any render that it causes. */
  function send(type, x, y) {
    const { left, top } = canvas.getBoundingClientRect()
    const init = { bubbles: true, clientX: left + x, clientY: top + y, pointerId, pointerType: 'mouse', buttons: 1 }
    flushSync(() => canvas.dispatchEvent(new PointerEvent(type, init)))
  }
  return { send, frame: () => state.advance((time += 1 / 60)), state }
}
