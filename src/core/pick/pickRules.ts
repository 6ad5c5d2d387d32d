import { Vector3, type Camera, type Intersection, type Object3D, type Ray } from 'three'
import type { ScreenView } from '../screen/ScreenView.js'
import { isBackdrop } from './backdrop.js'
import { isClipped } from './clipping.js'
import { isSolidAt } from './opacity.js'
import { pixelsOff } from './reach.js'
import { isLine, isPoints, isShown, isWidget, isWithin, materialAt } from './visibility.js'

export interface PickOptions {
  /** The greatest distance along the ray. */
  far?: number
  /** Leaves out an object, and all that is under it. */
  ignore?: (object: Object3D) => boolean
  /** Within how many pixels a line is hit. Without it, lines are passed over. */
  lineReach?: number
  /** The same for a point. */
  pointReach?: number
  /** Also takes what is see-through, what is given by name but hidden, and backdrops unless it looks in a whole scene. */
  unseen?: boolean
  /** Takes only what is sure to hide what is behind it. */
  hiding?: boolean
  /** Also takes what the camera's near plane cuts off. */
  beforeNear?: boolean
  /** The same for its far plane. */
  beyondFar?: boolean
}

function isBeyondFar(point: Vector3, camera: Camera): boolean {
  const depth = point.clone().project(camera).z
  return camera.reversedDepth ? depth < 0 : depth > 1
}

/** What counts for a pick among the `named` objects or colliders. `world` is how the world is drawn. */
export function pickRules(
  named: object[],
  world: ScreenView,
  { ignore, lineReach, pointReach, unseen, hiding, beforeNear, beyondFar }: PickOptions,
) {
  const { camera } = world
  const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld)
  const takesBackdrops = unseen && !named.some((target) => 'isScene' in target)
  const isLeftOut = (object: Object3D) => isWidget(object) || !!ignore?.(object)
  /** In pixels. It is 0 for a surface, and there is none for a kind of object that is passed over. */
  const reachOf = (object: Object3D) => (isLine(object) ? lineReach : isPoints(object) ? pointReach : 0)

  function isInPicture(hit: Intersection, ray: Ray): boolean {
    const { object, point } = hit
    return (
      pixelsOff(hit, ray, world) <= (reachOf(object) ?? -1) &&
      object.layers.test(camera.layers) &&
      (world.isAhead(point) ? beyondFar || !isBeyondFar(point, camera) : !!beforeNear) &&
      !isClipped(hit, world.clipping)
    )
  }

  function shows(hit: Intersection, ray: Ray): boolean {
    const { object } = hit
    const material = materialAt(hit)
    if (!material || !isInPicture(hit, ray) || isWithin(object, isLeftOut)) return false
    const isNamed = named.includes(object)
    if (!isShown(object) && !(unseen && isNamed)) return false
    if (!isNamed && !takesBackdrops && isBackdrop(object, eye) === true) return false
    const solid = unseen || isSolidAt(hit, material, world.readTexel)
    return solid === 'perhaps' ? !hiding : solid
  }

  return { isLeftOut, reachOf, shows }
}
