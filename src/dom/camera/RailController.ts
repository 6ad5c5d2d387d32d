import type { Camera } from 'three'
import type { RailOptions } from '../../core/rail/railOptions.js'
import { RailRig } from '../../core/rail/RailRig.js'
import { flightDevices } from '../input/flightDevices.js'
import { CameraController } from './CameraController.js'

/** Rides a three camera along a path. Call `update` on each frame, and `dispose` when done. */
export class RailController extends CameraController<RailOptions, RailRig> {
  constructor(camera: Camera, element: HTMLElement | null, options: RailOptions) {
    super(camera, element, options, { rig: RailRig, devices: flightDevices })
  }

  /** The distance along the path. */
  get value(): number {
    return this.runner.rig.playback.value
  }

  /** Goes to a distance along the path, and calls `onValueChange`. */
  setValue(along: number): void {
    this.runner.rig.playback.seek(along)
  }

  /** Eases the view back to the rail's own, after the user has looked around. */
  resetLook(): void {
    this.runner.rig.glance.recentre()
  }
}
