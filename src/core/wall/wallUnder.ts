import { Vector2 } from 'three'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { Grab, PointerSample } from '../drag/constraint.js'
import { turned, type Spot } from '../floor/ItemShape.js'
import { spotOf, type FloorPlace } from '../floor/places.js'
import { nearestFreeOn } from './alongWall.js'
import { sightWall, type Sighting } from './sightWall.js'
import type { WallRun } from './WallRun.js'

/** Pixels. An item keeps its wall until the pointer is this much nearer to another, so a trembling hand turns no corner. */
const HOLD = 12

/**
 * The wall that a pointer is on or nearest, of those with room, and the point of it that has the grabbed point under the
 * pointer. The grab remembers the walls that the item was seen through, since they cannot be hiding its own wall.
 */
export function wallUnder(
  pointer: PointerSample,
  grab: Grab<FloorPlace, boolean[]>,
  plane: PlaneSpace,
  runs: WallRun[],
  from?: Spot,
): { run: WallRun; point: Vector2 } | undefined {
  const { offset } = grab
  const across = turned(new Vector2(offset.dot(plane.axes[0]), offset.dot(plane.axes[1])), -grab.start.angle)
  /** From the item's origin to the grabbed point, along its wall and up. */
  const held = new Vector2(across.x, offset.dot(plane.normal))

  /** Looks at a wall up to the highest that the item reaches, since walls have no height of their own. */
  function sight(run: WallRun, out: number): Sighting {
    const { bounds, extent, hanging } = run
    const { low, high } = hanging.shape.parts[0]
    const min = new Vector2(extent.min.x, Math.min(low, -bounds.min.y)).min(held).add(bounds.min)
    const max = new Vector2(extent.max.x, high < Infinity ? high : hanging.shape.radius).max(held).add(bounds.max)
    const origin = from ? run.pointOf(from).setY(from.height) : bounds.min.clone()
    return sightWall(pointer, plane, run, { min, max, out, held: origin.add(held) })
  }
  const throughGrab = (run: WallRun) => sight(run, run.standOff - across.y)

  const views = runs.map((run) => {
    const wall = sight(run, 0)
    if (!from || !run.holds(from)) return { ...wall, run, isOwn: false }
    const item = throughGrab(run)
    const { pixels, distance } = item.pixels <= wall.pixels ? item : wall
    return { ...wall, pixels: Math.max(pixels - HOLD, 0), distance, run, isOwn: true }
  })
  const own = views.find(({ isOwn }) => isOwn)
  const seenThrough = (grab.memory ??= views.map(({ pixels, distance }) => !!own && !pixels && distance < own.distance))

  const isHome = own?.pixels === 0 && own.run.holds(spotOf(plane, grab.start))
  const ranked = views
    .map((view, i) => ({ ...view, isSolid: view.isOwn || (view.isFront && !(isHome && seenThrough[i])) }))
    .filter(({ run, isFront, pixels }) => (isFront || !run.isTwoSided) && pixels < Infinity)
    .sort((a, b) => a.pixels - b.pixels || Number(b.isSolid) - Number(a.isSolid) || a.distance - b.distance)
  for (const { run, isOwn } of ranked) {
    const point = throughGrab(run).point.sub(held)
    if (isOwn || nearestFreeOn(run, point)) return { run, point }
  }
  return undefined
}
