import { MathUtils } from 'three'
import { colliderOption } from '../camera/collider.js'
import { cameraOptions, type CameraOptions } from '../camera/options.js'
import { limit, number, plain, reach, size, type Settings } from '../options.js'

export const circlingKeys = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  zoomIn: ['Equal', 'NumpadAdd'],
  zoomOut: ['Minus', 'NumpadSubtract'],
}

type OfFlight = 'speed' | 'slowFactor' | 'fastFactor' | 'look' | 'onLockChange'
type OfEachRig = 'keys' | 'wheel' | 'touch' | 'gamepad'

/** What the cameras that circle a point take: the orbit camera and the follow camera. */
export interface CirclingOptions extends Omit<CameraOptions, OfFlight | OfEachRig | 'lookSpeed'> {
  /**
   * Radians of orbit for a pixel of drag.
   * @default 0.006
   */
  lookSpeed?: number
  /**
   * For a page that scrolls: the wheel, and a finger that sets off up or down, scroll it. Ctrl or ⌘ with the wheel,
   * a finger that sets off sideways, and two fingers move the view.
   * @default false
   */
  cooperative?: boolean
  /**
   * Radians from straight above.
   * @default 0
   */
  minPolarAngle?: number
  /**
   * Radians from straight above. `Math.PI / 2` keeps the view from looking up.
   * @default Math.PI
   */
  maxPolarAngle?: number
  /**
   * Seconds for a flick to fall to 37% of its speed. While a pointer is down, nothing lags.
   * @default 0.1
   */
  inertia?: number
}

export const circlingOptions = {
  ...cameraOptions,
  lookSpeed: number(0.006),
  cooperative: plain(false),
  minDistance: size(0),
  maxDistance: { ...reach(Infinity), atLeast: 'minDistance' },
  minPolarAngle: limit(0),
  maxPolarAngle: limit(Math.PI, 'minPolarAngle'),
  collider: colliderOption,
  inertia: size(0.1),
}

export type CirclingSettings = Settings<typeof circlingOptions>

/** The nearest pitch, in radians up from level, that the limits of the polar angle allow. */
export function clampPitch(pitch: number, limits: { minPolarAngle: number; maxPolarAngle: number }): number {
  const polar = MathUtils.clamp(pitch + Math.PI / 2, limits.minPolarAngle, limits.maxPolarAngle)
  return MathUtils.clamp(polar, 0, Math.PI) - Math.PI / 2
}
