import { MathUtils, Matrix4, Quaternion, Vector3, type Object3D } from 'three'
import type { ClipRange } from '../camera/ClipPlanes.js'
import { ColliderClipRange } from '../camera/ColliderClipRange.js'
import { Gimbal } from '../camera/Gimbal.js'
import type { Intent } from '../camera/Intent.js'
import type { Bindings, Cause, Rig, RigHost } from '../camera/Rig.js'
import { HAND_OVER } from '../camera/Transition.js'
import type { View } from '../camera/View.js'
import { circlingBindings } from '../circling/circlingBindings.js'
import { clampPitch } from '../circling/circlingOptions.js'
import { findHeld } from '../inHand.js'
import { rootOf } from '../pick/visibility.js'
import { aimFrom } from './aimFrom.js'
import { Followed, isRemoved } from './Followed.js'
import { FollowInput } from './FollowInput.js'
import { followOptions, subjectOf, type FollowSettings } from './followOptions.js'
import { SHORTEST, SpringArm } from './SpringArm.js'
import { Trailing } from './Trailing.js'

const IDENTITY = /* @__PURE__ */ new Matrix4()

/** Keeps a subject in view from the end of an arm. It works in the world, whatever the camera's parent does. */
export class FollowRig implements Rig {
  static readonly options = followOptions
  readonly mode = 'orbit'
  bindings!: Bindings
  clipRange: ClipRange = {}
  /** Told on each step which scene shows the subject, and of none once there is nothing to follow. */
  watch = (_scene?: Object3D) => {}

  readonly #input = new FollowInput()
  readonly #trailing = new Trailing()
  readonly #arm = new SpringArm()
  readonly #gimbal = new Gimbal()
  readonly #colliderRange = new ColliderClipRange()
  /** The camera's parent, as of the last step. */
  readonly #parent = { matrix: new Matrix4(), position: new Vector3(), turn: new Quaternion(), scale: new Vector3() }
  /** In the world. */
  readonly #up = new Vector3()
  #subject?: Followed
  /** Where the last step put the view. It is unset until the arm has taken its angles from the camera. */
  #placed?: Vector3
  /** Why the runner has given it the camera, until the next step. The runner then does the easing. */
  #entry?: Cause
  /** Whether the subject has moved since the last step that took time. */
  #isUnderWay = false

  constructor(private readonly host: RigHost<FollowSettings>) {}

  /** Whether the subject, or the camera's parent, has moved since the last step. It takes their matrices as they are. */
  get isBehind(): boolean {
    const parentMatrix = this.host.camera.parent?.matrixWorld ?? IDENTITY
    return !!this.#subject && (this.#subject.isElsewhere || !parentMatrix.equals(this.#parent.matrix))
  }

  configure(isNew: (name: string) => boolean): void {
    const { settings } = this.host
    const asked = isNew('distance') ? settings.distance : undefined
    this.#arm.choose(asked ?? this.#arm.chosen, settings)
    this.bindings = circlingBindings(settings, (button) => (button === 'middle' ? undefined : 'orbit'))
  }

  enter(view: View, cause: Cause): void {
    this.#entry = cause
    if (!this.#placed?.equals(view.position)) this.#placed = undefined
  }

  step(view: View, intent: Intent, seconds: number): boolean {
    this.#readParent()
    const previous = this.#subject
    const subject = this.#findSubject()
    subject?.look(this.#up)
    const entry = this.#entry
    this.#entry = undefined
    const scene = subject && rootOf(this.host.settings.scene ?? subject.object)
    this.watch(scene)
    const held = subject && findHeld(subject.object)
    held?.onRelease.add(this.#wake)
    if (!subject?.isKnown || held) {
      this.#subject = undefined
      return false
    }
    if (subject !== previous && !entry) this.host.glide(HAND_OVER)

    const { settings } = this.host
    if (this.#placed?.equals(view.position)) this.#gimbal.follow(this.#gimbal.write(new Quaternion()), this.#up)
    else this.#adopt(view, subject, entry)
    this.#input.read(intent, seconds, settings)
    this.#turn(subject, seconds)
    this.#zoom(view)
    // Where an orthographic camera stands means nothing, so it has nothing to keep out of.
    const armSettings = view.height ? { ...settings, collider: null } : settings
    const isEasing = this.#arm.place(subject, this.#gimbal, armSettings, seconds)
    this.#place(view)
    this.#measureClipRange(view, scene, seconds)

    const isUnderWay = this.#isUnderWay || subject.hasMoved
    this.#isUnderWay = isUnderWay && !seconds
    return isUnderWay || isEasing || this.#input.moving
  }

  stop(): void {
    this.#input.stop()
    this.watch()
  }

  readonly #wake = () => this.host.wake()

  #readParent(): void {
    const { camera, up } = this.host
    const { matrix, position, turn, scale } = this.#parent
    camera.parent?.updateWorldMatrix(true, false)
    matrix.copy(camera.parent?.matrixWorld ?? IDENTITY).decompose(position, turn, scale)
    this.#up.copy(up).transformDirection(matrix)
  }

  #findSubject(): Followed | undefined {
    const object = subjectOf(this.host.settings.subject)
    if (!object || isRemoved(object)) this.#subject = undefined
    else if (object !== this.#subject?.object) this.#subject = new Followed(object)
    return this.#subject
  }

  /** Takes the arm's angles from a place where something else has put the camera. */
  #adopt(view: View, subject: Followed, entry?: Cause): void {
    const { settings } = this.host
    const [arm, gimbal] = [this.#arm, this.#gimbal]
    gimbal.read(this.#parent.turn.clone().multiply(view.quaternion), this.#up)
    const eye = view.position.clone().applyMatrix4(this.#parent.matrix)
    // A first-person camera is in the subject's head, so it goes on facing as it did, and not down at the subject.
    const leastRun = entry === 'handover' ? settings.radius : 0
    const present = aimFrom(gimbal, eye.sub(subject.position), settings.offset, leastRun) || 1
    const wasMovedByApp = !!this.#placed
    if (wasMovedByApp || !settings.distance) arm.choose(present, settings)
    arm.extend(settings)
  }

  #turn(subject: Followed, seconds: number): void {
    const { settings } = this.host
    const { angles } = this.#gimbal
    angles.add(this.#input.angles)
    angles.set(clampPitch(angles.x, settings), angles.y, 0)
    this.#trailing.pass(seconds, this.#input.isBusy)
    if (settings.heading === 'subject') angles.y += subject.turn
    if (settings.heading !== 'behind') return
    const travel = subject.travel.clone().applyQuaternion(this.#gimbal.writeHeading(new Quaternion()).invert())
    angles.y += this.#trailing.turnFor(travel.divideScalar(this.#arm.chosen))
  }

  #zoom(view: View): void {
    const { settings } = this.host
    const { minDistance, maxDistance } = settings
    const scale = Math.exp(-this.#input.zoom)
    if (view.height) {
      const apparent = view.apparentDistance * this.#parent.scale.y
      view.height *= MathUtils.clamp(scale, minDistance / apparent, maxDistance / apparent)
    } else if (scale !== 1) this.#arm.zoom(scale, settings)
  }

  /** Puts the view at the end of the arm, in the parent's space. */
  #place(view: View): void {
    const { matrix, turn, scale } = this.#parent
    const { eye, length } = this.#arm
    view.position.copy(eye).applyMatrix4(matrix.clone().invert())
    this.#gimbal.write(view.quaternion).premultiply(turn.clone().invert())
    view.distance = Math.max(length, SHORTEST * this.host.settings.radius) / scale.y
    this.#placed = view.position.clone()
  }

  #measureClipRange(view: View, scene: Object3D | undefined, seconds: number): void {
    this.#colliderRange.update(this.host, scene, seconds)
    const { box, measureDrawn } = this.#colliderRange
    const nearest = Math.min(this.#arm.chosen, this.#arm.clearance) / this.#parent.scale.y
    this.clipRange = { nearest, farthest: view.distance, box, measureDrawn }
  }
}
