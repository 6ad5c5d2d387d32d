import { Box2, ShapeUtils, type Vector2 } from 'three'
import { fail } from '../checks.js'
import { barrierOf, wallBetween, type Barrier } from './barrier.js'
import { BoxTree } from './BoxTree.js'
import { withoutStraightCorners } from './convexHull.js'

/** The parts of a floor that never move: its outline and its obstacles. Both may be concave. */
export class Walls {
  /** Each face of each wall, and each obstacle that is only a line. */
  readonly barriers: BoxTree<Barrier>
  /** The box round the outline, if there is one. */
  readonly bounds?: Box2
  readonly #outline?: Vector2[]
  readonly #obstacles: BoxTree<Barrier>

  /** An obstacle of two points is a wall with no thickness. */
  constructor(outline: Vector2[] | undefined, obstacles: Vector2[][]) {
    const lines = obstacles.filter((points) => points.length === 2)
    const solids = obstacles.flatMap((points, i) => (points.length === 2 ? [] : [loopOf(`obstacles[${i}]`, points)]))
    this.#outline = outline && loopOf('outline', outline)
    this.#obstacles = new BoxTree(solids.map(barrierOf))
    this.bounds = outline && new Box2().setFromPoints(outline)

    const loops = [this.#outline ?? [], ...solids.map((corners) => corners.toReversed())]
    const faces = loops.flatMap((corners) => corners.map((corner, i) => wallBetween(corners.at(i - 1)!, corner)))
    this.barriers = new BoxTree([...faces, ...lines.map(barrierOf)])
  }

  /** Whether a point is inside the outline, and in no obstacle. */
  isOpenAt(point: Vector2): boolean {
    if (this.#outline && !encloses(this.#outline, point)) return false
    return !this.#obstacles.search(new Box2(point, point)).some(({ corners }) => encloses(corners, point))
  }
}

/** A polygon's corners, anticlockwise. */
function loopOf(name: string, points: Vector2[]): Vector2[] {
  const corners = withoutStraightCorners(points)
  if (corners.length < 3) fail(`${name} has no area. Give three or more corners, such as [x, 0, z] on a level floor.`)
  return ShapeUtils.isClockWise(corners) ? corners.toReversed() : corners
}

/** A point is inside a polygon if a ray from it crosses an odd number of sides. */
function encloses(corners: Vector2[], { x, y }: Vector2): boolean {
  const crossed = corners.filter((b, i) => {
    const a = corners.at(i - 1)!
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)
  })
  return crossed.length % 2 === 1
}
