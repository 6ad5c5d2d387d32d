// Whole pointer moves on a path: the camera drifts, the view is read again, and the constraint runs.
import { Line3, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { alongPath, ScreenView } from 'dollygrip/core'
import { seeded } from '../tests/support/random.js'
import { check, race } from './measure.js'

const MOVES = 200
const CHECKED = 4

/** Pixels to the nearest of the segments between two vertices, by looking at each. */
function nearestByLoop({ positions }, { first, last }, { pixel, view }) {
  const [line, vertex, shown, target] = [new Line3(), new Vector3(), new Vector2(), new Vector3(pixel.x, pixel.y, 0)]
  let best = Infinity
  for (let i = first; i <= last; i++) {
    view.project(vertex.fromArray(positions, 3 * i), shown)
    line.start.copy(line.end)
    line.end.set(shown.x, shown.y, 0)
    if (i > first) best = Math.min(best, line.closestPointToPoint(target, true, vertex).distanceTo(target))
  }
  return best
}

/** Milliseconds for a move that follows `points`, one that lands anywhere in the view, and that with 1% of the path allowed. */
export function timeMoves(path, box, points) {
  const [size, centre] = [box.getSize(new Vector3()).length(), box.getCenter(new Vector3())]
  const camera = new PerspectiveCamera(50, 4 / 3, size / 100, size * 10)
  function aim(i) {
    camera.position.setFromSphericalCoords(size, 0.9, 0.5 + i * 1e-5).add(centre)
    camera.lookAt(centre)
    camera.updateMatrixWorld()
    return new ScreenView(camera, 800, 600)
  }
  const random = seeded(4)
  const near = points.slice(0, MOVES).map((point, i) => aim(i).project(point))
  const anywhere = near.map(() => new Vector2(random(0, 800), random(0, 600)))
  const whole = { first: 0, last: path.segmentCount }
  const hundredth = { first: 0.25 * path.segmentCount, last: 0.26 * path.segmentCount }

  function drag(pixels, { first, last }, jumpDistance) {
    const options = { min: path.alongAt(first), max: path.alongAt(last), jumpDistance }
    const grab = { value: Math.min(Math.max(path.length / 4, options.min), options.max), pixelOffset: new Vector2() }
    return pixels.map((pixel, i) => (grab.value = alongPath(path, options).drag({ pixel, view: aim(i) }, grab)))
  }

  const cases = { following: [near, whole], straying: [anywhere, whole], limited: [anywhere, hundredth] }
  for (const [name, [pixels, range]] of Object.entries(cases)) {
    const few = pixels.slice(0, CHECKED)
    const [exact, timed] = [drag(few, range, 0), drag(few, range, 48)]
    few.forEach((pixel, i) => {
      const view = aim(i)
      const nearest = nearestByLoop(path, range, { pixel, view })
      const excess = (along) => view.project(path.pointAt(along)).distanceTo(pixel) - nearest
      check(
        Math.abs(excess(exact[i])) < 1e-4 && excess(timed[i]) > -1e-4 && excess(timed[i]) < 48.001,
        `a ${name} move`,
      )
    })
  }
  const runs = Object.entries(cases).map(([name, [pixels, range]]) => [name, () => drag(pixels, range, 48)])
  const times = race(Object.fromEntries(runs), { rounds: 3, warmUp: 1 })
  return Object.fromEntries(Object.entries(times).map(([name, time]) => [name, time / MOVES]))
}
