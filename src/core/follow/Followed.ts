import { Vector3, type Matrix4, type Object3D } from 'three'
import { signedAngle } from '../math/angles.js'
import { rootOf } from '../pick/visibility.js'

/** The sine of the slope beyond which an axis is too near the vertical to have a heading. */
const STEEP = 0.9

const seenInScene = /* @__PURE__ */ new WeakSet<Object3D>()

/** Whether an object has been taken out of its scene. One that was never in a scene is as good a subject as any. */
export function isRemoved(object: Object3D): boolean {
  if (!('isScene' in rootOf(object))) return seenInScene.has(object)
  seenInScene.add(object)
  return false
}

/** A subject, where it was last seen. Everything is in the world. */
export class Followed {
  readonly position = new Vector3()
  /** How far it went between the last two looks. */
  readonly travel = new Vector3()
  /** Radians that it turned to the left between them. */
  turn = 0
  /** Whether it moved or turned at all between them. */
  hasMoved = false
  #matrix?: Matrix4

  constructor(readonly object: Object3D) {}

  /** Whether it is somewhere new, by the matrix that it has now. */
  get isElsewhere(): boolean {
    const { matrixWorld } = this.object
    return matrixWorld.elements.every(Number.isFinite) && !this.#matrix?.equals(matrixWorld)
  }

  /** Whether it has ever been anywhere but at NaN. */
  get isKnown(): boolean {
    return !!this.#matrix
  }

  /** Catches up with the object. */
  look(up: Vector3): void {
    const now = this.object.matrixWorld
    this.object.updateWorldMatrix(true, false)
    this.travel.setScalar(0)
    this.turn = 0
    this.hasMoved = this.isElsewhere
    if (!this.hasMoved) return
    const before = (this.#matrix ??= now.clone())
    this.position.setFromMatrixPosition(now)
    this.travel.setFromMatrixPosition(before).negate().add(this.position)
    this.turn = turnBetween(before, now, up)
    before.copy(now)
  }
}

/** It goes by the Z axis, so a roll is no turn, and by X while Z is steep, as it is in a loop or where Z is up. */
function turnBetween(before: Matrix4, now: Matrix4, up: Vector3): number {
  const axesOf = (column: number) => [before, now].map((each) => new Vector3().setFromMatrixColumn(each, column))
  const forward = axesOf(2)
  const isSteep = forward.some((axis) => Math.abs(axis.dot(up)) > STEEP * axis.length())
  const [from, to] = isSteep ? axesOf(0) : forward
  return signedAngle(from.projectOnPlane(up), to.projectOnPlane(up), up)
}
