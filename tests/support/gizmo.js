import { Group, PerspectiveCamera, Scene, Vector2, Vector3 } from 'three'
import { Drag } from '../../src/core/drag/Drag.js'
import { ScreenView } from '../../src/core/screen/ScreenView.js'
import { figureOf, markOf } from '../../src/core/gizmo/figures.js'
import { Gizmo } from '../../src/core/gizmo/Gizmo.js'
import { gizmoOptions } from '../../src/core/gizmo/options.js'
import { pickPart } from '../../src/core/gizmo/pickPart.js'
import { readOptions } from '../../src/core/options.js'

export function viewFrom(position, target = [0, 0, 0], camera = new PerspectiveCamera(50, 4 / 3)) {
  camera.position.set(...position)
  camera.lookAt(...target)
  camera.updateMatrixWorld()
  return new ScreenView(camera, 800, 600)
}

/** Puts an object in a scene of its own, under a parent. */
export function staged(object = new Group(), parent = new Group()) {
  new Scene().add(parent.add(object))
  return object
}

/** A gizmo with no page, and a pointer for it. Pixels are `Vector2`s, and a `Vector3` is the pixel of that point. */
export function gizmoIn(view, options, home, group) {
  const gizmo = new Gizmo({ home: () => home, redraw() {} })
  const drag = new Drag(gizmo.value)
  drag.constraint = gizmo.constraint
  gizmo.grip = { view: () => view, cancel: () => drag.cancel(), refresh() {} }
  const pixelOf = (at) => (at.isVector3 ? view.project(at) : at)
  const sample = (pixel) => ({ pixel, view: rig.view, ray: rig.view.rayThrough(pixel), keys: {} })
  const partOf = (id) => rig.parts.find((part) => part.id === id)

  const rig = {
    gizmo,
    /** Replace it to move the camera under a drag. */
    view,
    changes: [],
    commits: [],
    set(given) {
      const { settings } = readOptions(gizmoOptions, {
        onChange: (value, detail) => rig.changes.push({ value, ...detail }),
        onChangeEnd: (value, detail, start) => rig.commits.push({ value, start, ...detail }),
        ...given,
      })
      gizmo.setOptions(settings, group)
      rig.parts = gizmo.parts
      drag.modifiers = (given.modifiers ?? []).map((modifier) => gizmo.adapt(modifier))
    },
    layout: () => gizmo.layout(),
    figure: (id) => figureOf(partOf(id), rig.parts, rig.layout()),
    markOf: (id) => markOf(rig.figure(id)).clone().add(rig.layout().centre),
    partAt: (pixel) => pickPart(rig.parts, rig.layout(), pixel)?.part.id,
    /** It returns the pixel that was pressed. */
    down(id, at = rig.markOf(id)) {
      gizmo.value.begin('pointer')
      gizmo.take(partOf(id), pixelOf(at))
      drag.begin(sample(pixelOf(at)), new Group(), gizmo.held.point)
      return pixelOf(at)
    },
    move: (...places) => places.forEach((at) => drag.move(sample(pixelOf(at)))),
    up: () => drag.end(),
    escape: () => drag.cancel(),
    dragBy(id, x, y) {
      rig.move(new Vector2(x, y).add(rig.down(id)))
      rig.up()
    },
    /** Presses a ring at `arm` from the centre, and takes the pointer round a circle in the world. */
    circle(id, axis, arm, angle) {
      const { centre } = rig.layout().frame
      const at = (share) => new Vector3(...arm).applyAxisAngle(new Vector3(...axis), share * angle).add(centre)
      rig.down(id, at(0))
      for (let i = 1; i <= 12; i++) rig.move(at(i / 12))
    },
    key(id, right, up = 0) {
      gizmo.value.begin('keys')
      gizmo.take(partOf(id))
      drag.step({ right, up, view, handle: new Group() }, {})
      drag.end()
    },
  }
  rig.set(options)
  return rig
}
