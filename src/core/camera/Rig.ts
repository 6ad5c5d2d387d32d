import type { Camera, Vector3 } from 'three'
import type { Option } from '../options.js'
import type { CameraLink } from './CameraLink.js'
import type { CameraMove } from './CameraMove.js'
import type { ClipRange } from './ClipPlanes.js'
import type { Intent } from './Intent.js'
import type { CameraSettings } from './options.js'
import type { View } from './View.js'
import type { ReadTexel } from '../pick/opacity.js'

/** What a rig makes of each device's events. An event with no meaning is left to the page. */
export interface Bindings {
  /** The action of a key, by its `KeyboardEvent.code`. */
  key(code: string): string | undefined
  /** The action of a drag that starts with this press. */
  press(button: 'left' | 'middle' | 'right' | 'touch', withShift?: boolean): string | undefined
  /** Whether it takes a turn of the wheel. `engaged` says that a key or a gesture is held. */
  wheel(notches: number, engaged: boolean): boolean
  /** Which swipes it takes. The rest scroll the page. `'cooperative'` is two fingers, or one that sets off sideways. */
  readonly swipes: 'all' | 'sideways' | 'cooperative' | 'none'
  /** It takes keys only while it has focus, and not while it is merely under the pointer. */
  readonly needsFocus?: boolean
}

/**
 * Why a rig is given a view: no controller has had the camera yet, another has had it, the app has asked for the view,
 * or the camera was simply found there.
 */
export type Cause = 'start' | 'handover' | 'pose' | 'found'

/** The part of a rig that makes the app's moves. Each `view` is the rig's own. */
export interface Mover {
  /** Starts a move, in place of the last. */
  start(to: CameraMove['to'], seconds: number): Promise<boolean>
  /** Goes on with the camera's last move, after another controller has had the camera or after a pause. */
  takeOver(view: View, isHandOver: boolean): void
  /** Works the last move out again and eases there, if the rig's limits have changed. */
  refresh(view: View): void
}

/** One way of moving a camera. It sees no device, and never writes to the camera. */
export interface Rig {
  readonly bindings: Bindings
  /** Transitions swing round the focus in `'orbit'`, and may bank in `'free'`. A rig that takes over in `'walk'` drops a `fit`. */
  readonly mode: 'orbit' | 'fly' | 'free' | 'walk'
  /** It has nothing to show yet, so the camera is left alone. */
  readonly waiting?: boolean
  /** What `autoClip` should keep between the near and far planes, besides what was fitted. */
  readonly clipRange?: ClipRange
  /** A rig without it decides the view alone, as a rail does: moves and outside writes do not count. */
  readonly moves?: Mover
  /** Told after each write that shows the rig's own view, which one during a transition does not. */
  readonly playback?: { announceFinish(): void }
  /** The host has new settings. `isNew` says whether the value of an option differs from the last. */
  configure(isNew: (name: string) => boolean): void
  /** Goes on from a view that it did not make. It may change the view to one that it can keep. */
  enter(view: View, cause: Cause): void
  /** Moves `view`, and is true while there is motion still to come. During a transition, `seconds` is 0. */
  step(view: View, intent: Intent, seconds: number): boolean
  /** Drops all motion. If it `leaves`, something else may have the camera until the next `enter`. */
  stop(leaves: boolean): void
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
  /** Lets a rig that picks tell where a cut-out is solid. */
  readTexel?: ReadTexel
  prefersReducedMotion(): boolean
  /** A unit vector in the camera's parent's space. */
  readonly up: Vector3
  /** Asks for a frame. */
  wake(): void
  /** Eases from what the camera shows to wherever `step` puts the view, instead of cutting there. */
  glide(seconds: number, options?: { givesWayToInput?: boolean }): void
  /** Where the transition under way leads. */
  readonly destination?: View
  /** Gives the rig the goal of a new move, and eases there. With no time to take, the camera is there on return. */
  travel(goal: View, seconds: number): void
  /** Gives the rig another goal, and eases there unless the camera shows it or is on its way. */
  redirect(goal: View, seconds: number, options?: { givesWayToInput?: boolean }): void
  warn(message: string): void
}

export interface RigClass<R extends Rig> {
  /** The table of its options, which includes `cameraOptions`. */
  readonly options: Record<string, Option>
  new (host: RigHost<never>): R
}
