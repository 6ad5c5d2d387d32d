import type { Object3D } from 'three'
import { callback, checked, size, type OptionTable, type Settings } from '../options.js'
import type { PathLocation, Polyline } from '../path/Polyline.js'
import { deref, type MaybeRef } from '../ref.js'
import type { Vec } from '../math/vec.js'
import { flightKeys, keyMap } from '../camera/keymap.js'
import { cameraOptions, type CameraOptions } from '../camera/options.js'
import { playbackOptions, type PlaybackOptions } from '../playback/Playback.js'

/** What a rail takes, but for its path. */
export interface RideOptions extends CameraOptions, PlaybackOptions {
  /** The distance along the path. A paused rail shows it, and a playing one seeks to it when the app changes it. */
  value?: number
  /** Playing, a key or the wheel has moved the camera along, or asks to. */
  onValueChange?: (along: number, location: PathLocation) => void
  /** A point in the camera's parent's space, an object or a ref, to look at instead of ahead. */
  lookAt?: Vec | MaybeRef<Object3D>
  /**
   * How much of the path ahead the view averages, in its units. More is smoother.
   * @default the distance covered in a second, at most a fifth of the path
   */
  lookAhead?: number
}

export interface RailOptions extends RideOptions {
  /** In the camera's parent's space. With `null` the camera is left alone. */
  path: Polyline | null
}

function isLookAt(given: object): boolean {
  const subject = deref(given) as Partial<Object3D & { x: number; 0: number }> | undefined
  return subject === undefined || !!subject.isObject3D || typeof (subject.x ?? subject[0]) === 'number'
}

export const railOptions = {
  ...cameraOptions,
  keys: keyMap(flightKeys),
  ...playbackOptions,
  path: checked<Polyline | null>(null, (given: Partial<Polyline>) => given.pointAt, 'a Polyline'),
  onValueChange: callback<RailOptions['onValueChange']>(),
  lookAt: checked<RailOptions['lookAt']>(undefined, isLookAt, 'a point, an Object3D or a ref'),
  lookAhead: size(undefined),
} satisfies OptionTable<RailOptions>

export type RailSettings = Settings<typeof railOptions>
