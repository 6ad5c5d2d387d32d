import { Vector3 } from 'three'
import { NO_MOVE } from './Capsule.js'
import { isFromInside, isOnBack } from './castRay.js'
import { FloorSurvey } from './FloorSurvey.js'
import { slideOntoGround, tryStride } from './stride.js'
import type { BodySpace } from './BodySpace.js'
import { runAtOnce, type Work } from './work.js'

/** Radii. How far from a point the walker may be put. */
const FURTHEST_ASIDE = 10
/** Radii. How near a point must be to a surface to count as on it. */
const ON_SURFACE = 0.1

/** Where the feet go to stand upright at a point of floor, or a little aside. Ledges and the tops of walls are refused. */
export function standUpright(space: BodySpace, point: Vector3): Vector3 | undefined {
  const { eyeHeight, radius } = space.settings
  const body = space.body(eyeHeight)
  const stance = slideOntoGround(space, body, point, NO_MOVE)
  if (!stance || stance.falls || !space.isInBounds(stance.feet)) return undefined
  const { feet } = stance
  // On a heap, standing on one thing can bring a higher one within a step, so the walker would not stay here.
  if (!slideOntoGround(space, body, feet, NO_MOVE)?.feet.equals(feet)) return undefined

  const { kneeHeight } = space
  const knee = space.above(feet, kneeHeight)
  const [middle, ...outer] = [NO_MOVE, ...space.levelDirections(4)].map((direction) =>
    space.below(knee.clone().addScaledVector(direction, 0.7 * radius), 2 * kneeHeight),
  )
  const isFirm = middle && middle.distance > kneeHeight - radius / 4 && outer.every(Boolean)
  return isFirm ? feet : undefined
}

/** Level offsets in rings that are `spacing` apart, nearest first. */
export function* ringOffsets(space: BodySpace, spacing: number, count: number): Generator<Vector3> {
  yield new Vector3()
  for (let ring = 1; ring <= count; ring++) {
    for (const direction of space.levelDirections(ring < 3 ? 8 : 16)) yield direction.multiplyScalar(ring * spacing)
  }
}

/** Where the feet go for a teleport: near a point, in sight of it if possible, upright, and with room to walk away. */
export function standingPlace(space: BodySpace, target: Vector3, viewer: Vector3): Vector3 | undefined {
  return runAtOnce(searchStandingPlace(space, target, viewer))
}

export function* searchStandingPlace(space: BodySpace, target: Vector3, viewer: Vector3): Work<Vector3 | undefined> {
  const { radius, eyeHeight } = space.settings
  const { point, outward, isWall } = surfaceAt(space, target, viewer)
  const lookout = point.clone().addScaledVector(outward, radius * 1e-4)
  const gap = space.cast(lookout, outward, 2 * radius)?.distance ?? 2 * radius
  const centre = point.clone().addScaledVector(outward, gap / 2)
  // The rays start higher over a floor, because the ground beside the point may be a step or two up.
  if (outward.equals(space.up) && gap === 2 * radius) centre.addScaledVector(outward, radius)

  const towardsViewer = viewer.clone().sub(point).projectOnPlane(space.up).normalize()
  const isBeyond = (offset: Vector3) => offset.dot(towardsViewer) < -radius / 2
  const offsets = [...ringOffsets(space, radius, FURTHEST_ASIDE)].sort(
    (a, b) => Number(isBeyond(a)) - Number(isBeyond(b)),
  )
  const survey = new FloorSurvey(space)
  // Floor under a table's edge is seen only from low down, and floor in the gap beside a bed only from above it.
  const overhead = space.cast(lookout, space.up, eyeHeight)?.distance ?? eyeHeight
  const isOpenTo = (feet: Vector3, eye: Vector3) =>
    Math.abs(space.rise(point, feet)) < radius / 4 &&
    outward.equals(space.up) &&
    (space.sees(lookout, space.above(feet, radius)) || space.sees(space.above(lookout, 0.9 * overhead), eye))
  let outOfSight: Vector3 | undefined
  let platform: Vector3 | undefined
  for (const offset of offsets) {
    yield
    const floor = space.below(centre.clone().add(offset))
    const feet = floor && standUpright(space, floor.point)
    if (!feet) continue
    const eye = space.above(feet, eyeHeight)
    if (isWall && eye.clone().sub(point).dot(outward) < 0) continue
    const isInSight = space.sees(lookout, eye) && (!isBeyond(offset) || space.sees(viewer, eye))
    if (!isInSight && (outOfSight || !isOpenTo(feet, eye))) continue
    // A floor is preferred to a platform such as a table, unless it is far below, as a street is from a balcony.
    if (platform && space.rise(feet, platform) > eyeHeight) continue
    const kind = yield* survey.searchKindAt(feet)
    if (kind === 'floor' && isInSight) return feet
    if (kind === 'floor') outOfSight = feet
    if (kind === 'platform' && isInSight) platform ??= feet
  }
  return outOfSight ?? platform
}

/** Where the feet go at an end of a route: on the floor at a point if a walker can be there, and otherwise beside it. */
export function* footingAt(space: BodySpace, point: Vector3): Work<Vector3 | undefined> {
  const stance = tryStride(space, point, NO_MOVE)
  if (stance && !stance.falls) return stance.feet
  return yield* searchStandingPlace(space, point, space.above(point, space.settings.eyeHeight))
}

/** The surface at a point, and the direction out of the side that is meant. In mid-air, that is no direction. */
function surfaceAt(space: BodySpace, target: Vector3, viewer: Vector3) {
  const { up, settings } = space
  const margin = ON_SURFACE * settings.radius
  const sight = target.clone().sub(viewer).normalize()
  const before = target.clone().addScaledVector(sight, -margin)
  const hit = space.cast(before, sight, 2 * margin) ?? space.below(space.above(target, margin), 2 * margin)
  if (!hit) {
    // The app may name a place at y = 0, where the boards or a rug lie a little higher.
    const cover = space.below(space.above(target, settings.stepHeight), settings.stepHeight)
    if (cover && space.isFloor(cover) && !isOnBack(cover)) return { point: cover.point, outward: up, isWall: false }
    return { point: target, outward: NO_MOVE, isWall: false }
  }
  const { point, normal } = hit
  const isLevel = space.isFloor({ ...hit, normal: normal.clone().multiplyScalar(Math.sign(normal.dot(up))) })
  // The app may name a floor upstairs, which cannot have been seen from here.
  const isUnseen = isFromInside(hit) || (isOnBack(hit) && !space.sees(viewer, before))
  if (isLevel && (normal.dot(up) > 0 || isUnseen)) return { point, outward: up, isWall: false }
  return { point, outward: normal, isWall: !isLevel }
}
