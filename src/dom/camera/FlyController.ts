import type { Camera } from 'three'
import type { FlyOptions, FlySettings } from '../../core/camera/flyOptions.js'
import { FlyRig } from '../../core/camera/FlyRig.js'
import { flightDevices } from '../input/flightDevices.js'
import { CameraController } from './CameraController.js'

/** Flies or walks a three camera. Call `update` on each frame, and `dispose` when done. */
export class FlyController extends CameraController<FlyOptions, FlyRig> {
  declare protected settings: FlySettings

  constructor(camera: Camera, element: HTMLElement | null, options: FlyOptions = {}) {
    super(camera, element, options, { rig: FlyRig, devices: flightDevices })
  }

  /** Units a second. The wheel changes it; the `speed` option sets it only when the option changes. */
  get speed(): number {
    return this.runner.rig.speed
  }

  set speed(speed: number) {
    if (Number.isFinite(speed)) this.runner.rig.speed = speed
  }

  override setOptions(options: FlyOptions): void {
    const { mode } = this.settings
    super.setOptions(options)
    // A mode is usually chosen with a button, which would keep the keys.
    if (mode !== this.settings.mode && this.settings.autoFocus && this.running) this.focus()
  }
}
