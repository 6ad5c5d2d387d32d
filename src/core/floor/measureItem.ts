import { Box2, Matrix4, ShapeUtils, Vector2, Vector3, type Object3D } from 'three'
import { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Item } from '../drag/constraint.js'
import { isFlattened, parentMatrix } from '../drag/parentMatrix.js'
import { readVec } from '../math/vec.js'
import type { Barrier } from './barrier.js'
import { heightOf } from './places.js'
import { solidsOf } from './solidsOf.js'

/** An item that is further off the plane than this share of its own size is on another storey. */
const SAME_STOREY = 0.1

/** An item in the coordinates of some handle's floor. */
export interface MeasuredItem {
  parts: Barrier[]
  /** Of its origin. */
  position: Vector2
  height: number
}

const matrix = /* @__PURE__ */ new Matrix4()
const point = /* @__PURE__ */ new Vector3()

/** Finds an item's solids on a plane in the space of a handle's parent. One that is on another floor has none. */
export function measureItem(item: Item, plane: PlaneSpace, handle: Object3D): MeasuredItem | undefined {
  const { constraint, value, object } = item
  const given = constraint.plane
  if (!given) return undefined
  const pose = constraint.pose(value)
  matrix.makeRotationFromQuaternion(pose.quaternion ?? object.quaternion)
  matrix.setPosition(readVec('position', pose.position, point))
  if (object.parent !== handle.parent) {
    if (isFlattened(object) || isFlattened(handle)) return undefined
    matrix.premultiply(parentMatrix(object)).premultiply(parentMatrix(handle).invert())
  }

  const { origin, normal, axes } = plane
  const isSamePlane = origin.equals(given.origin as Vector3) && normal.equals(given.normal as Vector3)
  const own = isSamePlane ? plane : new PlaneSpace(given)
  /** From the item's own coordinates to an offset from the plane's origin. */
  const convert = (x: number, y: number, height: number) =>
    point
      .copy(own.normal)
      .multiplyScalar(height)
      .addScaledVector(own.axes[0], x)
      .addScaledVector(own.axes[1], y)
      .applyMatrix4(matrix)
      .sub(origin)
  const flatten = (offset: Vector3) => new Vector2(offset.dot(axes[0]), offset.dot(axes[1]))
  const height = convert(0, 0, 0).dot(normal)
  const rise = convert(0, 0, 1).dot(normal) - height
  const raised = given.stacks || given.elevation ? heightOf(own, pose.position) : 0

  let offFloor = 0
  const extent = new Box2()
  const parts = solidsOf(given, object, value, own).map((solid): Barrier => {
    const corners = solid.corners.map(({ x, y }) => {
      const onItsFloor = convert(x, y, -raised)
      offFloor = Math.max(offFloor, Math.abs(onItsFloor.dot(normal)))
      return flatten(onItsFloor)
    })
    // A mirror reverses the corners, and a floor that faces down the heights.
    if (ShapeUtils.isClockWise(corners)) corners.reverse()
    const ends = [height + rise * solid.low, height + rise * solid.high]
    const top = solid.top === undefined ? undefined : height + rise * solid.top
    const box = new Box2().setFromPoints(corners)
    extent.union(box)
    return { corners, low: Math.min(...ends), high: Math.max(...ends), top, isPassable: solid.isPassable, box, object }
  })
  if (offFloor > SAME_STOREY * extent.min.distanceTo(extent.max)) return undefined
  return { parts, position: flatten(convert(0, 0, 0)), height }
}
