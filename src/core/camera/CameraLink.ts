import { Vector3, type Camera, type PerspectiveCamera } from 'three'
import { ShakeFilter } from './ShakeFilter.js'
import { View } from './View.js'

const links = /* @__PURE__ */ new WeakMap<Camera, CameraLink>()

const isPerspective = (camera: Camera): camera is PerspectiveCamera => 'isPerspectiveCamera' in camera
const isFinitePose = ({ position, quaternion }: View | Camera) =>
  Number.isFinite(position.lengthSq() + quaternion.lengthSq())

/** All that the kit reads from a camera and writes to it. Its controllers share this, so any takes over from any other. */
export class CameraLink {
  /** What the camera shows. */
  readonly view = new View()
  /** The focus. Other code may move it, which sets the view's distance. */
  readonly target = new Vector3()
  /** The controller that last took the camera. */
  driver?: object
  /** Goes up whenever the camera is moved or turned, by anyone. */
  revision = 0
  readonly shake = new ShakeFilter()

  static of(camera: Camera): CameraLink {
    if (!links.has(camera)) links.set(camera, new CameraLink(camera))
    return links.get(camera)!
  }

  private constructor(readonly camera: Camera) {}

  /** Puts the focus ahead, as far off as the origin is. */
  guessFocus(): void {
    this.read()
    this.view.distance = this.view.position.length() || 1
    this.view.getFocus(this.target)
  }

  /** Takes in whatever other code has done to the camera. A pose with NaN in it is put back. */
  read(): View {
    const { camera, view } = this
    if (!isFinitePose(camera)) this.#apply()
    const rotation = this.shake.read(camera.quaternion)
    const turned = !rotation.equals(view.quaternion) && !this.shake.suspects
    if (turned || !camera.position.equals(view.position)) this.revision++
    view.position.copy(camera.position)
    view.quaternion.copy(rotation)
    view.distance = this.target.distanceTo(view.position) || 1
    if (isPerspective(camera)) view.fov = camera.fov
    return view
  }

  /** The one write. */
  write(next: View): void {
    if (!isFinitePose(next) || (next.looksLike(this.view) && next.distance === this.view.distance)) return
    this.shake.wrote(this.view.quaternion, next.quaternion)
    this.view.copy(next).getFocus(this.target)
    this.revision++
    this.#apply()
  }

  #apply(): void {
    const { camera, view } = this
    camera.position.copy(view.position)
    if (!camera.quaternion.equals(view.quaternion)) camera.quaternion.copy(view.quaternion)
    if (!camera.matrixAutoUpdate) camera.updateMatrix()
    if (!isPerspective(camera) || camera.fov === view.fov) return
    camera.fov = view.fov
    camera.updateProjectionMatrix()
  }
}
