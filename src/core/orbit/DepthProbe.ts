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
import { hasLens, isOrthographic, isPerspective, writeLens } from '../camera/lens.js'
import type { RigHost } from '../camera/Rig.js'
import { visitPoints } from '../camera/subject.js'
import type { View } from '../camera/View.js'
import { ScreenView } from '../screen/ScreenView.js'
import { shapeBox } from '../pick/boxOf.js'
import { pickVisible } from '../pick/pickVisible.js'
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
  }

  centreOf(view: View): Vector2 {
    return new Vector2(view.aspect, 1).multiplyScalar(this.#height / 2)
  }

  /** A rough box round the whole scene, unless that is empty. */
  sceneBox(): Box3 | undefined {
    const box = new Box3()
    visitPoints([this.scene], this.host.camera, this.host.settings, (point) => box.expandByPoint(point))
    return box.isEmpty() ? undefined : box
  }

  rayThrough(view: View, pixel: Vector2): Ray {
    return this.#screenOf(view).rayThrough(pixel)
  }

  /** The point that shows at a pixel, if it is `depth` ahead. */
  pointAt(view: View, pixel: Vector2, depth: number): Vector3 {
    const ray = this.rayThrough(view, pixel)
    const ahead = new Vector3(0, 0, -1).applyQuaternion(view.quaternion)
    return ray.at((depth - view.depthOf(ray.origin)) / ray.direction.dot(ahead), ahead)
  }

  pick(view: View, pixel: Vector2): DepthHit | undefined {
    const { pick = this.scene, autoClip } = this.host.settings
    const screen = this.#screenOf(view)
    if (!pick || !screen.usable) return undefined
    const ray = screen.of().rayThrough(pixel)
    if (typeof pick === 'function') {
      const distance = pick(ray.clone()) ?? NaN
      return distance > 0 && distance < Infinity
        ? { point: screen.fromWorld(ray.at(distance, new Vector3())) }
        : undefined
    }
    const hit = pickVisible(pick, ray, screen, {
      lineReach: REACH,
      pointReach: REACH,
      // With autoClip, what is picked is brought between the planes.
      beforeNear: autoClip,
      beyondFar: autoClip,
      // The camera's own children move with it, so it could never get nearer to them.
      ignore: (object) => object === this.host.link.home,
    })
    if (!hit) return undefined
    const point = screen.fromWorld(ray.at(hit.distance, new Vector3()))
    const mesh = hit.object as Mesh
    if (!mesh.geometry) return { point }
    const box = shapeBox(mesh).clone().applyMatrix4(screen.toWorld.clone().invert().multiply(mesh.matrixWorld))
    if (box.isEmpty() || !Number.isFinite(box.min.distanceTo(box.max))) return { point }
    // The geometry's box leaves out an instance's own transform, so the box is moved to reach the hit.
    return { point, box: box.translate(point.clone().sub(box.clampPoint(point, new Vector3()))) }
  }

  /** Poses a camera of its own as the view says, with the rest of the real camera's lens. */
  #screenOf(view: View): ScreenView {
    const { camera, settings, readTexel } = this.host
    const probe = view.height ? this.#orthographic : this.#perspective
    if (isPerspective(probe)) {
      if (isPerspective(camera)) probe.copy(camera, false)
      Object.assign(probe, { aspect: view.aspect, zoom: view.zoom })
    } else if (isOrthographic(camera)) probe.copy(camera, false)
    else Object.assign(probe, { left: -view.aspect, right: view.aspect, top: 1, bottom: -1, near: 0 })
    if (hasLens(camera)) probe.far = this.host.link.clipPlanes.ownOf(camera).far
    writeLens(probe, view)
    probe.layers.mask = camera.layers.mask

    camera.parent?.updateWorldMatrix(true, false)
    const toWorld = camera.parent?.matrixWorld
    probe.matrixWorld.compose(view.position, view.quaternion, new Vector3().setScalar(1 / view.lensScale))
    if (toWorld) probe.matrixWorld.premultiply(toWorld)
    probe.matrixWorldInverse.copy(probe.matrixWorld).invert()
    const height = this.#height
    return new ScreenView(probe, height * view.aspect, height, toWorld, settings.renderer, readTexel)
  }
}
