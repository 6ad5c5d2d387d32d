import { Quaternion, type Camera } from 'three'
import type { Errand } from '../../core/camera/Errands.js'
import { failValue, requireObject } from '../../core/checks.js'
import { flyOptions, type FlyOptions, type FlySettings } from '../../core/fly/flyOptions.js'
import { withScaledDefaults } from '../../core/fly/bodyOptions.js'
import { Gimbal } from '../../core/camera/Gimbal.js'
import { FlyRig } from '../../core/fly/FlyRig.js'
import { ClickToMove } from '../input/ClickToMove.js'
import { flightDevices } from '../input/flightDevices.js'
import { CameraController } from './CameraController.js'

/** Flies or walks a three camera. Call `update` on each frame, and `dispose` when done. */
export class FlyController extends CameraController<FlyOptions, FlyRig> {
  declare protected settings: FlySettings

  constructor(camera: Camera, element: HTMLElement | null, options: FlyOptions = {}) {
    super(camera, element, options, { rig: FlyRig, devices: [...flightDevices, ClickToMove] })
  }

  /** Units a second. The wheel changes it; the `speed` option sets it only when the option changes. */
  get speed(): number {
    return this.runner.rig.speed
  }

  set speed(speed: number) {
    if (typeof speed !== 'number') failValue('speed', speed, 'a number')
    if (Number.isFinite(speed)) this.runner.rig.speed = speed
  }

  /** Jumps, as Space does. It does nothing in the air, in the flying modes, or while disabled. */
  jump(): void {
    if (!this.running) return
    this.intent.presses.add('jump')
    this.wake()
  }

  /**
   * For a framework: tells it the options that it is about to get. If they start a walk, it notes what a section shows,
   * since the section may be taken away in the same change.
   */
  expectOptions({ mode, collider, renderer = {}, enabled = true }: FlyOptions): void {
    const startsWalking = mode === 'walk' && enabled && !(this.running && this.settings.mode === 'walk')
    if (startsWalking) this.runner.rig.obstacles.shown = collider?.shownBySection?.(this.camera, renderer)
  }

  override setOptions(options: FlyOptions): void {
    const { mode, unitsPerMeter } = this.settings
    super.setOptions(withScaledDefaults(requireObject('options', options), flyOptions.speed.default, unitsPerMeter))
    // A mode is usually chosen with a button, which would keep the keys.
    if (mode !== this.settings.mode && this.settings.autoFocus && this.running) this.focus()
  }

  protected override run(errand: Errand): Promise<boolean> | undefined {
    const { rig, up } = this.runner
    if (errand.kind === 'walk') {
      return this.running && rig.mode === 'walk' ? rig.walkTo(errand.point, errand.speed, errand.lookAt) : undefined
    }
    if (!this.running && errand.duration > 0) return undefined
    const position = rig.obstacles.standAt(errand.point)
    if (!position) return Promise.resolve(false)
    const quaternion = new Gimbal().read(this.camera.quaternion, up).writeHeading(new Quaternion())
    return this.travel({ pose: { position, quaternion }, isTeleport: true }, errand, 0)
  }
}
