import { MathUtils, Vector3, type AnimationClip } from 'three'
import type { Pose } from '../camera/pose.js'
import { fail, requireFinite } from '../checks.js'
import type { Polyline } from '../path/Polyline.js'
import { bisect } from '../math/bisect.js'
import { readDirection, type Vec } from '../math/vec.js'
import { LookCurve } from './LookCurve.js'
import { sampleClip } from './clip.js'
import { anglesOfKeyframes, sightlineOf, unwrap } from './framing.js'
import { quaternionOf, type Angles } from './angles.js'
import { fillGaps, readKeyframes, type CameraKeyframe, type CheckedKeyframe } from './keyframes.js'
import { Knots } from './Knots.js'
import { MonotoneCubic } from './MonotoneCubic.js'
import { Course } from './Course.js'
import { schedule } from './schedule.js'

export interface TrackOptions {
  /**
   * The length of the track in seconds, holds included. Keyframes' own times and holds win over it.
   * @default 3 for each leg, plus the holds
   */
  duration?: number
  /**
   * Goes on from the last keyframe to the first, with no seam.
   * @default false
   */
  closed?: boolean
  /**
   * Starts and ends an open track at rest.
   * @default true
   */
  ease?: boolean
  /**
   * The direction that keeps the horizon level, in the space of the keyframes.
   * @default [0, 1, 0]
   */
  up?: Vec
}

/** That of a new `PerspectiveCamera`. */
const DEFAULT_FOV = 50

/** A camera move through keyframes, as a pure function of time. It is immutable. */
export class CameraTrack {
  /** In seconds. */
  readonly duration: number
  /** When each keyframe is reached, in seconds. */
  readonly times: readonly number[]
  readonly closed: boolean
  /** Whether any keyframe has a `fov`. If none has, poses say 50, and a `<KeyframeCamera>` keeps the camera's own. */
  readonly hasFov: boolean
  /** Whether any keyframe has a `lookAt`. If none has, poses put it 1 unit ahead. */
  readonly hasLookAt: boolean
  /** The line that the camera follows. */
  readonly path: Polyline

  readonly #up: Vector3
  readonly #knots: Knots
  readonly #stopTimes: number[]
  readonly #travel: MonotoneCubic
  readonly #look: LookCurve
  readonly #fov?: MonotoneCubic
  readonly #height?: MonotoneCubic
  readonly #distance?: MonotoneCubic

  constructor(keyframes: readonly CameraKeyframe[], options: TrackOptions = {}) {
    const { duration, closed = false, ease = true, up = [0, 1, 0] } = options
    const checked = readKeyframes(keyframes)
    if (duration !== undefined && requireFinite('duration', duration) <= 0) {
      fail(`duration is ${duration}. Give a number of seconds above 0.`)
    }
    // A closed track is worked out as an open one that ends with its first keyframe again.
    const looped = <T>(values: T[]) => (closed ? [...values, values[0]] : values)
    const filled = (values: (number | undefined)[]) => {
      const all = fillGaps(values)
      return all && looped(all)
    }

    this.#up = readDirection('up', up, new Vector3())
    const course = new Course(checked, closed, this.#up)
    const ends = looped(checked).slice(1)
    const sightlines = ends.map((end, leg) => sightlineOf(checked[leg], end, course, leg, this.#up))
    const angles = unwrap(looped(anglesOfKeyframes(checked, sightlines, course, this.#up)), sightlines)
    const fovs = filled(checked.map(({ fov }) => fov))
    const heights = checked.some(({ height }) => height) ? filled(checked.map(heightOf)) : undefined
    const distances = filled(checked.map(({ position, lookAt }) => lookAt?.distanceTo(position) || undefined))

    const stops = closed ? [...checked, { hold: 0 }] : checked
    const legs = ends.map((_, leg) => ({
      length: course.lengthOf(leg),
      turn: Math.max(turnOf(angles, leg), zoomOf(fovs, leg), zoomOf(heights, leg)),
    }))
    const arrivals = schedule(stops, legs, duration)
    const holds = stops.map(({ hold }) => hold)
    // A lone keyframe is a still shot for as long as was asked.
    if (legs.length === 0) holds[0] = Math.max(holds[0], (duration ?? 0) - arrivals[0])
    const knots = new Knots(arrivals, holds)

    const kind = closed ? 'loop' : ease ? 'rest' : 'moving'
    const alongs = course.places.map(({ along }) => along)
    const paces = course.places.map(({ pace }) => pace)
    this.#knots = knots
    const isStop = (knot: number) => knot === 0 || knot === knots.spanCount || !checked[knots.keyframes[knot]]?.via
    this.#stopTimes = knots.times.filter((_, knot) => isStop(knot))
    this.#travel = new MonotoneCubic(knots, alongs, kind, paces)
    this.#look = new LookCurve({ knots, ends: kind, angles, sightlines, travel: this.#travel })
    this.#fov = fovs && new MonotoneCubic(knots, fovs, kind)
    this.#height = heights && new MonotoneCubic(knots, heights, kind)
    this.#distance = distances && new MonotoneCubic(knots, distances, kind)

    this.duration = knots.times.at(-1)!
    this.times = arrivals.slice(0, checked.length)
    this.closed = closed
    this.hasFov = !!fovs
    this.hasLookAt = !!distances
    this.path = course.path
  }

  /** Brings a time onto the track: clamped, or wrapped if the track is closed. */
  clamp(seconds: number): number {
    const { duration } = this
    if (seconds >= 0 && seconds <= duration) return seconds
    if (this.closed && duration && Number.isFinite(seconds)) return MathUtils.euclideanModulo(seconds, duration)
    return requireFinite('the time', MathUtils.clamp(seconds, 0, duration))
  }

  /** The camera's pose at a time. It has a `height` only if a keyframe has. */
  poseAt(seconds: number): Pose {
    const time = this.clamp(seconds)
    const span = this.#knots.spanAt(time)
    const position = this.path.pointAt(this.#travel.at(span, time))
    const quaternion = quaternionOf(this.#look.at(span, time), this.#up)
    const distance = this.#distance?.at(span, time) ?? 1
    const lookAt = new Vector3(0, 0, -distance).applyQuaternion(quaternion).add(position)
    return {
      position: position.toArray(),
      quaternion: quaternion.toArray(),
      lookAt: lookAt.toArray(),
      fov: this.#fov?.at(span, time) ?? DEFAULT_FOV,
      ...(this.#height && { height: this.#height.at(span, time) }),
    }
  }

  /** The nearest time at which the camera reaches or leaves a keyframe that is not `via`. */
  nearestStop(seconds: number): number {
    const time = this.clamp(seconds)
    const stops = this.#stopTimes
    const next = bisect(0, stops.length - 1, (i) => stops[i] >= time)
    const [before, after] = [stops[Math.max(next - 1, 0)], stops[next]]
    return time - before <= after - time ? before : after
  }

  /** How far along `path` the camera is at a time. */
  alongAt(seconds: number): number {
    const time = this.clamp(seconds)
    return this.#travel.at(this.#knots.spanAt(time), time)
  }

  /** When the camera first gets to a distance along `path`, in seconds. */
  timeAt(along: number): number {
    const goal = this.path.clamp(along)
    const { times } = this.#knots
    const knot = this.#travel.values.findIndex((reached) => reached >= goal)
    if (this.#travel.values[knot] === goal) return times[knot]
    let early = times[knot - 1]
    let late = times[knot]
    for (let halvings = 0; halvings < 52; halvings++) {
      const middle = (early + late) / 2
      if (this.#travel.at(knot - 1, middle) < goal) early = middle
      else late = middle
    }
    return late
  }

  /**
   * The camera's position and rotation as a clip, for an `AnimationMixer` or `GLTFExporter`. `name` is the name of the
   * camera to move. With none, the clip moves the mixer's root.
   */
  toClip(name = ''): AnimationClip {
    return sampleClip(name, this.#knots.times, (seconds) => this.poseAt(seconds))
  }
}

/** Among orthographic keyframes, a perspective one is as tall as its view is at its `lookAt`. */
function heightOf({ height, fov, lookAt, position }: CheckedKeyframe): number | undefined {
  if (height || !fov || !lookAt) return height
  return 2 * Math.tan(MathUtils.degToRad(fov) / 2) * lookAt.distanceTo(position) || undefined
}

function turnOf(angles: Angles[], leg: number): number {
  const from = angles[leg]
  const to = angles[leg + 1]
  return Math.hypot(to.yaw - from.yaw, to.pitch - from.pitch, to.roll - from.roll)
}

/** A zoom as a turn that takes as long: doubling the size of the picture counts as 80°. */
function zoomOf(sizes: number[] | undefined, leg: number): number {
  return sizes ? 2 * Math.abs(Math.log(sizes[leg + 1] / sizes[leg])) : 0
}
