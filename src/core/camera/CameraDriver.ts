import { EventDispatcher, type Camera, type Vector3 } from 'three'
import { requireFinite, requireObject } from '../checks.js'
import { copyValue, isSameValue } from '../data.js'
import { OptionReader } from '../options.js'
import type { Vec } from '../math/vec.js'
import { CameraLink } from './CameraLink.js'
import type { CameraMove, FitOptions, WalkOptions } from './CameraMove.js'
import { readTeleport, readWalk, type Errand } from './Errands.js'
import { Intent, type Device } from './Intent.js'
import { ManualInput, type CameraInput } from './ManualInput.js'
import type { CameraSettings } from './options.js'
import { toPose, type Pose, type PoseInput } from './pose.js'
import type { Rig, RigClass } from './Rig.js'
import { RigRunner } from './RigRunner.js'
import type { FitSubject } from './subject.js'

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
    const settings = this.#reader.read(this.Rig.options, requireObject('options', options))
    const changed = Object.keys(settings).filter((name) => !isSameValue(settings[name], old[name]))
    this.runner.settings = this.settings = settings as CameraSettings
    this.runner.rig.configure((name) => changed.includes(name))
    this.refresh()
    if (changed.some((name) => typeof settings[name] !== 'function')) this.wake()
  }

  /** Moves to another camera. */
  attach(camera: Camera): void {
    this.#disposed = false
    this.runner.link.leave(this.runner)
    this.runner.attach(CameraLink.of(camera))
    this.refresh()
    this.wake()
  }

  /** Call it on each frame, with the seconds since the last. It is true while more frames are needed. */
  update(delta = NaN): boolean {
    if (!this.running || !(delta >= 0 && delta < Infinity)) return false
    const { intent } = this
    const seconds = Math.min(delta, this.settings.maxDelta)
    this.runner.link.errands.offer(this.#run)
    if (!this.running) return false
    this.#awake = false
    this.#manual.report(intent)
    for (const device of this.devices) device.report?.(intent, seconds)
    const { active, held } = intent
    if (active || held) this.#start()
    if (!this.running) return false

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
   * another move or a rail comes first, or no camera is left running. With a `duration` of 0 it works even while disabled.
   */
  flyTo(pose: PoseInput, options: { duration?: number } = {}): Promise<boolean> {
    return this.travel({ pose: requireObject('pose', pose) }, options, 1)
  }

  /** Frames an object, a ref, a `Box3` or a list of them. It resolves as `flyTo` does, and false if there is nothing to see. */
  fit(subject: FitSubject | null | undefined, options: FitOptions = {}): Promise<boolean> {
    return this.travel({ ...options, subject: subject ?? [] }, options, 0.6)
  }

  /**
   * Stands, looking level, on the floor at a point in the world, such as a click's `event.point`. It resolves as
   * `flyTo` does, and false if there is nowhere to stand. Another camera keeps it for a fly camera that takes over.
   */
  teleport(point: Vec, options: { duration?: number } = {}): Promise<boolean> {
    return this.#ask(readTeleport(point, options))
  }

  /**
   * Goes on foot to where `teleport` would stand, by doors and stairs. It resolves true on arrival, and false if there
   * is no way, or a move key or another move comes first. It waits for a fly camera in walk mode, with a collider.
   */
  walkTo(point: Vec, options: WalkOptions = {}): Promise<boolean> {
    return this.#ask(readWalk(point, options))
  }

  /** Holds rates until they are set again. What is left out keeps its value, so two sticks can each set their own. */
  setInput(input: CameraInput): void {
    this.#manual.set(input)
    this.wake()
  }

  /** Stops, and lets go of the element. */
  dispose(): void {
    this.#disposed = true
    this.runner.giveBack()
    this.refresh()
  }

  protected wake(): void {
    if (this.#awake || !this.running) return
    this.#awake = true
    this.dispatchEvent({ type: 'wake' })
  }

  /** Starts or stops, after anything that `running` depends on may have changed. */
  protected refresh(): void {
    const { runner } = this
    if (this.running) runner.link.runners.add(runner)
    else runner.link.leave(runner)
    runner.wasDisabled ||= !this.#enabled || !this.settings.enabled
    if (this.running === this.#wasRunning) return
    this.#wasRunning = this.running
    if (this.running) return this.wake()
    runner.stop()
    this.#manual.set({ move: [0, 0, 0], turn: [0, 0, 0] })
    this.intent.clear()
    this.#awake = false
    this.#end(true)
  }

  protected travel(to: CameraMove['to'], options: { duration?: number }, byDefault: number): Promise<boolean> {
    const duration = requireFinite('duration', requireObject('options', options).duration ?? byDefault)
    const { moves } = this.runner.rig
    if (!moves || (!this.running && duration > 0)) return Promise.resolve(false)
    const arrived = moves.start(copyValue(to), duration)
    if (!this.running) this.runner.release()
    return arrived
  }

  /** Sets off on an errand. It returns `undefined` if that is for another camera, or another mode. */
  protected run(_errand: Errand): Promise<boolean> | undefined {
    return undefined
  }

  readonly #run = (errand: Errand) => this.run(errand)

  #ask(errand: Errand): Promise<boolean> {
    const { errands, runners } = this.runner.link
    errands.offer(this.#run)
    const arrived = this.run(errand)
    if (arrived || !runners.size) return arrived ?? Promise.resolve(false)
    for (const runner of runners) runner.wake()
    return errands.add(errand)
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
