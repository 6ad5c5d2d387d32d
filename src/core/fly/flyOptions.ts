import { callback, number, oneOf, plain, size, type OptionTable, type Settings } from '../options.js'
import { boundsOption, type Bounds } from '../camera/bounds.js'
import { colliderOption, type BodyOptions, type Collider } from '../camera/collider.js'
import { flightKeys, keyMap } from '../camera/keymap.js'
import { cameraOptions, type CameraOptions } from '../camera/options.js'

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
  /** The wheel has changed the speed. */
  onSpeedChange?: (speed: number) => void
}

const isPositive = (given: number) => given > 0 && given < Infinity

export const flyOptions = {
  ...cameraOptions,
  keys: keyMap(flightKeys),
  mode: oneOf('fly', flyModes),
  vertical: oneOf('camera', ['camera', 'world', 'level']),
  autoForward: plain(false),
  bounds: boundsOption,
  collider: colliderOption,
  unitsPerMeter: number(1, isPositive),
  eyeHeight: size(1.6),
  radius: size(0.25),
  stepHeight: size(0.3),
  maxSlope: size(Math.PI / 4),
  jumpHeight: size(0.4),
  gravity: size(9.81),
  onSpeedChange: callback<FlyOptions['onSpeedChange']>(),
} satisfies OptionTable<FlyOptions>

export type FlySettings = Settings<typeof flyOptions>

const inMeters = ['speed', 'eyeHeight', 'radius', 'stepHeight', 'jumpHeight', 'gravity'] as const

/** Fills in the defaults that `unitsPerMeter` scales. While that is half typed, its `lastGood` value counts. */
export function withScaledDefaults(options: FlyOptions, lastGood: number): FlyOptions {
  const given = options.unitsPerMeter ?? 1
  const scale = isPositive(given) ? given : lastGood
  const filled = { ...options }
  for (const name of inMeters) filled[name] ??= flyOptions[name].default * scale
  return filled
}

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
