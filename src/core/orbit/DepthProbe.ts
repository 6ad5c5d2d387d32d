import {
  Box3,
  OrthographicCamera,
  PerspectiveCamera,
  Vector2,
  Vector3,
  type Mesh,
  type Object3D,
  type Ray,
} from 'three'
import { isManual } from '../camera/ClipPlanes.js'
import { hasLens, isOrthographic, isPerspective, writeLens } from '../camera/lens.js'
import type { RigHost } from '../camera/Rig.js'
import { visitPoints } from '../camera/subject.js'
import type { View } from '../camera/View.js'
import { ScreenView } from '../screen/ScreenView.js'
import { shapeBox } from '../pick/shapeBox.js'
import { pickFirst } from '../pick/pickVisible.js'
import { deref } from '../ref.js'
import type { OrbitSettings } from './orbitOptions.js'

/** Pixels within which a line, or a point of a cloud, gives depth. */
const REACH = 5
/** The picture's height where there is no element to measure. */
const NOMINAL_HEIGHT = 600

/** Something that shows, in the camera's parent's space. */
export interface DepthHit {
  point: Vector3
  /** Round the object that was hit, if that is known. */
  box?: Box3
}

/** Answers what a view shows, and where. The view need not be on the camera yet. */
export class DepthProbe {
  readonly #perspective = new PerspectiveCamera()
  readonly #orthographic = new OrthographicCamera()
  #height = NOMINAL_HEIGHT
  #sceneBox?: Box3

  constructor(private readonly host: RigHost<OrbitSettings>) {}

  get scene(): Object3D | undefined {
    let root = this.host.link.home.parent
    while (root?.parent) root = root.parent
    const { scene, pick } = this.host.settings
    const picked = pick && typeof pick === 'object' && deref<object>(pick)
    return scene ?? root ?? (picked && 'isObject3D' in picked ? (picked as Object3D) : undefined)
  }

  /** The picture's height in pixels, as of the last `measure`. */
  get height(): number {
    return this.#height
  }

  measure(): void {
    this.#height = this.host.measure() || NOMINAL_HEIGHT
    this.#sceneBox = undefined
  }

  /** The picture's size in pixels. */
  sizeOf({ aspect, crop }: View): Vector2 {
    return new Vector2((aspect * crop.z) / crop.w, 1).multiplyScalar(this.#height)
  }

  /** The pixel that the line of sight goes through. */
  centreOf(view: View): Vector2 {
    const { crop } = view
    return new Vector2((0.5 - crop.x) / crop.z, (0.5 - crop.y) / crop.w).multiply(this.sizeOf(view))
  }

  isInPicture(view: View, pixel: Vector2): boolean {
    const { width, height } = this.sizeOf(view)
    return pixel.x >= 0 && pixel.x <= width && pixel.y >= 0 && pixel.y <= height
  }

  /** A rough box round the scene's content, unless there is none. It is kept until the next `measure`. */
  sceneBox(): Box3 | undefined {
    if (!this.#sceneBox) {
      const box = (this.#sceneBox = new Box3())
      const { camera, settings } = this.host
      visitPoints([this.scene], camera, { renderer: settings.renderer }, (point) => box.expandByPoint(point))
    }
    return this.#sceneBox.isEmpty() ? undefined : this.#sceneBox
  }

  /** The same box, if all that can be picked is in it. A `pick` function may know of things that the scene does not show. */
  contentBox(): Box3 | undefined {
    return typeof this.host.settings.pick === 'function' ? undefined : this.sceneBox()
  }

  rayThrough(view: View, pixel: Vector2): Ray {
    return this.screenOf(view).rayThrough(pixel)
  }

  /** The point that shows at a pixel, if it is `depth` ahead. */
  pointAt(view: View, pixel: Vector2, depth: number): Vector3 {
    const ray = this.rayThrough(view, pixel)
    const ahead = new Vector3(0, 0, -1).applyQuaternion(view.quaternion)
    return ray.at((depth - view.depthOf(ray.origin)) / ray.direction.dot(ahead), ahead)
  }

  /** What shows at a pixel, or at the first of several that shows anything. */
  pick(view: View, ...pixels: Vector2[]): DepthHit | undefined {
    const { pick = this.scene } = this.host.settings
    const autoClip = this.host.settings.autoClip && !isManual(this.host.camera)
    const screen = this.screenOf(view)
    if (!pick || !screen.usable) return undefined
    const world = screen.of()
    const rays = pixels.map((pixel) => world.rayThrough(pixel))
    if (typeof pick === 'function') {
      for (const ray of rays) {
        const distance = pick(ray.clone()) ?? NaN
        if (distance > 0 && distance < Infinity) return { point: screen.fromWorld(ray.at(distance, new Vector3())) }
      }
      return undefined
    }
    const found = pickFirst(pick, rays, screen, {
      lineReach: REACH,
      pointReach: REACH,
      // With autoClip, what is picked is brought between the planes.
      beforeNear: autoClip,
      beyondFar: autoClip,
      // The camera's own children move with it, so it could never get nearer to them.
      ignore: (object) => object === this.host.link.home,
    })
    if (!found) return undefined
    const { ray, hit } = found
    const point = screen.fromWorld(ray.at(hit.distance, new Vector3()))
    const mesh = hit.object as Mesh
    if (!mesh.geometry) return { point }
    const box = shapeBox(mesh).clone().applyMatrix4(screen.toWorld.clone().invert().multiply(mesh.matrixWorld))
    if (box.isEmpty() || !Number.isFinite(box.min.distanceTo(box.max))) return { point }
    // The geometry's box leaves out an instance's own transform, so the box is moved to reach the hit.
    return { point, box: box.translate(point.clone().sub(box.clampPoint(point, new Vector3()))) }
  }

  /** The picture of a view, through a camera of its own that has the rest of the real one's lens. It holds until the next call. */
  screenOf(view: View): ScreenView {
    const { camera, settings, readTexel } = this.host
    const probe = view.height ? this.#orthographic : this.#perspective
    if (isPerspective(probe)) {
      if (isPerspective(camera)) probe.copy(camera, false)
      Object.assign(probe, { aspect: view.aspect, zoom: view.zoom })
    } else if (isOrthographic(camera)) probe.copy(camera, false)
    else Object.assign(probe, { left: -view.aspect, right: view.aspect, top: 1, bottom: -1, near: 0 })
    if (hasLens(camera)) probe.far = this.host.link.clipPlanes.ownOf(camera).far
    probe.view = hasLens(camera) ? camera.view : null
    writeLens(probe, view)
    probe.layers.mask = camera.layers.mask

    camera.parent?.updateWorldMatrix(true, false)
    const toWorld = camera.parent?.matrixWorld
    probe.matrixWorld.compose(view.position, view.quaternion, new Vector3().setScalar(1 / view.lensScale))
    if (toWorld) probe.matrixWorld.premultiply(toWorld)
    probe.matrixWorldInverse.copy(probe.matrixWorld).invert()
    const { width, height } = this.sizeOf(view)
    return new ScreenView(probe, width, height, toWorld, settings.renderer, readTexel)
  }
}
