import { Group, Matrix4, Quaternion, Vector3, type Object3D } from 'three'
import { clone } from 'three/examples/jsm/utils/SkeletonUtils.js'
import { composeTransform, type Transform } from './compose.js'
import { hasShear } from './shear.js'

/** Turns pairs of `axes` until all are square to each other (one-sided Jacobi), and returns the total turn. */
function squareUp(axes: Vector3[]): Quaternion {
  const total = new Quaternion()
  const turn = new Quaternion()
  for (let i = 0; i < 36; i++) {
    const a = axes[i % 3]
    const b = axes[(i + 1) % 3]
    if (Math.abs(a.dot(b)) <= 1e-15 * a.length() * b.length()) continue
    const angle = Math.atan((2 * a.dot(b)) / (a.lengthSq() - b.lengthSq())) / 2
    const oldA = a.clone()
    a.multiplyScalar(Math.cos(angle)).addScaledVector(b, Math.sin(angle))
    b.multiplyScalar(Math.cos(angle)).addScaledVector(oldA, -Math.sin(angle))
    total.multiply(turn.setFromAxisAngle(new Vector3().setComponent((i + 2) % 3, 1), angle))
  }
  return total.normalize()
}

/** A right-handed unit basis along square `axes`, any of which may be zero. */
function basisAlong(axes: Vector3[]): Vector3[] {
  const [first, second, third] = [0, 1, 2].sort((a, b) => axes[b].lengthSq() - axes[a].lengthSq())
  const basis = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)]
  if (axes[first].lengthSq() === 0) return basis
  const main = axes[first].clone().normalize()
  // Where the second axis is flattened, any direction across the first will do.
  const across = [axes[second].clone().divideScalar(axes[first].length()), basis[second], basis[third]]
    .map((axis) => axis.clone().projectOnPlane(main))
    .find((axis, i) => axis.length() > (i ? 0.5 : 1e-12))!
  basis[first] = main
  basis[second] = across.normalize()
  basis[third].crossVectors(basis[(third + 1) % 3], basis[(third + 2) % 3])
  return basis
}

/** Gives `object` the position of `matrix`, and the rotation and scale of `axes`, which are square to each other. */
function place(object: Object3D, matrix: Matrix4, axes: Vector3[]): Object3D {
  const [x, y, z] = basisAlong(axes)
  object.position.setFromMatrixPosition(matrix)
  object.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(x, y, z))
  object.scale.set(axes[0].dot(x), axes[1].dot(y), axes[2].dot(z))
  object.updateMatrix()
  return object
}

/** Gives `object` its `matrix` in three's own terms. Under shear that takes a new parent, which is returned. */
function unshear(object: Object3D, matrix: Matrix4): Object3D {
  Object.assign(object, { matrixAutoUpdate: true, pivot: null })
  const axes = [0, 1, 2].map((column) => new Vector3().setFromMatrixColumn(matrix, column))
  if (!hasShear(matrix)) return place(object, matrix, axes)

  object.quaternion.copy(squareUp(axes)).invert()
  const outer = place(new Group(), matrix, axes)
  object.position.setScalar(0)
  object.scale.setScalar(1)
  object.updateMatrix()
  const { parent } = object
  if (parent) {
    parent.children[parent.children.indexOf(object)] = outer
    outer.parent = parent
    object.parent = null
  }
  return outer.add(object)
}

/**
 * Plain nested groups that do what the transform does. Add `outer` to the scene, and the content to `inner`.
 * Where there is no shear they are the same group.
 */
export function toGroups(transform: Transform): { outer: Group; inner: Group } {
  const inner = new Group()
  return { outer: unshear(inner, composeTransform(transform)) as Group, inner }
}

/**
 * A copy of `root` for `GLTFExporter`. glTF forbids shear, so each sheared object gets an extra parent. Names are
 * kept, and geometries and materials are shared.
 */
export function toExportable(root: Object3D): Object3D {
  const copy = clone(root)
  const frozen: Object3D[] = []
  copy.traverse((object) => object.matrixAutoUpdate || frozen.push(object))
  for (const object of frozen) unshear(object, object.matrix.clone())
  const result = copy.parent ?? copy
  result.updateMatrixWorld(true)
  return result
}
