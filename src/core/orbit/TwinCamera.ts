import { MathUtils, Matrix4, OrthographicCamera, PerspectiveCamera, type Camera } from 'three'
import type { CameraLink, Projector } from '../camera/CameraLink.js'
import { hasLens, isOrthographic, isPerspective, writeLens } from '../camera/lens.js'
import type { View } from '../camera/View.js'
import { followFocus } from './followFocus.js'

const flat = /* @__PURE__ */ new Matrix4()

/** `setViewOffset` sets a perspective camera's aspect. An app calls it on whichever camera is in use, so this one does the same. */
class OrthographicTwin extends OrthographicCamera {
  override setViewOffset(...offset: Parameters<OrthographicCamera['setViewOffset']>): void {
    this.right = (this.top * offset[0]) / offset[1]
    this.left = -this.right
    super.setViewOffset(...offset)
  }
}

/** The stand-in that the kit draws with, for the projection that the app's own camera lacks. */
export class TwinCamera implements Projector {
  readonly followFocus = followFocus
  #twin?: PerspectiveCamera | OrthographicCamera

  /** `measure` gives the picture's height in pixels. */
  constructor(
    private readonly link: CameraLink,
    private readonly measure: () => number,
  ) {}

  cameraFor(view: View, current: Camera): Camera {
    const { home } = this.link
    const camera = !hasLens(home) || isOrthographic(home) === view.height > 0 ? home : this.#prepareTwin(current)
    if (camera !== current) {
      if (hasLens(camera) && hasLens(current)) camera.view = current.view && { ...current.view }
      this.#shape(camera, view)
      if (camera === home) current.removeFromParent()
    } else if (camera !== home) {
      // Lights and the like may hang from the app's camera. On the frame of a swap it is still drawn with, and waits.
      home.position.copy(view.position)
      home.quaternion.copy(view.quaternion)
    }
    return camera
  }

  /** Blends the two projections, scaled to agree at the focus. The camera stays put, so fog and detail do not change. */
  flatten(camera: Camera, view: View): void {
    const { far, coordinateSystem, reversedDepth } = camera as PerspectiveCamera
    const { elements } = camera.projectionMatrix
    const distance = view.distance * view.lensScale
    const [halfWidth, halfHeight] = [distance / elements[0], distance / elements[5]]
    flat.makeOrthographic(-halfWidth, halfWidth, halfHeight, -halfHeight, -far, far, coordinateSystem, reversedDepth)
    // A view offset puts the line of sight off the centre, at the same pixel in both.
    flat.elements[12] = -elements[8]
    flat.elements[13] = -elements[9]
    elements.forEach((element, i) => {
      elements[i] = MathUtils.lerp(element / distance, flat.elements[i], view.flatness)
    })
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert()
  }

  #prepareTwin(current: Camera): Camera {
    const { home, clipPlanes } = this.link
    if (current !== home) return current
    const twin = (this.#twin ??= isPerspective(home) ? new OrthographicTwin() : new PerspectiveCamera())
    const { near, far } = clipPlanes.ownOf(home)
    twin.near = near > 0 ? near : 0.1
    twin.far = far
    twin.up.copy(home.up)
    twin.layers.mask = home.layers.mask
    home.parent?.add(twin)
    return twin
  }

  /** The canvas may have been resized while this camera was not in use. */
  #shape(camera: Camera, view: View): void {
    if (isPerspective(camera)) camera.aspect = view.aspect
    else if (isOrthographic(camera)) {
      const fits = Math.abs((camera.right - camera.left) / (camera.top - camera.bottom) - view.aspect) < 1e-9
      // fiber gives an orthographic camera a frustum in pixels whenever the canvas is resized.
      const top = (this.measure() || 2) / 2
      const right = top * view.aspect
      if (camera !== this.link.home || !fits) Object.assign(camera, { top, bottom: -top, right, left: -right })
    }
    writeLens(camera, view)
  }
}
