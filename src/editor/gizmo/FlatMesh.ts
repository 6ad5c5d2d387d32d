import { BufferAttribute, BufferGeometry, Vector2, type Color, type Matrix4 } from 'three'
import { WidgetMesh } from '../WidgetMesh.js'

export interface Paint {
  color: Color
  opacity: number
}

function createTriangles(vertexCount: number): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(3 * vertexCount), 3))
    .setAttribute('color', new BufferAttribute(new Float32Array(4 * vertexCount), 4))
}

/** A flat drawing in one draw call, for a basic material with vertex colours. Later shapes cover earlier ones. */
export class FlatMesh extends WidgetMesh {
  readonly #positions: number[] = []
  readonly #colors: number[] = []

  constructor() {
    super(createTriangles(3))
  }

  /** Adds a polygon, all of which can be seen from its first corner. */
  fill(corners: readonly Vector2[], paint: Paint): void {
    for (let i = 2; i < corners.length; i++) this.#addTriangle([corners[0], corners[i - 1], corners[i]], paint)
  }

  /** Adds a line through some points. If it ends where it began, that corner is joined too. */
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

  /** Shows what has been added since the last call, placed in the world by `toWorld`. */
  show(toWorld?: Matrix4): void {
    const count = this.#positions.length / 3
    if (count > this.geometry.attributes.position.count) {
      this.replaceGeometry(createTriangles(2 * count))
    }
    const { position, color } = this.geometry.attributes
    position.array.set(this.#positions.splice(0))
    color.array.set(this.#colors.splice(0))
    position.needsUpdate = color.needsUpdate = true
    this.geometry.setDrawRange(0, count)
    this.visible = count > 0
    if (toWorld) this.matrixWorld.copy(toWorld)
  }

  #addTriangle(corners: Vector2[], { color, opacity }: Paint): void {
    for (const { x, y } of corners) {
      this.#positions.push(x, y, 0)
      this.#colors.push(color.r, color.g, color.b, opacity)
    }
  }
}

/** From a corner of a line of width 2 to its edge. At a sharp corner it is cut short. */
function mitre(before: Vector2, corner: Vector2, after: Vector2): Vector2 {
  const into = corner.clone().sub(before).normalize()
  const out = after.clone().sub(corner).normalize()
  const along = into.clone().add(out).normalize()
  const cosine = Math.max(along.dot(into), along.dot(out), 0.6)
  return new Vector2(-along.y, along.x).divideScalar(cosine)
}
