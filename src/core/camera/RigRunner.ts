import { Vector3, type Camera } from 'three'
import { steer } from '../steering.js'
import type { CameraLink } from './CameraLink.js'
import { Intent } from './Intent.js'
import type { CameraSettings } from './options.js'
import type { Cause, Rig, RigClass, RigHost } from './Rig.js'
import { Transition } from './Transition.js'
import { View } from './View.js'

/** Seconds that a hand-over takes, for a rig with no `transitionTime` option. */
export const HAND_OVER = 0.6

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
  prefersReducedMotion = () => false

  /** The rig's view. During a transition it is the goal, and otherwise it is what the camera shows. */
  readonly #view = new View()
  #transition?: Transition
  /** The link's revision when the rig last saw the camera. It is unset until the rig has taken the camera. */
  #revision?: number
  /** Whether it has been disabled, in which case people have seen the view that it starts from. */
  #wasDisabled = false
  /** Whether the motion under way comes from input. */
  #steered = false
  #afterWrite: (() => void)[] = []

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

  attach(link: CameraLink): void {
    if (link === this.link && this.#revision !== undefined) return
    this.#endTransition(false)
    if (link !== this.link) this.giveBack()
    this.release()
    this.link = link
    this.cameraUp.copy(link.home.up.lengthSq() > 0 ? link.home.up : { x: 0, y: 1, z: 0 }).normalize()
    if (!link.driver) link.guessFocus()
  }

  /** It is true while more frames are needed. */
  step(intent: Intent, seconds: number): boolean {
    const { rig } = this
    if (rig.waiting) return false
    const { active } = intent
    if (active && this.#transition?.resolve) this.#enter('found')
    this.#catchUp()
    const moving = rig.step(this.#view, intent, this.#transition ? 0 : seconds)

    const transition = this.#transition
    const shown = transition?.advance(this.#view, seconds) ?? this.#view
    if (transition?.arrived) this.#endTransition(true)
    this.#steered = active || (this.#steered && !transition)
    this.#write(shown)
    this.#steered &&= moving
    if (this.#afterWrite.length && !this.#transition) for (const callback of this.#afterWrite.splice(0)) callback()
    return moving || !!transition
  }

  /** A copy of what shows, in the projection that the camera has or is going to. */
  nextView(): View {
    const view = new View().copy(this.link.read())
    if (this.#transition) view.project(this.#view.height > 0)
    if (!this.rig.projects) this.link.projectHome(view)
    this.rig.project?.(view)
    return view
  }

  /** Takes the camera to a view that the app has asked for. */
  travel(goal: View, seconds: number): Promise<boolean> {
    if (this.rig.ownsView) return Promise.resolve(false)
    this.rig.stop()
    this.#steered = false
    this.#enter('pose', goal)
    this.glide(seconds)
    this.wake()
    const transition = this.#transition
    if (transition) return new Promise((resolve) => (transition.resolve = resolve))
    this.#write(this.#view)
    return Promise.resolve(true)
  }

  stop({ disposed }: { disposed: boolean }): void {
    this.#endTransition(false)
    this.rig.stop()
    this.rig.leave?.()
    this.#wasDisabled ||= !disposed
    this.release()
    this.#afterWrite = []
    if (disposed) this.giveBack()
    else if (this.link.driver === this && this.link.view.flatness) this.#write(this.#copyOf(this.link.read()))
  }

  /** Others may have the camera from now on, so the next step takes it anew. */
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
    this.#endTransition(false)
    if (seconds <= 0 || this.prefersReducedMotion()) return
    const { link, rig } = this
    const shown = link.read()
    const style = { up: rig.tumbles ? undefined : this.up, circles: rig.circles, projector: link.projector }
    this.#transition = new Transition(link.left ?? shown, seconds, style)
    if (givesWayToInput) this.#transition.resolve = () => {}
  }

  afterWrite(callback: () => void): void {
    this.#afterWrite.push(callback)
    this.wake()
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
    else if (this.#revision !== this.link.revision && !this.rig.ownsView) this.#enter('found')
    else if (this.#transition) this.#view.copyFixed(shown)
    else this.#copyOf(shown)
  }

  /** What the rig cannot keep of a view that people have seen eases away. On a first mount it cuts. */
  #takeOver(): void {
    const { driver, left, view } = this.link
    if (driver === this) this.#enter('found', left)
    else this.#enter(driver ? 'handover' : 'start')
    if (!driver && !this.#wasDisabled) return
    this.rig.step(this.#view, noInput, 0)
    const needsGlide = !this.#transition && !this.#view.looksLike(left ?? view)
    if (needsGlide) this.glide(this.settings.transitionTime ?? HAND_OVER)
  }

  #enter(cause: Cause, view = this.link.read()): void {
    this.#endTransition(false)
    this.#revision = this.link.revision
    this.link.driver = this
    this.rig.enter(this.#copyOf(view), cause)
    // A change of projection that is cut short cannot stay half done.
    if (this.link.view.flatness) this.glide(HAND_OVER / 2)
  }

  /** Makes the rig's view a copy of another, in a projection that the rig can have. */
  #copyOf(view: View): View {
    this.#view.copy(view).flatness = 0
    if (!this.rig.projects) this.link.projectHome(this.#view)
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

  #endTransition(arrived: boolean): void {
    this.#transition?.resolve?.(arrived)
    this.#transition = undefined
  }
}
