import { requireObject } from '../checks.js'
import { readOptions, size, type OptionTable } from '../options.js'

export interface SnapOptions {
  /**
   * CSS pixels within which it snaps. It holds on for half as far again.
   * @default 8
   */
  reach?: number
}

const snapOptions = { reach: size(8) } satisfies OptionTable<SnapOptions>

export const readReach = (options: SnapOptions) =>
  readOptions(snapOptions, requireObject('options', options)).settings.reach

/** The target that is held counts as this share of the reach nearer, so that a trembling hand keeps it. */
export const HOLD = 0.5

/** Pixels. Nearer than this to a target is on it. */
export const ON_TARGET = 1e-4

/** A target, by its distances on screen. */
export interface Pull {
  /** From where the input would put the handle. */
  pixels: number
  /** Whether the handle is on it already. */
  isHeld: boolean
  /** Whether the input moves the handle towards it, or past it. */
  isAhead: boolean
}

/**
 * Chooses the target that pulls hardest, if any is within reach. A key is only pulled onwards, or a step shorter than
 * the reach could never leave a target.
 */
export function strongest<Target extends Pull>(targets: Target[], reach: number, byKey: boolean): Target | undefined {
  const distance = ({ pixels, isHeld }: Pull) => (isHeld ? pixels - HOLD * reach : pixels)
  return targets
    .filter((target) => distance(target) <= reach && (!byKey || (target.isAhead && !target.isHeld)))
    .reduce<Target | undefined>(
      (best, target) => (best && distance(best) <= distance(target) ? best : target),
      undefined,
    )
}

/** The pull of a target on a line, where the handle is at `latest` and is asked to go to `wanted`. */
export function pullAlong(target: number, latest: number, wanted: number, pixelsPerUnit: number): Pull {
  return {
    pixels: Math.abs(target - wanted) * pixelsPerUnit,
    isHeld: Math.abs(target - latest) * pixelsPerUnit < ON_TARGET,
    isAhead: Math.abs(wanted - latest) * pixelsPerUnit > ON_TARGET && (target - latest) * (wanted - latest) > 0,
  }
}
