import { Matrix4, Vector3, type Object3D } from 'three'
import { copyVec, readVec, type Vec } from '../math/vec.js'
import type { TransformOrderOptions } from './compose.js'
import { composeOrdered, readOrder, takeAbout, type Operation } from './order.js'
import { override } from './override.js'
import { setShearRepair } from './shearRepair.js'
import { composeSteps, type TransformStep } from './steps.js'

const key = /* @__PURE__ */ Symbol('ordering')

/** react-spring skips React, and writes animated props straight to the object, whatever their names. */
type Ordered = Omit<Object3D, 'pivot'> & { [key]?: Ordering; pivot?: Vec | null; steps?: TransformStep[] }

/** All that goes into an object's matrix, besides its position, rotation and scale. */
export interface Composition {
  order: Operation[]
  pivot: Vector3
  steps: Matrix4
}

const vector = /* @__PURE__ */ new Vector3()
const matrix = /* @__PURE__ */ new Matrix4()

/** Takes over how one object builds its matrix, until `dispose`. */
export class Ordering {
  #order = readOrder()
  #pivot?: Vector3
  #steps?: Matrix4
  /** The `pivot` and `steps` that the object came with, which are the app's own and not an animation's. */
  readonly #own: Pick<Ordered, 'pivot' | 'steps'>
  readonly #object: Ordered
  readonly #restore: () => void

  /** The object's ordering, which is made if it has none. */
  static of(object: Object3D): Ordering {
    return (object as Ordered)[key] ?? new Ordering(object)
  }

  static find(object: Object3D): Ordering | undefined {
    return (object as Ordered)[key]
  }

  private constructor(object: Object3D & Ordered) {
    this.#object = object
    this.#own = { pivot: object.pivot, steps: object.steps }
    object[key] = this
    this.#restore = override(object, methods)
    setShearRepair(object, true)
  }

  /** The pivot that was `set`, if any. It is not a copy. */
  get pivot(): Vector3 | undefined {
    return this.#pivot
  }

  get composition(): Composition {
    const pivot = this.#pivot ?? (this.#object.pivot as Vector3 | null) ?? new Vector3()
    return { order: this.#order, pivot: pivot.clone(), steps: this.#steps?.clone() ?? new Matrix4() }
  }

  /** It is true if the object's matrix changed. On bad options it throws, and changes nothing. */
  set(options: TransformOrderOptions): boolean {
    const order = readOrder(options.order)
    const pivot = options.pivot && readVec('pivot', options.pivot, new Vector3())
    const steps = options.steps && composeSteps(options.steps, new Matrix4())
    this.#order = order
    this.#pivot = pivot
    this.#steps = steps
    const before = this.#object.matrix.clone()
    this.#object.updateMatrix()
    return !before.equals(this.#object.matrix)
  }

  updateMatrix(): void {
    const object = this.#object
    this.#adoptAnimated()
    const { position: p, quaternion: q, scale: s } = object
    if (!Number.isFinite(p.x + p.y + p.z + q.x + q.y + q.z + q.w + s.x + s.y + s.z)) return

    composeOrdered(object.matrix, this.#order, object)
    const pivot = this.#pivot ?? (object.pivot as Vector3 | null)
    if (pivot && Number.isFinite(pivot.x + pivot.y + pivot.z)) takeAbout(object.matrix, pivot)
    if (this.#steps) object.matrix.multiply(this.#steps)
    object.matrixWorldNeedsUpdate = true
  }

  dispose(): void {
    setShearRepair(this.#object as Object3D, false)
    this.#restore()
    delete this.#object[key]
    this.#object.updateMatrix()
  }

  /** Moves an animated `pivot` or `steps` off the object, where three would choke on it. A bad frame is skipped. */
  #adoptAnimated(): void {
    const { pivot, steps } = this.#object
    if (this.#pivot && pivot && !this.#own.pivot && !(pivot as Vector3).isVector3) {
      this.#object.pivot = null
      if (copyVec(pivot, vector)) this.#pivot.copy(vector)
    }
    if (this.#steps && steps && this.#own.steps === undefined) {
      this.#object.steps = undefined
      try {
        this.#steps.copy(composeSteps(steps, matrix))
      } catch {
        // Throwing here would stop the render loop.
      }
    }
  }
}

/** Brings the matrix up to date, and returns the object's prototype, which has three's own methods. */
function refresh(object: Object3D): Object3D {
  if (object.matrixAutoUpdate) object.updateMatrix()
  return Object.getPrototypeOf(object) as Object3D
}

/** A copy has no ordering, so it is frozen with the exact matrix. */
const methods: Partial<Object3D> & ThisType<Object3D> = {
  updateMatrix() {
    ;(this as Ordered)[key]!.updateMatrix()
  },
  clone(recursive) {
    const copy = refresh(this).clone.call(this, recursive)
    copy.matrixAutoUpdate = false
    copy.matrixWorldNeedsUpdate = true
    setShearRepair(copy, true)
    return copy
  },
  toJSON(meta) {
    const json = refresh(this).toJSON.call(this, meta)
    json.object.matrixAutoUpdate = false
    return json
  },
}
