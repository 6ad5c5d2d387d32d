import { Vector2, Vector3 } from 'three'
import { roundOff } from '../../math/roundOff.js'
import { failValue } from '../../checks.js'
import { readDirection, readVec, type Triple, type Vec } from '../../math/vec.js'
import type { Grab, KeyStep, PointerSample, SlidePlane } from '../../drag/constraint.js'
import { planeAxes, planeHit } from '../../screen/planeHit.js'
import { direction, size, vector } from '../../options.js'
import { arrowsAlong, KEY_PIXELS } from '../../screen/screenMotion.js'
import { Stops } from '../Stops.js'

export interface PlaneOptions {
  /**
   * A point on the plane, in the parent's space. The grid counts from it, and the handle starts on it.
   * @default [0, 0, 0]
   */
  origin?: Vec
  /** @default [0, 1, 0] */
  normal?: Vec
  /** The distance between stops, both ways. Whatever blocks the handle is a stop too. */
  grid?: number
}

export const planeOptions = { origin: vector(new Vector3()), normal: direction(new Vector3(0, 1, 0)), grid: size(0) }

let last: PlaneSpace | undefined

/** Two coordinates on a plane in a handle's parent's space. On a level floor they run along X and -Z. */
export class PlaneSpace {
  readonly origin: Vector3
  readonly normal: Vector3
  /** 0 is none. */
  readonly grid: number
  readonly axes: [Vector3, Vector3]
  readonly #stops: Stops

  /** The items of a room ask for the same plane one after another, on every render, and can all have one. */
  static shared(given: { origin: Vector3; normal: Vector3; grid: number }): PlaneSpace {
    if (!last?.equals(given) || last.grid !== given.grid) last = new PlaneSpace(given)
    return last
  }

  constructor({ origin, normal, grid = 0 }: SlidePlane) {
    this.origin = readVec('plane.origin', origin, new Vector3())
    this.normal = readDirection('plane.normal', normal, new Vector3())
    this.grid = grid
    this.axes = planeAxes(this.normal)
    this.#stops = new Stops({ step: grid })
  }

  /** Whether another has the same coordinates, whatever its grid. */
  equals({ origin, normal }: Pick<PlaneSpace, 'origin' | 'normal'>): boolean {
    return this.origin.equals(origin) && this.normal.equals(normal)
  }

  flatten(point: Vec, name = 'value'): Vector2 {
    const offset = readVec(name, point, new Vector3()).sub(this.origin)
    return new Vector2(offset.dot(this.axes[0]), offset.dot(this.axes[1]))
  }

  flattenAll(corners: readonly Vec[], name: string): Vector2[] {
    if (!Array.isArray(corners)) failValue(name, corners, 'a list of corners, such as [x, 0, z]')
    return corners.map((corner: Vec, i) => this.flatten(corner, `${name}[${i}]`))
  }

  lift({ x, y }: Vector2): Triple {
    const point = this.origin.clone().addScaledVector(this.axes[0], x).addScaledVector(this.axes[1], y)
    return point.toArray().map((n) => roundOff(n)) as Triple
  }

  /** The nearest point of the grid. */
  round({ x, y }: Vector2): Vector2 {
    return new Vector2(this.#stops.snap(x), this.#stops.snap(y))
  }

  /** Where arrow keys take a point: on by lines of the grid, or with none by `stride`. Home and End go nowhere. */
  step(position: Triple, key: KeyStep, stride?: number): Vector2 | undefined {
    if (!Number.isFinite(key.right)) return undefined
    const point = new Vector3(...position)
    stride ??= KEY_PIXELS * key.view.pixelSizeAt(point)
    const { x, y } = this.flatten(point)
    const counts = arrowsAlong(this.axes, point, key)
    return new Vector2(this.#stops.move(x, counts.x, stride), this.#stops.move(y, counts.y, stride))
  }

  /** Where a pointer would put a handle's origin, if there were no grid and no limits. */
  under(pointer: PointerSample, { point, offset }: Grab<unknown>): Vector2 | undefined {
    if (pointer.view.isAhead(point)) return this.flatten(planeHit(pointer, point, this.normal).sub(offset))
    // A handle that is picked up may start behind the camera.
    const { origin, direction } = pointer.ray
    const distance = point.clone().sub(origin).dot(this.normal) / direction.dot(this.normal)
    const isMet = distance > 0 && distance < Infinity
    return isMet ? this.flatten(pointer.ray.at(distance, new Vector3()).sub(offset)) : undefined
  }
}
