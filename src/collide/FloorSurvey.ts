import type { Vector3 } from 'three'
import { findLanding, tryStride, type Stance } from './stride.js'
import type { BodySpace } from './BodySpace.js'
import { runAtOnce, type Work } from './work.js'

/**
 * What kind of place a walker would be in: a `'floor'` has room to walk about, a `'platform'` is small and left by
 * dropping off it, as a table is, and a `'trap'` has no way out.
 */
export type AreaKind = 'floor' | 'platform' | 'trap'

/** Cells, each a radius square. This many are a floor: 8 m² with the default radius, which is more than a bed. */
const OPEN_FLOOR = 128
/** Cells. With nothing to drop off, this many are a small room. */
const SMALL_ROOM = 32

interface Area {
  /** Where the feet were in each cell. */
  reached: Map<string, Vector3>
  /** Where strides ended that cannot be taken back. */
  drops: Vector3[]
}

/** Finds out how far a walker could get from a place, by walking a grid. Its answers are cached, so they go stale. */
export class FloorSurvey {
  /** A place is `'roomy'` when enough was walked to know that it is no trap, but not to tell a floor from a platform. */
  readonly #known = new Map<string, AreaKind | 'roomy'>()

  constructor(private readonly space: BodySpace) {}

  kindAt(start: Vector3): AreaKind {
    return runAtOnce(this.searchKindAt(start))
  }

  /** Whether a fall from here ends somewhere that can be left again. */
  canLand(feet: Vector3): boolean {
    return runAtOnce(this.#canLand(feet))
  }

  *searchKindAt(start: Vector3): Work<AreaKind> {
    const known = this.#known.get(this.#cellOf(start))
    if (known && known !== 'roomy') return known
    const area = yield* this.#explore(start, OPEN_FLOOR)
    return area.reached.size >= OPEN_FLOOR ? this.#remember(area, 'floor') : yield* this.#judgeSmall(area)
  }

  *#canLand(feet: Vector3): Work<boolean> {
    const landing = findLanding(this.space, feet)
    if (!landing) return false
    const known = this.#known.get(this.#cellOf(landing))
    if (known) return known !== 'trap'
    const area = yield* this.#explore(landing, SMALL_ROOM)
    const kind = area.reached.size >= SMALL_ROOM ? this.#remember(area, 'roomy') : yield* this.#judgeSmall(area)
    return kind !== 'trap'
  }

  /** The kind of an area that has been walked to its ends. */
  *#judgeSmall(area: Area): Work<AreaKind> {
    // The area counts as a trap while its drops are tried, so that a drop which leads back into it is no way out.
    this.#remember(area, 'trap')
    for (const feet of area.drops) {
      const leadsOut = yield* this.#canLand(feet)
      if (leadsOut) return this.#remember(area, 'platform')
      yield
    }
    return this.#remember(area, area.reached.size < SMALL_ROOM ? 'trap' : 'floor')
  }

  #remember<Kind extends AreaKind | 'roomy'>({ reached }: Area, kind: Kind): Kind {
    for (const cell of reached.keys()) this.#known.set(cell, kind)
    return kind
  }

  /** Walks until there is nowhere new to go, or it has reached `enough` cells. */
  *#explore(start: Vector3, enough: number): Work<Area> {
    const { space } = this
    const moves = space.levelDirections(4).map((direction) => direction.multiplyScalar(space.stride))
    const reached = new Map([[this.#cellOf(start), start]])
    const drops: Vector3[] = []
    // A Map's iterator also visits what is added on the way.
    for (const feet of reached.values()) {
      if (reached.size >= enough) break
      space.narrowTo(space.above(feet, space.settings.eyeHeight), feet)
      for (const move of moves) {
        if (reached.has(this.#cellOf(feet.clone().addScaledVector(move, 2)))) continue
        const stance = this.#twoStrides(feet, move)
        if (stance?.oneWay) drops.push(stance.feet)
        else if (stance && !reached.has(this.#cellOf(stance.feet))) reached.set(this.#cellOf(stance.feet), stance.feet)
        yield
      }
    }
    return { reached, drops }
  }

  #twoStrides(feet: Vector3, move: Vector3): Stance | undefined {
    const first = tryStride(this.space, feet, move)
    return first && !first.oneWay ? (tryStride(this.space, first.feet, move) ?? first) : first
  }

  #cellOf(feet: Vector3): string {
    const { sides, up, settings } = this.space
    return [...sides, up].map((axis) => Math.round(feet.dot(axis) / settings.radius)).join()
  }
}
