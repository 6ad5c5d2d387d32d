import { MathUtils, type Vector3 } from 'three'
import { bisect } from '../../core/math/bisect.js'

/** Radians. A waypoint that turns by twice this is passed at half speed, and so on. */
const EASY_TURN = 0.15

/** Waypoints as a plan shows them, with how fast each may be passed. */
export class LevelRoute {
  readonly points: Vector3[]
  readonly length: number
  /** The distance along the route of each point. */
  readonly #alongs: number[]
  /** The most speed at each point, which leaves room to slow for the corners after it and to stop at the end. */
  readonly #limits: number[]

  constructor(
    waypoints: Vector3[],
    up: Vector3,
    speed: number,
    private readonly braking: number,
  ) {
    const points = waypoints.map((point) => point.clone().projectOnPlane(up))
    const legs = points.map((point, i) => point.clone().sub(points[i - 1] ?? point))
    let along = 0
    this.points = points
    this.#alongs = legs.map((leg) => (along += leg.length()))
    this.length = along
    this.#limits = points.map(() => 0)
    for (let i = points.length - 2; i > 0; i--) {
      const atCorner = (speed * EASY_TURN) / legs[i].angleTo(legs[i + 1])
      this.#limits[i] = Math.min(atCorner, this.limitBefore(i + 1, legs[i + 1].length()))
    }
  }

  /** How much of the route is left, at a distance before one of its points. */
  leftBefore(index: number, distance: number): number {
    return this.length - this.#alongs[index] + distance
  }

  /** The most speed there. */
  limitBefore(index: number, distance: number): number {
    return Math.sqrt(this.#limits[index] ** 2 + 2 * this.braking * distance)
  }

  /** The chord of the `stretch` that starts where so much is `left`, or of the last such stretch. */
  chordAhead(left: number, stretch: number): Vector3 {
    const end = Math.min(this.length - left + stretch, this.length)
    return this.#pointAt(end).sub(this.#pointAt(Math.max(0, end - stretch)))
  }

  #pointAt(along: number): Vector3 {
    const alongs = this.#alongs
    const after = bisect(1, alongs.length - 1, (i) => alongs[i] >= along)
    const share = MathUtils.inverseLerp(alongs[after - 1], alongs[after], along)
    return this.points[after - 1].clone().lerp(this.points[after], share)
  }
}
