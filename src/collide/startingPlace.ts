import { BackSide, DoubleSide, MathUtils, Vector3, type Box3, type Ray } from 'three'
import type { Sight } from '../core/camera/collider.js'
import { isCutAway, shownBySection } from './shownSurface.js'
import { isDrawnOn, isOnBack, type RayHit } from './castRay.js'
import { FloorSurvey } from './FloorSurvey.js'
import { ringOffsets, standUpright } from './standingPlace.js'
import { FAR, type BodySpace } from './BodySpace.js'

/** Rings in one search. Each search is twice as wide as the last. */
const RINGS = 4
const MAX_SEARCHES = 32
/** How many surfaces are looked through, one under another. */
const MAX_LAYERS = 2000

/**
 * Where the feet go for a visitor who comes in from a view of the model: near what is aimed at, on the storey
 * that a section shows, and otherwise on the lowest.
 */
export function startingPlace(space: BodySpace, sight: Sight, bounds: Box3): Vector3 | undefined {
  const { radius, eyeHeight } = space.settings
  const size = bounds.getSize(new Vector3()).length()
  // An orthographic camera may be inside the model and still show it as if from outside.
  const view = sight.ray.clone().recast(sight.overview?.isPlan ? -size : 0)
  const shown = shownBySection(space, { ...sight, ray: view })
  const aim = space.confine(shown ?? aimedAt(space, view, bounds))
  const top = shown ? space.above(aim, space.rise(aim, shown) + radius) : space.above(aim, size + radius)
  const survey = new FloorSurvey(space)
  const isRoomy = (feet: Vector3) => survey.kindAt(feet) === 'floor'
  const heading = view.direction.clone().projectOnPlane(space.up).normalize()
  const seesAhead = (distance: number) => (feet: Vector3) =>
    !space.cast(space.above(feet, eyeHeight), heading, distance) && isRoomy(feet)

  const widest = MathUtils.clamp(size, 2 * radius, radius * 2 ** MAX_SEARCHES)
  for (let spacing = 2 * radius; spacing <= widest; spacing *= 2) {
    const floors = [...ringOffsets(space, spacing, RINGS)].flatMap((at) => floorsBelow(space, at.add(top), view.origin))
    const places = floors
      .filter((floor) => !isCutAway(floor, sight.clipping))
      .flatMap(({ point }) => standUpright(space, point) ?? [])
      .filter((feet) => !space.isBuried(space.above(feet, eyeHeight), FAR))
    const first = [...places].sort((a, b) => (shown ? space.rise(a, b) : space.rise(b, a))).find(isRoomy)
    if (!first) continue
    const storey = places.filter((feet) => Math.abs(space.rise(first, feet)) < eyeHeight)
    // A place with a clear view ahead is preferred to one that faces a wall.
    return storey.find(seesAhead(2 * eyeHeight)) ?? storey.find(seesAhead(eyeHeight)) ?? storey.find(isRoomy)
  }
  return undefined
}

/** What the view meets; or failing that, what it is above or below; or the part of the model that it passes nearest. */
function aimedAt(space: BodySpace, { origin, direction }: Ray, bounds: Box3): Vector3 {
  const hits = [direction, space.down, space.up].map((way) => space.cast(origin, way))
  const hit = hits.find((each) => each && !isSky(each, origin))
  if (hit) return hit.point
  const along = Math.max(0, bounds.getCenter(new Vector3()).sub(origin).dot(direction))
  return origin.clone().addScaledVector(direction, along).clamp(bounds.min, bounds.max)
}

/** Every level surface under a point, from the top down. */
function floorsBelow(space: BodySpace, top: Vector3, viewer: Vector3): RayHit[] {
  const floors: RayHit[] = []
  const past = space.settings.radius / 100
  let hit = space.below(top)
  for (let i = 0; hit && i < MAX_LAYERS; i++) {
    if (space.isFloor(hit) && !isSky(hit, viewer)) floors.push(hit)
    hit = space.below(space.above(hit.point, -past))
  }
  // In a model whose faces are all wound inside out, no surface passes for a top, so all of them count.
  const tops = floors.filter((floor) => isTop(space, floor))
  return tops.length ? tops : floors
}

/** Whether a surface that was hit from above is the top of something, rather than the underside of a slab. */
function isTop({ up, settings }: BodySpace, hit: RayHit): boolean {
  if (isDrawnOn(BackSide, hit)) return isOnBack(hit)
  const thickness = Math.abs(hit.instance.box.getSize(new Vector3()).dot(up))
  const isSheet = isDrawnOn(DoubleSide, hit) && thickness < settings.radius / 100
  return isSheet || !isOnBack(hit)
}

/** A mesh that is drawn on its inside is a room when seen from outside, and a backdrop when it is all round the viewer. */
function isSky(hit: RayHit, viewer: Vector3): boolean {
  return isDrawnOn(BackSide, hit) && hit.instance.box.containsPoint(viewer)
}
