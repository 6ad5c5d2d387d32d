import type { Camera, Object3D } from 'three'
import { Intent } from '../../core/camera/Intent.js'
import type { FollowOptions } from '../../core/follow/followOptions.js'
import { FollowRig } from '../../core/follow/FollowRig.js'
import { beforeRender } from '../beforeRender.js'
import { Gamepads } from '../input/Gamepads.js'
import { Keyboard } from '../input/Keyboard.js'
import { Pointers } from '../input/Pointers.js'
import { Zooming } from '../input/Zooming.js'
import { Scope } from '../Scope.js'
import { CameraController } from './CameraController.js'

const devices = [Keyboard, Pointers, Zooming, Gamepads]

/** Keeps a three camera on an object that moves. Call `update` on each frame, and `dispose` when done. */
export class FollowController extends CameraController<FollowOptions, FollowRig> {
  constructor(camera: Camera, element: HTMLElement | null, options: FollowOptions = {}) {
    super(camera, element, options, { rig: FollowRig, devices })
    const watching = new Scope()
    let watched: Object3D | undefined
    this.runner.rig.watch = (scene) => {
      if (scene === watched) return
      watched = scene
      watching.close()
      if (scene) beforeRender(scene, watching, (drawing) => this.#catchUp(drawing))
    }
  }

  /** The subject may have moved since `update`, so the rig takes one more step, of no length, as the picture is drawn. */
  #catchUp(drawing: Camera): void {
    const { camera, runner } = this
    if (drawing !== camera || !runner.rig.isBehind) return
    // A turn that the app has laid on the camera for this one picture, such as a shake, stays on top.
    const shown = runner.link.view.quaternion
    const shake = camera.quaternion.equals(shown) ? undefined : shown.clone().invert().multiply(camera.quaternion)
    runner.step(new Intent(), 0)
    if (shake) camera.quaternion.multiply(shake)
    camera.updateMatrixWorld()
    this.wake()
  }
}
