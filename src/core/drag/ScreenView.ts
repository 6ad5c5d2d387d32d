import { Matrix4, Ray, Vector2, Vector3, type Camera } from 'three'
import type { Clipping } from '../pick/visibility.js'

const point = /* @__PURE__ */ new Vector3()
const inverse = /* @__PURE__ */ new Matrix4()

/** How a camera shows one space, usually a handle's parent's. Pixels are CSS pixels, right and down from the top left. */
export class ScreenView {
  /** From the space to the world. */
  readonly toWorld = new Matrix4()
  /**
   * From the space to (x·w, y·w, ahead, w), where x and y are pixels and `ahead` is the distance beyond the near
   * plane. All four are linear along a segment, which is what makes clipping and perspective exact.
   */
  readonly toScreen = new Matrix4()
  readonly #fromCamera = new Matrix4()
  readonly #unproject = new Matrix4()
  readonly #perspective: boolean
  /** Pixels across one unit of the space, square to the view, where w is 1. */
  readonly #scale: number

  /** The camera's and the space's world matrices must be up to date. */
  constructor(
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
    toWorld?: Matrix4,
    readonly clipping: Clipping = {},
  ) {
    if (toWorld) this.toWorld.copy(toWorld)
    const toCamera = camera.matrixWorldInverse.clone().multiply(this.toWorld)
    const p = camera.projectionMatrix.elements
    const near = (camera as { near?: number }).near ?? 0
    const [x, y] = [width / 2, height / 2]
    // prettier-ignore
    this.toScreen.set(
      x * p[0], x * p[4], x * (p[8] + p[11]), x * (p[12] + p[15]),
      -y * p[1], -y * p[5], y * (p[11] - p[9]), y * (p[15] - p[13]),
      0, 0, -1, -near,
      0, 0, p[11], p[15],
    )
    this.#unproject.copy(this.toScreen).invert()
    this.toScreen.multiply(toCamera)
    this.#fromCamera.copy(toCamera).invert()
    this.#perspective = p[11] !== 0
    this.#scale = Math.abs(y * p[5] * Math.cbrt(toCamera.determinant()))
  }

  /** The same picture, for another space. With none it is for the world. */
  of(toWorld?: Matrix4): ScreenView {
    return new ScreenView(this.camera, this.width, this.height, toWorld, this.clipping)
  }

  /** False if the space is flattened, or the viewport is empty. */
  get usable(): boolean {
    return this.#scale > 0 && this.width > 0
  }

  /** Where a point shows. The answer means nothing unless the point `isAhead`. */
  project(position: Vector3, target = new Vector2()): Vector2 {
    point.copy(position).applyMatrix4(this.toScreen)
    return target.set(point.x, point.y)
  }

  /** Whether a point is beyond the near plane. */
  isAhead({ x, y, z }: Vector3): boolean {
    const e = this.toScreen.elements
    return e[2] * x + e[6] * y + e[10] * z + e[14] >= 0
  }

  /** The perspective divisor at a point: its depth, or 1 for an orthographic camera. */
  depthAt({ x, y, z }: Vector3): number {
    const e = this.toScreen.elements
    return e[3] * x + e[7] * y + e[11] * z + e[15]
  }

  /** About how many units of the space one pixel covers at a point. */
  pixelSizeAt(position: Vector3): number {
    return Math.abs(this.depthAt(position)) / this.#scale
  }

  /** The ray through a pixel, in the space. */
  rayThrough(pixel: Vector2, target = new Ray()): Ray {
    target.origin.set(pixel.x, pixel.y, 0).applyMatrix4(this.#unproject)
    target.direction.set(0, 0, -1)
    if (this.#perspective) {
      target.direction.copy(target.origin)
      target.origin.setScalar(0)
    }
    return target.applyMatrix4(this.#fromCamera)
  }

  /** Takes a point in the world to the space, in place. */
  fromWorld(position: Vector3): Vector3 {
    return position.applyMatrix4(inverse.copy(this.toWorld).invert())
  }
}
