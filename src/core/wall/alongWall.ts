// Moving and finding room on one wall. Points are those of a `WallRun`.
import { Vector2, type Box2 } from 'three'
import type { WallRun } from './WallRun.js'

type Axis = 'x' | 'y'

const isWithin = ({ min, max }: Box2, point: Vector2, axis: Axis, tolerance: number) =>
  point[axis] > min[axis] + tolerance && point[axis] < max[axis] - tolerance

function isFree(run: WallRun, point: Vector2): boolean {
  const { tolerance } = run.hanging.shape
  const holdsIt = (box: Box2) => isWithin(box, point, 'x', tolerance) && isWithin(box, point, 'y', tolerance)
  return !run.blocked.some(holdsIt) && run.isExposedAt(point.x)
}

/** The free point nearest to `point` that `accepts` takes. Each of its coordinates is the point's own, or on an edge. */
export function nearestFreeOn(run: WallRun, point: Vector2, accepts = (_point: Vector2) => true): Vector2 | undefined {
  const { blocked, bounds } = run
  const [xs, ys] = (['x', 'y'] as const).map((axis) => {
    const edges = [point[axis], ...blocked.flatMap(({ min, max }) => [min[axis], max[axis]])]
    return [...new Set(edges.map((edge) => Math.min(Math.max(edge, bounds.min[axis]), bounds.max[axis])))]
  })
  return xs
    .flatMap((x) => ys.map((y) => new Vector2(x, y)))
    .sort((a, b) => a.distanceToSquared(point) - b.distanceToSquared(point))
    .find((candidate) => accepts(candidate) && isFree(run, candidate))
}

/** Goes to `to` if that is free. Otherwise it goes as near as it can, sliding along what it meets. */
export function moveOn(run: WallRun, from: Vector2, to: Vector2): Vector2 {
  if (isFree(run, to)) return to
  const alongFirst = sweep(run, sweep(run, from, to, 'x'), to, 'y')
  const upFirst = sweep(run, sweep(run, from, to, 'y'), to, 'x')
  return upFirst.distanceToSquared(to) < alongFirst.distanceToSquared(to) ? upFirst : alongFirst
}

/** Goes along one axis, and stops at the first box. From inside a box it can leave, but not go deeper. */
function sweep({ blocked, hanging }: WallRun, from: Vector2, to: Vector2, axis: Axis): Vector2 {
  const sign = Math.sign(to[axis] - from[axis])
  let reached = to[axis]
  for (const box of blocked) {
    const [near, far] = sign > 0 ? [box.min[axis], box.max[axis]] : [box.max[axis], box.min[axis]]
    const isAhead = sign * ((near + far) / 2 - from[axis]) > 0 || sign * (near - from[axis]) > -hanging.shape.tolerance
    if (!isAhead || !isWithin(box, from, axis === 'x' ? 'y' : 'x', hanging.shape.tolerance)) continue
    const room = Math.max(sign * (near - from[axis]), 0)
    if (room < sign * (reached - from[axis])) reached = from[axis] + sign * room
  }
  return from.clone().setComponent(axis === 'x' ? 0 : 1, reached)
}
