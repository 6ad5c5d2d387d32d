import { Vector2, Vector3, type Matrix4 } from 'three'
import { partAhead } from '../../core/screen/partAhead.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import type { Paint, Triangles } from './Triangles.js'

/**
 * A flat drawing over a view, as triangles in the camera's space, where no parent can stretch them. Its shapes are in
 * pixels from an anchor in the view's space, and later ones cover earlier ones.
 */
export class Sketch {
  readonly #toCamera: Matrix4
  /** One pixel to the right and one down, in the camera's space where the perspective divisor is 1. */
  readonly #right: Vector3
  readonly #down: Vector3
  readonly #anchor = new Vector3()
  #depth = 1

  constructor(
    readonly view: ScreenView,
    private readonly triangles: Triangles,
  ) {
    const { camera, width, height, toWorld } = view
    const unproject = camera.projectionMatrix.clone().invert()
    this.#toCamera = camera.matrixWorldInverse.clone().multiply(toWorld)
    this.#right = new Vector3().setFromMatrixColumn(unproject, 0).multiplyScalar(2 / width)
    this.#down = new Vector3().setFromMatrixColumn(unproject, 1).multiplyScalar(-2 / height)
  }

  /** Sets the anchor of the shapes that follow. */
  at(point: Vector3): this {
    this.#anchor.copy(point).applyMatrix4(this.#toCamera)
    this.#depth = this.view.depthAt(point)
    return this
  }

  /** Adds a polygon, all of which can be seen from its first corner. */
  fill(corners: readonly Vector2[], paint: Paint): void {
    this.triangles.addPolygon(corners.length)
    for (const { x, y } of corners) this.#addCorner(x, y, paint)
  }

  /** Adds a line through some pixels. If it ends where it began, that corner is joined too. */
  stroke(points: readonly Vector2[], width: number, paint: Paint): void {
    const isClosed = points.length > 2 && points[0].distanceTo(points.at(-1)!) < 1e-6
    const edges = points.map((point, i) => {
      const before = points[i - 1] ?? (isClosed ? points.at(-2) : point)
      const after = points[i + 1] ?? (isClosed ? points[1] : point)
      const side = mitre(before, point, after).multiplyScalar(width / 2)
      return [point.clone().add(side), point.clone().sub(side)]
    })
    for (let i = 1; i < edges.length; i++) this.fill([...edges[i - 1], ...edges[i].toReversed()], paint)
  }

  /** Adds a line between two points of the space, with square ends. From a point to itself it is a square. */
  connect(from: Vector3, to: Vector3, width: number, paint: Paint): void {
    const { view } = this
    const part = partAhead(view, from, to)
    if (!part) return
    const [start, end] = part
    const along = view.project(end).sub(view.project(start))
    const { x, y } = (along.lengthSq() ? along : along.set(1, 0)).setLength(width / 2)
    this.triangles.addPolygon(4)
    this.at(start).#addCorner(-x - y, x - y, paint)
    this.#addCorner(y - x, -x - y, paint)
    this.at(end).#addCorner(x + y, y - x, paint)
    this.#addCorner(x - y, x + y, paint)
  }

  /** A path of a thousand points has tens of thousands of corners, so this makes no vector. */
  #addCorner(x: number, y: number, paint: Paint): void {
    const anchor = this.#anchor
    const right = this.#right
    const down = this.#down
    x *= this.#depth
    y *= this.#depth
    this.triangles.addCorner(
      anchor.x + x * right.x + y * down.x,
      anchor.y + x * right.y + y * down.y,
      anchor.z + x * right.z + y * down.z,
      paint,
    )
  }
}

/** From a corner of a line of width 2 to its edge. At a sharp corner it is cut short. */
function mitre(before: Vector2, point: Vector2, after: Vector2): Vector2 {
  const into = point.clone().sub(before).normalize()
  const out = after.clone().sub(point).normalize()
  const along = into.clone().add(out).normalize()
  const cosine = Math.max(along.dot(into), along.dot(out), 0.6)
  return new Vector2(-along.y, along.x).divideScalar(cosine)
}
