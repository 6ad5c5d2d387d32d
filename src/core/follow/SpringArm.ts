import { Box3, MathUtils, Quaternion, Vector3 } from 'three'
import type { ArmRoom, Collider } from '../camera/collider.js'
import type { Gimbal } from '../camera/Gimbal.js'
import type { Followed } from './Followed.js'
import type { FollowSettings } from './followOptions.js'

/** Seconds for what the arm lacks of its chosen shape to fall to 37%. */
const RETURN_TIME = 0.3
/** The share of the arm's length within which it has arrived. */
const ARRIVED = 2e-4
/** Radii. The arm needs some length to have a direction. */
export const SHORTEST = 0.01
/** Radii. An arm that a wall has made shorter than this says nothing of how near the user wants to be. */
const PINNED = 4

/**
 * From a subject to the camera, in the world, in three legs: up from the origin, across to the point that is looked at,
 * and back along the line of sight. Each leg shortens at once for the collider, and eases back.
 */
export class SpringArm {
  readonly eye = new Vector3()
  /** The length that the app or the user has asked for, and the one that there is room for. */
  chosen = 1
  length = 1
  /** How near anything solid may be to the eye. */
  clearance = Infinity
  /** The offset that there is room for. */
  readonly #offset = new Vector3()
  #room?: { collider: Collider; room: ArmRoom }

  /** Takes its whole shape at once. */
  extend({ offset }: FollowSettings): void {
    this.#offset.copy(offset)
    this.length = this.chosen
  }

  /** Asks for a length, as far as the limits allow. */
  choose(length: number, { minDistance, maxDistance, radius }: FollowSettings): void {
    this.chosen = Math.max(MathUtils.clamp(length, minDistance, maxDistance), SHORTEST * radius)
  }

  /** Scales the length that shows, so that a zoom is felt at once even where a wall has shortened the arm. */
  zoom(scale: number, settings: FollowSettings): void {
    const { chosen, length } = this
    const least = scale < 1 ? Math.min(chosen * scale, PINNED * settings.radius) : chosen
    this.choose(Math.max(length * scale, least), settings)
    this.length = Math.min(this.chosen, scale < 1 ? length : length * scale)
  }

  /** Puts the eye at the end of the arm. It is true if the arm may have further to ease. */
  place(subject: Followed, gimbal: Gimbal, settings: FollowSettings, seconds: number): boolean {
    const { offset, radius } = settings
    const origin = subject.position
    const heading = gimbal.writeHeading(new Quaternion())
    const up = new Vector3(0, 1, 0).applyQuaternion(heading)
    const back = new Vector3(0, 0, 1).applyQuaternion(gimbal.write(new Quaternion()))
    // On demand, a change to the scene may get just one frame, of no length, so then every mesh is looked at.
    const room = this.#roomIn(settings.collider)
    room?.update(this.#boxRound(origin, back, settings), up, subject.object, !seconds && !subject.hasMoved)

    const [held, heldLength] = [this.#offset.clone(), this.length]
    const share = Math.exp(-seconds / RETURN_TIME)
    const ease = (from: number, to: number) =>
      Math.abs(to - from) * share < ARRIVED * this.chosen ? to : to + (from - to) * share

    const wantedHeight = ease(held.y, offset.y)
    const [floor, ceiling] = room?.headroom(origin, wantedHeight, radius) ?? [-Infinity, Infinity]
    const height = Math.min(wantedHeight, ceiling)
    // The point that is looked at may be on the floor, where no camera fits, so the arm is rooted above it.
    const lift = Math.max(0, Math.min(floor, ceiling) - height)
    const root = origin.clone().addScaledVector(up, height + lift)

    const across = new Vector3(ease(held.x, offset.x), 0, ease(held.z, offset.z))
    const way = across.clone().applyQuaternion(heading)
    const acrossShare = room?.reach(root, way, Math.hypot(held.x, held.z) / across.length(), radius).share ?? 1
    this.#offset.copy(across).multiplyScalar(acrossShare).setY(height)
    root.addScaledVector(way, acrossShare)

    const wanted = ease(heldLength, this.chosen)
    way.copy(back).multiplyScalar(this.chosen).addScaledVector(up, -lift)
    way.multiplyScalar(wanted / this.chosen)
    const reached = room?.reach(root, way, heldLength / wanted, radius)
    this.length = wanted * (reached?.share ?? 1)
    this.clearance = reached?.clearance ?? Infinity
    this.eye.copy(root).addScaledVector(way, reached?.share ?? 1)

    const isWhole = this.length === this.chosen && this.#offset.equals(offset)
    const change = Math.abs(this.length - heldLength) + this.#offset.distanceTo(held)
    return !isWhole && (!seconds || change > 1e-9 * this.chosen)
  }

  /** Holds all that the arm could meet, and all that it takes to tell a post from a wall there. */
  #boxRound(origin: Vector3, back: Vector3, { offset, radius }: FollowSettings): Box3 {
    const end = origin.clone().addScaledVector(back, Math.max(this.chosen, this.length))
    const margin = Math.max(offset.length(), this.#offset.length()) + 5 * radius
    return new Box3().setFromPoints([origin, end]).expandByScalar(margin)
  }

  #roomIn(collider: Collider | null): ArmRoom | undefined {
    if (collider !== this.#room?.collider)
      this.#room = collider ? { collider, room: collider.createArmRoom() } : undefined
    return this.#room?.room
  }
}
