import { MathUtils, Matrix3, Matrix4, Quaternion, Vector3, type Box3 } from 'three'
import { confine } from '../camera/bounds.js'
import { depthsOf } from '../camera/ClipPlanes.js'
import type { Body, BodySettings, Collider } from '../camera/collider.js'
import { Gimbal } from '../camera/Gimbal.js'
import { face } from '../camera/pose.js'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'
import { clampPitch } from '../circling/circlingOptions.js'
import { wrapAngle } from '../math/angles.js'
import type { OrbitSettings } from './orbitOptions.js'

/** Radians, and a share of a distance. A view this near a limit is left alone, so that rounding cannot stir it. */
const TOLERANCE = 1e-6

const gimbal = /* @__PURE__ */ new Gimbal()
const turn = /* @__PURE__ */ new Quaternion()

/** The range may pass through ±π, and a `max` below its `min` is taken as a turn later, as in OrbitControls. */
function clampAzimuth(from: number, by: number, min: number, max: number): number {
  const width = max < min ? max - min + 2 * Math.PI : max - min
  if (!Number.isFinite(width)) return MathUtils.clamp(from + by, min, max)
  if (width >= 2 * Math.PI) return from + by
  const middle = min + width / 2
  return middle + MathUtils.clamp(wrapAngle(from - middle) + by, -width / 2, width / 2)
}

/** A depth before which an orthographic view shows nothing of a box. */
function frontInView(box: Box3, view: View): number {
  const [right, above, ahead] = [
    new Vector3((view.height * view.aspect) / 2, 0, 0),
    new Vector3(0, view.height / 2, 0),
    new Vector3(0, 0, -1),
  ].map((axis) => axis.applyQuaternion(view.quaternion))
  let [front] = depthsOf(box, view)
  // Where the middle of the view enters each slab of the box, once that is widened by half the picture.
  for (const axis of ['x', 'y', 'z'] as const) {
    if (Math.abs(ahead[axis]) < 1e-3) continue
    const margin = Math.abs(right[axis]) + Math.abs(above[axis])
    const side = ahead[axis] > 0 ? box.min[axis] - margin : box.max[axis] + margin
    front = Math.max(front, (side - view.position[axis]) / ahead[axis])
  }
  return front
}

/** Keeps an orbiting view within its angles, its distances, its bounds and its collider. */
export class OrbitLimits {
  /** Round the whole scene, where that has been needed. */
  sceneBox?: Box3
  #body?: { collider: Collider; body: Body }

  constructor(private readonly host: RigHost<OrbitSettings>) {}

  /** How near the camera may come to the collider. */
  get radius(): number {
    const size = this.sceneBox?.min.distanceTo(this.sceneBox.max) || Infinity
    return this.host.settings.radius || Math.min(0.25, size / 20)
  }

  /** Swings the view about a point by radians of pitch up, yaw left and roll left, as far as its angles allow. */
  turn(view: View, pivot: Vector3, by: Vector3): void {
    const { minAzimuthAngle, maxAzimuthAngle } = this.host.settings
    const { angles } = gimbal.read(view.quaternion, this.host.up)
    const pitch = clampPitch(angles.x + by.x, this.host.settings)
    const yaw = clampAzimuth(angles.y, by.y, minAzimuthAngle, maxAzimuthAngle)
    const isWithin = Math.abs(pitch - angles.x) + Math.abs(wrapAngle(yaw - angles.y)) < TOLERANCE
    if (isWithin && !by.lengthSq()) return
    angles.set(pitch, yaw, angles.z + by.z)
    turn.copy(view.quaternion).invert().premultiply(gimbal.write(view.quaternion))
    view.position.sub(pivot).applyQuaternion(turn).add(pivot)
  }

  /** Radians of bank to the left. */
  rollOf(view: View): number {
    const roll = gimbal.read(view.quaternion, this.host.up).angles.z
    return Math.abs(roll) < 1e-10 ? 0 : roll
  }

  /** Takes out any bank, and brings the angles within their limits, about the focus. */
  level(view: View): void {
    this.turn(view, view.getFocus(new Vector3()), new Vector3(0, 0, -this.rollOf(view)))
  }

  /** Moves the focus along the line of sight to a distance that is allowed. The picture does not change. */
  refocus(view: View): void {
    const { minDistance, maxDistance } = this.host.settings
    if (!view.height) view.distance = MathUtils.clamp(view.distance, minDistance, maxDistance) || view.distance
  }

  /** Brings any view within the limits. It keeps its focus where it can, and ignores the collider. */
  enforce(view: View): void {
    const { minDistance, maxDistance } = this.host.settings
    this.turn(view, view.getFocus(new Vector3()), new Vector3())
    const scale = MathUtils.clamp(view.apparentDistance, minDistance, maxDistance) / view.apparentDistance
    if (scale > 0 && Math.abs(scale - 1) > TOLERANCE) {
      if (view.height) view.height *= scale
      else view.standBack(view.distance * scale)
    }
    this.block(view)
  }

  /** Holds the view back by its bounds and, on the way `from` a position, by its collider. */
  block(view: View, from?: Vector3, keepFocus?: boolean): void {
    const { bounds, collider } = this.host.settings
    if (!bounds && !collider) return
    // Where an orthographic camera stands means nothing, so its bounds hold the eye that would give the same picture.
    const behind = new Vector3(0, 0, view.apparentDistance - view.distance).applyQuaternion(view.quaternion)
    const wanted = view.position.clone().add(behind)
    const eye = wanted.clone()
    if (bounds) confine(eye, bounds)
    if (collider && from && !view.height) this.#collide(eye, from, collider)
    if (eye.distanceTo(wanted) <= 1e-9 * view.apparentDistance) return
    const focus = view.getFocus(wanted)
    view.position.subVectors(eye, behind)
    if (!keepFocus || view.height) return
    face(view.quaternion, eye, focus, this.host.up)
    view.distance = eye.distanceTo(focus) || view.distance
    if (this.host.settings.pivot === 'target') return
    // Facing the focus from here may break a limit, and only a target has to stay where it is.
    this.turn(view, eye, new Vector3())
    this.refocus(view)
  }

  /**
   * Backs an orthographic camera out of the scene, which leaves the picture as it is but for what was cut off. It goes
   * no further than it must, and the kit's own camera `comesForward` again, since fog thickens with distance.
   */
  clearScene(view: View, { comesForward = false } = {}): void {
    if (!view.height || !this.sceneBox) return
    const { link, camera } = this.host
    const near = link.clipPlanes.nearOf(camera, view)
    const needed = view.distance + near + view.height / 10 - frontInView(this.sceneBox, view)
    const least = comesForward && camera !== link.home ? view.apparentDistance : view.distance
    const distance = Math.max(needed, least)
    if (Math.abs(distance / view.distance - 1) > TOLERANCE) view.standBack(distance)
  }

  #collide(eye: Vector3, from: Vector3, collider: Collider): void {
    if (this.#body?.collider !== collider) this.#body = { collider, body: collider.createBody() }
    const toWorld = this.host.camera.parent?.matrixWorld ?? new Matrix4()
    const travel = eye.sub(from).applyMatrix3(new Matrix3().setFromMatrix4(toWorld)).clone()
    // A body drops any travel beyond 1,000 radii, and a zoom from afar can be more.
    const radius = Math.max(this.radius, travel.length() / 900)
    this.#body.body.fly(eye.copy(from).applyMatrix4(toWorld), travel, { radius } as BodySettings)
    eye.applyMatrix4(toWorld.clone().invert())
  }
}
