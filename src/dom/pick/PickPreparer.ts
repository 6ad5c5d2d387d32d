import type { Object3D } from 'three'
import type { DeviceHost, DomDevice } from '../input/device.js'
import { preparePicksSoon } from './preparePicksSoon.js'

/** Runs among a camera's devices, because any frame may be the first to show a new model. */
export class PickPreparer implements DomDevice {
  constructor(private readonly host: DeviceHost<{ scene?: Object3D }>) {}

  report(): void {
    const { scene } = this.host.settings()
    if (scene) preparePicksSoon(scene)
  }
}
