import { Vector3, type Matrix4 } from 'three'
import type { Constraint } from '../drag/constraint.js'
import type { ScreenView } from '../screen/ScreenView.js'
import { readVec } from '../math/vec.js'

/** Lets a constraint that only moves work in a space of its own. `toParent` may turn and move, but not scale. */
export function inSpace<Value>(toParent: Matrix4, constraint: Constraint<Value>): Constraint<Value> {
  const fromParent = toParent.clone().invert()
  const turn = fromParent.clone().setPosition(0, 0, 0)
  const viewOf = (view: ScreenView) => view.of(view.toWorld.clone().multiply(toParent))

  return {
    initial: constraint.initial,

    pose(value) {
      return { position: readVec('position', constraint.pose(value).position, new Vector3()).applyMatrix4(toParent) }
    },

    drag(pointer, grab) {
      const ray = pointer.ray.clone().applyMatrix4(fromParent)
      const point = grab.point.clone().applyMatrix4(fromParent)
      const offset = grab.offset.clone().applyMatrix4(turn)
      return constraint.drag({ ...pointer, ray, view: viewOf(pointer.view) }, { ...grab, point, offset })
    },

    step: (value, key) => constraint.step(value, { ...key, view: viewOf(key.view) }),
  }
}
