import type { Camera } from 'three'
import type { KeyframeOptions, KeyframeSettings } from '../../core/keyframes/keyframeOptions.js'
import { KeyframeRig } from '../../core/keyframes/KeyframeRig.js'
import type { CameraTrack } from '../../core/track/CameraTrack.js'
import { flightDevices } from '../input/flightDevices.js'
import { CameraController } from './CameraController.js'

/** Moves a three camera through keyframes. Call `update` on each frame, and `dispose` when done. */
export class KeyframeController extends CameraController<KeyframeOptions, KeyframeRig> {
  declare protected settings: KeyframeSettings
  /** The animation frame of the next poll. It is only declared, since the base class's constructor already sets it. */
  declare private nextPoll?: number

  constructor(camera: Camera, element: HTMLElement | null, options: KeyframeOptions) {
    super(camera, element, options, { rig: KeyframeRig, devices: flightDevices })
  }

  /** What it shows, or null while there are no keyframes. */
  get track(): CameraTrack | null {
    return this.runner.rig.track
  }

  /** The time on the track, in seconds. */
  get value(): number {
    return this.runner.rig.time
  }

  /** Goes to a time on the track, and calls `onValueChange`. */
  setValue(seconds: number): void {
    this.runner.rig.playback.seek(seconds)
  }

  /** Eases the view back to the track's own, after the user has looked around. */
  resetLook(): void {
    this.runner.rig.glance.recentre()
  }

  protected override get takesInput(): boolean {
    return this.settings.look !== 'none'
  }

  protected override refresh(): void {
    super.refresh()
    const { progress } = this.settings
    const polls = this.running && progress !== undefined && typeof progress !== 'number'
    if (polls && this.nextPoll === undefined) this.poll()
    if (!polls && this.nextPoll !== undefined) {
      cancelAnimationFrame(this.nextPoll)
      this.nextPoll = undefined
    }
  }

  /** A ref or a function sends no event, and an app that draws on demand has no frames in which to read it. */
  private poll(): void {
    this.nextPoll = globalThis.requestAnimationFrame?.(() => {
      this.poll()
      if (this.runner.rig.hasNewProgress) this.wake()
    })
  }
}
