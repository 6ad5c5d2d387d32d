import { Quaternion, Vector3, type Camera } from 'three'
import type { WalkOptions } from '../../core/camera/CameraMove.js'
import { failValue, requireObject } from '../../core/checks.js'
import { flyOptions, type FlyOptions, type FlySettings } from '../../core/fly/flyOptions.js'
import { isPositive, withScaledDefaults } from '../../core/fly/bodyOptions.js'
import { Gimbal } from '../../core/camera/Gimbal.js'
import { FlyRig } from '../../core/fly/FlyRig.js'
import { readVec, type Vec } from '../../core/math/vec.js'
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

  override teleport(point: Vec, options: { duration?: number } = {}): Promise<boolean> {
    requireObject('options', options)
    const position = this.runner.rig.obstacles.standAt(readVec('point', point, new Vector3()))
    const quaternion = new Gimbal().read(this.camera.quaternion, this.runner.up).writeHeading(new Quaternion())
    return position
      ? this.travel({ pose: { position, quaternion }, isTeleport: true }, options, 0)
      : Promise.resolve(false)
  }

  override walkTo(point: Vec, options: WalkOptions = {}): Promise<boolean> {
    const { speed, lookAt } = requireObject('options', options)
    if (speed !== undefined && !isPositive(speed)) failValue('speed', speed, 'units a second, above 0')
    const target = readVec('point', point, new Vector3())
    const subject = lookAt && readVec('lookAt', lookAt, new Vector3())
    return this.running ? this.runner.rig.walkTo(target, speed, subject) : Promise.resolve(false)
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
}
