import type { Camera } from 'three'
import type { OrbitOptions } from '../../core/orbit/orbitOptions.js'
import { OrbitRig } from '../../core/orbit/OrbitRig.js'
import { DoubleClick } from '../input/DoubleClick.js'
import { EdgePan } from '../input/EdgePan.js'
import { Gamepads } from '../input/Gamepads.js'
import { Keyboard } from '../input/Keyboard.js'
import { Pointers } from '../input/Pointers.js'
import { Zooming } from '../input/Zooming.js'
import { PickPreparer } from '../pick/PickPreparer.js'
import { readTexel } from '../pick/readTexel.js'
import { CameraController } from './CameraController.js'

const devices = [Keyboard, Pointers, Zooming, DoubleClick, EdgePan, Gamepads, PickPreparer]

/** Orbits, pans and zooms a three camera about what is under the pointer. Call `update` on each frame, and `dispose` when done. */
export class OrbitController extends CameraController<OrbitOptions, OrbitRig> {
  constructor(camera: Camera, element: HTMLElement | null, options: OrbitOptions = {}) {
    super(camera, element, options, { rig: OrbitRig, devices })
    this.runner.readTexel = readTexel
  }
}
