import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, Sphere } from 'three'
import { isSameValue } from '../../core/data.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import { Sketch } from './Sketch.js'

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
  #drawn?: unknown[]

  constructor(onTop: boolean) {
    super(undefined, new MeshBasicMaterial({ ...FLAT, transparent: onTop, depthTest: !onTop, depthWrite: !onTop }))
    Object.assign(this.material, UNCLIPPED)
    this.#allocate(0)
  }

  /** Draws and uploads a picture, unless both it and the view are the same as last time. */
  show<Picture>(view: ScreenView, picture: Picture, draw: (sketch: Sketch, picture: Picture) => void): void {
    this.matrixWorld.copy(view.camera.matrixWorldInverse).invert()
    const inputs = [view.toScreen, picture]
    if (isSameValue(inputs, this.#drawn)) return
    this.#drawn = inputs
    const sketch = new Sketch(view)
    draw(sketch, picture)

    const { positions, colors, indices } = sketch
    if (positions.length > this.geometry.attributes.position.array.length) this.#allocate((2 * positions.length) / 3)
    const { attributes, index } = this.geometry
    attributes.position.array.set(positions)
    attributes.color.array.set(colors)
    index!.array.set(indices)
    attributes.position.needsUpdate = attributes.color.needsUpdate = index!.needsUpdate = true
    this.geometry.setDrawRange(0, indices.length)
    this.visible = indices.length > 0
  }

  release(): void {
    this.geometry.dispose()
    this.material.dispose()
  }

  #allocate(vertexCount: number): void {
    // WebGPURenderer in r170 keeps drawing the old geometry until the material is disposed of too.
    this.release()
    this.geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(3 * vertexCount), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(4 * vertexCount), 4))
      .setIndex(new BufferAttribute(new Uint32Array(3 * vertexCount), 1))
    // A renderer would work this out, to sort by.
    this.geometry.boundingSphere = new Sphere()
  }
}
