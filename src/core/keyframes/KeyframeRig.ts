import type { CameraTrack } from '../track/CameraTrack.js'
import { TrackCache } from '../track/TrackCache.js'
import { flightBindings } from '../camera/FlightInput.js'
import { Glance } from '../playback/Glance.js'
import type { Intent } from '../camera/Intent.js'
import { keyframeOptions, type KeyframeSettings } from './keyframeOptions.js'
import { Playback } from '../playback/Playback.js'
import { fromPose, type PoseInput } from '../camera/pose.js'
import type { Bindings, Rig, RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'

const NO_TRAVEL = { x: 0, y: 0, z: 0 }

/** Shows a track, at a time that plays or that the app gives. */
export class KeyframeRig implements Rig {
  static readonly options = keyframeOptions
  readonly mode = 'fly'
  readonly playback: Playback
  readonly glance: Glance
  track: CameraTrack | null = null
  bindings!: Bindings
  readonly #tracks = new TrackCache()
  /** The progress that the camera shows, while the app gives one. */
  #progress?: number
  /** The time that `#progress` came to. It also changes with the track's duration. */
  #progressTime?: number
  /** The last time that playing got to under reduced motion. A pause there stays on the keyframe that is showing. */
  #cutTime?: number

  constructor(private readonly host: RigHost<KeyframeSettings>) {
    this.glance = new Glance(host)
    this.playback = new Playback(host, (seconds) => host.settings.onValueChange?.(seconds))
  }

  get waiting(): boolean {
    return !this.track
  }

  /** In seconds. */
  get time(): number {
    const progress = this.#readProgress()
    return this.track && progress !== undefined ? this.track.clamp(progress * this.track.duration) : this.playback.value
  }

  get hasNewProgress(): boolean {
    return !this.waiting && this.#readProgress() !== this.#progress
  }

  configure(): void {
    const { settings } = this.host
    // A camera that only the app moves usually follows the page's scroll, so it leaves the input that scrolls to the page.
    const onlyAppMoves = settings.progress !== undefined || (settings.value !== undefined && !settings.onValueChange)
    const used = onlyAppMoves ? ['yawLeft', 'yawRight'] : ['yawLeft', 'yawRight', 'pitchUp', 'pitchDown']
    const unused = Object.values(settings.keys).filter((action) => !used.includes(action))
    this.bindings = {
      ...flightBindings(settings, unused),
      ...(onlyAppMoves && settings.touch && { swipes: 'sideways' }),
      wheel: () => false,
    }
    this.#updateTrack()
  }

  /** The camera may be a new one, with another `up`. */
  enter(): void {
    this.#updateTrack()
  }

  step(view: View, intent: Intent, seconds: number): boolean {
    const { settings, up } = this.host
    const track = this.track!
    this.glance.follow(intent, seconds, NO_TRAVEL)
    const { time, moving } = settings.progress === undefined ? this.#play(track, seconds) : this.#followProgress(track)
    const pose: PoseInput = track.poseAt(time)
    // The camera keeps its own fov and focus distance if no keyframe gives one.
    if (!track.hasFov) pose.fov = undefined
    if (!track.hasLookAt) pose.lookAt = undefined
    view.copy(fromPose(pose, view, up, () => {}))
    // Keyframes that were saved in the other projection show their subject at the same size.
    this.host.link.projectHome(view)
    this.glance.apply(view.quaternion)
    return moving || this.glance.moving
  }

  stop(): void {
    this.glance.stop()
    this.playback.stop()
  }

  #updateTrack(): void {
    const { keyframes, duration, closed, ease } = this.host.settings
    // The host has no `up` until it has been attached.
    const up = [this.host.up, this.host.camera.up].find((vector) => vector.lengthSq() > 0)?.toArray()
    const track = this.#tracks.get(keyframes, { duration, closed, ease, up })
    this.track = track
    this.playback.configure(
      track && { length: track.duration, closed: track.closed, clamp: (time) => track.clamp(time) },
    )
  }

  #play(track: CameraTrack, seconds: number): { time: number; moving: boolean } {
    const moving = this.playback.advance(0, seconds)
    const time = this.playback.value
    if (this.host.settings.playing && this.host.prefersReducedMotion()) this.#cutTime = time
    this.#progress = undefined
    this.#progressTime = undefined
    return { time: time === this.#cutTime ? track.nearestStop(time) : time, moving }
  }

  #followProgress(track: CameraTrack): { time: number; moving: boolean } {
    const progress = this.#readProgress()!
    const time = track.clamp(progress * track.duration)
    const moving = progress !== this.#progress
    const isNewTime = time !== this.#progressTime
    this.#progress = progress
    this.#progressTime = time
    // The play head follows, so that playing goes on from here once `progress` is taken away.
    if (isNewTime && time !== this.playback.value) this.playback.seek(time)
    return { time, moving }
  }

  /** A page that is too short to scroll gives 0 / 0, and a ref starts empty. Then the last good number stays. */
  #readProgress(): number | undefined {
    const { progress } = this.host.settings
    if (progress === undefined) return undefined
    const polled = typeof progress === 'function' ? progress() : progress
    const number = typeof polled === 'object' ? polled?.current : polled
    return Number.isFinite(number) ? number! : (this.#progress ?? 0)
  }
}
