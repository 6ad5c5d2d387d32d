import { Box3, Vector3 } from 'three'
import type { BodySettings, Confine } from '../core/camera/collider.js'
import { squareTo } from '../core/math/vec.js'
import { Capsule } from './Capsule.js'
import { castRay, isFromInside, type RayHit } from './castRay.js'
import type { Triangles } from './TriangleSearch.js'

/** A ray's length in place of Infinity, since the search needs a finite box round the ray. */
export const FAR = 1e12
/** Radians. The capsule would have to float out of reach to clear a steeper ramp. */
const STEEPEST = 1.1
/** The share of `eyeHeight` that the eye comes down to in the lowest stoop. */
const STOOP = 0.6
/** Radii. A solid that is thinner than this is taken for a wall; a wider one may be a room made from a box. */
const THICKEST_WALL = 5

/** The meshes round a body, with its size and which way is up: all that it takes to ask where the body can be. */
export class BodySpace {
  readonly down: Vector3
  /** Two level directions, square to each other. */
  readonly sides: [Vector3, Vector3]
  /** The longest move that is made at once. */
  readonly stride: number
  /** What the steepest ramp rises for each unit along. */
  readonly gradient: number
  /** From the feet to the centre of the capsule's lower end. It floats a step up, or higher if a ramp needs it. */
  readonly kneeHeight: number
  /** From the feet to the eye, in the lowest stoop. */
  readonly stoopHeight: number

  constructor(
    readonly nearby: Triangles,
    readonly up: Vector3,
    readonly settings: BodySettings,
    readonly confine: Confine = (point) => point,
  ) {
    const { radius, stepHeight, eyeHeight, maxSlope } = settings
    const slope = Math.min(maxSlope, STEEPEST)
    const side = squareTo(up, new Vector3())
    this.down = up.clone().negate()
    this.sides = [side, up.clone().cross(side)]
    this.stride = radius / 2
    this.gradient = Math.tan(slope)
    const clearOfRamps = radius / Math.cos(slope) + this.stride * this.gradient
    this.kneeHeight = Math.min(Math.max(stepHeight + radius, clearOfRamps), eyeHeight - radius / 2)
    this.stoopHeight = Math.max(STOOP * eyeHeight, this.kneeHeight + radius / 2)
  }

  /** A walker's capsule, positioned by its feet. It reaches half a radius above an eye at this height. */
  body(eyeHeight: number): Capsule {
    const { radius } = this.settings
    return new Capsule(this, radius, this.kneeHeight, Math.max(this.kneeHeight, eyeHeight - radius / 2))
  }

  /** Readies for queries within a stride or two of a body, which makes them quicker. */
  narrowTo(eye: Vector3, feet = eye): void {
    const box = new Box3().set(eye, eye).expandByPoint(feet)
    this.nearby.narrowTo(box.expandByScalar(this.settings.radius + 2 * this.stride))
  }

  above(point: Vector3, height: number): Vector3 {
    return point.clone().addScaledVector(this.up, height)
  }

  /** How much higher `to` is than `from`. */
  rise(from: Vector3, to: Vector3): number {
    return to.dot(this.up) - from.dot(this.up)
  }

  /** The level part of the way from one point to another. */
  across(from: Vector3, to: Vector3): Vector3 {
    return to.clone().sub(from).projectOnPlane(this.up)
  }

  /** Level directions, evenly spread. */
  levelDirections(count: number): Vector3[] {
    const [a, b] = this.sides
    const towards = (angle: number) => a.clone().multiplyScalar(Math.cos(angle)).addScaledVector(b, Math.sin(angle))
    return Array.from({ length: count }, (_, i) => towards((2 * Math.PI * i) / count))
  }

  cast(origin: Vector3, direction: Vector3, far = FAR): RayHit | undefined {
    return castRay(this.nearby, origin, direction, far)
  }

  /** The first thing straight below a point. */
  below(point: Vector3, far = FAR): RayHit | undefined {
    return this.cast(point, this.down, far)
  }

  /** Whether a surface is level enough to stand on. */
  isFloor({ normal }: RayHit): boolean {
    return normal.dot(this.up) >= Math.cos(this.settings.maxSlope) - 1e-5
  }

  /** Whether the camera's bounds let it stand here. They may hold the eye a little low or high. */
  isInBounds(feet: Vector3): boolean {
    const { eyeHeight, radius } = this.settings
    const eye = this.above(feet, eyeHeight)
    const push = this.confine(eye).clone().sub(eye)
    return Math.abs(push.dot(this.up)) < eyeHeight / 2 && push.projectOnPlane(this.up).length() < radius * 1e-3
  }

  /** Whether nothing lies between two points. */
  sees(from: Vector3, to: Vector3): boolean {
    return !this.cast(from, to.clone().sub(from).normalize(), from.distanceTo(to))
  }

  /** Whether a point is inside a solid of at most this thickness, where a body may touch nothing at all. */
  isBuried(point: Vector3, thickness = THICKEST_WALL * this.settings.radius): boolean {
    return [...this.sides, this.up].some((side) => {
      const ahead = this.cast(point, side, thickness)
      if (!ahead || !isFromInside(ahead)) return false
      const behind = this.cast(point, side.clone().negate(), thickness - ahead.distance)
      return behind?.instance === ahead.instance && isFromInside(behind)
    })
  }
}
