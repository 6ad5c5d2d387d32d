import { Vector3, type Camera } from 'three'
import { steer } from '../steering.js'
import type { CameraLink } from './CameraLink.js'
import { Intent } from './Intent.js'
import type { CameraSettings } from './options.js'
import type { Platform, Rig, RigClass, RigHost } from './Rig.js'
import { Transition } from './Transition.js'
import { View } from './View.js'

/** Seconds that a hand-over takes, for a rig with no `transitionTime` option. */
const HAND_OVER = 0.6

const noInput = /* @__PURE__ */ new Intent()

type Listener = Pick<RigHost, 'wake' | 'warn'> & { changed(): void }

/** Takes a rig's view to the camera: at once, or through a transition. */
export class RigRunner<R extends Rig> implements RigHost {
  readonly rig: R
  /** `camera.up` as it was on attaching. Helpers such as drei's GizmoHelper tilt the camera's own. */
  readonly cameraUp = new Vector3()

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
    readonly platform: Platform,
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
    this.#revision = undefined
    this.link = link
    this.cameraUp.copy(link.camera.up.lengthSq() > 0 ? link.camera.up : { x: 0, y: 1, z: 0 }).normalize()
    if (!link.driver) link.guessFocus()
  }

  /** It is true while more frames are needed. */
  step(intent: Intent, seconds: number): boolean {
    const { rig } = this
    if (rig.waiting) return false
    const { active } = intent
    if (active && this.#transition?.resolve) this.#enter()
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

  /** Takes the camera to a view that the app has asked for. */
  travel(goal: View, seconds: number): Promise<boolean> {
    if (this.rig.ownsView) return Promise.resolve(false)
    this.rig.stop()
    this.#enter(goal)
    this.glide(seconds)
    this.wake()
    const transition = this.#transition
    if (transition) return new Promise((resolve) => (transition.resolve = resolve))
    this.#write(goal)
    return Promise.resolve(true)
  }

  stop({ disposed }: { disposed: boolean }): void {
    this.#endTransition(false)
    this.rig.stop()
    this.#wasDisabled ||= !disposed
    this.#revision = undefined
    this.#afterWrite = []
  }

  glide(seconds: number): void {
    this.#endTransition(false)
    if (seconds <= 0 || this.platform.prefersReducedMotion()) return
    this.#transition = new Transition(this.link.read(), seconds, this.rig.tumbles ? undefined : this.up)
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
    else if (this.#revision !== this.link.revision && !this.rig.ownsView) this.#enter()
    else if (!this.#transition) this.#view.copy(shown)
  }

  /** What the rig cannot keep of a view that people have seen eases away. On a first mount it cuts. */
  #takeOver(): void {
    const wasSeen = this.#wasDisabled || !!this.link.driver
    this.#enter()
    if (!wasSeen) return
    this.rig.step(this.#view, noInput, 0)
    const needsGlide = !this.#transition && !this.#view.looksLike(this.link.view)
    if (needsGlide) this.glide(this.settings.transitionTime ?? HAND_OVER)
  }

  #enter(view = this.link.read()): void {
    this.#endTransition(false)
    this.#revision = this.link.revision
    this.link.driver = this
    this.rig.enter(this.#view.copy(view))
  }

  #write(view: View): void {
    const { link } = this
    const changed = !view.looksLike(link.view)
    if (changed && this.#steered) steer(this.camera, () => link.write(view))
    else link.write(view)
    // A callback may have stopped the controller, which then has to take the camera anew.
    if (this.#revision !== undefined) this.#revision = link.revision
    if (changed) this.listener.changed()
  }

  #endTransition(arrived: boolean): void {
    this.#transition?.resolve?.(arrived)
    this.#transition = undefined
  }
}
