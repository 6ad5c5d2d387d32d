import { Matrix3, Matrix4, Ray, Vector3, type Box3 } from 'three'
import { confine } from '../camera/bounds.js'
import type { Body, Collider, Confine, Sight } from '../camera/collider.js'
import type { FlySettings } from './flyOptions.js'
import { isZero } from '../camera/Intent.js'
import { OpenGround } from './OpenGround.js'
import type { Carrier, Guide } from '../camera/guide.js'
import { sightOf } from '../math/sightOf.js'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'

const linear = /* @__PURE__ */ new Matrix3()
const ray = /* @__PURE__ */ new Ray()
const eye = /* @__PURE__ */ new Vector3()
const start = /* @__PURE__ */ new Vector3()
const worldTravel = /* @__PURE__ */ new Vector3()
const origin = /* @__PURE__ */ new Vector3()
const step = /* @__PURE__ */ new Vector3()
const inside = /* @__PURE__ */ new Vector3()

/** The shortest move that brings a position within the bounds. The vector is good until the next call. */
function wayInto(bounds: Box3, position: Vector3): Vector3 {
  confine(inside.copy(position), bounds)
  return inside.sub(position)
}

/** Carries a camera's position through its collider, which is in world space, and its bounds, which are not. */
export class Obstacles implements Carrier {
  /** That of the collider that `prepare` found, if there is one. */
  guide?: Guide
  /** What another camera showed as it handed over, in the camera's parent's space, until the next `setDown`. */
  overview?: Sight['overview']
  /** What a section showed before walking began, in the world, until the next `setDown`. */
  shown?: Vector3
  #body: Body = new OpenGround()
  #collider: Collider | null = null
  /** Where the last move ended. */
  readonly #position = new Vector3()
  /** The camera's parent's space, as `prepare` found it. */
  readonly toWorld = new Matrix4()
  readonly fromWorld = new Matrix4()
  readonly worldUp = new Vector3()

  constructor(private readonly host: RigHost<FlySettings>) {}

  get radius(): number {
    return this.host.settings.radius / this.toWorld.getMaxScaleOnAxis()
  }

  /** Says that the mode has changed, or that another camera has been in charge. */
  arrive(): void {
    this.#body.reset(true)
  }

  /** A camera that something else has only turned goes on with its jump or its fall. It is true if it was moved. */
  enter(position: Vector3): boolean {
    const wasMoved = !position.equals(this.#position)
    if (wasMoved) this.#body.reset(false)
    return wasMoved
  }

  /** Moves `position` by as much of `travel` as it can. It is true while a walker is falling or settling. */
  move(position: Vector3, travel: Vector3, jump: boolean, seconds: number): boolean {
    const { bounds, collider, mode } = this.host.settings
    let busy = false
    if (mode !== 'walk' && (!collider || isZero(travel))) {
      position.add(travel)
      if (bounds) confine(position, bounds)
    } else if (this.prepare()) busy = this.#collide(position, travel, jump, seconds)
    this.#position.copy(position)
    return busy
  }

  /** Where the camera would be, in its parent's space, standing at a point in the world. */
  standAt(point: Vector3): Vector3 | undefined {
    if (!this.prepare()) return undefined
    eye.copy(this.host.camera.position).applyMatrix4(this.toWorld)
    const place = this.#body.standAt(point, eye, this.worldUp, this.host.settings, this.confine)
    return place?.applyMatrix4(this.fromWorld)
  }

  /** After a walker's `move`: where it should glide to, in its parent's space, if it has nowhere to stand. */
  setDown({ position, quaternion }: View): Vector3 | undefined {
    const { overview, shown } = this
    const { settings } = this.host
    this.overview = this.shown = undefined
    overview?.focus.applyMatrix4(this.toWorld)
    ray.set(position, sightOf(quaternion, ray.direction)).applyMatrix4(this.toWorld)
    const sight = { ray, overview, shown, clipping: settings.renderer ?? {} }
    return this.#body.setDown?.(sight, this.worldUp, settings, this.confine)?.applyMatrix4(this.fromWorld)
  }

  readonly confine: Confine = (point) => {
    const { bounds } = this.host.settings
    const local = point.clone().applyMatrix4(this.fromWorld)
    if (bounds) confine(local, bounds)
    return local.applyMatrix4(this.toWorld)
  }

  /** Follows the collider and the camera's parent. It is false if the parent is flattened. */
  prepare(): boolean {
    const { camera, up, settings } = this.host
    if (settings.collider !== this.#collider) {
      this.#collider = settings.collider
      this.#body = settings.collider?.createBody() ?? new OpenGround()
      this.guide?.stop()
      this.guide = this.#body.createGuide?.(this.host, this)
    }
    camera.parent?.updateWorldMatrix(true, false)
    if (camera.parent) this.toWorld.copy(camera.parent.matrixWorld)
    else this.toWorld.identity()
    this.worldUp.copy(up).transformDirection(this.toWorld)
    return this.fromWorld.copy(this.toWorld).invert().elements[15] > 0
  }

  #collide(position: Vector3, travel: Vector3, jump: boolean, seconds: number): boolean {
    const { bounds, mode } = this.host.settings
    const walk = mode === 'walk' ? { jump, seconds } : undefined
    if (!bounds) return this.#carry(position, travel, walk)
    confine(position, bounds)
    origin.copy(position)
    confine(step.addVectors(position, travel), bounds)
    const busy = this.#carry(position, step.sub(position), walk)

    // Sliding or falling may have left the bounds. A plain clamp could pull the camera through a wall.
    const { up } = this.host
    const { radius } = this
    const hasSlidOut = walk && wayInto(bounds, position).projectOnPlane(up).length() > radius * 1e-6
    // Even a careful pull could take a walker over an edge, so it stays in the corner that it has reached.
    if (hasSlidOut) position.sub(origin).projectOnVector(up).add(origin)
    const pull = wayInto(bounds, position)
    if (isZero(pull)) return busy
    const vertical = walk && Math.abs(pull.dot(up)) > 0.99 * pull.length()
    this.#carry(position, pull)
    if (vertical) this.#body.bump(pull.applyMatrix3(linear.setFromMatrix4(this.toWorld)).dot(this.worldUp))
    if (wayInto(bounds, position).length() < radius / 4) confine(position, bounds)
    else position.copy(origin)
    // A body that a bound holds up or down would push against it for ever.
    return vertical ? position.distanceTo(origin) > radius * 1e-9 : busy
  }

  #carry(position: Vector3, travel: Vector3, walk?: { jump: boolean; seconds: number }): boolean {
    const { settings } = this.host
    start.copy(eye.copy(position).applyMatrix4(this.toWorld))
    worldTravel.copy(travel).applyMatrix3(linear.setFromMatrix4(this.toWorld))
    let busy = false
    if (walk) busy = this.#body.walk(eye, worldTravel, this.worldUp, walk.jump, walk.seconds, settings)
    else this.#body.fly(eye, worldTravel, settings)
    // Only the change goes back, so that rounding cannot stir a camera at rest.
    position.add(eye.sub(start).applyMatrix3(linear.setFromMatrix4(this.fromWorld)))
    return busy
  }
}
