import type { Camera, Intersection, Object3D } from 'three'
import { pickVisible, type Pickable } from '../core/pick/pickVisible.js'
import type { Clipping } from '../core/pick/clipping.js'
import { sampleOf } from './CanvasView.js'

/** Pixels within which a line, or a point of a cloud, is hit. */
const REACH = 5

/** What a canvas draws. fiber's state is one. */
export interface Drawing {
  scene: Object3D
  camera: Camera
  gl: Clipping & { domElement: HTMLElement }
}

/**
 * What shows under a mouse event, as three would report it, in the world. It passes over whatever is hidden, clipped or
 * see-through, and the kit's widgets. It looks `among` objects, refs or a collider, and by default in the whole scene.
 */
export function pickAt(
  event: MouseEvent,
  { scene, camera, gl }: Drawing,
  among: Pickable = scene,
): Intersection | undefined {
  const element = gl.domElement
  const canvas = { camera: () => camera, element, viewport: element, eventSource: element, renderer: gl }
  const pointer = sampleOf(canvas, null, event)
  return pointer && pickVisible(among, pointer.ray, pointer.view, { lineReach: REACH, pointReach: REACH })
}
