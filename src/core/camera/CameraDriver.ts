import { EventDispatcher, Vector3, type Camera } from 'three'
import { requireFinite } from '../checks.js'
import { OptionReader } from '../options.js'
import { readVec, type Vec } from '../math/vec.js'
import { CameraLink } from './CameraLink.js'
import { frame, lookFrom, type FitOptions } from './fit.js'
import { Intent, type Device } from './Intent.js'
import { ManualInput, type CameraInput } from './ManualInput.js'
import type { CameraSettings } from './options.js'
import { fromPose, toPose, type Pose, type PoseInput } from './pose.js'
import type { Rig, RigClass } from './Rig.js'
import { RigRunner } from './RigRunner.js'
import type { Subject } from './subject.js'
import type { View } from './View.js'

export interface CameraEvents {
  start: object
  change: object
  end: object
  rest: object
  /** A camera at rest needs frames again. For apps that render on demand. */
  wake: object
  lockchange: { locked: boolean }
  /** The projection has changed, and the controller's `camera` is now the one to draw with. */
  camerachange: { previous: Camera }
}

/** The controller of every camera, without the DOM: its options, its frames and its events. */
export class CameraDriver<Options extends object, R extends Rig> extends EventDispatcher<CameraEvents> {
  protected settings: CameraSettings
  protected readonly runner: RigRunner<R>
  protected readonly intent = new Intent()
  protected devices: Device[] = []

  readonly #reader = new OptionReader()
  readonly #manual = new ManualInput()
  #enabled = true
  #disposed = false
  #wasRunning = true
  /** Whether `start` has been sent and `end` has not, and the same for `change` and `rest`. */
  #started = false
  #changed = false
  #awake = false
  #hasChangeListener = false

  constructor(
    camera: Camera,
    private readonly Rig: RigClass<R>,
  ) {
    super()
    this.settings = this.#reader.read(Rig.options, {}) as CameraSettings
    this.runner = new RigRunner(Rig, CameraLink.of(camera), this.settings, {
      wake: () => this.wake(),
      warn: (message) => this.#reader.warn(message),
      changed: () => this.#change(),
      swapped: (previous) => this.dispatchEvent({ type: 'camerachange', previous }),
    })
  }

  get camera(): Camera {
    return this.runner.camera
  }

  /** A point ahead, for drei's `Bounds` and `GizmoHelper`. It keeps its distance as the controller moves the camera. */
  get target(): Vector3 {
    return this.runner.link.target
  }

  get enabled(): boolean {
    return this.#enabled
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled
    this.refresh()
  }

  protected get running(): boolean {
    return !this.#disposed && this.#enabled && this.settings.enabled
  }

  /** Replaces all the options. What is left out returns to its default. */
  setOptions(options: Options): void {
    const old: Record<string, unknown> = this.settings
    this.settings = this.#reader.read(this.Rig.options, options) as CameraSettings
    this.runner.settings = this.settings
    this.runner.rig.configure()
    this.refresh()
    const isNew = ([name, setting]: [string, unknown]) => setting !== old[name] && typeof setting !== 'function'
    if (Object.entries(this.settings).some(isNew)) this.wake()
  }

  /** Moves to another camera. */
  attach(camera: Camera): void {
    this.#disposed = false
    this.runner.attach(CameraLink.of(camera))
    this.refresh()
    this.wake()
  }

  /** Call it on each frame, with the seconds since the last. It is true while more frames are needed. */
  update(delta = NaN): boolean {
    if (!this.running || !(delta >= 0 && delta < Infinity)) return false
    const { intent } = this
    const seconds = Math.min(delta, this.settings.maxDelta)
    this.#awake = false
    this.#manual.report(intent)
    for (const device of this.devices) device.report?.(intent, seconds)
    const { active, held } = intent
    if (active || held) this.#start()
    if (!this.running) return false

    if (this.#hasChangeListener) this.runner.link.shake.nextFrame(this.camera.quaternion)
    const moving = this.runner.step(intent, seconds) || active
    intent.clear()
    if (!active && !held) this.#end(!moving)
    this.#awake = this.running && (this.#awake || moving)
    return this.#awake
  }

  getPose(): Pose {
    return toPose(this.runner.link.read())
  }

  /** Goes to a pose at once. It obeys the camera's limits, and ignores the collider. */
  setPose(pose: PoseInput): void {
    void this.flyTo(pose, { duration: 0 })
  }

  /**
   * Eases to a pose in `duration` seconds, by the shortest turn. It resolves true on arrival, and false if input,
   * another pose, disabling or disposal comes first. With a `duration` of 0 it works even while disabled.
   */
  flyTo(pose: PoseInput, { duration = 1 }: { duration?: number } = {}): Promise<boolean> {
    const { runner } = this
    const goal = fromPose(pose, runner.nextView(), runner.up, (view) => runner.rig.confine?.(view))
    return this.#travel(goal, duration)
  }

  /** Frames an object, a ref, a `Box3` or a list of them. It resolves as `flyTo` does, and false if there is nothing to see. */
  fit(subject: Subject | null | undefined, { direction, padding, duration = 0.6 }: FitOptions = {}): Promise<boolean> {
    const { link, rig, up } = this.runner
    const goal = this.runner.nextView()
    if (direction) lookFrom(goal, direction, up)
    rig.limitTurn?.(goal)
    const box = subject && frame(goal, subject, link.camera, { padding, centred: rig.centres })
    if (!box) return Promise.resolve(false)
    rig.confine?.(goal)
    link.clipPlanes.fitted = box
    return this.#travel(goal, duration)
  }

  /**
   * Stands at eye height on the floor at a point in the world, such as a click's `event.point`. It resolves as
   * `flyTo` does, and false if there is nowhere to stand.
   */
  teleport(point: Vec, { duration = 0 }: { duration?: number } = {}): Promise<boolean> {
    const position = this.runner.rig.standAt?.(readVec('point', point, new Vector3()))
    return position ? this.flyTo({ position }, { duration }) : Promise.resolve(false)
  }

  /** Holds rates until they are set again. What is left out keeps its value, so two sticks can each set their own. */
  setInput(input: CameraInput): void {
    this.#manual.set(input)
    this.wake()
  }

  /** Stops, and lets go of the element. */
  dispose(): void {
    this.#disposed = true
    this.refresh()
    this.runner.giveBack()
  }

  override addEventListener: EventDispatcher<CameraEvents>['addEventListener'] = (type, listener) => {
    this.#hasChangeListener ||= type === 'change'
    super.addEventListener(type, listener)
  }

  protected wake(): void {
    if (this.#awake || !this.running) return
    this.#awake = true
    this.dispatchEvent({ type: 'wake' })
  }

  /** Starts or stops, after anything that `running` depends on may have changed. */
  protected refresh(): void {
    if (this.running === this.#wasRunning) return
    this.#wasRunning = this.running
    if (this.running) return this.wake()
    this.runner.stop({ disposed: this.#disposed })
    this.#manual.set({ move: [0, 0, 0], turn: [0, 0, 0] })
    this.runner.link.shake.stop()
    this.intent.clear()
    this.#awake = false
    this.#end(true)
  }

  #travel(goal: View, duration: number): Promise<boolean> {
    requireFinite('duration', duration)
    if (!this.running && duration > 0) return Promise.resolve(false)
    const arrived = this.runner.travel(goal, duration)
    if (!this.running) this.runner.release()
    return arrived
  }

  #start(): void {
    if (this.#started) return
    this.#started = true
    this.dispatchEvent({ type: 'start' })
    this.settings.onStart?.()
  }

  #change(): void {
    this.#changed = true
    this.dispatchEvent({ type: 'change' })
    this.settings.onChange?.(this.getPose())
  }

  #end(atRest: boolean): void {
    if (this.#started) {
      this.#started = false
      this.dispatchEvent({ type: 'end' })
      this.settings.onEnd?.()
    }
    if (!atRest || !this.#changed) return
    this.#changed = false
    this.dispatchEvent({ type: 'rest' })
    this.settings.onRest?.(this.getPose())
  }
}
