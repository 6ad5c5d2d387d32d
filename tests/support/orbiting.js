// An orbit camera with no DOM, in a picture 600 px high, and gestures as the devices report them.
import { BoxGeometry, Mesh, MeshLambertMaterial, PerspectiveCamera, Scene, Vector2, Vector3 } from 'three'
import { OrbitController } from 'dollygrip/dom'

export function block(size, position = [0, 0, 0]) {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshLambertMaterial())
  mesh.position.set(...position)
  return mesh
}

/** The camera starts at `from`, facing the origin. The picture is 800 px wide. */
export function orbiting(objects, options, { from = [3, 4, 5], fov = 45, camera } = {}) {
  camera ??= new PerspectiveCamera(fov, 4 / 3, 0.1, 1000)
  camera.position.set(...from)
  camera.lookAt(0, 0, 0)
  const scene = new Scene()
  for (const object of objects) scene.add(object)
  const usual = { scene, smoothTime: 0, inertia: 0 }
  const controls = new OrbitController(camera, null, { ...usual, ...options })

  function frame(seconds = 1 / 60) {
    const moving = controls.update(seconds)
    controls.camera.updateMatrixWorld()
    return moving
  }

  /** Makes one gesture of some moves, each in a frame of its own. */
  function perform(action, moves) {
    const gesture = { action }
    for (const { from: start, to = start, ...more } of moves) {
      controls.intent.drags.push({ gesture, from: new Vector2(...start), to: new Vector2(...to), ...more })
      frame()
    }
    frame()
  }

  frame()
  return {
    scene,
    controls,
    frame,
    perform,
    get camera() {
      return controls.camera
    },
    run(seconds) {
      for (let i = 0; i < seconds * 60; i++) frame()
    },
    set: (more) => controls.setOptions({ ...usual, ...options, ...more }),
    drag: (start, to, action = 'orbit') => perform(action, [{ from: start, to }]),
    wheel: (at, notches) => perform('wheel', Array(Math.abs(notches)).fill({ from: at, notches: Math.sign(notches) })),
    home() {
      controls.intent.presses.add('home')
      for (let i = 0; i < 8; i++) frame(0.1)
    },
    pixelOf(...point) {
      const { x, y } = new Vector3(...point).project(controls.camera)
      return [400 + 400 * x, 300 - 300 * y]
    },
  }
}
