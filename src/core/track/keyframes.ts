import { Quaternion, Vector3 } from 'three'
import { fail, requireFinite } from '../checks.js'
import { readRotation } from '../transform/rotation.js'
import { readVec, type Vec } from '../math/vec.js'

/** A view that the camera passes through, in its parent's space. What `getPose()` returns is one. */
export interface CameraKeyframe {
  position: Vec
  /** The point to look at. With neither this nor `quaternion`, the camera looks along the path. */
  lookAt?: Vec
  /** The camera's rotation. It wins over `lookAt`. */
  quaternion?: Quaternion | readonly number[]
  /** The vertical field of view, in degrees. By default it is that of the keyframe before. */
  fov?: number
  /** For an orthographic camera: how tall the view is, in scene units. By default it is that of the keyframe before. */
  height?: number
  /**
   * Radians of bank to the left, added to any that `quaternion` has.
   * @default 0
   */
  roll?: number
  /** When the camera arrives, in seconds from the start. By default keyframes are spread for an even speed. */
  time?: number
  /**
   * Seconds for which the camera stays.
   * @default 0
   */
  hold?: number
  /**
   * Swings round `lookAt` on the way to the next keyframe, instead of taking the short cut.
   * @default false
   */
  arc?: boolean
  /**
   * It only shapes the way between two stops, so `nearestStop` and the cuts of reduced motion pass it over.
   * @default false
   */
  via?: boolean
}

/** A keyframe that has been checked and copied. */
export interface CheckedKeyframe {
  position: Vector3
  lookAt?: Vector3
  quaternion?: Quaternion
  fov?: number
  height?: number
  roll: number
  time?: number
  hold: number
  arc: boolean
  via: boolean
}

export function readKeyframes(keyframes: readonly CameraKeyframe[], name = 'keyframes'): CheckedKeyframe[] {
  if (!Array.isArray(keyframes)) fail(`${name} is not a list. Give an array of { position, lookAt }.`)
  if (keyframes.length === 0) fail(`${name} is empty. Give at least one keyframe.`)
  return Array.from(keyframes, (keyframe: CameraKeyframe, index) => readKeyframe(`${name}[${index}]`, keyframe))
}

function readKeyframe(name: string, keyframe: CameraKeyframe): CheckedKeyframe {
  if (!keyframe?.position) fail(`${name} has no position. Give it as { position: [x, y, z] }.`)
  const { lookAt, quaternion } = keyframe
  if (keyframe.arc && !lookAt) fail(`${name} has arc but no lookAt. Give the point to swing round.`)

  function readNumber(field: 'fov' | 'height' | 'time' | 'hold', allows: (value: number) => boolean, wanted: string) {
    const value = keyframe[field] ?? undefined
    if (value === undefined || (Number.isFinite(value) && allows(value))) return value
    const shown = typeof value === 'number' ? value : JSON.stringify(value)
    return fail(`${name}.${field} is ${shown}. Give a number of ${wanted}.`)
  }

  return {
    position: readVec(`${name}.position`, keyframe.position, new Vector3()),
    lookAt: lookAt ? readVec(`${name}.lookAt`, lookAt, new Vector3()) : undefined,
    quaternion: quaternion ? readRotation(`${name}.quaternion`, quaternion, new Quaternion()) : undefined,
    fov: readNumber('fov', (fov) => fov > 0 && fov < 180, 'degrees between 0 and 180'),
    height: readNumber('height', (height) => height > 0, 'scene units above 0'),
    roll: requireFinite(`${name}.roll`, keyframe.roll ?? 0),
    time: readNumber('time', (time) => time >= 0, 'seconds, 0 or more'),
    hold: readNumber('hold', (hold) => hold >= 0, 'seconds, 0 or more') ?? 0,
    arc: !!keyframe.arc,
    via: !!keyframe.via,
  }
}

/** Gives each gap the value before it, and gaps at the start the first value. With no values it is undefined. */
export function fillGaps(values: (number | undefined)[]): number[] | undefined {
  const first = values.find((value) => value !== undefined)
  if (first === undefined) return undefined
  const filled: number[] = []
  for (const value of values) filled.push(value ?? filled.at(-1) ?? first)
  return filled
}
