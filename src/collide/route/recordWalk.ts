import { MathUtils, type Vector3 } from 'three'
import { RouteWalk } from '../../core/fly/RouteWalk.js'
import type { BodySpace } from '../BodySpace.js'
import { NO_MOVE } from '../Capsule.js'
import { ColliderBody } from '../ColliderBody.js'
import type { SceneIndex } from '../SceneIndex.js'
import type { Work } from './slices.js'

/** Radii. How clear of everything the views are kept. A curve through views that are as far apart keeps half a radius. */
const CLEARANCE = 0.8
/** Seconds between views at most, so that a turn on the spot keeps its easing. */
const LONGEST_GAP = 0.2
/** The steps that are walked from one view to the next. */
const STEPS = 6
const MAX_VIEWS = 100_000

/** A view that a tour stops at, and where the feet are for it. */
export interface Station {
  eye: Vector3
  feet: Vector3
  look?: Vector3
}

export interface Recording {
  /** Evenly spread in time, from the first station to the second. */
  views: { eye: Vector3; look: Vector3 }[]
  seconds: number
}

/** Walks a body from one station to another, as `walkTo` would. It is undefined if the body does not get there. */
export function* recordWalk(
  scene: SceneIndex,
  space: BodySpace,
  from: Station,
  to: Station,
  speed: number,
): Work<Recording | undefined> {
  const { up, settings } = space
  const { radius, eyeHeight } = settings
  const body = new ColliderBody(scene)
  // The eye is put in low and rises as far as it can, since a station on a stair may have no room to stand upright.
  const eye = space.above(from.feet, space.stoopHeight)
  body.walk(eye, NO_MOVE, up, false, 1, settings)
  const walk: RouteWalk = new RouteWalk(
    {
      eye,
      up,
      radius,
      facing: () => (views.length ? walk.gaze.direction : (from.look ?? space.across(from.feet, to.feet))),
      move: (travel, seconds) => body.walk(eye, travel, up, false, seconds, settings),
      findWay: () => body.searchFrom(eye, to.feet, space),
    },
    { goal: space.above(to.feet, eyeHeight), speed, lastLook: to.look },
  )

  const gap = Math.min((CLEARANCE * radius) / speed, LONGEST_GAP)
  const views: Recording['views'] = []
  const record = () => views.push({ eye: eye.clone(), look: walk.gaze.direction })
  for (let step = 0; step < MAX_VIEWS * STEPS && walk.state !== 'failed'; yield) {
    if (walk.state === 'searching') walk.search()
    else {
      if (step % STEPS === 0) record()
      if (step % STEPS === 0 && walk.state === 'arrived') break
      walk.advance(gap / STEPS)
      step++
    }
  }
  if (walk.state !== 'arrived') return undefined
  const isClear = yield* steerThrough(
    scene,
    space,
    views.map((view) => view.eye),
    from.eye,
    to.eye,
  )
  return isClear ? { views, seconds: gap * (views.length - 1) } : undefined
}

/**
 * Moves the places of a walker's eye so that they start and end at two views, which may be higher, lower or nearer a
 * wall than an eye would be. A sphere flies through the result, which keeps it off the ceiling where the walker ducks.
 */
function* steerThrough(
  scene: SceneIndex,
  space: BodySpace,
  eyes: Vector3[],
  start: Vector3,
  end: Vector3,
): Work<boolean> {
  const sphere = new ColliderBody(scene)
  const settings = { ...space.settings, radius: CLEARANCE * space.settings.radius }
  const last = eyes.length - 1
  const blend = Math.min(last, 10)
  const startOffset = start.clone().sub(eyes[0])
  const endOffset = end.clone().sub(eyes[last])
  const position = start.clone()
  for (let i = 1; i < last; i++) {
    eyes[i].addScaledVector(startOffset, 1 - MathUtils.smoothstep(i, 0, blend))
    eyes[i].addScaledVector(endOffset, MathUtils.smoothstep(i, last - blend, last))
    sphere.fly(position, eyes[i].clone().sub(position), settings)
    eyes[i].copy(position)
    yield
  }
  return space.sees(position, end)
}
