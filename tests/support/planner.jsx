import { Draggable, DragGroup, onFloor } from 'dollygrip'
import { Guides } from 'dollygrip/editor'
import { createRef, useState } from 'react'
import { vi } from 'vitest'
import { mouse } from './input.js'
import { mount } from './scene.jsx'

/** From above: 400 by 300 px, 40 px to a unit, with X to the right and Z down. */
export const above = { orthographic: true, camera: { zoom: 40, position: [0, 100, 0], rotation: [-Math.PI / 2, 0, 0] } }

export const place = (x, z, angle = 0) => ({ position: [x, 0, z], angle })
export const corners = (...pairs) => pairs.map(([x, z]) => [x, 0, z])
export const area = (x0, z0, x1, z1) => corners([x0, z0], [x1, z0], [x1, z1], [x0, z1])

export const Crate = ({ size: [width, depth] = [1, 1], height = 1 }) => (
  <mesh position-y={height / 2}>
    <boxGeometry args={[width, height, depth]} />
  </mesh>
)

/** A group whose items are controlled through the group's callbacks alone, as a planner's are. */
function Plan({ items, floor, modifiers, group, inGroup, calls, apiRef }) {
  const [moved, setMoved] = useState({})
  function onChange(changes) {
    calls.onChange(changes)
    setMoved((before) => ({ ...before, ...Object.fromEntries(changes.map(({ id, value }) => [id, value])) }))
  }
  return (
    <DragGroup {...calls} onChange={onChange} apiRef={apiRef} {...group}>
      {Object.entries(items).map(([id, { at, size, height, options, ...props }]) => (
        <Draggable
          key={id}
          name={id}
          itemId={id}
          value={moved[id] ?? place(...at)}
          constraint={onFloor({ ...floor, ...options })}
          modifiers={modifiers}
          {...props}
        >
          {(state) => (
            <group userData={state}>
              <Crate size={size} height={height} />
            </group>
          )}
        </Draggable>
      ))}
      <Guides />
      {inGroup}
    </DragGroup>
  )
}

/** Mounts items given as `{ id: { at: [x, z, angle], size } }`. Its helpers take places as `[x, z]`. */
export async function mountPlan(items, { floor, modifiers, group, inGroup, extra, ...canvas } = {}) {
  const calls = { onChange: vi.fn(), onChangeEnd: vi.fn(), onSelectedChange: vi.fn() }
  const apiRef = createRef()
  const tree = (shown) => (
    <>
      <Plan items={shown} {...{ floor, modifiers, group, inGroup, calls, apiRef }} />
      {extra}
    </>
  )
  const scene = await mount(tree(items), { ...above, ...canvas })
  const pixel = ([x, z]) => scene.pixelOf(x, 0, z)
  /** Waits for the app's render, and for any commit that waits on it. */
  async function settle() {
    await new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve, { timeout: 500 }), 25))
    scene.frame()
  }
  const then = (promise) => promise.then(settle)
  return {
    scene,
    calls,
    pixel,
    settle,
    get api() {
      return apiRef.current
    },
    show: (shown) => then(scene.update(tree(shown))),
    down: (at) => mouse.down(pixel(at)),
    move: (...places) => then(mouse.move(...places.map(pixel))),
    up: () => then(mouse.up()),
    drag: (...places) => then(mouse.drag(...places.map(pixel))),
    click: (at) => then(mouse.click(pixel(at))),
    at: (id) => [scene.find(id).position.x, scene.find(id).position.z],
    angleOf: (id) => 2 * Math.atan2(scene.find(id).quaternion.y, scene.find(id).quaternion.w),
    stateOf: (id) => scene.find(id).children[0].userData,
    selected: () => Object.keys(items).filter((id) => scene.find(id)?.children[0].userData.selected),
    /** How many lines `<Guides>` drew in the last frame. */
    /** A guide is a line and two marks, of two triangles each. */
    guides() {
      const [widget] = scene.find('guides').children
      widget.update(scene.camera)
      return widget.children.splice(0)[0].geometry.drawRange.count / 18
    },
  }
}
