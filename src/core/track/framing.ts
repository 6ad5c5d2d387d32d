import { Vector3 } from 'three'
import { anglesAlong, anglesOf, type Angles } from './angles.js'
import { LEFT_BIAS } from './arc.js'
import { fillGaps, type CheckedKeyframe } from './keyframes.js'
import type { Course } from './Course.js'
import { nearTo, Sightline } from './Sightline.js'

/** Two points are one subject if they are nearer than this share of the distance to the camera. */
const SAME_SUBJECT = 1e-3

/** A leg runs through its subject if it comes within this share of the distance at which it starts or ends. */
const THROUGH_SUBJECT = 0.01

const hasDirection = ({ position, lookAt, quaternion }: CheckedKeyframe) =>
  !!quaternion || (!!lookAt && !lookAt.equals(position))

/** The point in the centre of the view that a keyframe names, if it names one. */
function subjectOf({ position, lookAt, quaternion }: CheckedKeyframe): Vector3 | undefined {
  if (!lookAt || lookAt.equals(position)) return undefined
  if (!quaternion) return lookAt
  return new Vector3(0, 0, -position.distanceTo(lookAt)).applyQuaternion(quaternion).add(position)
}

/** A leg has a sightline if its two keyframes look at one subject, or if both look along the course. */
export function sightlineOf(
  from: CheckedKeyframe,
  to: CheckedKeyframe,
  course: Course,
  leg: number,
  up: Vector3,
): Sightline | undefined {
  const start = course.places[leg].along
  const end = course.places[leg + 1].along
  if (start === end) return undefined
  if (!hasDirection(from) && !hasDirection(to)) {
    if (course.turnsBackAt(leg) || course.turnsBackAt(leg + 1)) return undefined
    return new Sightline(up, start, end, (along) => course.headingWithin(leg, along))
  }

  const first = subjectOf(from)
  const last = subjectOf(to)
  if (!first || !last) return undefined
  const distance = Math.min(first.distanceTo(from.position), last.distanceTo(to.position))
  if (first.distanceTo(last) > SAME_SUBJECT * distance) return undefined
  // Keeping the subject in the centre would flip the view as the camera went through it.
  if (course.distanceTo(leg, first) < THROUGH_SUBJECT * distance) return undefined
  return new Sightline(up, start, end, (along) => {
    const subject = new Vector3().lerpVectors(first, last, (along - start) / (end - start))
    return subject.sub(course.path.pointAt(along))
  })
}

/** Each keyframe's angles. One that leaves an angle open, as a look straight down does its yaw, takes a neighbour's. */
export function anglesOfKeyframes(
  keyframes: CheckedKeyframe[],
  sightlines: (Sightline | undefined)[],
  course: Course,
  up: Vector3,
): Angles[] {
  const given = keyframes.map((keyframe, index): Partial<Angles> => {
    const { position, lookAt, quaternion } = keyframe
    if (quaternion) return anglesOf(quaternion, up)
    return anglesAlong(hasDirection(keyframe) ? lookAt!.clone().sub(position) : course.headingAt(index), up)
  })

  const yaws = given.map(({ yaw }, index) => {
    const before = given[index - 1]?.yaw
    const after = given[index + 1]?.yaw
    if (yaw !== undefined || after === undefined || !sightlines[index]) return yaw
    // A camera that passes over its subject has to turn round, and does half of that on the way up.
    return before !== undefined && sightlines[index - 1] ? (before + nearTo(after, before)) / 2 : after
  })
  const filledYaws = fillGaps(yaws)
  const filledPitches = fillGaps(given.map(({ pitch }) => pitch))
  return keyframes.map(({ roll }, index) => ({
    yaw: filledYaws?.[index] ?? 0,
    pitch: filledPitches?.[index] ?? 0,
    roll: roll + (given[index].roll ?? 0),
  }))
}

/** Adds whole turns to yaws and rolls, so that each leg turns the way that its sightline does, or else the short way. */
export function unwrap(angles: Angles[], sightlines: (Sightline | undefined)[]): Angles[] {
  function near(angle: number, other: number): number {
    const nearest = nearTo(angle, other + LEFT_BIAS)
    // Rounding must not make a turn of two equal angles.
    return Math.abs(nearest - other) < 1e-12 ? other : nearest
  }
  const unwrapped = [angles[0]]
  angles.slice(1).forEach(({ yaw, pitch, roll }, leg) => {
    const from = unwrapped[leg]
    const endYaw = sightlines[leg]?.endYaw(from.yaw) ?? from.yaw
    unwrapped.push({ yaw: near(yaw, endYaw), pitch, roll: near(roll, from.roll) })
  })
  return unwrapped
}
