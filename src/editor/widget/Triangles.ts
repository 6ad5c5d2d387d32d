import { BufferAttribute, BufferGeometry, Sphere, type Color } from 'three'

export interface Paint {
  color: Color
  opacity: number
}

/** Writes coloured polygons straight into a geometry, which is replaced by a bigger one when it is full. */
export class Triangles {
  geometry = new BufferGeometry()
  #positions = new Float32Array()
  #colors = new Float32Array()
  #indices = new Uint32Array()
  #vertexCount = 0
  #indexCount = 0

  constructor() {
    this.#grow(64)
  }

  /** Begins a polygon, as a fan from its first corner. Call `addCorner` for each of the `count`. */
  addPolygon(count: number): void {
    const first = this.#vertexCount
    if (3 * (first + count) > this.#positions.length) this.#grow(Math.ceil(1.5 * (first + count)))
    for (let i = 2; i < count; i++) {
      this.#indices[this.#indexCount++] = first
      this.#indices[this.#indexCount++] = first + i - 1
      this.#indices[this.#indexCount++] = first + i
    }
  }

  addCorner(x: number, y: number, z: number, { color, opacity }: Paint): void {
    const index = this.#vertexCount++
    this.#positions[3 * index] = x
    this.#positions[3 * index + 1] = y
    this.#positions[3 * index + 2] = z
    this.#colors[4 * index] = color.r
    this.#colors[4 * index + 1] = color.g
    this.#colors[4 * index + 2] = color.b
    this.#colors[4 * index + 3] = opacity
  }

  /** Has the geometry show what was added since the last call. */
  flush(): void {
    const { attributes, index } = this.geometry
    attributes.position.needsUpdate = attributes.color.needsUpdate = index!.needsUpdate = true
    this.geometry.setDrawRange(0, this.#indexCount)
    this.#vertexCount = this.#indexCount = 0
  }

  #grow(vertexCount: number): void {
    const [positions, colors, indices] = [this.#positions, this.#colors, this.#indices]
    this.#positions = new Float32Array(3 * vertexCount)
    this.#colors = new Float32Array(4 * vertexCount)
    this.#indices = new Uint32Array(3 * vertexCount)
    this.#positions.set(positions)
    this.#colors.set(colors)
    this.#indices.set(indices)
    this.geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(this.#positions, 3))
      .setAttribute('color', new BufferAttribute(this.#colors, 4))
      .setIndex(new BufferAttribute(this.#indices, 1))
    // A renderer would otherwise work this out, to sort by.
    this.geometry.boundingSphere = new Sphere()
  }
}
