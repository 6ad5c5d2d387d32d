// A saved shot is JSON with the props of a <KeyframeCamera>, so an app can spread it there as it is.
import { CameraTrack, type CameraKeyframe, type TrackOptions, type Triple, type Vec } from 'dollygrip/core'
import type { Shot } from './shot.js'

const FIELDS = ['position', 'lookAt', 'quaternion', 'fov', 'height', 'roll', 'time', 'hold']
/** In scene units. The Earth in millimetres fits. */
const FARTHEST = 1e10
const LONGEST = 24 * 60 * 60

export const writeShot = (shot: Shot) => `${JSON.stringify(shot, null, 2)}\n`

/** Reads a saved shot, a list of poses, one pose, or the shape of a path. Its errors are for the user. */
export function readShot(text: string): Shot {
  const { keyframes, ...options } = findKeyframes(parse(text))
  keyframes.forEach(checkFields)
  for (const flag of ['closed', 'ease'] as const) {
    const value = options[flag] ?? false
    if (typeof value !== 'boolean') throw new Error(`${flag} is ${JSON.stringify(value)}. Give true or false.`)
  }
  const track = build(keyframes, options)
  const shot = {
    ...options,
    duration: track.closed ? track.duration : undefined,
    keyframes: keyframes.map((keyframe, index) => ({
      ...keyframe,
      position: toTriple(keyframe.position),
      lookAt: keyframe.lookAt && toTriple(keyframe.lookAt),
      time: track.times[index],
    })),
  }
  checkSize(shot, track)
  return shot
}

function parse(text: string): unknown {
  if (!text.trim()) throw new Error('it is empty.')
  try {
    // As a field, null is a value that was left out. In a list, it is what JSON makes of NaN.
    return JSON.parse(text, (key, value: unknown) => value ?? (/^(\d+|[xyz])$/.test(key) ? NaN : undefined))
  } catch (error) {
    throw new Error(`it is not JSON in UTF-8. ${(error as Error).message}`, { cause: error })
  }
}

function findKeyframes(data: unknown): TrackOptions & { keyframes: CameraKeyframe[] } {
  if (Array.isArray(data)) return { keyframes: data }
  const file = Object(data) as TrackOptions & { keyframes?: unknown; points?: unknown }
  if (Array.isArray(file.keyframes)) return { ...file, keyframes: file.keyframes }
  if (Array.isArray(file.points)) {
    return { keyframes: file.points.map((position: Vec) => ({ position })), closed: file.closed }
  }
  if ('position' in file) return { keyframes: [file as CameraKeyframe] }
  throw new Error('it has no list of "keyframes". Choose a shot that was saved here, or a list of poses.')
}

/** Other fields, such as a name, are kept. A misspelt one would be ignored, and the shot would be silently wrong. */
function checkFields(keyframe: CameraKeyframe, index: number): void {
  for (const key of Object.keys(keyframe ?? {})) {
    const meant = FIELDS.find((field) => field.toLowerCase() === key.toLowerCase().replace(/[^a-z]/g, ''))
    if (meant && meant !== key) throw new Error(`keyframes[${index}] has "${key}". Spell it "${meant}".`)
  }
}

function checkSize({ keyframes }: Shot, { duration }: CameraTrack): void {
  for (const [index, { position, lookAt = [], height = 0 }] of keyframes.entries()) {
    const far = [...position, ...lookAt, height].find((length) => Math.abs(length) > FARTHEST)
    if (far)
      throw new Error(
        `keyframes[${index}] has ${far}, which is too far to draw. Keep within ±${FARTHEST.toExponential()}.`,
      )
  }
  if (duration > LONGEST) throw new Error(`it lasts ${duration} seconds, which is over a day. Give times in seconds.`)
}

function build(keyframes: CameraKeyframe[], options: TrackOptions): CameraTrack {
  try {
    return new CameraTrack(keyframes, options)
  } catch (error) {
    throw new Error((error as Error).message.replace('dollygrip: ', ''), { cause: error })
  }
}

const toTriple = (vec: Vec): Triple => ('x' in vec ? [vec.x, vec.y, vec.z ?? 0] : [vec[0], vec[1], vec[2] ?? 0])
