import { isPositive } from '../checks.js'
import { callback, checked, number, plain, type OptionTable, type Settings } from '../options.js'
import type { CameraTrack, TrackOptions } from '../track/CameraTrack.js'
import type { CameraKeyframe } from '../track/keyframes.js'
import { flightKeys, keyMap } from '../camera/keymap.js'
import { cameraOptions, type CameraOptions, type LookStyle } from '../camera/options.js'
import { playbackOptions, type PlaybackOptions } from '../playback/Playback.js'

/** From 0 to 1: a number, or a ref or a function that gives one. */
export type Progress = number | { readonly current: number | null | undefined } | (() => number)

export interface KeyframeOptions
  extends Omit<CameraOptions, 'wheel' | 'slowFactor' | 'fastFactor'>, Omit<TrackOptions, 'up'>, PlaybackOptions {
  /**
   * The keyframes, in the camera's parent's space, or a track, which has its own `duration`, `closed`, `ease` and `up`.
   * With an empty list the camera is left alone.
   */
  keyframes: readonly CameraKeyframe[] | CameraTrack
  /** The time on the track, in seconds. A paused camera shows it, and a playing one seeks to it when the app changes it. */
  value?: number
  /** Playing or `progress` has moved the time on, or asks to. */
  onValueChange?: (seconds: number) => void
  /**
   * The share of the track's duration to show, from 0 to 1. It wins over `value` and `playing`. A ref or a function is
   * polled with no React render, and a frame is drawn only when its number changes.
   */
  progress?: Progress
  /**
   * Seconds of the track that play in a second. A negative speed plays it backwards.
   * @default 1
   */
  speed?: number
  /**
   * How the user looks around on the way. With `'none'` the camera takes no input at all.
   * @default none
   */
  look?: LookStyle
}

const isProgress = (given: Progress) => ['number', 'function'].includes(typeof given) || 'current' in Object(given)

export const keyframeOptions = {
  ...cameraOptions,
  keys: keyMap(flightKeys),
  ...playbackOptions,
  keyframes: checked<KeyframeOptions['keyframes']>(
    [],
    (given: object) => Array.isArray(given) || 'poseAt' in Object(given),
    'an array of { position, lookAt }, or a CameraTrack',
  ),
  duration: number(undefined, isPositive),
  closed: plain(false),
  ease: plain(true),
  onValueChange: callback<KeyframeOptions['onValueChange']>(),
  progress: checked<Progress | undefined>(undefined, isProgress, 'a number, a ref or a function'),
  speed: number(1),
  look: { ...cameraOptions.look, default: 'none' as LookStyle },
} satisfies OptionTable<KeyframeOptions>

export type KeyframeSettings = Settings<typeof keyframeOptions>
