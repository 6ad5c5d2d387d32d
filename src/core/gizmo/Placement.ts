import { Matrix3, Matrix4, Quaternion, Vector3 } from 'three'
import { signedAngle } from '../math/angles.js'
import { composeOrdered, takeAbout, type Operation } from '../transform/order.js'
import type { Composition } from '../transform/Ordering.js'
import { axesOf, nearestAxis, type Axes } from './axes.js'
import { valueOf, roundChanges, type GizmoValue } from './value.js'

interface Components {
  position: Vector3
  quaternion: Quaternion
  scale: Vector3
}

const linearOf = (matrix: Matrix4) => new Matrix3().setFromMatrix4(matrix)

/**
 * One transform under its parent. It answers what `position`, `quaternion` and `scale` must become for a change in the
 * world, whatever the order and the pivot. A move changes no rotation, and a turn no scale.
 */
export class Placement {
  /** In the world: the object's `anchor`, or else the point of it that is at its pivot before the transform acts. */
  readonly origin: Vector3
  readonly #components: Components

  constructor(
    readonly value: GizmoValue,
    private readonly parentToWorld: Matrix4,
    private readonly composition: Composition,
    private readonly anchor?: Vector3,
  ) {
    this.#components = {
      position: new Vector3(...value.position),
      quaternion: new Quaternion(...value.quaternion).normalize(),
      scale: new Vector3(...value.scale),
    }
    this.origin = this.#originOf(this.#components)
  }

  /** From the object's own space to the world. */
  toWorld(components = this.#components): Matrix4 {
    const { order, pivot, steps } = this.composition
    const matrix = takeAbout(composeOrdered(new Matrix4(), order, components), pivot)
    return matrix.multiply(steps).premultiply(this.parentToWorld)
  }

  /** Where the object's rotation points its axes, in the world. */
  get axes(): Axes {
    return axesOf(this.#after('rotate').multiply(new Matrix4().makeRotationFromQuaternion(this.#components.quaternion)))
  }

  /** The directions in the world along which the three numbers of `scale` stretch it. */
  get scaleAxes(): Axes {
    return axesOf(this.#after('scale'))
  }

  movedTo(origin: Vector3): GizmoValue {
    return this.#valueAt(origin, this.#components)
  }

  /**
   * Turns it about a unit `axis` in the world. Under an uneven scale no rotation turns every line of the object by the
   * same angle, so `arm` says which one turns by exactly `angle`. By default it is one of the object's own axes.
   */
  turnedTo(origin: Vector3, axis: Vector3, angle: number, arm?: Vector3): GizmoValue {
    const { quaternion } = this.#components
    const toWorld = linearOf(this.#after('rotate'))
    const fromWorld = toWorld.clone().invert()
    // About this axis, points stay in planes that are square to `axis` in the world.
    const normal = axis.clone().applyMatrix3(toWorld.clone().transpose()).normalize()
    const from = arm ? arm.clone().applyMatrix3(fromWorld) : this.#ownArm(normal)
    const to = from.clone().applyMatrix3(toWorld).applyAxisAngle(axis, angle).applyMatrix3(fromWorld)
    const ownAngle = signedAngle(from, to, normal)
    const turned = new Quaternion().setFromAxisAngle(normal, ownAngle).multiply(quaternion)
    return this.#valueAt(origin, { ...this.#components, quaternion: turned })
  }

  /** Scales it along whichever of its own axes is nearest to a `direction` in the world, or else along all three. */
  scaledTo(origin: Vector3, factor: number, direction?: Vector3): GizmoValue {
    const factors = direction
      ? new Vector3(1, 1, 1).setComponent(nearestAxis(this.scaleAxes, direction), factor)
      : new Vector3().setScalar(factor)
    return this.#valueAt(origin, { ...this.#components, scale: factors.multiply(this.#components.scale) })
  }

  /** The first of the object's axes that is well across `normal`. No turn about `normal` changes which that is. */
  #ownArm(normal: Vector3): Vector3 {
    const axes = axesOf(new Matrix4().makeRotationFromQuaternion(this.#components.quaternion))
    return axes.find((axis) => Math.abs(axis.dot(normal)) < 0.8)!.projectOnPlane(normal)
  }

  /** `components`, with the position that puts the origin at a point in the world. */
  #valueAt(origin: Vector3, components: Components): GizmoValue {
    const toPosition = linearOf(this.#after('translate', components)).invert()
    const position = origin.clone().sub(this.#originOf(components)).applyMatrix3(toPosition).add(components.position)
    const next = valueOf({ ...components, position })
    const { quaternion, scale } = this.value
    return {
      position: roundChanges(next.position, this.value.position),
      quaternion:
        components.quaternion === this.#components.quaternion ? quaternion : roundChanges(next.quaternion, quaternion),
      scale: components.scale === this.#components.scale ? scale : roundChanges(next.scale, scale),
    }
  }

  #originOf(components: Components): Vector3 {
    if (this.anchor) return this.anchor.clone().applyMatrix4(this.toWorld(components))
    const { order, pivot } = this.composition
    const moved = new Vector3().setFromMatrixPosition(composeOrdered(new Matrix4(), order, components))
    return moved.add(pivot).applyMatrix4(this.parentToWorld)
  }

  /** The turning and scaling that act after one operation, the parent's included. A scale of 0 counts as 1. */
  #after(operation: Operation, { quaternion, scale }: Components = this.#components): Matrix4 {
    const { order } = this.composition
    const matrix = new Matrix4()
    for (const later of order.slice(order.indexOf(operation) + 1)) {
      if (later === 'rotate') matrix.premultiply(new Matrix4().makeRotationFromQuaternion(quaternion))
      if (later === 'scale') matrix.premultiply(new Matrix4().makeScale(scale.x || 1, scale.y || 1, scale.z || 1))
    }
    return matrix.premultiply(this.parentToWorld)
  }
}
