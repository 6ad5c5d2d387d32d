import type { Object3D } from 'three'
import { callback, oneOf, plain, type OptionTable, type Settings } from '../options.js'
import { boundsOption, type Bounds } from '../camera/bounds.js'
import { colliderOption, type BodyOptions, type Collider } from '../camera/collider.js'
import { flightKeys, keyMap } from '../camera/keymap.js'
import { cameraOptions, sceneOption, type CameraOptions } from '../camera/options.js'
import { rendererOption, type Clipping } from '../pick/clipping.js'
import { bodyOptions } from './bodyOptions.js'

const flyModes = ['fly', 'free', 'walk'] as const
export type FlyMode = (typeof flyModes)[number]

export interface FlyOptions extends CameraOptions, BodyOptions {
  /**
   * `'fly'` keeps the horizon level and stops at the poles; `'free'` turns about the camera's own axes without
   * limit; `'walk'` goes on foot.
   * @default fly
   */
  mode?: FlyMode
  /**
   * Whether the `up` and `down` keys follow the camera's own axis or the `up` direction. With `'level'` they
   * follow `up` too, and in `'fly'` mode forward and sideways stay level whatever the pitch.
   * @default camera
   */
  vertical?: 'camera' | 'world' | 'level'
  /**
   * Flies forward unless `back` is held.
   * @default false
   */
  autoForward?: boolean
  /** A `Box3`, or `{ x?: [min, max], y?, z? }`, in the camera's parent's space. The camera slides along them. */
  bounds?: Bounds
  /** From `createCollider` or `useCollider`, in `dollygrip/collide`. It works in every mode. */
  collider?: Collider | null
  /**
   * Walking: a click or a tap on the scene walks there. It needs a `collider`.
   * @default false
   */
  clickToMove?: boolean
  /** The scene that is drawn. Without it, `autoClip` does not raise `near` for a huge model. */
  scene?: Object3D
  /** The renderer, so that nobody is sent to what its clipping planes cut away. */
  renderer?: Clipping
  /** A click or `walkTo` has found no way to its place, or no other way round what has blocked it. */
  onNoWay?: () => void
  /** The wheel has changed the speed. */
  onSpeedChange?: (speed: number) => void
}

export const flyOptions = {
  ...cameraOptions,
  keys: keyMap(flightKeys),
  mode: oneOf('fly', flyModes),
  vertical: oneOf('camera', ['camera', 'world', 'level']),
  autoForward: plain(false),
  bounds: boundsOption,
  collider: colliderOption,
  ...bodyOptions,
  clickToMove: plain(false),
  scene: sceneOption,
  renderer: rendererOption,
  onNoWay: callback<FlyOptions['onNoWay']>(),
  onSpeedChange: callback<FlyOptions['onSpeedChange']>(),
} satisfies OptionTable<FlyOptions>

export type FlySettings = Settings<typeof flyOptions>

/** Options to spread: `<FlyCamera {...flyPresets.editor} />`. */
export const flyPresets = {
  /** The habit of Blender, Unity, Unreal and Godot users. */
  editor: {
    look: 'right-drag',
    vertical: 'world',
    keys: { up: ['KeyE'], down: ['KeyQ'], fast: ['ShiftLeft', 'ShiftRight'], slow: ['AltLeft', 'AltRight'] },
  },
  /** three's `FlyControls`. */
  three: { mode: 'free', look: 'steer', smoothTime: 0 },
} as const satisfies Record<string, FlyOptions>
