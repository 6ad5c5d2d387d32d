import { Vector3, type Camera } from 'three'
import { failValue } from '../checks.js'
import type { CameraMove } from './CameraMove.js'
import { ClipPlanes, type ClipRange } from './ClipPlanes.js'
import { Errands } from './Errands.js'
import { isOrthographic, readLens, writeLens } from './lens.js'
import { View } from './View.js'

/** Shows views of either projection. An orbit rig brings one, so other cameras do not ship it. */
export interface Projector {
  /** The camera to show a view with, in place of `current`. */
  cameraFor(view: View, current: Camera): Camera
  /** Bends a perspective camera's projection by the view's `flatness`. */
  flatten(camera: Camera, view: View): void
  /** Places a view, `t` of the way from one to another, so that the focus moves and grows evenly. */
  followFocus(view: View, from: View, goal: View, t: number): void
}

/** A controller that is running. */
interface Runner {
  readonly rig: { readonly moves?: object }
  wake(): void
}

const links = /* @__PURE__ */ new WeakMap<Camera, CameraLink>()

const isFinitePose = ({ position, quaternion }: View | Camera) =>
  Number.isFinite(position.lengthSq() + quaternion.lengthSq())

const zoomOf = (camera: Camera) => (isOrthographic(camera) ? camera.zoom : undefined)

/** All that the kit reads from a camera and writes to it. Its controllers share this, so any takes over from any other. */
export class CameraLink {
  /** The camera that shows the view: `home`, or the kit's stand-in for the other projection. */
  camera: Camera
  /** What the camera shows. */
  readonly view = new View()
  /** The focus. Other code may move it, which sets the view's distance. */
  readonly target = new Vector3()
  /** The controller that last took the camera. */
  driver?: object
  /** Goes up whenever the camera is moved or turned, by anyone. */
  revision = 0
  /** What showed before the last controller gave `home` back, while nothing has moved the camera since. */
  left?: View
  projector?: Projector
  /** Where the kit last put `target`. */
  readonly aimedAt = new Vector3()
  readonly clipPlanes = new ClipPlanes()
  /** The last move that the app asked for, until something else moves the camera. */
  move?: CameraMove
  readonly errands = new Errands()
  readonly runners = new Set<Runner>()
  /** The `zoom` that an orthographic camera was last seen with. To change it is to move the camera. */
  #zoom?: number

  static of(camera: Camera): CameraLink {
    if (!camera?.isObject3D) failValue('camera', camera, 'a three.js camera')
    if (!links.has(camera)) links.set(camera, new CameraLink(camera))
    return links.get(camera)!
  }

  private constructor(readonly home: Camera) {
    this.camera = home
  }

  /** Puts the focus ahead, as far off as the origin is. */
  guessFocus(): void {
    this.read()
    this.view.distance = this.view.position.length() || 1
    this.aimedAt.copy(this.view.getFocus(this.target))
  }

  /** Takes in whatever other code has done to the camera. A pose with NaN in it is put back. */
  read(): View {
    const { camera, view } = this
    if (!isFinitePose(camera)) this.#place()
    const wasZoomed = zoomOf(camera) !== this.#zoom
    this.#zoom = zoomOf(camera)
    if (wasZoomed || !camera.position.equals(view.position) || !camera.quaternion.equals(view.quaternion)) {
      this.dropMove()
      this.revision++
      this.left = undefined
    }
    view.position.copy(camera.position)
    view.quaternion.copy(camera.quaternion)
    view.distance = this.target.distanceTo(view.position) || 1
    const { fov } = view
    readLens(camera, view)
    if (this.move && view.fov !== fov) this.move.writtenFov = view.fov
    return view
  }

  /** The one write. With a `clipRange`, the near and far planes make room for it. */
  write(next: View, clipRange?: ClipRange): void {
    const { view } = this
    if (!isFinitePose(next) || !Number.isFinite(next.distance + next.height)) return
    const camera = this.projector?.cameraFor(next, this.camera) ?? this.camera
    const lensChanged = !next.hasLensOf(view)
    if (camera !== this.camera) links.set((this.camera = camera), this)
    if (!next.looksLike(view) || next.distance !== view.distance) {
      this.aimedAt.copy(view.copy(next).getFocus(this.target))
      this.revision++
      this.left = undefined
      this.#place()
    }
    const planesMoved = this.clipPlanes.update(camera, view, clipRange)
    if (lensChanged || planesMoved || view.flatness) writeLens(camera, view)
    if (view.flatness) this.projector?.flatten(camera, view)
    this.#zoom = zoomOf(camera)
  }

  /** The camera has got to the end of its move, which is kept. */
  arrive(): void {
    this.move?.resolve?.(true)
    if (this.move) this.move.resolve = undefined
  }

  dropMove(): void {
    this.move?.resolve?.(false)
    this.move = undefined
  }

  /** A controller has stopped. The next may start later in the same React commit, so a move waits until that is over. */
  leave(runner: Runner): void {
    if (!this.runners.delete(runner)) return
    queueMicrotask(() => {
      if (!this.runners.size) this.errands.drop()
      if (this.move?.resolve && ![...this.runners].some(({ rig }) => rig.moves)) this.dropMove()
    })
  }

  /** Puts a view into the projection of the app's own camera. */
  projectHome(view: View): void {
    view.project(isOrthographic(this.home))
  }

  #place(): void {
    const { camera, view } = this
    camera.position.copy(view.position)
    if (!camera.quaternion.equals(view.quaternion)) camera.quaternion.copy(view.quaternion)
    if (!camera.matrixAutoUpdate) camera.updateMatrix()
  }
}
