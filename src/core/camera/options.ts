import type { Object3D } from 'three'
import {
  callback,
  checked,
  direction,
  number,
  oneOf,
  plain,
  reach,
  size,
  type OptionTable,
  type Settings,
} from '../options.js'
import type { Vec } from '../math/vec.js'
import { keyMap, type KeyBindings } from './keymap.js'
import type { Pose } from './pose.js'

const lookStyles = ['drag', 'right-drag', 'lock', 'steer', 'drag-steer', 'none'] as const
export type LookStyle = (typeof lookStyles)[number]

/** What every camera of the kit takes. */
export interface CameraOptions {
  /**
   * Units a second in the camera's parent's space, the same on diagonals.
   * @default 2.5
   */
  speed?: number
  /**
   * Radians a second for keys, sticks and steering.
   * @default 1.5
   */
  turnSpeed?: number
  /**
   * Radians a pixel. Moving the mouse right turns right.
   * @default 0.0026
   */
  lookSpeed?: number
  /**
   * Seconds for keys and sticks to reach 63% of their rate; 0 is no easing. The mouse is never eased.
   * @default 0.08
   */
  smoothTime?: number
  /**
   * The longest frame that counts, in seconds.
   * @default 0.1
   */
  maxDelta?: number
  /**
   * How the mouse turns the camera.
   * @default drag
   */
  look?: LookStyle
  /** Action → `KeyboardEvent.code[]`, over the defaults. `[]` unbinds an action; `false` is no keys. */
  keys?: KeyBindings | false
  /**
   * Multiplies the speed while `slow` is held.
   * @default 0.1
   */
  slowFactor?: number
  /**
   * Multiplies the speed while `fast` is held.
   * @default 5
   */
  fastFactor?: number
  /**
   * Flying, the wheel scales the speed while a move key or a look gesture is held. On a rail it moves the camera,
   * until an end. Otherwise the page scrolls.
   * @default true
   */
  wheel?: boolean
  /**
   * One finger looks; two pinch to move forward, and slide to pan.
   * @default true
   */
  touch?: boolean
  /**
   * The left stick moves, the right looks, and the triggers go down and up.
   * @default false
   */
  gamepad?: boolean
  /**
   * Which way is up, in the camera's parent's space.
   * @default camera.up as it was on attaching
   */
  up?: Vec
  /**
   * It runs only while both this and the controller's `enabled` property are true.
   * @default true
   */
  enabled?: boolean
  /**
   * Takes the keys on mount, when enabled, and when the mode changes.
   * @default false
   */
  autoFocus?: boolean
  /**
   * Moves the camera's `near` and `far` while its own would cut what is picked, fitted or walked in.
   * @default true
   */
  autoClip?: boolean
  /** Input has begun. */
  onStart?: () => void
  /** Input has ended. The camera may still be easing. */
  onEnd?: () => void
  /** The controller has moved the camera. */
  onChange?: (pose: Pose) => void
  /** The camera has stopped. */
  onRest?: (pose: Pose) => void
  /** The pointer was locked or released. If a request was refused, `error` says why. */
  onLockChange?: (locked: boolean, error?: Error) => void
}

export const sceneOption = /* @__PURE__ */ checked<Object3D | undefined>(
  undefined,
  (given: Object3D) => given.isObject3D,
  'an Object3D',
)

export const cameraOptions = {
  speed: number(2.5),
  turnSpeed: number(1.5),
  lookSpeed: number(0.0026),
  smoothTime: size(0.08),
  maxDelta: reach(0.1),
  look: oneOf('drag', lookStyles),
  // Each rig has keys of its own.
  keys: keyMap({}),
  slowFactor: number(0.1),
  fastFactor: number(5),
  wheel: plain(true),
  touch: plain(true),
  gamepad: plain(false),
  up: direction(undefined),
  enabled: plain(true),
  autoFocus: plain(false),
  autoClip: plain(true),
  onStart: callback<CameraOptions['onStart']>(),
  onEnd: callback<CameraOptions['onEnd']>(),
  onChange: callback<CameraOptions['onChange']>(),
  onRest: callback<CameraOptions['onRest']>(),
  onLockChange: callback<CameraOptions['onLockChange']>(),
} satisfies OptionTable<CameraOptions>

export type CameraSettings = Settings<typeof cameraOptions>
