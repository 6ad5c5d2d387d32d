import { Vector3, type Camera } from 'three'
import { steer } from '../steering.js'
import type { CameraLink } from './CameraLink.js'
import { isTeleporting } from './CameraMove.js'
import { Intent } from './Intent.js'
import type { CameraSettings } from './options.js'
import type { Cause, Rig, RigClass, RigHost } from './Rig.js'
import { HAND_OVER, Transition } from './Transition.js'
import { View } from './View.js'
import type { ReadTexel } from '../pick/opacity.js'

const noInput = /* @__PURE__ */ new Intent()
const noRange = {}

type Listener = Pick<RigHost, 'wake' | 'warn'> & { changed(): void; swapped(previous: Camera): void }

/** Takes a rig's view to the camera: at once, or through a transition. */
export class RigRunner<R extends Rig> implements RigHost {
  readonly rig: R
  /** `camera.up` as it was on attaching. Helpers such as drei's GizmoHelper tilt the camera's own. */
  readonly cameraUp = new Vector3()
  /** These two ask the page, so a controller that has one replaces them. */
  measure = () => 0
  readTexel?: ReadTexel
  prefersReducedMotion = () => false

  /** Whether it has been disabled, in which case people have seen the view that it starts from. */
  wasDisabled = false

  /** The rig's view. During a transition it is the goal, and otherwise it is what the camera shows. */
  readonly #view = new View()
  #transition?: Transition
  /** The link's revision when the rig last saw the camera. It is unset until the rig has taken the camera. */
  #revision?: number
  /** Whether the motion under way comes from input. */
  #steered = false

  constructor(
    Rig: RigClass<R>,
    public link: CameraLink,
    public settings: CameraSettings & { transitionTime?: number },
    private readonly listener: Listener,
  ) {
    this.rig = new Rig(this as RigHost as RigHost<never>)
  }

  get camera(): Camera {
    return this.link.camera
  }

  get up(): Vector3 {
    return this.settings.up ?? this.cameraUp
  }

  get destination(): View | undefined {
    return this.#transition && this.#view
  }

  attach(link: CameraLink): void {
    if (link === this.link && this.#revision !== undefined) return
    this.#transition = undefined
    if (link !== this.link) this.giveBack()
    this.release()
    this.link = link
    this.cameraUp.copy(link.home.up.lengthSq() > 0 ? link.home.up : { x: 0, y: 1, z: 0 }).normalize()
    if (!link.driver) link.guessFocus()
  }

  /** It is true while more frames are needed. */
  step(intent: Intent, seconds: number): boolean {
    const { link, rig } = this
    if (rig.waiting) return false
    const { active } = intent
    // A walker's teleport passes through walls and slabs, where it must not be left, so it runs its course.
    const interrupts = active && !(rig.mode === 'walk' && isTeleporting(link.move))
    if (interrupts) link.dropMove()
    if (active) link.errands.drop()
    if (interrupts && this.#transition?.style.givesWayToInput) this.#enter('found')
    this.#catchUp()
    rig.moves?.refresh(this.#view)
    const moving = rig.step(this.#view, intent, this.#transition ? 0 : seconds)

    const transition = this.#transition
    const shown = transition?.advance(this.#view, seconds) ?? this.#view
    if (transition?.arrived) this.#transition = undefined
    this.#steered = active || (this.#steered && !transition)
    if (!this.#transition) link.arrive()
    this.#write(shown)
    // At a steady speed nothing is easing yet, but it will be once the key is let go.
    this.#steered &&= moving || active
    if (!this.#transition) rig.playback?.announceFinish()
    return moving || !!transition
  }

  travel(goal: View, seconds: number): void {
    this.#headFor(goal)
    this.glide(seconds, { givesWayToInput: true })
    this.wake()
    if (this.#transition) return
    this.link.arrive()
    this.#write(this.#view)
  }

  redirect(goal: View, seconds: number, options?: { givesWayToInput?: boolean }): void {
    const transition = this.#transition
    const before = new View().copy(this.#view)
    this.#headFor(goal)
    if (transition && this.#view.looksLike(before)) this.#transition = transition
    else if (!this.#isShowing()) this.glide(seconds, options)
  }

  stop(): void {
    this.#transition = undefined
    this.rig.stop(true)
    this.release()
    if (this.link.driver === this && this.link.view.flatness) this.#write(this.#copyOf(this.link.read()))
  }

  /** Another controller may move the camera from now on, so the next step has to take it over again. */
  release(): void {
    this.#revision = undefined
  }

  /** Leaves the view on the app's own camera. A controller that comes next eases on from what was showing. */
  giveBack(): void {
    const { link } = this
    if (link.driver !== this || (link.camera === link.home && !link.view.flatness)) return
    const left = new View().copy(link.read())
    link.projectHome(this.#copyOf(left))
    this.#write(this.#view)
    link.left = left
  }

  glide(seconds: number, { givesWayToInput = false } = {}): void {
    this.#transition = undefined
    if (seconds <= 0 || this.prefersReducedMotion()) return
    const { link, rig } = this
    const shown = link.read()
    this.#transition = new Transition(link.left ?? shown, seconds, {
      givesWayToInput,
      up: rig.mode === 'free' ? undefined : this.up,
      circles: rig.mode === 'orbit',
      projector: link.projector,
    })
  }

  wake(): void {
    this.listener.wake()
  }

  warn(message: string): void {
    this.listener.warn(message)
  }

  /** Brings the rig up to date with whatever has happened to the camera since its last step. */
  #catchUp(): void {
    const shown = this.link.read()
    if (this.#revision === undefined) this.#takeOver()
    else if (this.#revision !== this.link.revision && this.rig.moves) {
      this.link.dropMove()
      this.#enter('found')
    } else if (this.#transition) this.#transition.adoptLens(shown, this.#view)
    else this.#copyOf(shown)
  }

  /** Eases from what shows to the nearest view that the rig can have. On a first mount nobody has seen the camera, so it cuts. */
  #takeOver(): void {
    const { link, rig } = this
    const { driver } = link
    if (driver === this) this.#enter('found', link.left)
    else this.#enter(driver ? 'handover' : 'start')
    if (driver && driver !== this) link.errands.drop()
    if (rig.moves) rig.moves.takeOver(this.#view, driver !== this)
    else link.dropMove()
    if (!driver && !this.wasDisabled) return
    rig.step(this.#view, noInput, 0)
    if (!this.#transition && !this.#isShowing()) this.glide(this.settings.transitionTime ?? HAND_OVER)
  }

  /** Whether the rig's view is the one that people last saw. */
  #isShowing(): boolean {
    return this.#view.looksLike(this.link.left ?? this.link.view)
  }

  #headFor(goal: View): void {
    this.rig.stop(false)
    this.#steered = false
    this.#enter('pose', goal)
  }

  #enter(cause: Cause, view = this.link.read()): void {
    this.#transition = undefined
    this.#revision = this.link.revision
    this.link.driver = this
    this.rig.enter(this.#copyOf(view), cause)
    // A change of projection that is cut short cannot stay half done.
    if (this.link.view.flatness) this.glide(HAND_OVER / 2)
  }

  /** Makes the rig's view a copy of another, in a projection that the rig can have. */
  #copyOf(view: View): View {
    this.#view.copy(view).flatness = 0
    if (!this.rig.project) this.link.projectHome(this.#view)
    return this.#view
  }

  #write(view: View): void {
    const { link, camera } = this
    const changed = !view.looksLike(link.view)
    const range = this.settings.autoClip ? (this.rig.clipRange ?? noRange) : undefined
    if (changed && this.#steered) steer(camera, () => link.write(view, range))
    else link.write(view, range)
    // A callback may have stopped the controller, which then has to take the camera anew.
    if (this.#revision !== undefined) this.#revision = link.revision
    if (link.camera !== camera) this.listener.swapped(camera)
    if (changed) this.listener.changed()
  }
}
