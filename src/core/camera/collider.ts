import type { Box3, Camera, Mesh, Object3D, Ray, Vector3 } from 'three'
import { checked } from '../options.js'
import type { RayTarget } from '../pick/pickVisible.js'
import type { Clipping } from '../pick/clipping.js'
import type { Carrier, Guide } from './guide.js'
import type { RigHost } from './Rig.js'

/** Lengths are in world units. */
export interface BodyOptions {
  /**
   * How many units make a metre: 1000 for a model in millimetres. It scales the defaults of `speed`, `eyeHeight`,
   * `radius`, `stepHeight`, `jumpHeight` and `gravity`. Values that you give are not scaled.
   * @default 1
   */
  unitsPerMeter?: number
  /**
   * Walking: from the floor to the camera.
   * @default 1.6
   */
  eyeHeight?: number
  /**
   * How near the camera may come to the collider, in every mode.
   * @default 0.25
   */
  radius?: number
  /**
   * Walking: the highest step that is climbed without a jump.
   * @default 0.3
   */
  stepHeight?: number
  /**
   * Walking: the steepest ground that can be stood on, in radians.
   * @default Math.PI / 4
   */
  maxSlope?: number
  /**
   * Walking: how high a jump goes.
   * @default 0.4
   */
  jumpHeight?: number
  /**
   * Walking: units a second squared.
   * @default 9.81
   */
  gravity?: number
}

export type BodySettings = Required<Omit<BodyOptions, 'unitsPerMeter'>>

/** Returns the nearest point within the camera's bounds. Both are in the world. */
export type Confine = (point: Vector3) => Vector3

/** A line of sight, in the world. */
export interface Sight {
  ray: Ray
  clipping: Clipping
  /** Set on the first frame after another camera: its focus, and whether it was orthographic. */
  overview?: { focus: Vector3; isPlan: boolean }
  /** What `shownBySection` gave just before walking began, in case the section has gone since. */
  shown?: Vector3
}

export type WalkingHost = RigHost<BodySettings & { renderer?: Clipping; onNoWay?: () => void }>

/** One camera's presence in a collider. Everything is in world space, and `eye` is changed in place. */
export interface Body {
  /** Moves the eye as a sphere, sliding along whatever it meets. */
  fly(eye: Vector3, travel: Vector3, settings: BodySettings): void
  /** Moves the eye on foot, by a level `travel`. It is true while the body is still falling or settling. */
  walk(eye: Vector3, travel: Vector3, up: Vector3, jump: boolean, time: number, settings: BodySettings): boolean
  /** After `walk`: where the eye should glide to, if the walker has nowhere to stand. It answers only once. */
  setDown?(sight: Sight, up: Vector3, settings: BodySettings, confine: Confine): Vector3 | undefined
  /** Says that a bound has pushed a walker's eye up, or down if `rise` is negative. */
  bump(rise: number): void
  /** Says that the eye was put somewhere new, or that it `arrives` from another mode or camera. */
  reset(arrives: boolean): void
  /** Where the eye would be, standing on the floor at `point` as it is seen from `from`. */
  standAt(point: Vector3, from: Vector3, up: Vector3, settings: BodySettings, confine: Confine): Vector3 | undefined
  createGuide?(host: WalkingHost, carrier: Carrier): Guide
}

/** The room that a collider leaves for a follow camera's arm. Everything is in world space. */
export interface ArmRoom {
  /** Readies for questions within `box`, in which the subject's own meshes do not count. `thorough` looks at every mesh. */
  update(box: Box3, up: Vector3, subject: Object3D, thorough: boolean): void
  /** The least and the greatest height above `origin` at which there is room. It looks no higher than it needs for `height`. */
  headroom(origin: Vector3, height: number, radius: number): [least: number, most: number]
  /**
   * The greatest share of `way` from `root` that ends clear of everything, with no wall in between, and how clear that
   * is. `heldShare` is the share that the arm has now.
   */
  reach(root: Vector3, way: Vector3, heldShare: number, radius: number): { share: number; clearance: number }
}

/** What a camera needs of a scene. `dollygrip/collide` makes one, so the physics ships only to those who use it. */
export interface Collider extends RayTarget {
  createBody(): Body
  createArmRoom(): ArmRoom
  /** Whether a mesh is one of those that it keeps a camera away from. */
  isSolid: (mesh: Mesh) => boolean
  /** The point in the middle of a camera's view, if a section has opened the model to show it. */
  shownBySection(camera: Camera, clipping: Clipping): Vector3 | undefined
}

export const colliderOption = /* @__PURE__ */ checked<Collider | null>(
  null,
  (given: Partial<Collider>) => given.createBody,
  'what useCollider or createCollider returns',
)
