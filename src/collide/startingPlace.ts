import { BackSide, DoubleSide, Vector3, type Box3, type Ray } from 'three'
import { isDrawnOn, isOnBack, type RayHit } from './castRay.js'
import { FloorSurvey } from './FloorSurvey.js'
import { rings, standUpright } from './standingPlace.js'
import { FAR, type Surroundings } from './Surroundings.js'

/** Rings in one search. Each search is twice as wide as the last. */
const RINGS = 4
/** How many surfaces are looked through, one under another. */
const MAX_LAYERS = 2000

/** Where the feet go for a visitor who comes in from a view of the model: near what is aimed at, on the lowest storey. */
export function startingPlace(around: Surroundings, view: Ray, bounds: Box3): Vector3 | undefined {
  const { radius, eyeHeight } = around.settings
  const size = bounds.getSize(new Vector3()).length()
  const aim = around.confine(aimedAt(around, view, bounds))
  const top = around.above(aim, size + radius)
  const survey = new FloorSurvey(around)
  const isRoomy = (feet: Vector3) => survey.footingAt(feet) === 'floor'
  const heading = view.direction.clone().projectOnPlane(around.up).normalize()
  const seesAhead = (distance: number) => (feet: Vector3) =>
    !around.cast(around.above(feet, eyeHeight), heading, distance) && isRoomy(feet)

  for (let spacing = 2 * radius; spacing <= Math.max(size, 2 * radius); spacing *= 2) {
    const floors = [...rings(around, spacing, RINGS)].flatMap((offset) =>
      floorsBelow(around, offset.add(top), view.origin),
    )
    const places = floors
      .flatMap(({ point }) => standUpright(around, point) ?? [])
      .filter((feet) => !around.isBuried(around.above(feet, eyeHeight), FAR))
    const lowest = [...places].sort((a, b) => around.rise(b, a)).find(isRoomy)
    if (!lowest) continue
    const storey = places.filter((feet) => Math.abs(around.rise(lowest, feet)) < eyeHeight)
    // Nobody wants to arrive with their nose to a wall.
    return storey.find(seesAhead(2 * eyeHeight)) ?? storey.find(seesAhead(eyeHeight)) ?? storey.find(isRoomy)
  }
  return undefined
}

/** What the view meets; or failing that, what it is above or below; or the part of the model that it passes nearest. */
function aimedAt(around: Surroundings, { origin, direction }: Ray, bounds: Box3): Vector3 {
  const hits = [direction, around.down, around.up].map((way) => around.cast(origin, way))
  const hit = hits.find((each) => each && !isSky(each, origin))
  if (hit) return hit.point
  const along = Math.max(0, bounds.getCenter(new Vector3()).sub(origin).dot(direction))
  return origin.clone().addScaledVector(direction, along).clamp(bounds.min, bounds.max)
}

/** Every level surface under a point, from the top down. */
function floorsBelow(around: Surroundings, top: Vector3, viewer: Vector3): RayHit[] {
  const floors: RayHit[] = []
  const past = around.settings.radius / 100
  let hit = around.below(top)
  for (let i = 0; hit && i < MAX_LAYERS; i++) {
    if (around.isFloor(hit) && !isSky(hit, viewer)) floors.push(hit)
    hit = around.below(around.above(hit.point, -past))
  }
  // A model that is inside out has no tops.
  const tops = floors.filter((floor) => isTop(around, floor))
  return tops.length ? tops : floors
}

/** Whether a surface that was hit from above is the top of something, rather than the underside of a slab. */
function isTop({ up, settings }: Surroundings, hit: RayHit): boolean {
  if (isDrawnOn(BackSide, hit)) return isOnBack(hit)
  const thickness = Math.abs(hit.instance.box.getSize(new Vector3()).dot(up))
  const isSheet = isDrawnOn(DoubleSide, hit) && thickness < settings.radius / 100
  return isSheet || !isOnBack(hit)
}

/** A mesh that is drawn on its inside is a room when seen from outside, and a backdrop when it is all round the viewer. */
function isSky(hit: RayHit, viewer: Vector3): boolean {
  return isDrawnOn(BackSide, hit) && hit.instance.box.containsPoint(viewer)
}
