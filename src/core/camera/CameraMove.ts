import type { Vec } from '../math/vec.js'
import type { PoseInput } from './pose.js'
import type { FitSubject } from './subject.js'
import type { View } from './View.js'

export type ViewSide = 'top' | 'bottom' | 'front' | 'back' | 'left' | 'right'

export interface FitOptions {
  /**
   * The side to look from, or a vector towards the camera, in the camera's parent's space.
   * @default the direction that it has
   */
  direction?: ViewSide | Vec
  /**
   * The share of the view that is left free on each side.
   * @default 0.05
   */
  padding?: number
  /**
   * In seconds.
   * @default 0.6
   */
  duration?: number
}

export interface WalkOptions {
  /**
   * Units a second, in the camera's parent's space.
   * @default the controller's `speed`
   */
  speed?: number
  /** A point in the world to turn to at the end. */
  lookAt?: Vec
}

/** A `flyTo`, `setPose` or `fit`, kept as it was asked so that another controller or other limits can work it out again. */
export interface CameraMove {
  /** What showed when it was asked for, which supplies whatever it leaves out. */
  readonly from: View
  readonly to: { pose: PoseInput; isTeleport?: true } | ({ subject: FitSubject } & FitOptions)
  readonly seconds: number
  /** A field of view that other code has given the camera since. */
  writtenFov?: number
  /** Set until it has arrived. */
  resolve?: (arrived: boolean) => void
}

export const isTeleporting = (move?: CameraMove) => !!move?.resolve && 'isTeleport' in move.to
