import type { Camera, OrthographicCamera, PerspectiveCamera } from 'three'
import type { View } from './View.js'

export const isPerspective = (camera: Camera): camera is PerspectiveCamera => 'isPerspectiveCamera' in camera
export const isOrthographic = (camera: Camera): camera is OrthographicCamera => 'isOrthographicCamera' in camera
export const hasLens = (camera: Camera) => isPerspective(camera) || isOrthographic(camera)

/** A canvas of no size gives its camera a lens that means nothing, and then the view keeps what it had. */
const usable = (value: number, otherwise: number) => (value > 0 && value < Infinity ? value : otherwise)

export function readLens(camera: Camera, view: View): void {
  if (isPerspective(camera)) {
    view.fov = usable(camera.fov, view.fov)
    view.zoom = usable(camera.zoom, view.zoom)
    view.aspect = usable(camera.aspect, view.aspect)
  } else if (isOrthographic(camera)) {
    const frustumHeight = Math.abs(camera.top - camera.bottom)
    view.height = usable(frustumHeight / camera.zoom, view.height || 1)
    view.aspect = usable(Math.abs(camera.right - camera.left) / frustumHeight, view.aspect)
  }
}

export function writeLens(camera: Camera, view: View): void {
  if (isPerspective(camera)) camera.fov = view.fov
  else if (isOrthographic(camera)) camera.zoom = usable(Math.abs(camera.top - camera.bottom) / view.height, camera.zoom)
  else return
  camera.updateProjectionMatrix()
}
