// A whole drag with no DOM.
import { Group, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { ScreenView } from 'dollygrip/core'
import { Drag } from '../../src/core/drag/Drag.js'
import { DragValue } from '../../src/core/drag/DragValue.js'

export function cameraAt(position, target = [0, 0, 0], camera = new PerspectiveCamera(50, 4 / 3)) {
  camera.position.set(...position)
  camera.lookAt(...target)
  return camera
}

export function viewOf(camera) {
  camera.updateMatrixWorld()
  return new ScreenView(camera, 800, 600)
}

export function sampleAt(camera, pixel) {
  const view = viewOf(camera)
  return { pixel, view, ray: view.rayThrough(pixel), keys: {} }
}

/** Grabs at a point. `moveBy` takes the pointer so many pixels from there, and returns the value that is shown. */
export function startDrag(constraint, camera, at, options = {}) {
  const value = new DragValue()
  const drag = Object.assign(new Drag(value), { constraint })
  const pressed = viewOf(camera).project(new Vector3(...at))
  value.setOptions({ defaultValue: constraint.initial, ...options })
  drag.begin(sampleAt(camera, pressed), new Group(), new Vector3(...at))
  function moveBy(x, y = 0, steered = false) {
    drag.move(sampleAt(camera, new Vector2(x, y).add(pressed)), steered)
    return value.shown
  }
  return { drag, value, pressed, moveBy }
}
