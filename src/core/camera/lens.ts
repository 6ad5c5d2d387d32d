import type { Camera, OrthographicCamera, PerspectiveCamera } from 'three'
import type { View } from './View.js'

export const isPerspective = (camera: Camera): camera is PerspectiveCamera => 'isPerspectiveCamera' in camera
export const isOrthographic = (camera: Camera): camera is OrthographicCamera => 'isOrthographicCamera' in camera
export const hasLens = (camera: Camera) => isPerspective(camera) || isOrthographic(camera)

/** A canvas of no size gives its camera a lens that means nothing, and then the view keeps what it had. */
const usable = (value: number, otherwise: number) => (value > 0 && value < Infinity ? value : otherwise)

/** Newer versions of three leave a rig's scale out of the view matrix, and older ones do not. */
function lensScaleOf(camera: Camera): number {
  if (!camera.parent) return 1
  camera.updateWorldMatrix(true, false)
  const scale = camera.parent.matrixWorld.getMaxScaleOnAxis() * camera.matrixWorldInverse.getMaxScaleOnAxis()
  // Rounded, or it would change in its last digits as the camera turns.
  return usable(Math.fround(scale), 1)
}

function readCrop(camera: Camera, { crop }: View): void {
  const offset = hasLens(camera) ? camera.view : null
  if (!offset?.enabled) return void crop.set(0, 0, 1, 1)
  const { offsetX, offsetY, width, height, fullWidth, fullHeight } = offset
  if (!(width * height * fullWidth * fullHeight > 0)) return
  crop.set(offsetX / fullWidth, offsetY / fullHeight, width / fullWidth, height / fullHeight)
}

export function readLens(camera: Camera, view: View): void {
  readCrop(camera, view)
  view.lensScale = lensScaleOf(camera)
  if (isPerspective(camera)) {
    view.fov = usable(camera.fov, view.fov)
    view.zoom = usable(camera.zoom, view.zoom)
    view.aspect = usable(camera.aspect, view.aspect)
  } else if (isOrthographic(camera)) {
    const frustumHeight = Math.abs(camera.top - camera.bottom)
    view.height = usable(frustumHeight / camera.zoom / view.lensScale, view.height || 1)
    view.aspect = usable(Math.abs(camera.right - camera.left) / frustumHeight, view.aspect)
  }
}

export function writeLens(camera: Camera, view: View): void {
  const height = view.height * view.lensScale
  if (isPerspective(camera)) camera.fov = view.fov
  else if (isOrthographic(camera)) camera.zoom = usable(Math.abs(camera.top - camera.bottom) / height, camera.zoom)
  else return
  camera.updateProjectionMatrix()
}
