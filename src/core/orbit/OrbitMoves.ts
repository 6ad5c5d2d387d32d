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
  /** The gesture began on the background, so the point is not under the pointer. */
  isBeside?: boolean
  /** A zoom has gone through it. */
  passed?: boolean
}

/** A ray that is nearer to level than this, as a sine, meets the ground too far off to drag it by. */
const GRAZING = 0.05
/** After going through a surface with nothing behind it, the focus is this many close-ups ahead. */
const BEYOND = 50
/** Pixels across all the content, at which zooming out stops. */
const SMALLEST = 30

/**
 * The distance that is left after a zoom by e^`amount`. Inside `closeUp` it goes on at a steady pace, and so through
 * zero. The opposite zoom undoes it exactly.
 */
function zoomed(distance: number, amount: number, closeUp: number): number {
  const level = (distance > closeUp ? Math.log(distance / closeUp) : distance / closeUp - 1) - amount
  return closeUp * (level > 0 ? Math.exp(level) : level + 1)
}

/** The ways in which an orbiting view moves. Each keeps its anchor at its pixel, or brings it along with the pointer. */
export class OrbitMoves {
  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
    private readonly limits: OrbitLimits,
  ) {}

  /** By radians of pitch up, yaw left and roll left. */
  orbit(view: View, pivot: Vector3, angles: Vector3): void {
    const from = view.position.clone()
    this.limits.turn(view, pivot, angles.clone().setX(Math.min(angles.x, this.#tiltLeft(view, pivot))))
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
    const { minDistance, collider, pivot, pan } = this.host.settings
    const aboutTarget = pivot === 'target'
    const depth = aboutTarget ? view.distance : view.depthOf(anchor.point)
    const held = anchor.isBeside ? anchor.point.clone() : this.probe.pointAt(view, pixel, depth)
    const centre = aboutTarget ? view.getFocus(new Vector3()) : held
    const distance = view.height ? view.apparentDistance : centre.distanceTo(view.position)
    const goesThrough = !view.height && !aboutTarget && !minDistance && !collider && pan !== 'ground'
    // Any nearer than this, rounding errors would fill the picture.
    const tiny = Math.max(anchor.closeUp / 1e3, view.position.length() * 1e-13)
    const clearance = collider ? this.limits.radius : pan === 'ground' ? anchor.closeUp : tiny
    const nearest = Math.max(minDistance, view.height ? tiny : clearance)

    const wanted = goesThrough ? zoomed(distance, amount, anchor.closeUp) / distance : Math.exp(-amount)
    const least = goesThrough ? -Infinity : Math.min(1, nearest / distance)
    const room = amount < 0 ? Math.max(0, this.#roomBehind(view, anchor)) : 0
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

  /** Brings a point to the centre, unless the view cannot pan, and halves the distance. */
  closeIn(view: View, point: Vector3): void {
    const { pan } = this.host.settings
    const from = view.position.clone()
    if (pan) view.position.sub(view.getFocus(new Vector3()).sub(point))
    if (view.height) view.height /= 2
    else view.standBack((pan ? point.distanceTo(from) : view.distance) / 2)
    this.limits.enforce(view)
    this.limits.block(view, from, true)
  }

  /** How much further off a zoom may go. */
  #roomBehind(view: View, { closeUp }: Anchor): number {
    const { maxDistance } = this.host.settings
    const box = maxDistance === Infinity ? this.probe.contentBox() : undefined
    const size = box ? Math.max(...box.getSize(new Vector3())) : 0
    if (!box || !size) return Math.min(maxDistance, 1e15 * closeUp) - view.apparentDistance
    const furthest = (size * this.probe.height) / (SMALLEST * view.spread * view.crop.w)
    return furthest - (view.height ? view.apparentDistance : view.depthOf(box.getCenter(new Vector3())))
  }

  /**
   * How far a map's view may still pitch up. About a pivot in the top of the picture the camera would sink into the
   * ground before the view was level, so `maxPolarAngle` holds for the line from the pivot to the camera as well.
   */
  #tiltLeft(view: View, pivot: Vector3): number {
    const { settings, up } = this.host
    if (settings.pan !== 'ground' || view.height) return Infinity
    const arm = view.position.clone().sub(pivot)
    const back = new Vector3(1, 0, 0).applyQuaternion(view.quaternion).cross(up)
    return Math.max(0, settings.maxPolarAngle - Math.atan2(arm.dot(back), arm.dot(up)))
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
