import type { Mesh, Object3D } from 'three'
import { versionOf } from '../pick/Stamp.js'
import { Ordering } from '../transform/Ordering.js'

/**
 * Tells whether anything that places a gizmo has changed about some objects, with no allocation and no matrix product.
 * It goes by their world matrices, so it sees a move when the renderer does.
 */
export class ObjectWatch {
  readonly #things: unknown[] = []
  readonly #numbers: number[] = []
  #thingCount = 0
  #numberCount = 0
  #hasChanged = false

  /** Compares with the last call. `withBoxes` looks at what is inside the objects too. */
  hasChanged(objects: readonly (Object3D | null | undefined)[], withBoxes: boolean): boolean {
    this.#hasChanged = false
    this.#thingCount = this.#numberCount = 0
    for (const object of objects) {
      for (let each = object; each; each = each.parent) this.#noteThing(each.visible ? each : each.id)
      if (!object) continue
      this.#notePoint(Ordering.find(object)?.pivot ?? object.pivot)
      if (withBoxes) object.traverseVisible(this.#noteShape)
      else this.#noteMatrix(object)
    }
    this.#noteThing(null)
    return this.#hasChanged
  }

  readonly #noteShape = (object: Object3D): void => {
    const { geometry } = object as Partial<Mesh>
    const box = (object as { boundingBox?: null }).boundingBox ?? geometry?.boundingBox
    const position = geometry?.attributes?.position
    this.#noteThing(object)
    this.#noteThing(position)
    this.#noteNumber((position && versionOf(position)) ?? 0)
    this.#noteMatrix(object)
    this.#notePoint(box?.min)
    this.#notePoint(box?.max)
  }

  #noteMatrix({ matrixWorld: { elements } }: Object3D): void {
    for (let i = 0; i < 15; i++) this.#noteNumber(elements[i])
  }

  #notePoint(point?: { x: number; y: number; z: number } | null): void {
    this.#noteNumber(point?.x ?? 0)
    this.#noteNumber(point?.y ?? 0)
    this.#noteNumber(point?.z ?? 0)
  }

  // Numbers have a list of their own, where the engine need not box them.
  #noteNumber(number: number): void {
    if (this.#numbers[this.#numberCount] !== number) this.#hasChanged = true
    this.#numbers[this.#numberCount++] = number
  }

  #noteThing(thing: unknown): void {
    if (this.#things[this.#thingCount] !== thing) this.#hasChanged = true
    this.#things[this.#thingCount++] = thing
  }
}
