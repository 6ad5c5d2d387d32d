import type { Vector3 } from 'three'
import type { BodySpace } from '../BodySpace.js'
import { NO_MOVE } from '../Capsule.js'
import { ColliderBody } from '../ColliderBody.js'
import { planRoute } from '../route/planRoute.js'
import type { SceneIndex } from '../SceneIndex.js'
import type { Work } from '../work.js'
import { MAX_ROUTES, RouteWalk } from './RouteWalk.js'
import { CLEARANCE, steadyViews, type WalkedView } from './steadyViews.js'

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

/** A view on the way, and the seconds from the first station to it. */
export interface Snapshot extends WalkedView {
  time: number
}

/** Walks a body from one station to another, as `walkTo` would. It is undefined if the body does not get there. */
export function* recordWalk(
  scene: SceneIndex,
  space: BodySpace,
  from: Station,
  to: Station,
  speed: number,
): Work<Snapshot[] | undefined> {
  const { up, settings } = space
  const { radius, eyeHeight } = settings
  const body = new ColliderBody(scene)
  // The eye is put in low and rises as far as it can, since a station on a stair may have no room to stand upright.
  const eye = space.above(from.feet, space.stoopHeight)
  body.walk(eye, NO_MOVE, up, false, 1, settings)
  let look = from.look
  const pedestrian = {
    eye,
    up,
    radius,
    facing: () => look,
    move: (travel: Vector3, seconds: number) => body.walk(eye, travel, up, false, seconds, settings),
  }
  const plan = { goal: space.above(to.feet, eyeHeight), speed, lastLook: to.look }
  const gap = Math.min((CLEARANCE * radius) / speed, LONGEST_GAP)
  const walked: WalkedView[] = []

  let walk: RouteWalk | undefined
  for (let routes = 0; routes < MAX_ROUTES && walk?.state !== 'arrived'; routes++) {
    const start = body.gait.footing(space, eye)
    const waypoints = start && (yield* planRoute(space, start, to.feet))
    if (!waypoints) return undefined
    walk = new RouteWalk(pedestrian, { ...plan, waypoints })
    if (!routes) walked.push({ eye: eye.clone(), look: walk.gaze.direction })
    while (walk.state === 'walking' && walked.length < MAX_VIEWS) {
      for (let step = 0; step < STEPS; step++) {
        walk.advance(gap / STEPS)
        look = walk.gaze.direction
        yield
      }
      walked.push({ eye: eye.clone(), look: walk.gaze.direction })
    }
  }
  if (walk?.state !== 'arrived') return undefined
  const views = yield* steadyViews(scene, space, walked, [from.eye, to.eye])
  // A walker's speed is on the level, so a steep climb is given more time.
  let time = 0
  return views?.map((view, i) => {
    if (i) time += Math.max(gap, view.eye.distanceTo(views[i - 1].eye) / speed)
    return { ...view, time }
  })
}
