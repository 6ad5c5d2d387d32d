import { Vector3, type Camera } from 'three'
import { steer } from '../steering.js'
import type { CameraLink } from './CameraLink.js'
import type { CameraMove } from './CameraMove.js'
import { Intent } from './Intent.js'
import { isOrthographic } from './lens.js'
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

  /** Whether it has been disabled, in which case people have seen the view that it starts from. */
  wasDisabled = false

  /** The rig's view. During a transition it is the goal, and otherwise it is what the camera shows. */
  readonly #view = new View()
  #transition?: Transition
  /** The link's revision when the rig last saw the camera. It is unset until the rig has taken the camera. */
  #revision?: number
  /** Whether the link's move has to be worked out again on the next step. */
  #replans = false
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
    if (active) link.dropMove()
    if (active && this.#transition?.style.givesWayToInput) this.#enter('found')
    this.#catchUp()
    if (this.#replans) this.#resumeMove()
    const moving = rig.step(this.#view, intent, this.#transition ? 0 : seconds)

    const transition = this.#transition
    const shown = transition?.advance(this.#view, seconds) ?? this.#view
    if (transition?.arrived) this.#transition = undefined
    this.#steered = active || (this.#steered && !transition)
    this.#settleMove()
    this.#write(shown)
    this.#steered &&= moving
    if (this.#afterWrite.length && !this.#transition) for (const callback of this.#afterWrite.splice(0)) callback()
    return moving || !!transition
  }

  /** Starts a move that the app has asked for, in place of the last. */
  travel(to: CameraMove['to'], seconds: number): Promise<boolean> {
    const { link } = this
    const from = new View().copy(link.read())
    if (this.#transition) from.project(this.#view.height > 0)
    this.#project(from)
    const move: CameraMove = { from, to, seconds }
    const goal = this.rig.goalOf?.(move)
    if (!goal) return Promise.resolve(false)
    link.dropMove()
    link.move = move
    const arrived = new Promise<boolean>((resolve) => (move.resolve = resolve))
    this.#headFor(goal)
    this.glide(seconds, { givesWayToInput: true })
    this.wake()
    this.#settleMove()
    if (!this.#transition) this.#write(this.#view)
    return arrived
  }

  stop({ disposed }: { disposed: boolean }): void {
    this.#transition = undefined
    this.rig.stop(true)
    this.release()
    this.#afterWrite = []
    if (disposed) this.giveBack()
    else if (this.link.driver === this && this.link.view.flatness) this.#write(this.#copyOf(this.link.read()))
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

  replan(): void {
    this.#replans = true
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
    else if (this.#revision !== this.link.revision && this.rig.goalOf) {
      this.link.dropMove()
      this.#enter('found')
    } else if (this.#transition) this.#view.copyFixed(shown)
    else this.#copyOf(shown)
  }

  /** Eases from what shows to the nearest view that the rig can have. On a first mount nobody has seen the camera, so it cuts. */
  #takeOver(): void {
    const { driver, left, view, move } = this.link
    this.#replans ||= driver !== this || !!move?.resolve
    if (driver === this) this.#enter('found', left)
    else this.#enter(driver ? 'handover' : 'start')
    // The new rig may have found a better focus than the last one had, for a pose that gives none.
    if (move && !move.from.height) move.from.distance = this.#view.apparentDistance
    if (this.#replans) this.#resumeMove()
    if (!driver && !this.wasDisabled) return
    this.rig.step(this.#view, noInput, 0)
    const needsGlide = !this.#transition && !this.#view.looksLike(left ?? view)
    if (needsGlide) this.glide(this.settings.transitionTime ?? HAND_OVER)
  }

  /** Works the link's move out again, for this rig and its present options, and eases there. */
  #resumeMove(): void {
    const { link, rig } = this
    const { move } = link
    this.#replans = false
    if (!move) return
    if (rig.mode === 'walk' && 'subject' in move.to) return link.dropMove()
    const before = new View().copy(this.#view)
    const projected = new View().copy(before)
    this.#project(projected)
    // A move that was asked for in a plan must not keep the camera orthographic once the plan is gone.
    const isHome = projected.height > 0 === isOrthographic(link.home)
    if (isHome) link.projectHome(move.from)
    move.from.copyFixed(link.view)
    const goal = this.rig.goalOf?.(move)
    if (!goal) return link.dropMove()
    if (isHome) link.projectHome(goal)

    const transition = this.#transition
    this.#headFor(goal)
    if (transition && this.#view.looksLike(before)) this.#transition = transition
    else if (!this.#view.looksLike(link.left ?? link.view)) {
      this.glide(move.resolve ? move.seconds : HAND_OVER, { givesWayToInput: !!move.resolve })
    }
  }

  #headFor(goal: View): void {
    this.rig.stop(false)
    this.#steered = false
    this.#replans = false
    this.#enter('pose', goal)
  }

  #settleMove(): void {
    const { move } = this.link
    if (!move || this.#transition) return
    move.resolve?.(true)
    move.resolve = undefined
  }

  #project(view: View): void {
    if (this.rig.project) this.rig.project(view)
    else this.link.projectHome(view)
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
