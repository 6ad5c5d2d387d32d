// Runs in the browser, for handles.js.
import * as THREE from 'three'
import { PolylineDraggable } from 'dollygrip'
import { PathEditor, TransformGizmo } from 'dollygrip/editor'
import { useState } from 'react'
import { race } from './measure.js'
import { mount } from './scene.page.js'

const [geometry, material] = [new THREE.BoxGeometry(0.01, 0.01, 0.01), new THREE.MeshBasicMaterial()]
const points = Array.from({ length: 1000 }, (_, i) => [(i % 40) / 8 - 2.5, Math.floor(i / 40) / 8 - 1.5, 0])

export async function idleHandles() {
  const polylines = new Set()
  const mesh = <mesh geometry={geometry} material={material} />
  const plain = await mount(
    points.map((point, i) => (
      <group key={i} position={point}>
        {mesh}
      </group>
    )),
  )
  const ours = await mount(
    points.map((_, i) => (
      <PolylineDraggable
        key={i}
        points={points}
        defaultValue={i / 8}
        apiRef={(api) => {
          if (api) polylines.add(api.polyline)
        }}
      >
        {mesh}
      </PolylineDraggable>
    )),
  )
  const frames = (scene) => () => {
    for (let i = 0; i < 20; i++) scene.frame()
  }
  const time = race({ plain: frames(plain), ours: frames(ours) }, { rounds: 41, warmUp: 10 })
  return {
    plain: time.plain / 20,
    ours: time.ours / 20,
    polylines: polylines.size,
    calls: [plain, ours].map(({ state }) => state.gl.info.render.calls),
  }
}

/** The objects are empty groups, so that drawing them does not drown the gizmo's part of a frame. */
export async function idleGizmo() {
  async function sceneWith(gizmoFor) {
    const objects = points.map((point) => new THREE.Group().translateX(point[0]).translateY(point[1]))
    const scene = await mount([
      <primitive key="objects" object={new THREE.Group().add(...objects)} />,
      gizmoFor(objects),
    ])
    return () => {
      for (let i = 0; i < 20; i++) scene.frame()
      return scene.state.gl.info.render.calls
    }
  }
  const bare = await sceneWith(() => null)
  const ours = await sceneWith((objects) => <TransformGizmo key="gizmo" object={objects} />)
  const time = race({ bare, ours }, { rounds: 41, warmUp: 10 })
  return { bare: time.bare / 20, cost: (time.ours - time.bare) / 20, calls: ours() }
}

export async function editorMove(smooth) {
  let changes = 0
  function Editor() {
    const [shape, setShape] = useState({ points, smooth })
    return <PathEditor value={shape} onChange={(next) => (changes++, setShape(next))} up={[0, 0, 1]} />
  }
  const { send, frame } = await mount(<Editor />)
  frame()
  send('pointerdown', 400, 300)
  let x = 410
  const { move } = race({ move: () => (send('pointermove', x++, 300), frame()) }, { rounds: 101, warmUp: 30 })
  send('pointerup', x, 300)
  return { move, changes }
}
