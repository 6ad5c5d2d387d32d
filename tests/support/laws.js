// The three laws of a handle, for any grip:
// 1. A small move of the pointer makes a small move of the handle.
// 2. If the grabbed point can get under the pointer, without a leap and within its limits, it is there.
// 3. Back at the pixel of the press, the value is exactly the start, and nothing is committed.
import { OrthographicCamera, Vector2, Vector3 } from 'three'
import { isDeepStrictEqual } from 'node:util'
import { cameraAt, viewOf } from './drag.js'
import { seeded } from './random.js'

/** For each pixel of the pointer: how far a point may move on screen, and how far in space, in pixels' worth. */
const MOST = { onScreen: 4, inSpace: 25 }
/** Pixels. */
const UNDER_THE_HAND = 2

/** Eight headings at each of three heights, 10 units from the origin, in both projections. Some are along an axis. */
export const views = [-0.6, 0, 0.9].flatMap((elevation, row) =>
  Array.from({ length: 8 }, (_, i) => {
    const eye = new Vector3().setFromSphericalCoords(10, Math.PI / 2 - elevation, (i * Math.PI) / 4 + (row - 1) * 0.3)
    return [undefined, new OrthographicCamera(-6, 6, 4.5, -4.5)].map((camera) =>
      viewOf(cameraAt(eye, [0, 0, 0], camera)),
    )
  }).flat(),
)

const times = (count, each) => Array.from({ length: count }, (_, i) => each(i + 1))
const andBack = (out) => [...out, ...out.toReversed().slice(1), new Vector2()]

/** Lists of offsets from the press, in pixels. Each ends at the press. */
function strokesOf(random) {
  const towards = (length) => new Vector2(length, 0).rotateAround(new Vector2(), random(0, 2 * Math.PI))
  const [short, long, centre] = [towards(1), towards(6), towards(random(15, 50))]
  return {
    short: andBack(times(4, (i) => short.clone().multiplyScalar(i))),
    long: andBack(times(30, (i) => long.clone().multiplyScalar(i))),
    closed: [...times(39, (i) => new Vector2().rotateAround(centre, (i * Math.PI) / 20)), new Vector2()],
  }
}

/** Walks downhill from some coordinates, one at a time and in ever shorter steps, so it makes no leap. */
function descend(from, cost) {
  let [best, least] = [from, cost(from)]
  for (let step = 0.02, rounds = 0; step > 1e-4 && rounds < 2000; rounds++) {
    const before = best
    for (let i = 0; i < 2 * from.length; i++) {
      const next = best.with(i >> 1, best[i >> 1] + (i % 2 ? step : -step))
      const value = cost(next)
      if (value < least) [best, least] = [next, value]
    }
    if (best === before) step /= 2
  }
  return best
}

/** How far round from the pointer a point is, as both show about a ring's centre. It is the `gap` of a ring. */
export const roundAbout = (hub) => (shown, pixel) => shown.clone().sub(hub).angleTo(pixel.clone().sub(hub))

/** The first breach of a law in one stroke, if there is one. `tally` counts the checks that were not exempt. */
function breachIn(hold, view, stroke, tally) {
  const { pressed, freedom, exempt = () => false, leverage = () => 1 } = hold
  const { pointAt, gap = (shown, pixel) => shown.distanceTo(pixel) } = freedom ?? {}
  const start = structuredClone(hold.value())
  let [coordinates, last, lastPoints] = [freedom?.start, pressed, hold.points()]

  for (const [i, offset] of stroke.entries()) {
    const pixel = pressed.clone().add(offset)
    hold.move(pixel)
    const points = hold.points()
    if (freedom) {
      coordinates = descend(coordinates, (each) => {
        const point = pointAt(each)
        return point && view.isAhead(point) ? gap(view.project(point), pixel) : Infinity
      })
    }
    const now = { pixel, last, points, lastPoints, coordinates }

    if (!exempt(1, now)) {
      tally[1]++
      const pixels = pixel.distanceTo(last) * leverage(now)
      const onScreen = view.project(points[0]).distanceTo(view.project(lastPoints[0]))
      const inSpace = Math.max(...points.map((point, j) => point.distanceTo(lastPoints[j]) / view.pixelSizeAt(point)))
      if (!(onScreen <= MOST.onScreen * pixels && inSpace <= MOST.inSpace * pixels)) {
        return `law 1, move ${i}: ${onScreen.toFixed(1)} px on screen and ${inSpace.toFixed(1)} in space`
      }
    }

    // On a line or a ring the search's best place is level with the pointer. Elsewhere it counts only if it is under it.
    const isInView = freedom && view.aheadBy(pointAt(coordinates)) > 0.01
    const best = isInView && view.project(pointAt(coordinates))
    if (best && (coordinates.length === 1 || best.distanceTo(pixel) < 0.5) && !exempt(2, now)) {
      tally[2]++
      const miss = view.project(points[0]).distanceTo(coordinates.length === 1 ? best : pixel)
      if (!(miss <= UNDER_THE_HAND)) return `law 2, move ${i}: ${miss.toFixed(1)} px away`
    }
    ;[last, lastPoints] = [pixel, points]
  }

  const [end, isExempt] = [hold.value(), exempt(3, { pixel: last, last, points: lastPoints, lastPoints, coordinates })]
  const commits = hold.release()
  if (isExempt) return undefined
  tally[3]++
  const isBack = isDeepStrictEqual(end, start) && !commits
  return isBack ? undefined : `law 3: ${JSON.stringify(start)} became ${JSON.stringify(end)}, with ${commits} commits`
}

/**
 * Takes a grip through every view and stroke, with `grabs` presses for each. It returns the `breaches`, and for each law
 * how many checks were `made`, so that a test can show that its exemptions have left something to check.
 *
 * `press(view, random)` takes hold of a new grip. It returns undefined if there is none to take in that view, or:
 * - `pressed`, the pixel, and `move(pixel)`, `value()` and `release()`, which returns the number of commits.
 * - `points()`: where the grabbed point now is, and then any others that must not leap.
 * - `freedom`, for law 2: `{ start, pointAt, gap }`. `pointAt(coordinates)` is where the grabbed point would be for a list
 *   of one or two lengths or angles, or undefined outside the limits. It must not use the code under test.
 *   `gap(shown, pixel)` is what the search lessens: by default, the distance.
 * - `exempt(law, { pixel, last, points, lastPoints, coordinates })`, optional: true where the manual makes an exception.
 * - `leverage(the same)`, optional: how many times as far as the pointer the grabbed point has to move.
 */
export function checkLaws(press, { grabs = 2, seed = 1 } = {}) {
  const breaches = []
  const made = { 1: 0, 2: 0, 3: 0 }
  for (const [index, view] of views.entries()) {
    for (let grab = 0; grab < grabs; grab++) {
      const random = seeded(seed + 1000 * index + 100_000 * grab)
      for (const [name, stroke] of Object.entries(strokesOf(random))) {
        const hold = press(view, random)
        const breach = hold && breachIn(hold, view, stroke, made)
        if (breach) breaches.push(`view ${index}, grab ${grab}, ${name} stroke, ${breach}`)
      }
    }
  }
  return { breaches, made }
}
