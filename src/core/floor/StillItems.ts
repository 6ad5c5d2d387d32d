import { Matrix4, Vector3, type Object3D } from 'three'
import type { Item, SlidePlane } from '../drag/constraint.js'
import { isFlattened, parentMatrix } from '../drag/parentMatrix.js'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import { poseMatrix } from '../drag/poseMatrix.js'
import { isShown, isWithin } from '../pick/visibility.js'
import { barrierOf, type Barrier } from './barrier.js'
import { BoxTree } from './BoxTree.js'
import { Footprint } from './Footprint.js'
import { footprintOf } from './footprintOf.js'

/** An item that is further off the plane than this share of its own size is on another storey. */
const SAME_STOREY = 0.1

const measured = /* @__PURE__ */ new WeakMap<readonly Item[], StillItems[]>()

/**
 * The items that stand still on one plane, measured once. A gesture passes the same `others` for as long as none of
 * them moves, so each of its moves finds them measured already, and costs much the same among any number of items.
 */
export class StillItems {
  /** The footprints of all the items on the plane. */
  readonly shapes: Barrier[] = []
  readonly solids: BoxTree<Barrier>
  readonly #parent: Object3D | null
  readonly #movers = new Map<Object3D, Footprint>()

  static of(others: readonly Item[], plane: PlaneSpace, handle: Object3D): StillItems {
    const known = measured.get(others) ?? []
    const isSame = (still: StillItems) => still.#parent === handle.parent && still.plane.equals(plane)
    const found = known.find(isSame)
    if (found) return found
    const still = new StillItems(others, plane, handle)
    measured.set(others, [still, ...known])
    return still
  }

  private constructor(
    others: readonly Item[],
    private readonly plane: PlaneSpace,
    private readonly handle: Object3D,
  ) {
    this.#parent = handle.parent
    const solids: Barrier[] = []
    for (const item of others) {
      const shape = this.#shapeOf(item)
      if (!shape) continue
      this.shapes.push(shape)
      const carriesHandle = isWithin(handle, (each) => each === item.object)
      if (item.constraint.plane!.solid && !carriesHandle) solids.push(shape)
    }
    this.solids = new BoxTree(solids)
  }

  /** The footprint of a handle that is moving. It stays as it was first measured. */
  footprintOf(plane: SlidePlane, handle: Object3D): Footprint {
    const footprint = this.#movers.get(handle) ?? new Footprint(footprintOf(plane, handle))
    this.#movers.set(handle, footprint)
    return footprint
  }

  /** Has a handle's footprint measured again when it is next needed. */
  forgetFootprint(handle: Object3D): void {
    this.#movers.delete(handle)
  }

  #shapeOf({ constraint, value, object }: Item): Barrier | undefined {
    if (!constraint.plane || !isShown(object)) return undefined
    const { origin, normal } = this.plane
    const ownPlane = new PlaneSpace(constraint.plane)
    const [u, v] = ownPlane.axes
    const footprint = footprintOf(constraint.plane, object, ownPlane)
    const matrix = poseMatrix(constraint, value)
    if (!constraint.pose(value).quaternion) matrix.multiply(new Matrix4().makeRotationFromQuaternion(object.quaternion))
    if (object.parent !== this.#parent) {
      if (isFlattened(object) || isFlattened(this.handle)) return undefined
      matrix.premultiply(parentMatrix(object)).premultiply(parentMatrix(this.handle).invert())
    }

    const corners = footprint.map(({ x, y }) => u.clone().multiplyScalar(x).addScaledVector(v, y).applyMatrix4(matrix))
    const offPlane = (corner: Vector3) => Math.abs(corner.dot(normal) - origin.dot(normal))
    if (corners.some((corner) => offPlane(corner) > SAME_STOREY * corners[0].distanceTo(corners[2]))) return undefined
    return barrierOf(corners.map((corner) => this.plane.flatten(corner)))
  }
}
