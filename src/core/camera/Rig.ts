import type { Camera, Vector3 } from 'three'
import type { Option } from '../options.js'
import type { CameraLink } from './CameraLink.js'
import type { CameraMove } from './CameraMove.js'
import type { ClipRange } from './ClipPlanes.js'
import type { Intent } from './Intent.js'
import type { CameraSettings } from './options.js'
import type { View } from './View.js'

/** What a rig makes of each device's events. An event with no meaning is left to the page. */
export interface Bindings {
  /** The action of a key, by its `KeyboardEvent.code`. */
  key(code: string): string | undefined
  /** The action of a drag that starts with this press. */
  press(button: 'left' | 'middle' | 'right' | 'touch', withShift?: boolean): string | undefined
  /** Whether it takes a turn of the wheel. `engaged` says that a key or a gesture is held. */
  wheel(notches: number, engaged: boolean): boolean
  /** Which swipes it takes. The rest scroll the page. */
  readonly swipes: 'all' | 'sideways' | 'two-finger' | 'none'
  /** It takes keys only while it has focus, and not while it is merely under the pointer. */
  readonly needsFocus?: boolean
}

/**
 * Why a rig is given a view: no controller has had the camera yet, another has had it, the app has asked for the view,
 * or the camera was simply found there.
 */
export type Cause = 'start' | 'handover' | 'pose' | 'found'

/** One way of moving a camera. It sees no device, and never writes to the camera. */
export interface Rig {
  readonly bindings: Bindings
  /** Transitions swing round the focus in `'orbit'`, and may bank in `'free'`. A rig that takes over in `'walk'` drops a `fit`. */
  readonly mode: 'orbit' | 'fly' | 'free' | 'walk'
  /** It has nothing to show yet, so the camera is left alone. */
  readonly waiting?: boolean
  /** What `autoClip` should keep between the near and far planes, besides what was fitted. */
  readonly clipRange?: ClipRange
  /** The host has new settings. `isNew` says whether the value of an option differs from the last. */
  configure(isNew: (name: string) => boolean): void
  /** Goes on from a view that it did not make. It may change the view to one that it can keep. */
  enter(view: View, cause: Cause): void
  /** Moves `view`, and is true while there is motion still to come. During a transition, `seconds` is 0. */
  step(view: View, intent: Intent, seconds: number): boolean
  /** Drops all motion. If it `leaves`, something else may have the camera until the next `enter`. */
  stop(leaves: boolean): void
  /** Where a move ends. A rig without it decides the view alone, as a rail does: moves and outside writes do not count. */
  goalOf?(move: CameraMove): View | undefined
  /** Gives a view the projection that new options ask for. A rig without it has that of the app's own camera. */
  project?(view: View): void
}

/** What a rig can ask of its controller. */
export interface RigHost<Settings = CameraSettings> {
  readonly settings: Settings
  readonly camera: Camera
  readonly link: CameraLink
  /** The picture's height in CSS pixels, or 0 if there is no element. */
  measure(): number
  prefersReducedMotion(): boolean
  /** A unit vector in the camera's parent's space. */
  readonly up: Vector3
  /** Asks for a frame. */
  wake(): void
  /** Eases from what the camera shows to wherever `step` puts the view, instead of cutting there. */
  glide(seconds: number, options?: { givesWayToInput?: boolean }): void
  /** Says that the limits have changed, so the app's last move has to be worked out again. */
  replan(): void
  /** Calls back once the camera shows the result of this step, or of the next if none is under way. */
  afterWrite(callback: () => void): void
  warn(message: string): void
}

export interface RigClass<R extends Rig> {
  /** The table of its options, which includes `cameraOptions`. */
  readonly options: Record<string, Option>
  new (host: RigHost<never>): R
}
