import { Matrix4, Ray, Vector2, Vector3, Vector4, WebGPUCoordinateSystem, type Camera } from 'three'
import type { Clipping } from '../pick/clipping.js'
import type { ReadTexel } from '../pick/opacity.js'

const point = /* @__PURE__ */ new Vector3()
const inverse = /* @__PURE__ */ new Matrix4()

const rowOf = ({ elements: e }: Matrix4, row: number) => new Vector4(e[row], e[row + 4], e[row + 8], e[row + 12])
const xyzOf = ({ x, y, z }: Vector4) => new Vector3(x, y, z)

/**
 * The plane whose product with a point in the camera's space is the distance beyond the near plane. It is read from the
 * projection, because a map's camera keeps its whole view there, and has no `near` that means anything.
 */
export function nearPlaneOf({ projectionMatrix, coordinateSystem, reversedDepth }: Camera): Vector4 {
  const plane = rowOf(projectionMatrix, 2)
  if (reversedDepth) plane.negate()
  if (reversedDepth || coordinateSystem !== WebGPUCoordinateSystem) plane.add(rowOf(projectionMatrix, 3))
  return plane.divideScalar(xyzOf(plane).length())
}

/** Pixels. A headset has no CSS pixels, so the kit's are about a tenth of a degree there. */
export const HEADSET_FOCAL_LENGTH = 600

/** The size of the picture in those pixels, if the camera is a headset's. */
export function headsetSize(camera: Camera): Vector2 | undefined {
  if (!('isArrayCamera' in camera)) return undefined
  const { elements } = camera.projectionMatrix
  return new Vector2(1 / elements[0], 1 / elements[5]).multiplyScalar(2 * HEADSET_FOCAL_LENGTH)
}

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
    readonly readTexel?: ReadTexel,
  ) {
    if (toWorld) this.toWorld.copy(toWorld)
    const toCamera = camera.matrixWorldInverse.clone().multiply(this.toWorld)
    const [x, y, w] = [0, 1, 3].map((row) => rowOf(camera.projectionMatrix, row))
    const right = x.add(w).multiplyScalar(width / 2)
    const down = y.sub(w).multiplyScalar(-height / 2)
    this.toScreen.fromArray([...right, ...down, ...nearPlaneOf(camera), ...w]).transpose()
    this.#unproject.copy(this.toScreen).invert()
    this.toScreen.multiply(toCamera)
    this.#fromCamera.copy(toCamera).invert()
    const forward = xyzOf(w)
    this.#perspective = forward.lengthSq() > 0
    this.#scale = xyzOf(down).projectOnPlane(forward).length() * Math.abs(Math.cbrt(toCamera.determinant()))
  }

  /** The same picture, for another space. With none it is for the world. */
  of(toWorld?: Matrix4): ScreenView {
    return new ScreenView(this.camera, this.width, this.height, toWorld, this.clipping, this.readTexel)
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

  /** How far a point is beyond the near plane. */
  aheadBy({ x, y, z }: Vector3): number {
    const e = this.toScreen.elements
    return e[2] * x + e[6] * y + e[10] * z + e[14]
  }

  isAhead(position: Vector3): boolean {
    return this.aheadBy(position) >= 0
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
    const { origin, direction } = target
    origin.set(pixel.x, pixel.y, 0).applyMatrix4(this.#unproject)
    if (this.#perspective) {
      const eye = point.setFromMatrixColumn(this.#unproject, 2).divideScalar(this.#unproject.elements[11])
      direction.subVectors(origin, eye)
      origin.copy(eye)
    } else direction.setFromMatrixColumn(this.#unproject, 2)
    return target.applyMatrix4(this.#fromCamera)
  }

  /** Takes a point in the world to the space, in place. */
  fromWorld(position: Vector3): Vector3 {
    return position.applyMatrix4(inverse.copy(this.toWorld).invert())
  }
}
