import { Box3, BufferAttribute, BufferGeometry, Line3, Vector3 } from 'three'
import { BVH, LineBVH } from 'three-mesh-bvh'
import { Polyline } from 'dollygrip/core'
import { seeded } from '../tests/support/random.js'
import { check, duration, race, ratio, report, weigh } from './measure.js'
import { timeMoves } from './pathMoves.js'
import { pathShapes } from './pathShapes.js'

const QUERIES = 1000
const [line, nearest] = [new Line3(), new Vector3()]

function distanceSq(positions, segment, point) {
  line.start.fromArray(positions, 3 * segment)
  line.end.fromArray(positions, 3 * segment + 3)
  return line.closestPointToPoint(point, true, nearest).distanceToSquared(point)
}

function line3Loop(positions, point) {
  let best = Infinity
  for (let i = 0; i < positions.length / 3 - 1; i++) best = Math.min(best, distanceSq(positions, i, point))
  return Math.sqrt(best)
}

/** LineBVH at its best: hoisted callbacks, the nearer box first, raw arrays, and the last answer as the first bound. */
function bvhFinder(bvh, p) {
  const state = { x: 0, y: 0, z: 0, best: Infinity, segment: 0 }
  const order = bvh._indirectBuffer
  const gap = (value, min, max) => (value < min ? min - value : value > max ? value - max : 0)
  function visit(segment) {
    const at = 3 * segment
    // prettier-ignore
    const dx = p[at + 3] - p[at], dy = p[at + 4] - p[at + 1], dz = p[at + 5] - p[at + 2],
      x = state.x - p[at], y = state.y - p[at + 1], z = state.z - p[at + 2]
    const reach = x * dx + y * dy + z * dz
    const lengthSq = dx * dx + dy * dy + dz * dz
    const t = reach <= 0 ? 0 : reach >= lengthSq ? 1 : reach / lengthSq
    const distance = (x - t * dx) ** 2 + (y - t * dy) ** 2 + (z - t * dz) ** 2
    if (distance >= state.best) return
    state.best = distance
    state.segment = segment
  }
  const callbacks = {
    boundsTraverseOrder: ({ min, max }) =>
      gap(state.x, min.x, max.x) ** 2 + gap(state.y, min.y, max.y) ** 2 + gap(state.z, min.z, max.z) ** 2,
    intersectsBounds: (_box, _isLeaf, score) => score < state.best,
    intersectsRange(offset, count) {
      for (let i = offset; i < offset + count; i++) visit(order[i])
      return false
    },
  }
  return ({ x, y, z }) => {
    state.x = x
    state.y = y
    state.z = z
    state.best = Infinity
    visit(state.segment)
    // LineBVH's own shapecast copies the callbacks on each call, to add what only `intersectsLine` needs.
    BVH.prototype.shapecast.call(bvh, callbacks)
    return Math.sqrt(state.best)
  }
}

function compare(shape, segments) {
  const positions = pathShapes[shape](segments)
  const geometry = () => new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3))
  const box = new Box3().setFromArray(positions)
  const size = box.getSize(new Vector3()).length()
  const random = seeded(3)

  const build = race(
    { ours: () => new Polyline(positions).prepare(), bvh: () => new LineBVH(geometry()) },
    { rounds: 5, warmUp: segments > 1e5 ? 1 : 20, collect: segments > 1e3 },
  )
  const path = new Polyline(positions)
  const index = weigh(() => path.prepare())
  const target = path.locationAt(0)
  const find = bvhFinder(new LineBVH(geometry()), positions)

  // A drag keeps near the path, and moves 0.3% of its size at a time.
  const onPath = (i) => path.pointAt(path.length / 4 + i * Math.min(size * 0.003, path.length / 2 / QUERIES))
  const dragged = Array.from({ length: QUERIES }, (_, i) =>
    onPath(i).addScaledVector(new Vector3(Math.sin(i / 9), Math.cos(i / 7), Math.sin(i / 5)), size * 0.005),
  )
  const scattered = Array.from(
    { length: QUERIES },
    () => new Vector3(random(box.min.x, box.max.x), random(box.min.y, box.max.y), random(box.min.z, box.max.z)),
  )
  for (const point of [...dragged.slice(0, 10), ...scattered.slice(0, 10)]) {
    const truth = line3Loop(positions, point)
    check(
      Math.abs(path.closestToPoint(point).distance - truth) < 1e-9 && Math.abs(find(point) - truth) < 1e-4,
      `${shape}, ${segments}`,
    )
  }
  const queries = (points) =>
    race({ ours: () => points.forEach((point) => path.closestToPoint(point, target)), bvh: () => points.forEach(find) })
  const [drag, anywhere] = [queries(dragged), queries(scattered)]
  const moves = timeMoves(path, box, dragged)

  return {
    Path: shape,
    Segments: segments.toLocaleString('en'),
    'Move, following': duration(moves.following),
    'Move, straying': duration(moves.straying),
    'Move, straying from 1%': duration(moves.limited),
    Build: duration(build.ours),
    'Build, LineBVH': ratio(build.bvh, build.ours),
    'Near query, LineBVH': ratio(drag.bvh, drag.ours),
    'Random query, LineBVH': ratio(anywhere.bvh, anywhere.ours),
    'Index, B/segment': segments < 1e5 ? '' : (index.bytes / segments).toFixed(0),
  }
}

report(
  'Paths: times, and how many times faster than LineBVH',
  [1e3, 1e6].flatMap((segments) => Object.keys(pathShapes).map((shape) => compare(shape, segments))),
)
