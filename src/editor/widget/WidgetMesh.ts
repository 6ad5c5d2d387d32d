import { DoubleSide, Mesh, MeshBasicMaterial, type BufferGeometry } from 'three'
import { isSameValue } from '../../core/data.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import { Sketch } from './Sketch.js'
import { Triangles } from './Triangles.js'

/** It shows the same from either side, and in any light or fog. */
const FLAT = { vertexColors: true, side: DoubleSide, forceSinglePass: true, toneMapped: false, fog: false }

/** three has no setting that frees a material from the renderer's clipping planes, or from a `ClippingGroup`. */
const UNCLIPPED = {
  onBeforeCompile(shader: { fragmentShader: string }) {
    shader.fragmentShader = shader.fragmentShader.replace('#include <clipping_planes_fragment>', '')
  },
  // WebGPURenderer copies these to the node material that it makes of a basic one.
  setupClipping: () => null,
  setupHardwareClipping() {},
}

/**
 * Shows a sketch in one draw call. The shapes are made here rather than in a shader, so that a basic material can draw
 * them on any renderer.
 */
export class WidgetMesh extends Mesh<BufferGeometry, MeshBasicMaterial> {
  override frustumCulled = false
  override matrixAutoUpdate = false
  override matrixWorldAutoUpdate = false
  readonly #triangles = new Triangles()
  #drawn?: unknown[]

  constructor(onTop: boolean) {
    super(undefined, new MeshBasicMaterial({ ...FLAT, transparent: onTop, depthTest: !onTop, depthWrite: !onTop }))
    Object.assign(this.material, UNCLIPPED)
  }

  /** Draws and uploads a picture, unless both it and the view are the same as last time. */
  show<Picture>(view: ScreenView, picture: Picture, draw: (sketch: Sketch, picture: Picture) => void): void {
    this.matrixWorld.copy(view.camera.matrixWorldInverse).invert()
    const inputs = [view.toScreen, picture]
    if (isSameValue(inputs, this.#drawn)) return
    this.#drawn = inputs
    draw(new Sketch(view, this.#triangles), picture)
    this.#triangles.flush()
    // WebGPURenderer in r170 keeps drawing an old geometry until the material is disposed of too.
    if (this.geometry !== this.#triangles.geometry) this.release()
    this.geometry = this.#triangles.geometry
    this.visible = this.geometry.drawRange.count > 0
  }

  release(): void {
    this.geometry.dispose()
    this.material.dispose()
  }
}
