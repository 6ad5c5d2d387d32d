import type { Camera } from 'three'
import { CameraDriver } from '../../core/camera/CameraDriver.js'
import type { Rig, RigClass } from '../../core/camera/Rig.js'
import { failValue } from '../../core/checks.js'
import { ownerOf } from '../ElementOwner.js'
import type { DeviceClass, DeviceHost, DomDevice } from '../input/device.js'
import { followsButton, makeFocusable } from '../input/focus.js'
import { Scope } from '../Scope.js'
import { share } from '../share.js'

/** Drives a camera with a rig, from the devices of an element. Call `update` on each frame, and `dispose` when done. */
export class CameraController<Options extends object = object, R extends Rig = Rig> extends CameraDriver<Options, R> {
  /** A drag needs no pause from these controls: they leave a claimed pointer alone. */
  readonly respectsClaims = true
  protected override devices: DomDevice[] = []
  readonly #Devices: readonly DeviceClass[]
  /** Open while the devices listen. */
  readonly #scope = new Scope()
  #element: HTMLElement | null = null
  #viewport: HTMLElement | null = null
  #framesTaken = false

  constructor(
    camera: Camera,
    element: HTMLElement | null,
    options: Options,
    parts: { rig: RigClass<R>; devices: readonly DeviceClass[] },
  ) {
    super(camera, parts.rig)
    this.#Devices = parts.devices
    this.runner.measure = () => this.#viewport?.getBoundingClientRect().height ?? 0
    this.runner.prefersReducedMotion = () => !!globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches
    this.setOptions(options)
    this.attach(camera, element)
  }

  /**
   * Moves to another camera or element. With no element, only `setInput` drives it. `viewport` is the element that
   * shows the picture, if the events come from a larger one.
   */
  override attach(camera: Camera, element: HTMLElement | null = null, viewport = element): void {
    if (element && !element.ownerDocument) failValue('domElement', element, 'an HTML element')
    if (element !== this.#element || viewport !== this.#viewport) this.#disconnect()
    this.#element = element
    this.#viewport = viewport
    super.attach(camera)
  }

  override update(delta?: number): boolean {
    if (!this.#framesTaken) return super.update(delta)
    // GizmoHelper, which passes a delta, has just tilted `camera.up`, and puts it back only for OrbitControls.
    if (delta !== undefined) this.camera.up.copy(this.runner.cameraUp)
    return false
  }

  /**
   * For a framework that runs the frames: it returns the function to call in place of `update`. Helpers such as
   * drei's Bounds and GizmoHelper call `update` as well, which from now on does not move the camera a second time.
   */
  takeFrames(): (delta: number) => boolean {
    this.#framesTaken = true
    return (delta) => super.update(delta)
  }

  /** Takes the keys. */
  focus(): void {
    this.#element?.focus({ preventScroll: true })
  }

  /** Locks the pointer, and resolves false if that is refused. Browsers only grant it during a click or a key press. */
  async lock(): Promise<boolean> {
    return (await this.devices.find((device) => device.lock)?.lock?.()) ?? false
  }

  unlock(): void {
    for (const device of this.devices) device.unlock?.()
  }

  /** While it is false, the element is left as it is: no listeners, and no place in the Tab order. */
  protected get takesInput(): boolean {
    return true
  }

  protected override refresh(): void {
    if (!this.running || !this.takesInput) this.#disconnect()
    else if (this.#element && !this.devices.length) this.#connect(this.#element)
    for (const device of this.devices) device.configure?.()
    super.refresh()
  }

  #connect(element: HTMLElement): void {
    const scope = this.#scope
    const host: DeviceHost = {
      element,
      viewport: this.#viewport ?? element,
      owner: ownerOf(element, scope),
      scope,
      intent: this.intent,
      settings: () => this.settings,
      bindings: () => this.runner.rig.bindings,
      isEngaged: () => this.devices.some((device) => device.engaged),
      wake: () => this.wake(),
      lockChanged: (...change) => {
        this.dispatchEvent({ type: 'lockchange', locked: change[0] })
        this.settings.onLockChange?.(...change)
      },
    }
    share(element, makeFocusable, scope)
    this.devices = this.#Devices.map((Device) => new Device(host as DeviceHost<never>))
    const { link, rig } = this.runner
    const takesOver = !!link.driver && link.driver !== this.runner
    const usesKeys = Object.keys(this.settings.keys).some((code) => rig.bindings.key(code))
    if (this.settings.autoFocus || (takesOver && usesKeys && followsButton(element.ownerDocument))) this.focus()
  }

  #disconnect(): void {
    this.devices = []
    this.#scope.close()
  }
}
