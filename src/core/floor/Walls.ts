import { Box2, type Vector2 } from 'three'
import { encloses, loopOf } from '../math/polygon.js'
import { barrierOf, wallBetween, type Barrier } from './barrier.js'
import { BoxTree } from './BoxTree.js'

/** The parts of a floor that never move: its outline and its obstacles. Both may be concave. */
export class Walls {
  /** Each face of each wall, and each obstacle that is only a line. */
  readonly barriers: BoxTree<Barrier>
  readonly #outline?: Vector2[]
  readonly #obstacles: BoxTree<Barrier>

  /** An obstacle of two points is a wall with no thickness. */
  constructor(outline: Vector2[] | undefined, obstacles: Vector2[][]) {
    const lines = obstacles.filter((points) => points.length === 2)
    const solids = obstacles.flatMap((points, i) => (points.length === 2 ? [] : [loopOf(`obstacles[${i}]`, points)]))
    this.#outline = outline && loopOf('outline', outline)
    this.#obstacles = new BoxTree(solids.map(barrierOf))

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
