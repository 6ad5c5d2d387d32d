import { MathUtils, Plane, Vector3, type Box3, type Vector2 } from 'three'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'
import type { DepthProbe } from './DepthProbe.js'
import type { OrbitLimits } from './OrbitLimits.js'
import type { OrbitSettings } from './orbitOptions.js'

/** The point that a gesture holds on to, in the camera's parent's space. */
export interface Anchor {
  point: Vector3
  /** Round the object that it is on. */
  box?: Box3
  /** Within this distance of it, a zoom slows down no more. */
  closeUp: number
  /** A zoom has gone through it. */
  passed?: boolean
}

/** A ray that is nearer to level than this, as a sine, meets the ground too far off to drag it by. */
const GRAZING = 0.05
/** After going through a surface with nothing behind it, the focus is this many close-ups ahead. */
const BEYOND = 50

/**
 * The distance that is left after a zoom by e^`amount`. Inside `closeUp` it goes on at a steady pace, and so through
 * zero. The opposite zoom undoes it exactly.
 */
function zoomed(distance: number, amount: number, closeUp: number): number {
  const level = (distance > closeUp ? Math.log(distance / closeUp) : distance / closeUp - 1) - amount
  return closeUp * (level > 0 ? Math.exp(level) : level + 1)
}

/** The three ways in which an orbiting view moves. Each keeps its anchor under the pointer. */
export class OrbitMoves {
  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
    private readonly limits: OrbitLimits,
  ) {}

  /** By radians of pitch up, yaw left and roll left. */
  orbit(view: View, pivot: Vector3, angles: Vector3): void {
    const from = view.position.clone()
    this.limits.turn(view, pivot, angles)
    this.limits.block(view, from, true)
  }

  /** Drags what is as far off as `held` from one pixel to another. */
  pan(view: View, held: Vector3, fromPixel: Vector2, toPixel: Vector2): void {
    const { settings, up } = this.host
    if (!settings.pan || fromPixel.equals(toPixel)) return
    const depth = view.depthOf(held)
    const shift = this.probe.pointAt(view, fromPixel, depth).sub(this.probe.pointAt(view, toPixel, depth))
    if (settings.pan === 'ground') {
      const ground = new Plane().setFromNormalAndCoplanarPoint(up, held)
      const [start, end] = [fromPixel, toPixel].map((pixel) => this.#groundAt(view, pixel, ground))
      if (start && end) shift.subVectors(start, end)
      else this.#layFlat(view, shift)
    }
    const from = view.position.clone()
    view.position.add(shift)
    this.limits.block(view, from)
  }

  /** Makes what is at the anchor's depth look e^`amount` times as big, about a pixel. */
  zoom(view: View, anchor: Anchor, pixel: Vector2, amount: number): void {
    const { minDistance, maxDistance, collider, pivot } = this.host.settings
    const aboutTarget = pivot === 'target'
    const depth = aboutTarget ? view.distance : view.depthOf(anchor.point)
    const centre = aboutTarget ? view.getFocus(new Vector3()) : this.probe.pointAt(view, pixel, depth)
    const distance = view.height ? view.apparentDistance : centre.distanceTo(view.position)
    const goesThrough = !view.height && !aboutTarget && !minDistance && !collider
    // Any nearer than this, rounding errors would fill the picture.
    const tiny = Math.max(anchor.closeUp / 1e3, view.position.length() * 1e-13)
    const nearest = Math.max(minDistance, collider && !view.height ? this.limits.radius : tiny)

    const wanted = goesThrough ? zoomed(distance, amount, anchor.closeUp) / distance : Math.exp(-amount)
    const least = goesThrough ? -Infinity : Math.min(1, nearest / distance)
    const room = Math.max(0, Math.min(maxDistance, 1e15 * anchor.closeUp) - view.apparentDistance)
    const scale = MathUtils.clamp(wanted, least, 1 + room / (view.height ? distance : depth))
    if (scale === 1 || !Number.isFinite(scale)) return

    const from = view.position.clone()
    const shift = centre.sub(from).multiplyScalar(1 - scale)
    if (view.height) {
      view.position.add(shift.projectOnPlane(new Vector3(0, 0, 1).applyQuaternion(view.quaternion)))
      view.height *= scale
    } else {
      view.position.add(shift)
      view.distance = scale < 1 ? depth * scale : view.distance + depth * (scale - 1)
      if (!aboutTarget) this.limits.refocus(view)
    }
    anchor.passed = goesThrough && depth * scale < tiny
    if (anchor.passed) view.distance = BEYOND * anchor.closeUp
    this.limits.block(view, from, aboutTarget)
  }

  #groundAt(view: View, pixel: Vector2, ground: Plane): Vector3 | undefined {
    const ray = this.probe.rayThrough(view, pixel)
    const slope = ray.direction.dot(ground.normal)
    const along = -ground.distanceToPoint(ray.origin) / slope
    return Math.abs(slope) > GRAZING && (along > 0 || view.height) ? ray.at(along, new Vector3()) : undefined
  }

  /** Turns the part of a shift that goes up the picture into one that goes ahead over the ground. */
  #layFlat(view: View, shift: Vector3): void {
    const right = new Vector3(1, 0, 0).applyQuaternion(view.quaternion)
    const rise = shift.dot(new Vector3(0, 1, 0).applyQuaternion(view.quaternion))
    shift.projectOnVector(right).addScaledVector(right.cross(this.host.up), -rise).projectOnPlane(this.host.up)
  }
}
