// Traces paths on screen as a hand would, and counts how often the handle is on the wrong branch.
import { Box3, MathUtils, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { seeded } from './random.js'

const WIDTH = 800
const HEIGHT = 600
const WRONG = 40

const sample = (count, point) => Array.from({ length: count }, (_, i) => point(i / count))
const route = [
  [0, 0, 0],
  [3, 0, 1],
  [4, 0, 4],
  [7, 0, 5],
  [10, 0, 3],
]

/** Each takes a function that gives the pixels between two points in the view of that same shape. */
export const shapes = {
  staircase: () => ({ points: sample(17, (t) => [Math.ceil(t * 8.5 - 1e-9), 0, Math.floor(t * 8.5 + 1e-9)]) }),
  'figure of eight': () => ({
    points: sample(200, (t) => [5 * Math.sin(2 * Math.PI * t), 0, 2.5 * Math.sin(4 * Math.PI * t)]),
    closed: true,
  }),
  hairpin: (gap) => ({
    points: [
      [0, 0, 0],
      [10, 0, 0],
      [10, 0, gap],
      [0, 0, gap],
    ],
  }),
  'out and back': () => ({ points: [...route, ...route.toReversed().slice(1)] }),
  helix: () => ({
    points: sample(400, (t) => [3 * Math.cos(10 * Math.PI * t), 6 * t, 3 * Math.sin(10 * Math.PI * t)]),
  }),
}

export const toPixel = (point, camera) => {
  const { x, y } = point.clone().project(camera)
  return new Vector2(((x + 1) * WIDTH) / 2, ((1 - y) * HEIGHT) / 2)
}

/** A camera at a heading and an elevation, as near as it can be with all the points well inside its view. */
export function frame(points, heading, elevation) {
  const vertices = points.map((point) => new Vector3(...point))
  const box = new Box3().setFromPoints(vertices)
  const centre = box.getCenter(new Vector3())
  const size = box.getSize(new Vector3()).length()
  const camera = new PerspectiveCamera(50, WIDTH / HEIGHT, size / 100, size * 100)
  const outside = (vertex) => {
    const { x, y, z } = vertex.clone().project(camera)
    return Math.max(Math.abs(x), Math.abs(y)) > 0.9 || Math.abs(z) > 1
  }
  for (let distance = size / 2; ; distance *= 1.05) {
    camera.position.setFromSphericalCoords(distance, Math.PI / 2 - elevation, heading).add(centre)
    camera.lookAt(centre)
    camera.updateMatrixWorld()
    if (!vertices.some(outside)) return camera
  }
}

/** The path on screen, measured in pixels from its start. */
export function onScreen(path, camera) {
  const vertices = Array.from(path.alongs, (_, i) => new Vector3().fromArray(path.positions, 3 * i))
  const pixels = vertices.map((vertex) => toPixel(vertex, camera))
  const lengths = [0]
  for (let i = 1; i < pixels.length; i++) lengths.push(lengths[i - 1] + pixels[i].distanceTo(pixels[i - 1]))
  return {
    length: lengths.at(-1),
    pixelAt(length) {
      const i = Math.max(
        1,
        lengths.findIndex((other) => other >= length),
      )
      return pixels[i - 1].clone().lerp(pixels[i], MathUtils.inverseLerp(lengths[i - 1], lengths[i], length))
    },
    lengthAt(along) {
      const { segment, point } = path.locationAt(along)
      return lengths[segment] + toPixel(point, camera).distanceTo(pixels[segment])
    },
  }
}

/** Places to visit, in pixels along the path: to the end, or part of the way and back. */
function itinerary(length, pace, backwards, turnAt) {
  const places = []
  for (let at = pace; at < (turnAt ?? 1) * length; at += pace) places.push(at)
  if (turnAt) places.push(...places.toReversed().slice(1))
  return backwards ? places.map((at) => length - at) : places
}

function createView(shape, random) {
  const heading = random(0, 2 * Math.PI)
  const elevation = MathUtils.degToRad(random(25, 80))
  const camera = frame(shape(0.1).points, heading, elevation)
  // The gap in scene units that puts the hairpin's legs 6 to 10 px apart at their middle.
  const [a, b, c] = [
    [5, 0, 0],
    [5.1, 0, 0],
    [5, 0, 0.1],
  ].map((point) => toPixel(new Vector3(...point), camera))
  const apart = Math.abs(c.sub(a).cross(b.sub(a).normalize()))
  return { camera, ...shape((0.1 * random(6, 10)) / apart) }
}

/** The share of wrong samples, averaged over seeded views, three paces, both directions, and with a turn back. */
export function wrongShare({ Polyline, ScreenView, alongPath }, shape, { views, seed = 1, options }) {
  const random = seeded(seed)
  const shares = []
  for (let i = 0; i < views; i++) {
    const { camera, points, closed } = createView(shape, random)
    const path = new Polyline(points, { closed })
    const constraint = alongPath(path, options)
    const view = new ScreenView(camera, WIDTH, HEIGHT)
    const screen = onScreen(path, camera)
    for (const pace of [3, 10, 30]) {
      for (const [backwards, turns] of [
        [false, false],
        [true, false],
        [false, true],
        [true, true],
      ]) {
        const places = itinerary(screen.length, pace, backwards, turns ? random(0.2, 0.8) : undefined)
        const [waveX, waveY, phaseX, phaseY] = [random(10, 40), random(10, 40), random(0, 7), random(0, 7)]
        const grab = { value: backwards ? path.length : 0, pixelOffset: new Vector2() }
        let wrong = 0
        places.forEach((place, n) => {
          const wobble = new Vector2(Math.sin((n * pace) / waveX + phaseX), Math.sin((n * pace) / waveY + phaseY))
          grab.value = constraint.drag({ pixel: screen.pixelAt(place).addScaledVector(wobble, 4), view }, grab)
          const off = Math.abs(screen.lengthAt(grab.value) - place)
          if ((closed ? Math.min(off, screen.length - off) : off) > WRONG) wrong++
        })
        shares.push(wrong / places.length)
      }
    }
  }
  return shares.reduce((sum, share) => sum + share) / shares.length
}
