import { Vector3, type Object3D } from 'three'
import type { Collider } from '../camera/collider.js'
import { keyMap, type KeyBindings } from '../camera/keymap.js'
import { sceneOption, type CameraOptions } from '../camera/options.js'
import { failValue, isPositive } from '../checks.js'
import { circlingKeys, circlingOptions, type CirclingOptions } from '../circling/circlingOptions.js'
import type { Vec } from '../math/vec.js'
import { number, oneOf, vector, type OptionTable, type Settings } from '../options.js'
import { deref, type MaybeRef } from '../ref.js'

const headings = ['free', 'subject', 'behind'] as const

/** What a follow camera takes, but for the scene that it is in. */
export interface FollowingOptions extends CirclingOptions {
  /** The object to follow, or a ref to it. A new one is eased to, and with `null` the camera stays where it is. */
  subject?: MaybeRef<Object3D> | null
  /**
   * From the subject's origin to the point that is looked at, in world units, by the camera's level heading: right, up
   * and back.
   * @default [0, 0, 0]
   */
  offset?: Vec
  /**
   * The length of the arm, in world units. If the user zooms, theirs stays until this changes.
   * @default the present one
   */
  distance?: number
  /**
   * `'free'` keeps the camera's direction in the world, `'subject'` turns it as the subject turns, and `'behind'` eases
   * it round behind the way that the subject is moving.
   * @default free
   */
  heading?: (typeof headings)[number]
  /** From `createCollider` or `useCollider`, in `dollygrip/collide`. The arm shortens to keep out of it. */
  collider?: Collider | null
  /**
   * How near the camera may come to the collider, in world units. Narrower things may pass in front of the subject.
   * @default 0.25
   */
  radius?: number
  /**
   * How near it zooms, in world units. A wall may bring the camera nearer.
   * @default 0
   */
  minDistance?: number
  /**
   * How far it zooms out, in world units.
   * @default Infinity
   */
  maxDistance?: number
  /** Action → `KeyboardEvent.code[]`, over the defaults. `[]` unbinds an action; `false` is no keys. */
  keys?: KeyBindings<keyof typeof circlingKeys> | false
  /**
   * A notch covers 15% of the way to the subject. A pinch always zooms.
   * @default true
   */
  wheel?: boolean
  /**
   * One finger orbits, and two pinch. With `false`, fingers scroll the page.
   * @default true
   */
  touch?: boolean
  /**
   * The right stick orbits. The left one is the app's.
   * @default false
   */
  gamepad?: boolean
}

export interface FollowOptions extends FollowingOptions {
  /**
   * The scene that is drawn, if the subject is not in it.
   * @default the root of the subject's ancestors
   */
  scene?: Object3D
}

/** The object that a `subject` stands for just now. */
export function subjectOf(given: FollowOptions['subject']): Object3D | undefined {
  const object = deref(given)
  if (object === undefined || object.isObject3D) return object
  return failValue('subject', object, 'an Object3D or a ref to one. For a rigid body, give an object inside it')
}

function readSubject(_name: string, given: FollowOptions['subject']): FollowOptions['subject'] {
  subjectOf(given)
  return given
}

export const followOptions = {
  ...circlingOptions,
  keys: keyMap(circlingKeys),
  subject: { default: undefined as FollowOptions['subject'], read: readSubject },
  offset: vector(new Vector3()),
  distance: number(undefined, isPositive),
  heading: oneOf('free', headings),
  radius: number(0.25, isPositive),
  scene: sceneOption,
} satisfies OptionTable<FollowOptions & Omit<CameraOptions, keyof FollowOptions>>

export type FollowSettings = Settings<typeof followOptions>
