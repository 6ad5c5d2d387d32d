import { Box3, Mesh, Sphere, type BufferGeometry, type Material } from 'three'

/** A mesh that is shaped and placed anew for each view. It cannot be picked, and has no bounds. */
export class WidgetMesh extends Mesh<BufferGeometry, Material> {
  override frustumCulled = false
  override matrixAutoUpdate = false
  override matrixWorldAutoUpdate = false
  override userData = { dollygrip: 'widget' }

  constructor(geometry: BufferGeometry) {
    super()
    this.replaceGeometry(geometry)
  }

  override raycast(): void {}

  /** @react-three/xr asks this what a hand touches. Otherwise it would take empty bounds for a hit anywhere. */
  spherecast(): void {}

  protected replaceGeometry(geometry: BufferGeometry): void {
    this.geometry.dispose()
    // WebGPURenderer in r170 keeps drawing the old geometry until the material is disposed of.
    this.material.dispose()
    // The size depends on the view, so it must not count when a view is fitted to the scene.
    geometry.boundingBox = new Box3()
    geometry.boundingSphere = new Sphere()
    geometry.setDrawRange(0, 0)
    this.geometry = geometry
  }
}
