// Reading and writing the transform of one of three's objects.
import { Box3, Matrix4, Quaternion, Vector3, type Object3D } from 'three'
import { isSameValue } from '../data.js'
import { ownBox } from '../drag/ownBox.js'
import { composeTransform } from '../transform/compose.js'
import { readOrder, takeAbout } from '../transform/order.js'
import { Ordering, type Composition } from '../transform/Ordering.js'
import type { GizmoSettings } from './options.js'
import { Placement } from './Placement.js'
import { valueOf, type GizmoValue } from './value.js'

const plainComposition = (): Composition => ({ order: readOrder(), pivot: new Vector3(), steps: new Matrix4() })

/** Whether the app keeps the object's `matrix` itself, so that its position, rotation and scale may say something else. */
function hasOwnMatrix(object: Object3D): boolean {
  if (object.matrixAutoUpdate || Ordering.find(object)) return false
  const composed = new Matrix4().compose(object.position, object.quaternion, object.scale)
  return !takeAbout(composed, object.pivot ?? new Vector3()).equals(object.matrix)
}

export function readObject(object: Object3D): GizmoValue {
  if (!hasOwnMatrix(object)) return valueOf(object)
  const position = new Vector3().setFromMatrixPosition(object.matrix)
  const quaternion = new Quaternion()
  const scale = new Vector3(1, 1, 1)
  // A flattened matrix cannot be taken apart, so all but its position is left to the remainder.
  if (object.matrix.determinant()) object.matrix.decompose(position, quaternion, scale)
  return valueOf({ position, quaternion: quaternion.normalize(), scale })
}

/** The shear in an object's own matrix, which no position, rotation and scale can hold. */
function remainderOf(object: Object3D): Matrix4 {
  return composeTransform(readObject(object)).invert().multiply(object.matrix)
}

function compositionOf(object: Object3D): Composition {
  const plain = plainComposition()
  if (hasOwnMatrix(object)) return { ...plain, steps: remainderOf(object) }
  return Ordering.find(object)?.composition ?? { ...plain, pivot: object.pivot ?? plain.pivot }
}

/** The box of an object, or of a value that has none, in its own space. */
export function boxFor({ box }: GizmoSettings, object?: Object3D): Box3 {
  return box ?? (object ? ownBox(object, new Matrix4()) : new Box3().expandByPoint(new Vector3()).expandByScalar(0.5))
}

/** The point of its own space that the gizmo stands on, if that is not its pivot. */
export function anchorOf(settings: GizmoSettings, object?: Object3D): Vector3 | undefined {
  const box = settings.anchor === 'center' ? boxFor(settings, object) : undefined
  return box?.isEmpty() ? undefined : box?.getCenter(new Vector3())
}

/** Places a value under `parent`, in the order and about the pivot of `object`. A flattened parent has no places. */
export function place(
  value: GizmoValue,
  parent?: Object3D | null,
  object?: Object3D,
  anchor?: Vector3,
): Placement | undefined {
  parent?.updateWorldMatrix(true, false)
  const toWorld = parent?.matrixWorld.clone() ?? new Matrix4()
  if (!toWorld.determinant()) return undefined
  return new Placement(value, toWorld, object ? compositionOf(object) : plainComposition(), anchor)
}

/**
 * Returns a function that gives the object a value. It writes only what changes, so the app may animate the rest. The
 * value that the object has now brings it back bit for bit.
 */
export function writerFor(object: Object3D): (value: GizmoValue) => void {
  const start = readObject(object)
  const own = valueOf(object)
  const rotation = object.rotation.clone()
  const matrix = object.matrix.clone()
  const remainder = hasOwnMatrix(object) ? remainderOf(object) : undefined
  let written = own

  function writeRotation(quaternion: GizmoValue['quaternion']): void {
    // Writing a quaternion rewrites the Euler angles, which would lose their whole turns.
    if (isSameValue(quaternion, own.quaternion)) object.rotation.copy(rotation)
    if (!isSameValue(quaternion, valueOf(object).quaternion)) object.quaternion.fromArray(quaternion)
  }

  return (value) => {
    const isBack = isSameValue(value, start)
    const next = isBack ? own : value
    if (!isSameValue(next.position, written.position)) object.position.fromArray(next.position)
    if (!isSameValue(next.scale, written.scale)) object.scale.fromArray(next.scale)
    if (!isSameValue(next.quaternion, written.quaternion)) writeRotation(next.quaternion)
    written = next
    object.updateMatrix()
    if (remainder) object.matrix.copy(isBack ? matrix : composeTransform(value).multiply(remainder))
  }
}
