import { Box3, Matrix4, Raycaster, Sphere, Vector2, Vector3, type Camera, type Object3D, type Quaternion } from 'three'
import type { PointerSample } from '../../core/drag/constraint.js'
import { ScreenView } from '../../core/drag/ScreenView.js'
import { deref } from '../../core/ref.js'
import { copyVec, type Vec } from '../../core/vec.js'
import { isShown } from '../../core/pick/visibility.js'
import { isLocked, pixelOf } from '../viewport.js'
import type { SessionOptions } from './options.js'

const position = /* @__PURE__ */ new Vector3()
const world = /* @__PURE__ */ new Matrix4()

/** The object that is dragged, as a camera shows it on an element. */
export class Handle {
  #hidden = false
  /** The object's own rotation, while a constraint overrides it. */
  #rotation?: Quaternion

  constructor(
    readonly object: Object3D,
    readonly camera: Camera,
    readonly element: HTMLElement,
    readonly viewport: HTMLElement,
  ) {}

  get shown(): boolean {
    return isShown(this.object)
  }

  /** The parent's world matrix, brought up to date. */
  get toWorld(): Matrix4 {
    const { parent } = this.object
    parent?.updateWorldMatrix(true, false)
    return parent?.matrixWorld ?? world.identity()
  }

  /** Puts the object in a pose, or hides it if there is none. It is true if anything changed. */
  place(pose?: { position: Vec; quaternion?: Quaternion }): boolean {
    const { object } = this
    let changed = false
    if (pose ? this.#hidden : object.visible) {
      this.#hidden = !pose
      object.visible = !!pose
      changed = true
    }
    if (!pose || !copyVec(pose.position, position)) return changed

    const rotation = pose.quaternion ?? this.#rotation
    this.#rotation = pose.quaternion && (this.#rotation ?? object.quaternion.clone())
    if (position.equals(object.position) && (!rotation || rotation.equals(object.quaternion))) return changed
    object.position.copy(position)
    if (rotation && Number.isFinite(rotation.lengthSq())) object.quaternion.copy(rotation)
    object.updateMatrix()
    return true
  }

  /** Shows the object again, with its own rotation. */
  release(): void {
    this.place({ position: this.object.position })
  }

  view(): ScreenView {
    const { width, height } = this.viewport.getBoundingClientRect()
    this.camera.updateWorldMatrix(true, false)
    return new ScreenView(this.camera, width, height, this.toWorld)
  }

  /** A locked pointer is at the crosshair. */
  pixelOf(event: MouseEvent): Vector2 {
    if (!isLocked(this.element)) return pixelOf(event, this.viewport)
    const { width, height } = this.viewport.getBoundingClientRect()
    return new Vector2(width / 2, height / 2)
  }

  /** Undefined while the parent is flattened, or the viewport is empty. */
  sample(pixel: Vector2): PointerSample | undefined {
    const view = this.view()
    return view.usable ? { pixel: pixel.clone(), ray: view.rayThrough(pixel), view } : undefined
  }

  hitTest(event: PointerEvent): { point: Vector3; distance: number; depth: number } | undefined {
    this.object.updateWorldMatrix(true, true)
    const [hit] = this.#raycaster(event).intersectObject(this.object)
    let depth = 0
    this.object.traverseAncestors(() => depth++)
    return hit && { point: hit.point, distance: hit.distance, depth }
  }

  /** Whether anything in `occlude`, other than the handle itself, is in front of a point in the world. */
  isOccluded(event: PointerEvent, point: Vector3, occlude: SessionOptions<never, never>['occlude']): boolean {
    if (!occlude) return false
    const raycaster = this.#raycaster(event)
    raycaster.far = raycaster.ray.origin.distanceTo(point) * (1 - 1e-4)
    const blockers = [occlude].flat().flatMap((each) => deref(each) ?? [])
    return raycaster
      .intersectObjects(blockers)
      .some(({ object }) => isShown(object) && !this.object.getObjectById(object.id))
  }

  /** A circle round the object, in the page's client pixels, kept inside the viewport. */
  locate(): { centre: Vector2; radius: number } {
    const { left, top, width, height } = this.viewport.getBoundingClientRect()
    const view = new ScreenView(this.camera, width, height)
    const box = new Box3().setFromObject(this.object)
    if (box.isEmpty()) box.expandByPoint(this.object.getWorldPosition(position))
    const { center } = box.getBoundingSphere(new Sphere())
    const size = Math.max(...box.getSize(position)) / view.pixelSizeAt(center)
    const radius = Math.min(Math.max(size / 2 + 6, 12), width / 4, height / 4)
    const centre = view.project(center).clamp(new Vector2(radius, radius), new Vector2(width - radius, height - radius))
    return { centre: centre.add({ x: left, y: top }), radius }
  }

  #raycaster(event: PointerEvent): Raycaster {
    const { width, height } = this.viewport.getBoundingClientRect()
    const { x, y } = this.pixelOf(event)
    const raycaster = new Raycaster()
    this.camera.updateWorldMatrix(true, false)
    raycaster.layers.mask = this.camera.layers.mask
    raycaster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.camera)
    return raycaster
  }
}
