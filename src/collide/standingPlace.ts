import { Vector3 } from 'three'
import { NO_MOVE } from './Capsule.js'
import { isFromInside, isOnBack } from './castRay.js'
import { FloorSurvey } from './FloorSurvey.js'
import { settle } from './stride.js'
import type { Surroundings } from './Surroundings.js'

/** Radii. How far from a point the walker may be put. */
const FURTHEST_ASIDE = 10
/** Radii. How near a point must be to a surface to count as on it. */
const ON_SURFACE = 0.1

/** Where the feet go to stand upright at a point of floor, or a little aside. Ledges and the tops of walls are refused. */
export function standUpright(around: Surroundings, point: Vector3): Vector3 | undefined {
  const { eyeHeight, radius } = around.settings
  const body = around.body(eyeHeight)
  const stance = settle(around, body, point, NO_MOVE)
  if (!stance || stance.falls || !around.isInBounds(stance.feet)) return undefined
  const { feet } = stance
  // On a heap, one step up brings the next within reach.
  if (!settle(around, body, feet, NO_MOVE)?.feet.equals(feet)) return undefined

  const { kneeHeight } = around
  const knee = around.above(feet, kneeHeight)
  const [middle, ...outer] = [NO_MOVE, ...around.compass(4)].map((direction) =>
    around.below(knee.clone().addScaledVector(direction, 0.7 * radius), 2 * kneeHeight),
  )
  const isFirm = middle && middle.distance > kneeHeight - radius / 4 && outer.every(Boolean)
  return isFirm ? feet : undefined
}

/** Level offsets in rings that are `spacing` apart, nearest first. */
export function* rings(around: Surroundings, spacing: number, count: number): Generator<Vector3> {
  yield new Vector3()
  for (let ring = 1; ring <= count; ring++) {
    for (const direction of around.compass(ring < 3 ? 8 : 16)) yield direction.multiplyScalar(ring * spacing)
  }
}

/** Where the feet go for a teleport: near a point and in sight of it, upright, and with room to walk away. */
export function standingPlace(around: Surroundings, target: Vector3, viewer: Vector3): Vector3 | undefined {
  const { radius, eyeHeight } = around.settings
  const { point, outward, isWall } = surfaceAt(around, target, viewer)
  const lookout = point.clone().addScaledVector(outward, radius * 1e-4)
  const gap = around.cast(lookout, outward, 2 * radius)?.distance ?? 2 * radius
  const centre = point.clone().addScaledVector(outward, gap / 2)
  // A floor's neighbours may be a step or two higher.
  if (outward.equals(around.up) && gap === 2 * radius) centre.addScaledVector(outward, radius)

  const towardsViewer = viewer.clone().sub(point).projectOnPlane(around.up).normalize()
  const isBeyond = (offset: Vector3) => offset.dot(towardsViewer) < -radius / 2
  const offsets = [...rings(around, radius, FURTHEST_ASIDE)].sort((a, b) => Number(isBeyond(a)) - Number(isBeyond(b)))
  const survey = new FloorSurvey(around)
  let perch: Vector3 | undefined
  for (const offset of offsets) {
    const floor = around.below(centre.clone().add(offset))
    const feet = floor && standUpright(around, floor.point)
    if (!feet) continue
    const eye = around.above(feet, eyeHeight)
    if (isWall && eye.clone().sub(point).dot(outward) < 0) continue
    if (!around.sees(lookout, eye) || (isBeyond(offset) && !around.sees(viewer, eye))) continue
    // The floor beside a table is better than the table, but the street is not better than a balcony.
    if (perch && around.rise(feet, perch) > eyeHeight) continue
    const footing = survey.footingAt(feet)
    if (footing === 'floor') return feet
    if (footing === 'perch') perch ??= feet
  }
  return perch
}

/** The surface at a point, and the direction out of the side that is meant. In mid-air, that is no direction. */
function surfaceAt(around: Surroundings, target: Vector3, viewer: Vector3) {
  const { up, settings } = around
  const margin = ON_SURFACE * settings.radius
  const sight = target.clone().sub(viewer).normalize()
  const before = target.clone().addScaledVector(sight, -margin)
  const hit = around.cast(before, sight, 2 * margin) ?? around.below(around.above(target, margin), 2 * margin)
  if (!hit) {
    // The app may name a place at y = 0, where the boards or a rug lie a little higher.
    const cover = around.below(around.above(target, settings.stepHeight), settings.stepHeight)
    if (cover && around.isFloor(cover) && !isOnBack(cover)) return { point: cover.point, outward: up, isWall: false }
    return { point: target, outward: NO_MOVE, isWall: false }
  }
  const { point, normal } = hit
  const isLevel = around.isFloor({ ...hit, normal: normal.clone().multiplyScalar(Math.sign(normal.dot(up))) })
  // The app may name a floor upstairs, which cannot have been seen from here.
  const isUnseen = isFromInside(hit) || (isOnBack(hit) && !around.sees(viewer, before))
  if (isLevel && (normal.dot(up) > 0 || isUnseen)) return { point, outward: up, isWall: false }
  return { point, outward: normal, isWall: !isLevel }
}
