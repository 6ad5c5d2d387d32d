import { MathUtils, type Vector3 } from 'three'
import type { BodySpace } from '../BodySpace.js'
import { ColliderBody } from '../ColliderBody.js'
import type { SceneIndex } from '../SceneIndex.js'
import type { Work } from '../work.js'

/** Radii. How clear of everything the views are kept. A curve through views that are as far apart keeps half a radius. */
export const CLEARANCE = 0.8
/** How many views it takes to get from a stop's own place to that of a walker's eye. */
const BLEND = 10
/** This many passes spread a sudden rise or drop over about six views. */
const LOWERING_PASSES = 24
/** This many spread a change of pace or of turn over about three views on each side. */
const EVENING_PASSES = 6
/** The views at rest that are added at each end, for the start and the stop to spread into. */
const RESTS = 2

export interface WalkedView {
  eye: Vector3
  /** A unit vector. */
  look: Vector3
}

/**
 * Makes a camera's views, from one place to another, out of those that a walker had at even times. It takes out the
 * treads, the ducking and the halts at tight corners. It is undefined if the camera's way is blocked.
 */
export function* steadyViews(
  scene: SceneIndex,
  space: BodySpace,
  walked: WalkedView[],
  [start, end]: [Vector3, Vector3],
): Work<WalkedView[] | undefined> {
  const rests = (view: WalkedView) => Array.from({ length: RESTS }, () => view)
  const views = [...rests(walked[0]), ...walked, ...rests(walked.at(-1)!)]
  const eyes = views.map(({ eye }) => eye.clone())
  const looks = views.map(({ look }) => look.clone())
  yield* lowerBumps(eyes, space.up)
  joinEnds(eyes, start, end)

  // The camera is moved as a sphere from here on, which keeps it off the walls, and off the ceiling where the walker ducks.
  const sphere = new ColliderBody(scene)
  const settings = { ...space.settings, radius: CLEARANCE * space.settings.radius }
  for (let i = 1; i < eyes.length - 1; i++) {
    const travel = eyes[i].clone().sub(eyes[i - 1])
    sphere.fly(eyes[i].copy(eyes[i - 1]), travel, settings)
    yield
  }
  if (!space.sees(eyes.at(-2)!, end)) return undefined
  yield* evenOut(eyes, (eye, by) => sphere.fly(eye, by, settings))
  yield* evenOut(looks, (look, by) => look.add(by).normalize())
  return eyes.map((eye, i) => ({ eye, look: looks[i] }))
}

/** Draws each vector but the first and the last towards the middle of its neighbours. */
function* evenOut(vectors: Vector3[], move: (vector: Vector3, by: Vector3) => void): Work<void> {
  for (let pass = 0; pass < EVENING_PASSES; pass++) {
    const before = vectors.map((vector) => vector.clone())
    for (let i = 1; i < vectors.length - 1; i++) {
      const middle = before[i - 1].clone().lerp(before[i + 1], 0.5)
      move(vectors[i], middle.sub(before[i]).divideScalar(2))
      yield
    }
  }
}

/** Evens out treads, and makes a duck start early and end slowly. It only lowers an eye, since the body is there. */
function* lowerBumps(eyes: Vector3[], up: Vector3): Work<void> {
  for (let pass = 0; pass < LOWERING_PASSES; pass++) {
    const heights = eyes.map((eye) => eye.dot(up))
    for (let i = 1; i < eyes.length - 1; i++) {
      const bulge = heights[i] - (heights[i - 1] + heights[i + 1]) / 2
      if (bulge > 0) eyes[i].addScaledVector(up, -bulge / 2)
    }
    yield
  }
}

/** A stop may be higher, lower or nearer a wall than a walker's eye would be. */
function joinEnds(eyes: Vector3[], start: Vector3, end: Vector3): void {
  const last = eyes.length - 1
  const blend = Math.min(last, BLEND)
  const startOffset = start.clone().sub(eyes[0])
  const endOffset = end.clone().sub(eyes[last])
  eyes.forEach((eye, i) => {
    eye.addScaledVector(startOffset, 1 - MathUtils.smoothstep(i, 0, blend))
    eye.addScaledVector(endOffset, MathUtils.smoothstep(i, last - blend, last))
  })
}
