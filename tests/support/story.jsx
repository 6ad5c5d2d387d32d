import { Box3, Vector3 } from 'three'
import { _roots } from '@react-three/fiber'
import { render, screen } from '@testing-library/react'
import { vi } from 'vitest'
import { mouse } from './input.js'
import { pixelOf, untilIdle } from './scene.jsx'

/** Stories run in real time, on software rendering. */
export const eventually = (assertion) => vi.waitFor(assertion, { timeout: 30_000, interval: 20 })

/** A story's element, and the props that Storybook would make of its args and any `changes` to them. */
export function composeStory(module, name, changes) {
  const [meta, story] = [module.default, module[name]]
  const argTypes = { ...meta.argTypes, ...story.argTypes }
  const props = { ...meta.args, ...story.args, ...changes }
  for (const [prop, { mapping }] of Object.entries(argTypes)) {
    if (mapping && props[prop] in mapping) props[prop] = mapping[props[prop]]
  }
  return { element: (story.render ?? meta.render)(props), props, argTypes }
}

/** Renders a story with its args, and waits for its canvases to settle. */
export async function openStory(module, name) {
  render(composeStory(module, name).element)
  const stateAt = (i) => _roots.get(document.querySelectorAll('canvas')[i]).store.getState()
  await eventually(() => {
    if (!stateAt(0).gl.info.render.frame) throw new Error('Nothing is drawn yet')
  })
  const app = {
    stateAt,
    get state() {
      return stateAt(0)
    },
    get camera() {
      return app.state.camera
    },
    find: (objectName) => app.state.scene.getObjectByName(objectName),
    settle: () => untilIdle(app),
    /** The pixel of a point in the world, or in an object's space. */
    at(point, space) {
      const world = space ? space.localToWorld(new Vector3(...point)) : point
      return pixelOf(world, app.camera, app.state.gl.domElement)
    },
    centreOf: (objectName) => new Box3().setFromObject(app.find(objectName)).getCenter(new Vector3()),
    /** Drags through points in the world, or in an object's space, and waits for the result. */
    async drag(points, space) {
      await mouse.drag(...points.map((point) => app.at(point, space)))
      await app.settle()
    },
    /** Clicks part of the way across a control, by its name. */
    async click(label, { role = 'button', across = 0.5 } = {}) {
      const { left, top, width, height } = screen.getByRole(role, { name: label }).getBoundingClientRect()
      await mouse.click([left + width * across, top + height / 2])
    },
    readOut: () => document.querySelector('output, pre').textContent,
  }
  await app.settle()
  return app
}

/** Drops a file on the story, after any `others`, which are contents by name. */
export function dropFile(name, content, others = {}) {
  const dataTransfer = new DataTransfer()
  for (const [each, bytes] of Object.entries({ ...others, [name]: content }))
    dataTransfer.items.add(new File([bytes], each))
  document
    .querySelector('canvas')
    .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
}
