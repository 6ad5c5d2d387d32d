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
const SMOOTHING_PASSES = 24

/** Moves the places of a walker's eye, to make a line for a camera between two ends. It is false if that line is blocked. */
export function* refineLine(
  scene: SceneIndex,
  space: BodySpace,
  eyes: Vector3[],
  [start, end]: [Vector3, Vector3],
): Work<boolean> {
  yield* smoothHeights(eyes, space.up)
  joinEnds(eyes, start, end)
  // A sphere flies through the result, which keeps it off the ceiling where the walker ducks.
  const sphere = new ColliderBody(scene)
  const settings = { ...space.settings, radius: CLEARANCE * space.settings.radius }
  const position = start.clone()
  for (const eye of eyes.slice(1, -1)) {
    sphere.fly(position, eye.clone().sub(position), settings)
    eye.copy(position)
    yield
  }
  return space.sees(position, end)
}

/** Evens out treads, and makes a duck start early and end slowly. It only lowers an eye, since the body is there. */
function* smoothHeights(eyes: Vector3[], up: Vector3): Work<void> {
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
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
